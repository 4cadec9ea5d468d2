// The best way from one system to another. Its cost grows with the systems that are nearer the
// start than the end is, and not with the galaxy.
#ifndef ORRERY_GALAXY_ROUTE_H
#define ORRERY_GALAXY_ROUTE_H

#include "galaxy/lane_log.h"

// What the caller takes a lane to be like: the truth, or what somebody has heard.
typedef struct LaneReader {
    LaneState (*read)(const void *context, uint32_t lane);
    const void *context;
    // A bit for each gate of a system whose place is known. Without it, they all are.
    uint32_t (*placed_gates)(const void *context, uint32_t system);
} LaneReader;

// Of routes with equal jumps the safest wins, and otherwise the one with the fewest jumps.
typedef struct RouteQuery {
    uint32_t from, to;
    enum orr_route_goal goal;
    double speed; // between the gates of a system, in px a second
    LaneReader lanes;
} RouteQuery;

// Times run from entering the first gate to leaving the gate into this system.
typedef struct Hop {
    uint32_t system;
    uint32_t lane; // the one that leads here, or NO_INDEX at the start
    double seconds, danger;
} Hop;

typedef struct Route {
    Hop *hops; // the caller releases them
    uint32_t count;
} Route;

// Fails with ORR_NO_ROUTE when lanes closed to ships part the two.
orr_status route_find(const Galaxy *galaxy, const RouteQuery *query, const Allocator *allocator,
                      Route *route, orr_error *error);
// Fills in the times and dangers of hops that have their systems and lanes.
void route_add_up(const Galaxy *galaxy, const RouteQuery *query, Route *route);

// The time that a player's ship spends in a lane.
double crossing_seconds(const Galaxy *galaxy, uint32_t lane);

#endif
