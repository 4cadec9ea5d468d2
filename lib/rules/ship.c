#include "rules/key.h"
#include "rules/rules.h"

#include <math.h>

// clang-format off
// A ship needs `least` of some stats to get anywhere. `OR` makes a key's fallback of a usual value.
#define STAT_KEYS(least, OR)                                                                       \
    KEY_REAL(ShipStats, hull, least, 1e9, "The damage that destroys the ship.", OR(100)),          \
    KEY_REAL(ShipStats, armour, 0, 1e9, "The damage that is taken before the hull's.", OR(0)),     \
    KEY_REAL(ShipStats, shields, 0, 1e9, "The damage that is taken first.", OR(0)),                \
    KEY_REAL(ShipStats, shield_recharge, 0, 1e9, "What shields recover in a second.", OR(0)),      \
    KEY_REAL(ShipStats, capacitor, 0, 1e9, "The energy stored for weapons and folds.", OR(100)),   \
    KEY_REAL(ShipStats, recharge, 0, 1e9, "What the capacitor recovers in a second.", OR(10)),     \
    KEY_REAL(ShipStats, scanner_range, 0, 1e9, "How far it sees other ships, in px.", OR(4000)),   \
    KEY_REAL(ShipStats, thrust, least, 1e9, "The acceleration, in px a second squared.", OR(900)), \
    KEY_REAL(ShipStats, speed, least, 1e7, "The top speed, in px a second.", OR(600)),             \
    KEY_REAL(ShipStats, boost_speed, least, 1e7,                                                   \
             "The top speed on boost. It is never less than the other.", OR(880)),                 \
    KEY_REAL(ShipStats, mining_rate, (least) / 1000.0, 1e6, "The minerals mined in a second.",     \
             OR(1)),                                                                               \
    KEY_INT(ShipStats, cargo_hold, 0, MAX_SHIP_HOLD, "The units of goods that fit.", OR(0)),       \
    KEY_INT(ShipStats, mineral_hold, 0, MAX_SHIP_HOLD, "The minerals that fit.", OR(0))
#define OR_REFUSED(usual) .fallback = NULL
#define OR_ZERO(usual) .fallback = "0"
#define OR_USUAL(usual) .fallback = #usual
// clang-format on

static const Key stat_keys[] = {STAT_KEYS(1, OR_REFUSED)};
static const Key gain_keys[] = {STAT_KEYS(0, OR_ZERO)};
static const Key template_stat_keys[] = {STAT_KEYS(1, OR_USUAL)};

static const Section stats_section = SECTION(ShipStats, stat_keys, NULL);
const Section stat_gains_section = SECTION(ShipStats, gain_keys, NULL);
const Section template_stats_section = SECTION(ShipStats, template_stat_keys, NULL);

void ship_stats_raise(ShipStats *stats, const ShipStats *gains) {
    stats->hull = MAX(stats->hull, gains->hull);
    stats->shields = MAX(stats->shields, gains->shields);
    stats->armour = MAX(stats->armour, gains->armour);
    stats->shield_recharge = MAX(stats->shield_recharge, gains->shield_recharge);
    stats->capacitor = MAX(stats->capacitor, gains->capacitor);
    stats->recharge = MAX(stats->recharge, gains->recharge);
    stats->scanner_range = MAX(stats->scanner_range, gains->scanner_range);
    stats->thrust = MAX(stats->thrust, gains->thrust);
    stats->speed = MAX(stats->speed, gains->speed);
    stats->boost_speed = MAX(MAX(stats->boost_speed, gains->boost_speed), stats->speed);
    stats->mining_rate = MAX(stats->mining_rate, gains->mining_rate);
    stats->cargo_hold = MAX(stats->cargo_hold, gains->cargo_hold);
    stats->mineral_hold = MAX(stats->mineral_hold, gains->mineral_hold);
}

static const Key ship_keys[] = {
    KEY_INT64(ShipRules, credits, 0, MAX_EXACT, "What a player starts with."),
    KEY_REAL(ShipRules, radius, 0, 1e6, "The radius of a ship."),
    KEY_INT(ShipRules, slots, 0, MAX_SLOTS, "The modules that fit the flagship."),
    KEY_REFERENCES(ShipRules, modules, "modules", "Those that it starts with.", .most = MAX_SLOTS),
    KEY_REFERENCES(ShipRules, tags, "tags", "Its tags.", .most = MAX_TAGS),
    KEY_SECTION(ShipRules, stats, stats_section, "What research and builds can raise."),
};

static orr_status check_ship(void *section, Check *check) {
    ShipRules *ship = section;
    ship_stats_raise(&ship->stats, &(ShipStats){0});
    if (ship->modules.count <= (uint32_t)ship->slots) return ORR_OK;
    return REFUSE_RULES(check, ship->modules, ship->slots, "has more than fit the %d slots",
                        (int)ship->slots);
}

const Section ship_section = SECTION(ShipRules, ship_keys, check_ship);

static const Key flight_keys[] = {
    KEY_REAL(FlightRules, standoff, 1, 1e6,
             "The gap between a ship and an object that it has flown to."),
    KEY_REAL(FlightRules, edge, 1, 1e8,
             "How far from a system's centre a ship can go where there are no tethers."),
};

// How far the centre of a ship is from the rim of an object that it has flown to.
static double berth_gap(const Rules *rules) {
    return rules->ship.radius + rules->flight.standoff;
}

static orr_status check_flight(void *section, Check *check) {
    const FlightRules *flight = section;
    const Rules *rules = check->rules;
    const double width = berth_gap(rules) + rules->ship.radius;
    if (width >= rules->systems.clearance)
        return REFUSE_RULES(check, rules->systems.clearance, rules->ship.radius,
                            "must be more than %lld, for a ship to stand off between two objects",
                            (long long)floor(width));
    const double farthest = rules->systems.outer_radius + rules->systems.clusters.reach +
                            rules->systems.gates.radius + berth_gap(rules);
    if (flight->edge < farthest)
        return REFUSE_RULES(check, flight->edge, rules->systems.outer_radius,
                            "must be at least %lld, for a ship to reach every object",
                            (long long)ceil(farthest));
    return ORR_OK;
}

const Section flight_section = SECTION(FlightRules, flight_keys, check_flight);

static const Key tether_keys[] = {
    KEY_SWITCH(TetherRules, enabled, "Whether a ship must stay inside its owner's tethers."),
    KEY_REAL(TetherRules, radius, 1, 1e6, "The radius of a tether of level 1."),
    KEY_REAL(TetherRules, growth, 1, 4, "What each further level multiplies the radius by."),
    KEY_INT(TetherRules, levels, 1, MAX_TETHER_LEVEL, "The highest level."),
    KEY_DURATION(TetherRules, warning_gap, 0, 86400,
                 "The least time between two events for touching the boundary."),
};

double tether_radius(const TetherRules *rules, uint32_t level) {
    double radius = rules->radius;
    while (level-- > 1) radius *= rules->growth;
    return radius;
}

// A gate's key must bring its planet and its cluster in reach, and that planet's best tether all
// the other planets, stations and gates.
static orr_status check_tethers(void *section, Check *check) {
    const TetherRules *tethers = section;
    const SystemRules *systems = &check->rules->systems;
    if (!tethers->enabled) return ORR_OK;
    const double near = MAX(systems->gates.anchor_distance, systems->clusters.reach);
    if (tethers->radius < near)
        return REFUSE_RULES(check, tethers->radius, systems->gates.anchor_distance,
                            "must be at least %lld, to reach a planet and asteroids from a gate",
                            (long long)ceil(near));
    const double far =
        MAX(systems->spacing.max, systems->home.spacing.max) + systems->gates.anchor_distance;
    if (tether_radius(tethers, (uint32_t)tethers->levels) < far)
        return REFUSE_RULES(check, tethers->levels, systems->spacing.max,
                            "is too few: the highest level must have a radius of %lld, to reach "
                            "a whole system from one planet",
                            (long long)ceil(far));
    return ORR_OK;
}

const Section tethers_section = SECTION(TetherRules, tether_keys, check_tethers);

static const Key mining_keys[] = {
    KEY_SWITCH(MiningRules, enabled, "Whether ships can mine asteroid clusters."),
};

const Section mining_section = SECTION(MiningRules, mining_keys, NULL);

static const Key jump_keys[] = {
    KEY_REAL(JumpRules, pull_range, 1, 1e6, "How far from its centre an open gate pulls."),
    KEY_REAL(JumpRules, pull, 0, 1e9,
             "The pull at the centre, in px a second squared. At its range it is half that."),
    KEY_REAL(JumpRules, throat, 1, 1e6, "How near to the centre a ship must be to charge."),
    KEY_DURATION(JumpRules, charge, 0.001, 3600, "How long a ship charges."),
    KEY_REAL(JumpRules, rearm_distance, 0, 1e6,
             "How far a ship must move from the rim of the gate it came by, to use it by hand."),
    KEY_REAL(JumpRules, bend, 0, 0.5,
             "The most that a lane's path strays from the straight line, as a share of it."),
};

static orr_status check_jumps(void *section, Check *check) {
    const JumpRules *jumps = section;
    const GateRules *gates = &check->rules->systems.gates;
    if (jumps->throat > jumps->pull_range)
        return REFUSE_RULES(check, jumps->throat, jumps->pull_range, "is wider than pull_range");
    if (jumps->throat > gates->radius)
        return REFUSE_RULES(check, jumps->throat, gates->radius,
                            "is wider than systems.gates.radius");
    return ORR_OK;
}

const Section jumps_section = SECTION(JumpRules, jump_keys, check_jumps);
