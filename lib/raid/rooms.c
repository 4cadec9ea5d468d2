#include "raid/rooms.h"

#include "raid/foes.h"
#include "raid/upgrades.h"

uint32_t raid_keys(const Raid *raid) {
    uint32_t keys = 0;
    for (uint32_t room = 0; room < raid->plan.count; room++)
        if (raid->plan.rooms[room].key && room_is_in(raid->spent, room))
            keys |= 1U << (raid->plan.rooms[room].key - 1);
    return keys;
}

uint32_t raid_phase(const Raid *raid) {
    if (raid->live.foe_count) return ORR_RAID_FIGHTING;
    if (raid->card_count == 0) return ORR_RAID_EXPLORING;
    return raid_room(raid)->kind == ORR_ROOM_MARKET ? ORR_RAID_SHOPPING : ORR_RAID_CHOOSING;
}

uint32_t door_state(const Raid *raid, uint32_t room, uint32_t side) {
    const uint32_t lock = raid->plan.rooms[room].locks[side], phase = raid_phase(raid);
    if (lock && !(raid_keys(raid) >> (lock - 1) & 1)) return ORR_DOOR_LOCKED;
    if (room != raid->room) return ORR_DOOR_OPEN;
    if (phase == ORR_RAID_FIGHTING || phase == ORR_RAID_CHOOSING) return ORR_DOOR_SHUT;
    return raid->released && side != raid->spent_side ? ORR_DOOR_OPEN : ORR_DOOR_WAITING;
}

uint32_t room_fixture(const Raid *raid) {
    const uint8_t kind = raid_room(raid)->kind;
    if (kind == ORR_ROOM_EXIT) return ORR_THING_AIRLOCK;
    return kind == ORR_ROOM_CACHE && !room_is_in(raid->spent, raid->room) ? ORR_THING_LOCKER : 0;
}

// The gun pauses, so that the tick in which a room ends leaves nothing in it but the drone.
static void sweep_out(const Sortie *sortie) {
    Melee *live = &sortie->raid->live;
    Drone *drone = &sortie->raid->drone;
    drone->loaded_at = MAX(drone->loaded_at, sortie->now.step + sortie->rules->substeps + 1);
    live->foe_count = live->bolt_count = live->wake_count = 0;
}

static bool awaits_victory(const Raid *raid) {
    const uint8_t kind = raid_room(raid)->kind;
    return (kind == ORR_ROOM_FIGHT || kind == ORR_ROOM_BOSS) &&
           !room_is_in(raid->spent, raid->room);
}

// The host can start a fight in any room, and winning that earns nothing.
void room_review(const Sortie *sortie) {
    Raid *raid = sortie->raid;
    const bool earned = awaits_victory(raid);
    if ((!earned && raid->live.foe_count == 0) || foes_alive(raid) > 0) return;
    sweep_out(sortie);
    sortie_tell(sortie, (orr_event){.kind = ORR_EVENT_ROOM_CLEARED, .amount = raid->room + 1});
    if (!earned) return;
    raid->spent |= 1U << raid->room;
    if (raid_room(raid)->kind == ORR_ROOM_FIGHT) offer_deal(sortie);
}

static void go_through(const Sortie *sortie, uint32_t side) {
    Raid *raid = sortie->raid;
    const RaidRules *rules = sortie->rules;
    if (raid->card_count) offer_decline(sortie);
    sweep_out(sortie);
    raid->room = raid_room(raid)->doors[side];
    raid->visited |= 1U << raid->room;
    raid->pillar_count = floor_pillars(&raid->plan, &rules->floor, raid->room, raid->pillars);
    raid->spent_side = (uint8_t)side_opposite(side);
    raid->released = vec_is_zero(raid->drone.input);
    raid->drone.body.position =
        vec_along(door_place(rules, raid->spent_side), side_outward(side), rules->doors.inset);
    raid->drone.body.velocity = (Vec2){0, 0};
    const uint8_t kind = raid_room(raid)->kind;
    sortie_tell_at(
        sortie, raid->drone.body.position,
        (orr_event){.kind = ORR_EVENT_ROOM_ENTERED, .item = kind, .amount = raid->room + 1});
    if (awaits_victory(raid)) foes_muster(sortie);
    if (kind == ORR_ROOM_MARKET && !room_is_in(raid->spent, raid->room)) offer_deal(sortie);
    room_review(sortie);
}

static void open_locker(const Sortie *sortie) {
    Raid *raid = sortie->raid;
    const int32_t credits = sortie->rules->floor.cache_credits;
    raid->spent |= 1U << raid->room;
    raid->credits = MIN(raid->credits + credits, MAX_EXACT);
    raid->repair_kits++;
    sortie_tell(sortie, (orr_event){.kind = ORR_EVENT_LOCKER_OPENED,
                                    .item = raid_room(raid)->key,
                                    .total = credits});
}

void room_follow_drone(const Sortie *sortie, Vec2 velocity) {
    Raid *raid = sortie->raid;
    const RaidRules *rules = sortie->rules;
    const Vec2 place = raid->drone.body.position;
    if (raid->spent_side != NO_SIDE &&
        !vec_nearer(place, door_place(rules, raid->spent_side), rules->doors.rearm))
        raid->spent_side = NO_SIDE;
    if (raid->live.foe_count) return;
    if (vec_nearer(place, (Vec2){0, 0}, FIXTURE_RADIUS + rules->drone.radius)) {
        if (room_fixture(raid) == ORR_THING_LOCKER) open_locker(sortie);
        if (room_fixture(raid) == ORR_THING_AIRLOCK) raid->outcome = ORR_ENDED_EXTRACTED;
    }
    for (uint32_t side = 0; side < SIDES; side++)
        if (raid_room(raid)->doors[side] != NO_ROOM && vec_dot(velocity, side_outward(side)) > 0 &&
            vec_nearer(place, door_place(rules, side), rules->doors.radius) &&
            door_state(raid, raid->room, side) == ORR_DOOR_OPEN) {
            go_through(sortie, side);
            return;
        }
}
