#include "flight/ship.h"

// Ten ticks of a tenth of a mineral must make a whole one, however they round.
#define MINING_TOLERANCE 1e-9
// No gate or cluster moves a ship faster than this, in px a second.
#define OUTSIDE_SPEED 400.0

void ship_launch(Ship *ship, const Rules *rules) {
    *ship = (Ship){.id = ship->id,
                   .nose = {1, 0},
                   .fitting = fitting_new(rules, NO_INDEX),
                   .stats = rules->ship.stats,
                   .ticks_per_second = rules->clock.ticks_per_second};
}

void ship_put(Ship *ship, uint32_t system, Vec2 position) {
    ship->state = ORR_SHIP_RESTING;
    ship->system = system;
    ship->position = ship->previous = position;
    ship->velocity = ship->mooring = (Vec2){0, 0};
    ship->docked = ship->target = NO_INDEX;
    ship->errand = ERRAND_NONE;
    ship->moored = false;
    ship->fold = (Fold){0};
    ship->ride = (Ride){0};
    ship->passing = NO_INDEX;
    ship->nudged_at = INT64_MAX;
    ship->controls = (Controls){0};
    ship->gateway = (Gateway){.pulling = NO_INDEX, .charging = NO_INDEX, .spent = NO_INDEX};
}

Vec2 ship_ridden_to(const Ship *ship, int64_t now) {
    const Ride *ride = &ship->ride;
    const Vec2 drift =
        vec_sub(orbit_place(&ride->orbit, now), orbit_place(&ride->orbit, ship->moved_at));
    const Vec2 place = vec_add(ship->position, drift);
    if (disc_holds(ride->zone, place)) return place;
    return vec_along(ride->zone.centre, disc_normal(ride->zone, place), ride->zone.radius - SKIN);
}

// When a point that starts at `from`, taken from a disc's centre, comes within SKIN of the rim.
static double seconds_to_rim(Vec2 from, Vec2 velocity, double radius) {
    const double distance = vec_length(from);
    if (fabs(distance - radius) <= SKIN) return 0;
    const bool inside = distance < radius;
    const double rim = inside ? radius - SKIN : radius + SKIN, speed = vec_length(velocity);
    const double ahead = -vec_dot(from, velocity) / speed,
                 aside = vec_cross(from, velocity) / speed;
    if (!inside && (ahead <= 0 || fabs(aside) > rim)) return INFINITY;
    const double half_chord = sqrt(MAX(rim * rim - aside * aside, 0));
    return (inside ? ahead + half_chord : ahead - half_chord) / speed;
}

static double top_speed(const Ship *ship) {
    return MAX(ship->stats.boost_speed, vec_length(ship->velocity)) + OUTSIDE_SPEED;
}

int64_t ship_first_across(const Ship *ship, int64_t now, Disc disc) {
    if (!ship_may_move(ship)) return INT64_MAX;
    const Vec2 from = vec_sub(ship_position(ship, now), disc.centre);
    const double seconds = ship->on_schedule
                               ? seconds_to_rim(from, ship->velocity, disc.radius)
                               : fabs(vec_length(from) - disc.radius) / top_speed(ship);
    if (isinf(seconds)) return INT64_MAX;
    const double ticks = seconds * ship->ticks_per_second;
    return now + (ticks >= 1 ? (int64_t)MIN(ticks, INT32_MAX) : 1);
}

bool ship_take_damage(Ship *ship, int64_t now, double damage) {
    condition_damage(&ship->condition, &ship->stats, ship_beat(ship, now), damage);
    return condition_is_fatal(&ship->condition, &ship->stats);
}

int32_t ship_cargo(const Ship *ship) {
    int32_t units = 0;
    for (uint32_t good = 0; good < MAX_GOODS; good++) units += ship->cargo[good];
    return units;
}

static double mined_by(const Ship *ship, int64_t tick) {
    if (ship->state != ORR_SHIP_MINING) return 0;
    const double ticks = (double)(tick - ship->mining_since);
    return ship->mined + ticks * ship->stats.mining_rate / ship->ticks_per_second;
}

int32_t ship_minerals(const Ship *ship, int64_t now) {
    const double held = ship->minerals + floor(mined_by(ship, now) + MINING_TOLERANCE);
    return (int32_t)MIN(held, ship->stats.mineral_hold);
}

void ship_add_minerals(Ship *ship, int64_t now, int32_t amount) {
    const double mined = mined_by(ship, now);
    ship->minerals = ship_minerals(ship, now) + amount;
    ship->mined = MAX(mined - floor(mined + MINING_TOLERANCE), 0);
    ship->mining_since = now;
}

int64_t ship_full_at(const Ship *ship) {
    const int32_t hold = ship->stats.mineral_hold;
    const double seconds = (hold - ship->minerals - ship->mined) / ship->stats.mining_rate;
    // The estimate errs on the early side, so that ship_minerals has the last word.
    int64_t tick = ship->mining_since + (int64_t)MAX(seconds * ship->ticks_per_second - 2, 1);
    while (ship_minerals(ship, tick) < hold) tick++;
    return tick;
}

int64_t overhaul_price(const Rules *rules, const Ship *ship) {
    const double points = ceil(ship->condition.hull_damage + ship->condition.armour_damage);
    return (int64_t)points * rules->combat.overhaul_price;
}
