// One tick of a ship's motion: by hand, braking, or in the pull of a gate.
#ifndef ORRERY_FLIGHT_MOTION_H
#define ORRERY_FLIGHT_MOTION_H

#include "flight/scene.h"
#include "geometry/sweep.h"

typedef struct Flight {
    Ship *ship;
    Scene *scene;
    const Rules *rules;
    double seconds; // in a tick
    int64_t now;
} Flight;

static inline bool is_still(const Ship *ship) {
    return vec_is_zero(ship->velocity);
}

// Changes the velocity toward `wanted`, by at most `change`.
static inline void match_velocity(Ship *ship, Vec2 wanted, double change) {
    ship->velocity = vec_toward(ship->velocity, wanted, change);
}

// Holds the ship to what a black hole's well leaves of the top speed `top`.
static inline void heed_well(const Flight *flight, double top) {
    Ship *ship = flight->ship;
    const double share = well_speed_share(flight->rules, flight->scene->well, ship->position);
    if (share == 1) return;
    const double speed = vec_length(ship->velocity);
    if (speed > top * share) ship->velocity = vec_scale(ship->velocity, top * share / speed);
}

// The widest disc around the ship that will do as its scene's calm.
Disc calm_around(const Flight *flight);

static inline bool calm_holds(Disc calm, Vec2 point, double margin) {
    return calm.radius > margin && vec_nearer(point, calm.centre, calm.radius - margin);
}

// Whether the ship can go `distance` in any direction, and stay in the calm.
static inline bool motion_has_room(const Flight *flight, double distance) {
    Disc *calm = &flight->scene->calm;
    if (calm_holds(*calm, flight->ship->position, distance)) return true;
    *calm = calm_around(flight);
    return calm->radius > distance;
}

// Each moves the ship in a straight line, and notes what it touched in `sweep`.
void motion_coast(const Flight *flight, double seconds, Sweep *sweep);
void motion_brake(const Flight *flight, Sweep *sweep);
void motion_steer(const Flight *flight, Sweep *sweep);

// The slot of the open gate whose throat charges the ship, or NO_INDEX.
uint32_t motion_throat(const Flight *flight);
// Lets the gate that the ship came by take it again, once the time has come.
void motion_rearm(const Flight *flight);

#endif
