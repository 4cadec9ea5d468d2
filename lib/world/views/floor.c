// Views of a derelict's rooms and doors.
#include "raid/rooms.h"
#include "world/lookup/ship.h"
#include "world/play/raids.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"

// NULL unless a raid is under way.
static orr_status find_raid(const View *view, const Raid **raid) {
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    *raid = raid_of(view->world, ship_owner(ship));
    return ORR_OK;
}

static bool sees_into(const View *view, const Raid *raid, uint32_t room) {
    return view->player == NO_INDEX || room_is_in(raid->visited, room);
}

static bool knows_of(const View *view, const Raid *raid, uint32_t room) {
    for (uint32_t side = 0; side < SIDES; side++) {
        const uint32_t beyond = raid->plan.rooms[room].doors[side];
        if (beyond != NO_ROOM && sees_into(view, raid, beyond)) return true;
    }
    return sees_into(view, raid, room);
}

#define ROOM(...) COLUMN(orr_room, __VA_ARGS__)

static const RowType room_row = ROW_TYPE(
    orr_room, ROOM(column, I64, "Its place on a grid, in rooms east of the start."),
    ROOM(row, I64, "Its rooms south of the start."), ROOM(room, U32, "Its number, from 1."),
    ROOM(kind, ENUM, "What it holds.", .choices = &room_kind_choices, .required = true),
    ROOM(visited, BOOL, "Whether the drone has been in it."),
    ROOM(spent, BOOL, "Whether its fight is won, its locker is open or its card is bought."),
    ROOM(key, U32, "The key in its locker, from 1, or 0. A player must visit it to know."),
    PADDING(orr_room, reserved));

static orr_status fill_rooms(const View *view) {
    const Raid *raid;
    TRY(find_raid(view, &raid));
    for (uint32_t i = 0; raid && i < raid->plan.count; i++) {
        const Room *room = &raid->plan.rooms[i];
        const orr_room row = {.column = room->column,
                              .row = room->row,
                              .room = i + 1,
                              .kind = room->kind,
                              .visited = room_is_in(raid->visited, i),
                              .spent = room_is_in(raid->spent, i),
                              .key = sees_into(view, raid, i) ? room->key : 0};
        if (knows_of(view, raid, i)) EMIT(view->rows, row);
    }
    return ORR_OK;
}

static const Choices side_choices =
    CHOICES(orr_wall, {ORR_WALL_EAST, "east"}, {ORR_WALL_SOUTH, "south"}, {ORR_WALL_WEST, "west"},
            {ORR_WALL_NORTH, "north"});

static const Choices door_state_choices =
    CHOICES(orr_door_state, {ORR_DOOR_OPEN, "open"}, {ORR_DOOR_LOCKED, "locked"},
            {ORR_DOOR_SHUT, "shut"}, {ORR_DOOR_WAITING, "waiting"});

#define DOOR(...) COLUMN(orr_door, __VA_ARGS__)

static const RowType door_row = ROW_TYPE(
    orr_door, DOOR(x, REAL, "The px east of its room's centre."), DOOR(y, REAL, "The px south."),
    DOOR(radius, REAL, "It takes a drone whose centre is this near."),
    DOOR(room, U32, "The room that it is in."), DOOR(to, U32, "The room that it leads to."),
    DOOR(wall, ENUM, "The wall that it is in.", .choices = &side_choices, .required = true),
    DOOR(lock, U32, "The key that it needs, or 0."),
    DOOR(state, ENUM, "Whether it would take the drone.", .choices = &door_state_choices,
         .required = true),
    PADDING(orr_door, reserved));

static orr_status fill_doors(const View *view) {
    const RaidRules *rules = &view->world->rules->raids;
    const Raid *raid;
    TRY(find_raid(view, &raid));
    for (uint32_t wall = 0; raid && wall < raid->plan.count * SIDES; wall++) {
        const uint32_t room = wall / SIDES, side = wall % SIDES;
        const Room *plan = &raid->plan.rooms[room];
        if (plan->doors[side] == NO_ROOM || !sees_into(view, raid, room)) continue;
        const Vec2 place = door_place(rules, side);
        const orr_door row = {.x = place.x,
                              .y = place.y,
                              .radius = rules->doors.radius,
                              .room = room + 1,
                              .to = plan->doors[side] + 1U,
                              .wall = side + 1,
                              .lock = plan->locks[side],
                              .state = door_state(raid, room, side)};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

#define RAIDER                                                                                     \
    FIELDS(QUERY("ship", target, ID, "A ship of the player who raids, or else the first's."))

const ViewSpec floor_views[] = {
    {METHOD(ORR_VIEW_RAID_ROOMS, "raid_rooms",
            "The rooms that the drone has been in, and those beyond their doors.",
            .module = MODULE_RAIDS),
     .row = &room_row, .fill = fill_rooms},
    {METHOD(ORR_VIEW_RAID_DOORS, "raid_doors", "The doors of the rooms that the drone has been in.",
            .module = MODULE_RAIDS),
     .row = &door_row, .fill = fill_doors},
    {METHOD(ORR_INSPECT_RAID_ROOMS, "inspect.raid_rooms", "Every room of a raid under way.",
            .module = MODULE_RAIDS, .parameters = RAIDER),
     .row = &room_row, .fill = fill_rooms},
    {METHOD(ORR_INSPECT_RAID_DOORS, "inspect.raid_doors", "Every door of a raid under way.",
            .module = MODULE_RAIDS, .parameters = RAIDER),
     .row = &door_row, .fill = fill_doors},
    END_OF_SPECS,
};
