#include "raider.h"

#include "probe.h"
#include "skirmish.h"
#include "strategies.h"

#include <math.h>

enum {
    TURNS_A_SECOND = 5,
    MOST_ROOMS = 32,
    MOST_CARDS = 8,
    MOST_RECORDS = 256,
    GIVE_UP_ODDS = 8 // one in so many looks at a faint echo, which may be out of reach
};

// ---- Inside

typedef struct Deck {
    orr_room rooms[MOST_ROOMS];
    orr_door doors[4 * MOST_ROOMS];
    size_t room_count, door_count;
} Deck;

// It clears the whole floor before the boss, for the upgrades and the shards.
static uint32_t reluctance(const orr_room *room) {
    if (room->kind == ORR_ROOM_EXIT) return 3 * MOST_ROOMS;
    if (room->kind == ORR_ROOM_BOSS) return 2 * MOST_ROOMS;
    return room->kind == ORR_ROOM_MARKET ? MOST_ROOMS : 0;
}

static bool is_worth_a_visit(const orr_room *room) {
    return !room->visited || room->kind == ORR_ROOM_EXIT ||
           (room->kind == ORR_ROOM_CACHE && !room->spent);
}

// The first door on the way to the best room that is left, or NULL.
static const orr_door *next_door(const Deck *deck, uint32_t here) {
    const orr_door *first[MOST_ROOMS + 1] = {NULL}, *best = NULL;
    uint32_t queue[MOST_ROOMS] = {here}, steps[MOST_ROOMS + 1] = {0}, least = UINT32_MAX;
    for (size_t next = 0, count = 1; next < count; next++)
        for (const orr_door *door = deck->doors; door < deck->doors + deck->door_count; door++) {
            if (door->room != queue[next] || door->state == ORR_DOOR_LOCKED || door->to == here ||
                first[door->to])
                continue;
            first[door->to] = door->room == here ? door : first[door->room];
            steps[door->to] = steps[door->room] + 1;
            queue[count++] = door->to;
        }
    for (const orr_room *room = deck->rooms; room < deck->rooms + deck->room_count; room++) {
        const uint32_t cost = steps[room->room] + reluctance(room);
        if (!first[room->room] || !is_worth_a_visit(room) || cost >= least) continue;
        least = cost;
        best = first[room->room];
    }
    return best;
}

// A pillar in the way turns it to one side, until it is past.
static void head_for(Cockpit *cockpit, const Boarding *boarding, double x, double y) {
    const orr_raid *drone = &boarding->drone;
    double east = x - drone->x, south = y - drone->y;
    if (is_screened(boarding, x, y, 0)) {
        const double turned = east - south / 2;
        south += east / 2;
        east = turned;
    }
    const double length = sqrt(east * east + south * south) + 1;
    cockpit_order(cockpit, ORDER(ORR_DRONE_MOVE, .x = east / length, .y = south / length));
}

static bool has_fixture(const Boarding *boarding) {
    EACH_THING (locker, ORR_THING_LOCKER, boarding) return true;
    EACH_THING (airlock, ORR_THING_AIRLOCK, boarding) return true;
    return false;
}

static void press_on(Cockpit *cockpit, const Boarding *boarding) {
    const orr_raid *drone = &boarding->drone;
    if (drone->marks & ORR_MARK_FIRING) cockpit_order(cockpit, ORDER(ORR_DRONE_FIRE));
    if (drone->marks & ORR_MARK_UNRELEASED) cockpit_order(cockpit, ORDER(ORR_DRONE_MOVE));
    Deck deck;
    deck.room_count = READ_ROWS(cockpit, deck.rooms, ORR_VIEW_RAID_ROOMS);
    deck.door_count = READ_ROWS(cockpit, deck.doors, ORR_VIEW_RAID_DOORS);
    const orr_door *door = has_fixture(boarding) ? NULL : next_door(&deck, drone->room);
    if (door && door->state == ORR_DOOR_OPEN)
        head_for(cockpit, boarding, door->x, door->y);
    else
        head_for(cockpit, boarding, 0, 0);
}

// Any that it can pay for.
static void choose_card(Cockpit *cockpit, const orr_raid *drone) {
    orr_upgrade cards[MOST_CARDS];
    const size_t count = READ_ROWS(cockpit, cards, ORR_VIEW_RAID_OFFER);
    const size_t first = cockpit_roll(cockpit, count);
    for (size_t i = 0; i < count; i++) {
        const orr_upgrade *card = &cards[(first + i) % count];
        if (card->price > drone->credits) continue;
        cockpit_order(cockpit, ORDER(ORR_TAKE_UPGRADE, .item = card->upgrade));
        return;
    }
    cockpit_order(cockpit, ORDER(ORR_DECLINE_OFFER));
}

uint64_t fly_drone(Cockpit *cockpit) {
    Boarding boarding;
    const orr_raid *drone = &boarding.drone;
    if (!cockpit->ship.docked || !READ_ROW(cockpit, &boarding.drone, ORR_VIEW_RAID) ||
        !drone->phase)
        return 0;
    const uint64_t period = (cockpit->clock.ticks_per_second + TURNS_A_SECOND - 1) / TURNS_A_SECOND;
    if (cockpit->clock.tick % period) return period - cockpit->clock.tick % period;
    boarding.count = READ_ROWS(cockpit, boarding.things, ORR_VIEW_RAID_THINGS);
    if (drone->repair_kits && drone->hull < drone->max_hull * 0.6)
        cockpit_order(cockpit, ORDER(ORR_DRONE_REPAIR));
    if (drone->phase == ORR_RAID_FIGHTING)
        skirmish(cockpit, &boarding);
    else if (drone->phase == ORR_RAID_EXPLORING)
        press_on(cockpit, &boarding);
    else
        choose_card(cockpit, drone);
    return period;
}

// ---- Outside

static bool was_raided(Cockpit *cockpit, orr_id derelict) {
    orr_id raided[MOST_RECORDS]; // each row starts with its derelict
    const size_t count = READ_ROWS(cockpit, raided, ORR_VIEW_RAID_LOG);
    for (size_t i = 0; i < count; i++)
        if (raided[i] == derelict) return true;
    return count == MOST_RECORDS;
}

bool seek_derelicts(Cockpit *cockpit) {
    EACH_OBJECT (object, cockpit)
        if (object->kind == ORR_OBJECT_DERELICT)
            return (!was_raided(cockpit, object->id) &&
                    !just_happened(cockpit, EVENT(UNREACHABLE)) &&
                    cockpit_try(cockpit, ORDER(ORR_DOCK, .target = object->id))) ||
                   explore(cockpit);
    // A derelict is no NAV point, so an explorer would leave before finding it.
    orr_visit visit = {0};
    READ_ROW(cockpit, &visit, ORR_VIEW_VISITS, .target = cockpit->ship.system);
    return (visit.nav_missing == 0 && cockpit_roll(cockpit, GIVE_UP_ODDS) && probe(cockpit)) ||
           explore(cockpit);
}
