#include "raid/floor.h"

#include "base/random.h"

// NO_ROOM if that side's cell is empty.
static uint32_t neighbour(const Floor *plan, uint32_t room, uint32_t side) {
    const int column = plan->rooms[room].column + (int)side_outward(side).x;
    const int row = plan->rooms[room].row + (int)side_outward(side).y;
    for (uint32_t other = 0; other < plan->count; other++)
        if (plan->rooms[other].column == column && plan->rooms[other].row == row) return other;
    return NO_ROOM;
}

static void join(Floor *plan, uint32_t room, uint32_t side, uint32_t other, uint8_t lock) {
    plan->rooms[room].doors[side] = (uint8_t)other;
    plan->rooms[other].doors[side_opposite(side)] = (uint8_t)room;
    plan->rooms[room].locks[side] = plan->rooms[other].locks[side_opposite(side)] = lock;
}

static Room *attach(Floor *plan, uint32_t parent, uint32_t side, uint8_t kind, bool locked) {
    const Room *from = &plan->rooms[parent];
    Room *room = &plan->rooms[plan->count];
    *room = (Room){.column = (int16_t)(from->column + (int)side_outward(side).x),
                   .row = (int16_t)(from->row + (int)side_outward(side).y),
                   .kind = kind,
                   .depth = (uint8_t)(from->depth + 1),
                   .tier = (uint8_t)(from->tier + locked),
                   .doors = {NO_ROOM, NO_ROOM, NO_ROOM, NO_ROOM}};
    join(plan, parent, side, plan->count++, locked ? room->tier : 0);
    return room;
}

// It never heads against `onward`, so it can't wall itself in, and there is always a free cell
// behind the start. The locks are spread evenly, with the last on the boss's door.
static void lay_path(Floor *plan, const FloorRules *rules, Random *random) {
    const uint32_t range = (uint32_t)(rules->max_fights - rules->min_fights) + 1;
    const uint32_t boss = (uint32_t)rules->min_fights + random_below(random, range) + 1;
    const uint32_t onward = random_below(random, SIDES), keys = (uint32_t)rules->keys;
    for (uint32_t room = 1; room <= boss + 1; room++) {
        uint32_t side = (onward + SIDES - 1 + random_below(random, 3)) % SIDES;
        if (neighbour(plan, room - 1, side) != NO_ROOM) side = onward;
        const uint8_t kind = room < boss    ? ORR_ROOM_FIGHT
                             : room == boss ? ORR_ROOM_BOSS
                                            : ORR_ROOM_EXIT;
        attach(plan, room - 1, side, kind,
               room <= boss && room * keys / boss > (room - 1) * keys / boss);
    }
}

static bool is_past_boss_door(const Room *room) {
    return room->kind == ORR_ROOM_BOSS || room->kind == ORR_ROOM_EXIT;
}

// Adds a room beside any that lies behind no more than `most_tier` locks.
static Room *branch(Floor *plan, Random *random, uint8_t kind, uint32_t most_tier) {
    uint32_t walls[MAX_ROOMS * SIDES] = {0}, count = 0;
    for (uint32_t wall = 0; wall < plan->count * SIDES; wall++) {
        const Room *room = &plan->rooms[wall / SIDES];
        if (!is_past_boss_door(room) && room->tier <= most_tier &&
            neighbour(plan, wall / SIDES, wall % SIDES) == NO_ROOM)
            walls[count++] = wall;
    }
    const uint32_t wall = walls[random_below(random, count)];
    return attach(plan, wall / SIDES, wall % SIDES, kind, false);
}

// A loop never leads round a lock or the boss.
static void add_loops(Floor *plan, const FloorRules *rules, Random *random) {
    for (uint32_t room = 0; room < plan->count; room++)
        for (uint32_t side = 0; side < SIDES / 2; side++) {
            const uint32_t other = neighbour(plan, room, side);
            if (other == NO_ROOM || plan->rooms[room].doors[side] != NO_ROOM) continue;
            const Room *a = &plan->rooms[room], *b = &plan->rooms[other];
            if (a->tier == b->tier && !is_past_boss_door(a) && !is_past_boss_door(b) &&
                random_chance(random, rules->loop_chance))
                join(plan, room, side, other, 0);
        }
}

void floor_generate(Floor *plan, const FloorRules *rules, uint64_t key) {
    Random random = random_stream(key, PURPOSE('f', 'l', 'o', 'r'), 0);
    plan->key = key;
    plan->count = 1;
    plan->rooms[0] = (Room){.kind = ORR_ROOM_START, .doors = {NO_ROOM, NO_ROOM, NO_ROOM, NO_ROOM}};
    lay_path(plan, rules, &random);
    for (int32_t lock = 0; lock < rules->keys; lock++)
        branch(plan, &random, ORR_ROOM_CACHE, (uint32_t)lock)->key = (uint8_t)(lock + 1);
    for (int32_t i = 0; i < rules->side_fights; i++)
        branch(plan, &random, ORR_ROOM_FIGHT, MAX_FLOOR_KEYS);
    for (int32_t i = rules->keys; i < rules->caches; i++)
        branch(plan, &random, ORR_ROOM_CACHE, MAX_FLOOR_KEYS);
    branch(plan, &random, ORR_ROOM_MARKET, MAX_FLOOR_KEYS);
    add_loops(plan, rules, &random);
}

uint32_t floor_pillars(const Floor *plan, const FloorRules *rules, uint32_t room,
                       Disc pillars[MAX_PILLARS]) {
    const uint8_t kind = plan->rooms[room].kind;
    if (kind != ORR_ROOM_FIGHT && kind != ORR_ROOM_BOSS) return 0;
    Random random = random_stream(plan->key, PURPOSE('p', 'i', 'l', 'r'), room);
    uint32_t count = 0;
    for (uint32_t quarter = 0; quarter < MAX_PILLARS; quarter++) {
        if (!random_chance(&random, 0.6)) continue;
        const double turn = (quarter + random_between(&random, 0.42, 0.58)) * PI / 2;
        const double distance = random_between(&random, 0.42, 0.55) * rules->room_radius;
        const double radius = random_between(&random, 0.06, 0.1) * rules->room_radius;
        pillars[count++] = (Disc){vec_scale(maths_direction(turn), distance), radius};
    }
    return count;
}
