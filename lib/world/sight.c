#include "world/sight.h"

#include "economy/state.h"
#include "flight/presence.h"
#include "world/ships.h"

static Eye eye_of(const World *world, const Ship *ship) {
    return (Eye){.ship = ship->id,
                 .system = ship_whereabouts(ship),
                 .position = ship_position(ship, world->tick),
                 .range = world->rules->fog.enabled ? ship->stats.scanner_range : INFINITY};
}

static bool eye_reaches(const Eye *eye, Vec2 position) {
    const Vec2 way = vec_sub(position, eye->position);
    return vec_dot(way, way) <= eye->range * eye->range;
}

bool sight_reaches(const World *world, uint32_t player, uint32_t system, Vec2 position) {
    EACH_SHIP (ship, &world->players.items[player]) {
        if (system == NO_INDEX || ship_whereabouts(ship) != system) continue;
        const Eye eye = eye_of(world, ship);
        if (eye_reaches(&eye, position)) return true;
    }
    return false;
}

bool is_present(const World *world, uint32_t player, uint32_t system) {
    EACH_SHIP (ship, &world->players.items[player])
        if (ship_whereabouts(ship) == system) return system != NO_INDEX;
    return false;
}

Table find_garrisons(const World *world, uint32_t player, Garrison room[MAX_SHIPS]) {
    Table garrisons = {room, 0, MAX_SHIPS, sizeof *room};
    EACH_SHIP (ship, &world->players.items[player])
        if (ship_whereabouts(ship) != NO_INDEX)
            ((Garrison *)table_put(&garrisons, ship->system))->ships++;
    return garrisons;
}

// A mining ship rides along with its cluster, and fills its hold.
static bool is_astir(const Ship *ship) {
    return ship_is_moving(ship) || ship->state == ORR_SHIP_MINING || ship->velocity.x != 0 ||
           ship->velocity.y != 0;
}

static uint32_t tiers_of(const Rules *rules, const Fitting *fitting) {
    const uint32_t tiers = fitting_scan_tiers(rules, fitting);
    return ORR_SCAN_IDENTITY | (tiers & SCAN_CARGO ? ORR_SCAN_HOLD : 0U) |
           (tiers & SCAN_BATTLE ? ORR_SCAN_BATTLE : 0U);
}

void sight_open(Sight *sight, const World *world, uint32_t player) {
    sight->world = world;
    sight->player = player;
    sight->count = sight->keen = 0;
    EACH_SHIP (ship, &world->players.items[player]) {
        if (ship_whereabouts(ship) == NO_INDEX) continue;
        Eye eye = eye_of(world, ship);
        eye.tiers = tiers_of(world->rules, &ship->fitting);
        eye.moving = is_astir(ship);
        sight->eyes[sight->count++] = eye;
        if (eye.tiers == ORR_SCAN_IDENTITY) continue;
        sight->eyes[sight->count - 1] = sight->eyes[sight->keen];
        sight->eyes[sight->keen++] = eye;
    }
}

// What the eyes make of one spot.
typedef struct Look {
    const Eye *eye; // one that reaches it, or NULL
    uint32_t tiers;
    bool shared, moving; // an eye is in its system; one that bears on it is moving
} Look;

static Look look_at(const Sight *sight, uint32_t system, Vec2 position) {
    Look look = {0};
    for (uint32_t i = 0; i < (look.eye ? sight->keen : sight->count); i++) {
        const Eye *eye = &sight->eyes[i];
        if (eye->system != system) continue;
        look.shared = true;
        look.moving |= eye->moving;
        if (!eye_reaches(eye, position)) continue;
        look.tiers |= eye->tiers;
        if (!look.eye) look.eye = eye;
    }
    return look;
}

uint32_t sight_tiers(const World *world, uint32_t player, uint32_t system, Vec2 position) {
    Sight sight;
    sight_open(&sight, world, player);
    return look_at(&sight, system, position).tiers;
}

static void scan_battle(Glimpse *glimpse, const Ship *ship, int64_t now) {
    const ShipStats *stats = &ship->stats;
    glimpse->vitals = (Vitals){.hull = stats->hull - ship->condition.hull_damage,
                               .max_hull = stats->hull,
                               .armour = stats->armour - ship->condition.armour_damage,
                               .max_armour = stats->armour,
                               .shields = ship_shields(ship, now),
                               .max_shields = stats->shields,
                               .max_capacitor = stats->capacitor,
                               .thrust = stats->thrust,
                               .speed = stats->speed,
                               .scanner_range = stats->scanner_range};
    glimpse->module_count = ship->fitting.count;
    memcpy(glimpse->modules, ship->fitting.modules, ship->fitting.count);
}

static void scan_ship(Glimpse *glimpse, const Ship *ship, uint32_t tiers, int64_t now) {
    *glimpse = (Glimpse){.id = ship->id,
                         .system = ship->system,
                         .shown = tiers,
                         .position = ship_position(ship, now),
                         .velocity = ship->velocity,
                         .nose = ship->nose,
                         .name_key = ship->id,
                         .model = ship->fitting.model + 1};
    if (tiers & ORR_SCAN_BATTLE) scan_battle(glimpse, ship, now);
    if (!(tiers & ORR_SCAN_HOLD)) return;
    glimpse->minerals = ship_minerals(ship, now);
    memcpy(glimpse->cargo, ship->cargo, sizeof glimpse->cargo);
}

static bool shields_are_rising(const Glimpse *glimpse, const ShipStats *stats) {
    return glimpse->vitals.shields < glimpse->vitals.max_shields && stats->shield_recharge > 0;
}

static Look look_at_ship(const Sight *sight, const Ship *ship, Glimpse *glimpse) {
    const int64_t now = sight->world->tick;
    Look look = look_at(sight, ship_whereabouts(ship), ship_position(ship, now));
    look.moving |= look.shared && is_astir(ship);
    if (!look.eye) return look;
    scan_ship(glimpse, ship, look.tiers, now);
    look.moving |= shields_are_rising(glimpse, &ship->stats);
    return look;
}

bool sight_scan(const Sight *sight, GlimpseReader read, void *context) {
    const Players *players = &sight->world->players;
    bool moving = false;
    Glimpse glimpse;
    for (uint32_t other = 0; other < players->count; other++) {
        if (other == sight->player) continue;
        EACH_SHIP (ship, &players->items[other]) {
            const Look look = look_at_ship(sight, ship, &glimpse);
            if (look.eye) read(context, &glimpse, look.eye);
            moving |= look.moving;
        }
    }
    return moving;
}

bool sight_glimpse(const Sight *sight, orr_id id, Glimpse *glimpse) {
    const Ship *ship = ship_with_id(sight->world, id);
    return ship && ship_owner(ship) != sight->player && look_at_ship(sight, ship, glimpse).eye;
}

void sight_trader(const Sight *sight, const orr_sighting *seen, Glimpse *glimpse) {
    const Traders *traders = &sight->world->economy->traders;
    const Plan *plan = &traders->items[trader_of_id(traders, seen->trader)].plan;
    const uint32_t system = id_index(seen->from, ID_OBJECT);
    const uint32_t tiers = look_at(sight, system, (Vec2){seen->x, seen->y}).tiers;
    *glimpse = (Glimpse){
        .id = seen->trader, .system = system, .shown = ORR_SCAN_IDENTITY | (tiers & ORR_SCAN_HOLD)};
    if (tiers & ORR_SCAN_HOLD) glimpse->cargo[plan->good] = plan->quantity;
}
