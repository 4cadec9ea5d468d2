// A timetable of straight stretches and lanes, planned once, that a ship can follow from event to
// event with no look at its surroundings.
#ifndef ORRERY_FLEET_WAY_H
#define ORRERY_FLEET_WAY_H

#include "flight/scene.h"
#include "progress/state.h"

// One system's path and the lane after it always fit.
enum { MAX_STRETCHES = MAX_WAYPOINTS + 16 };

typedef struct Locus {
    uint32_t system;
    Vec2 point;
} Locus;

// Where a way leads: to a point, or else to the rim of a body, or else just into the system.
typedef struct Stop {
    uint32_t system, slot;
    bool at_point;
    Vec2 point;
} Stop;

typedef struct Stretch {
    Vec2 to;       // after a lane, where the ship comes out
    uint32_t lane; // or NO_INDEX
    float drag;    // how many times longer a black hole's well makes it take

    // Kept from the last time that it was flown, or 0. Neither is saved.
    int64_t ticks;
    double length;
} Stretch;

typedef struct FleetWay {
    bool planned;
    bool complete; // otherwise it ends in a system on the route, and is planned on from there
    bool stale;    // a better one may have opened, so it is not used again
    bool scouted;  // it has been flown, so it passes nothing that is undiscovered
    Locus origin;
    uint32_t count;
    double speed, thrust; // those for which its stretches keep their ticks
    Stretch stretches[MAX_STRETCHES];
} FleetWay;

// For whom a way is planned. Lanes are as the owner has heard, so a way gives away no news.
typedef struct Terrain {
    const Ship *ship;
    Knowledge known;
} Terrain;

static inline bool way_starts_at(const FleetWay *way, const Ship *ship) {
    return way->planned && way->origin.system == ship->system &&
           way->origin.point.x == ship->position.x && way->origin.point.y == ship->position.y;
}

// Where a ship is after so many stretches.
Locus way_place(const FleetWay *way, const Galaxy *galaxy, uint32_t stretches);

// `goal` is an orr_route_goal. A refusal rests only on what the owner knows, and leaves the way
// unplanned.
orr_status way_plan(FleetWay *way, const Terrain *terrain, Locus from, const Stop *stop,
                    uint32_t goal, const Allocator *allocator, orr_error *error);

// Whether it can be flown as far as the owner knows, from the stretch `first` on.
bool way_is_open(const FleetWay *way, const Terrain *terrain, uint32_t first);

// Whether the ship may stay where it is.
bool place_is_open(const Terrain *terrain);

void way_walk(FleetWay *way, const Galaxy *galaxy, Codec *codec);

#endif
