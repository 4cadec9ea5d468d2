#include "flight/motion.h"

// A gate catches a ship whose nose is within 60 degrees of its centre.
#define CATCH_COSINE 0.5
// The share of its distance that a caught ship closes in a second.
#define SETTLING_RATE 4.0
// Slower than this, in px a second, a ship that coasts has stopped.
#define LEAST_SPEED 1e-3

Disc calm_around(const Flight *flight) {
    const Scene *scene = flight->scene;
    const Vec2 centre = flight->ship->position;
    double room = -scene_excess(scene, centre);
    if (isfinite(scene->realm.radius)) room = MIN(room, disc_depth(scene->realm, centre));
    for (uint32_t i = 0; i < scene->solid_count; i++)
        room = MIN(room, -disc_depth(scene->solids[i], centre));
    for (uint32_t i = 0; i < scene->gate_count; i++)
        room = MIN(room, vec_distance(scene_gates(scene)[i].position, centre) -
                             flight->rules->jumps.pull_range);
    if (scene->well.radius > 0)
        room = MIN(room, vec_length(centre) - scene->well.radius - flight->rules->ship.radius);
    return (Disc){centre, MAX(room - 1, 0)};
}

static bool is_calm(const Scene *scene, Vec2 point) {
    return vec_nearer(point, scene->calm.centre, scene->calm.radius);
}

void motion_coast(const Flight *flight, double seconds, Sweep *sweep) {
    Ship *ship = flight->ship;
    Scene *scene = flight->scene;
    const Vec2 end = vec_along(ship->position, ship->velocity, seconds);
    if (!is_calm(scene, end) || !is_calm(scene, ship->position)) scene->calm = calm_around(flight);
    if (is_calm(scene, end)) {
        sweep->contact_count = 0;
        ship->position = end;
        return;
    }
    Disc solids[MAX_SOLIDS];
    const Space space =
        scene_space_near(scene, ship, flight->now, vec_distance(ship->position, end), solids);
    sweep_move(&space, ship->position, ship->velocity, seconds, sweep);
    ship->position = sweep->position;
    ship->velocity = sweep->velocity;
}

void motion_brake(const Flight *flight, Sweep *sweep) {
    match_velocity(flight->ship, (Vec2){0, 0}, flight->ship->stats.thrust * flight->seconds);
    heed_well(flight, flight->ship->stats.boost_speed);
    motion_coast(flight, flight->seconds, sweep);
}

// An open gate that can take the ship and has its centre within `range`, or NULL.
static const Body *gate_within(const Flight *flight, double range) {
    const Scene *scene = flight->scene;
    const Ship *ship = flight->ship;
    if (is_calm(scene, ship->position)) return NULL;
    for (uint32_t i = 0; i < scene->gate_count; i++) {
        const Body *gate = &scene_gates(scene)[i];
        if (scene->open & gate_bit(gate->slot) && gate->slot != ship->gateway.spent &&
            vec_nearer(ship->position, gate->position, range))
            return gate;
    }
    return NULL;
}

// A gate keeps hold of a ship that overshoots its centre, until the ship turns to leave.
static const Body *pulling_gate(const Flight *flight) {
    Ship *ship = flight->ship;
    Gateway *gateway = &ship->gateway;
    const Body *gate = gate_within(flight, flight->rules->jumps.pull_range);
    if (gate && gateway->pulling == gate->slot && vec_dot(ship->nose, gateway->inward) > 0)
        return gate;
    gateway->pulling = NO_INDEX;
    if (!gate || flight->rules->jumps.pull == 0) return NULL;
    const Vec2 inward = vec_unit(vec_sub(gate->position, ship->position));
    if (vec_dot(ship->nose, inward) <= CATCH_COSINE || vec_dot(ship->velocity, inward) <= 0)
        return NULL;
    gateway->pulling = gate->slot;
    gateway->inward = inward;
    return gate;
}

static void pull_in(const Flight *flight, const Body *gate) {
    const JumpRules *rules = &flight->rules->jumps;
    const Vec2 way = vec_sub(gate->position, flight->ship->position);
    const double pull = rules->pull * (1 - vec_length(way) / rules->pull_range / 2);
    match_velocity(flight->ship, vec_scale(way, MIN(SETTLING_RATE, 1 / flight->seconds)),
                   pull * flight->seconds);
}

static double top_speed(const Ship *ship) {
    return ship->controls.boost ? ship->stats.boost_speed : ship->stats.speed;
}

// A ship that comes off boost sheds its extra speed as fast as it gained it.
static void fire_engine(Ship *ship, double seconds) {
    const double change = ship->stats.thrust * seconds;
    const double cap = MAX(top_speed(ship), vec_length(ship->velocity) - change);
    ship->velocity = vec_along(ship->velocity, ship->nose, change * ship->controls.throttle);
    const double speed = vec_length(ship->velocity);
    if (speed > cap) ship->velocity = vec_scale(ship->velocity, cap / speed);
    if (speed < LEAST_SPEED && ship->controls.throttle == 0) ship->velocity = (Vec2){0, 0};
}

void motion_steer(const Flight *flight, Sweep *sweep) {
    const Body *gate = pulling_gate(flight);
    if (gate)
        pull_in(flight, gate);
    else
        fire_engine(flight->ship, flight->seconds);
    heed_well(flight, top_speed(flight->ship));
    motion_coast(flight, flight->seconds, sweep);
}

uint32_t motion_throat(const Flight *flight) {
    const Ship *ship = flight->ship;
    const Body *gate = gate_within(flight, flight->rules->jumps.throat);
    if (!gate || ship->fold.phase != FOLD_NONE) return NO_INDEX;
    // However slowly the autopilot passes through a gate, it doesn't jump by mistake.
    const bool passing = ship->state == ORR_SHIP_AUTOPILOT &&
                         (ship->errand != ERRAND_JUMP || ship->target != gate->slot);
    return passing ? NO_INDEX : gate->slot;
}

void motion_rearm(const Flight *flight) {
    Gateway *gateway = &flight->ship->gateway;
    if (gateway->spent == NO_INDEX) return;
    const Body *gate = &scene_gates(flight->scene)[gateway->spent - FIRST_GATE_SLOT];
    gateway->cleared |= !vec_nearer(flight->ship->position, gate->position,
                                    gate->radius + flight->rules->jumps.rearm_distance);
    if (gateway->cleared && gateway->released) gateway->spent = NO_INDEX;
}
