#include "world/presence/sight.h"

#include "base/random.h"
#include "flight/presence.h"
#include "world/state/seats.h"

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

bool ship_sees(const World *world, const Ship *ship, orr_id other, Vec2 position) {
    const Eye eye = eye_of(world, ship);
    return id_index(other, ID_TRADER) != NO_INDEX || eye_reaches(&eye, position) ||
           sight_reaches(world, ship_owner(ship), ship->system, position);
}

orr_id seen_leader(const World *world, const Pack *pack, const Ship *ship) {
    const uint32_t first = pack_first(pack);
    const orr_id id = warship_id(pack, first);
    return ship_sees(world, ship, id, pack->ships[first].position) ? id : 0;
}

Table find_garrisons(const World *world, uint32_t player, Garrison room[MAX_SHIPS]) {
    Table garrisons = {.records = room, .capacity = MAX_SHIPS, .record_size = sizeof *room};
    EACH_SHIP (ship, &world->players.items[player])
        if (ship_whereabouts(ship) != NO_INDEX)
            ((Garrison *)table_put(&garrisons, ship->system))->ships++;
    return garrisons;
}

static uint32_t tiers_of(const Rules *rules, const Fitting *fitting) {
    const uint32_t tiers = fitting_scan_tiers(rules, fitting);
    return ORR_SCAN_IDENTITY | (tiers & SCAN_CARGO ? ORR_SCAN_HOLD : 0U) |
           (tiers & SCAN_BATTLE ? ORR_SCAN_BATTLE : 0U);
}

static void close_eyes(Sight *sight, const World *world, uint32_t player) {
    sight->world = world;
    sight->player = player;
    sight->count = sight->keen = 0;
}

static void open_eye(Sight *sight, const Ship *ship) {
    const uint32_t tiers = tiers_of(sight->world->rules, &ship->fitting);
    Eye *eye = &sight->eyes[sight->count++];
    if (tiers != ORR_SCAN_IDENTITY) {
        Eye *first_plain = &sight->eyes[sight->keen++];
        if (first_plain != eye) *eye = *first_plain;
        eye = first_plain;
    }
    *eye = eye_of(sight->world, ship);
    eye->tiers = tiers;
    eye->moving = ship_is_astir(ship);
}

void sight_open(Sight *sight, const World *world, uint32_t player) {
    close_eyes(sight, world, player);
    EACH_SHIP (ship, &world->players.items[player])
        if (ship_whereabouts(ship) != NO_INDEX) open_eye(sight, ship);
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

static void scan_battle(Glimpse *glimpse, const Fitting *fitting, const ShipStats *stats,
                        const Condition *condition, Beat now) {
    glimpse->vitals = (Vitals){.hull = stats->hull - condition->hull_damage,
                               .max_hull = stats->hull,
                               .armour = stats->armour - condition->armour_damage,
                               .max_armour = stats->armour,
                               .shields = condition_shields(condition, stats, now),
                               .max_shields = stats->shields,
                               .max_capacitor = stats->capacitor,
                               .thrust = stats->thrust,
                               .speed = stats->speed,
                               .scanner_range = stats->scanner_range};
    glimpse->module_count = fitting->count;
    memcpy(glimpse->modules, fitting->modules, fitting->count);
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
    if (tiers & ORR_SCAN_BATTLE)
        scan_battle(glimpse, &ship->fitting, &ship->stats, &ship->condition, ship_beat(ship, now));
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
    look.moving |= look.shared && ship_is_astir(ship);
    if (!look.eye) return look;
    scan_ship(glimpse, ship, look.tiers, now);
    look.moving |= shields_are_rising(glimpse, &ship->stats);
    return look;
}

// ---- Warships

static uint32_t tiers_shown(const Doctrine *doctrine, uint32_t tiers) {
    if (doctrine->scans == SCANS_USUAL) return tiers;
    return doctrine->scans == SCANS_UNKNOWN ? 0
                                            : ORR_SCAN_IDENTITY | ORR_SCAN_HOLD | ORR_SCAN_BATTLE;
}

static const Eye *look_at_warship(const Sight *sight, const Pack *pack, uint32_t member,
                                  Glimpse *glimpse) {
    const World *world = sight->world;
    const Warship *ship = &pack->ships[member];
    const Look look = look_at(sight, pack->system, ship->position);
    if (!look.eye) return NULL;
    glimpse_open(glimpse, tiers_shown(pack_doctrine(world->rules, pack), look.tiers));
    glimpse->id = warship_id(pack, member);
    glimpse->system = pack->system;
    glimpse->position = ship->position;
    glimpse->velocity = ship->velocity;
    glimpse->nose = ship->nose;
    if (!glimpse->shown) return look.eye;
    const ShipTemplate *model = warship_template(world->rules, ship);
    glimpse->name_key = random_at(pack->key, glimpse->id);
    glimpse->model = ship->model + 1;
    glimpse->doctrine = pack->doctrine + 1;
    if (glimpse->shown & ORR_SCAN_BATTLE)
        scan_battle(glimpse, &model->fitting, &model->fitted, &ship->condition,
                    (Beat){world->tick, world->rules->clock.ticks_per_second});
    return look.eye;
}

// A pack that moves calls for sweeps itself, so only the eyes can bring it into range, or out.
int64_t sight_first_crossing(const World *world, const Flashpoint *spot, const Ship *ship) {
    int64_t first = INT64_MAX;
    if (!ship_may_move(ship)) return first;
    const Ahead ahead = ahead_of(world, ship);
    EACH_PACK_AT (pack, &world->combat, spot)
        EACH_MEMBER (member, pack) {
            const Disc in_range = {pack->ships[member].position, ship->stats.scanner_range};
            const int64_t crossing = first_across(&ahead, in_range);
            first = MIN(first, crossing);
        }
    return first;
}

bool sight_has_warship(const World *world, const Flashpoint *spot, const Ship *ship) {
    const Eye eye = eye_of(world, ship);
    EACH_PACK_AT (pack, &world->combat, spot)
        EACH_MEMBER (member, pack)
            if (eye_reaches(&eye, pack->ships[member].position)) return true;
    return false;
}

// Returns whether the next tick's scan might differ, though the eyes keep still.
static bool scan_pack(const Sight *sight, const Pack *pack, GlimpseReader read, void *context) {
    bool changing = !pack->settled;
    Glimpse glimpse;
    EACH_MEMBER (member, pack) {
        const Eye *eye = look_at_warship(sight, pack, member, &glimpse);
        if (!eye) continue;
        read(context, &glimpse, eye);
        changing |= shields_are_rising(
            &glimpse, &warship_template(sight->world->rules, &pack->ships[member])->fitted);
    }
    return changing;
}

int64_t sight_scan_warships(const World *world, uint32_t player, const Flashpoint *spot,
                            GlimpseReader read, void *context) {
    const uint32_t system = spot->system;
    const Theatre *theatre = table_find(&world->combat.theatres, system);
    Sight sight;
    close_eyes(&sight, world, player);
    EACH_SEATED (ship, world, theatre)
        if (ship_owner(ship) == player && ship_whereabouts(ship) == system) open_eye(&sight, ship);
    if (!sight.count) return INT64_MAX;
    bool changing = false;
    EACH_PACK_AT (pack, &world->combat, spot) changing |= scan_pack(&sight, pack, read, context);
    if (changing) return world->tick + 1;
    int64_t changes = INT64_MAX;
    for (const Eye *eye = sight.eyes; eye < sight.eyes + sight.count; eye++) {
        const int64_t crossing = sight_first_crossing(world, spot, ship_with_id(world, eye->ship));
        changes = MIN(changes, crossing);
    }
    return changes;
}

// ---- All ships

bool sight_scan_ships(const Sight *sight, GlimpseReader read, void *context) {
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

void sight_scan(const Sight *sight, GlimpseReader read, void *context) {
    sight_scan_ships(sight, read, context);
    EACH_RECORD (const Flashpoint, spot, &sight->world->combat.flashpoints)
        sight_scan_warships(sight->world, sight->player, spot, read, context);
}

bool sight_glimpse(const Sight *sight, orr_id id, Glimpse *glimpse) {
    const Pack *pack = combat_pack_of(&sight->world->combat, id);
    if (pack) return look_at_warship(sight, pack, warship_member(id), glimpse);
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
