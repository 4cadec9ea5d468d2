// Where a trader can go from one system: the ports in range, and the routes to them.
#ifndef ORRERY_ECONOMY_SURVEY_H
#define ORRERY_ECONOMY_SURVEY_H

#include "economy/earshot.h"
#include "economy/ports.h"
#include "galaxy/hazard.h"

enum {
    MAX_ROUTES = 3,             // to one system
    MAX_SURVEYED_SYSTEMS = 128, // a survey stops at the nearest so many
    MAX_SURVEYED_ROUTES = MAX_SURVEYED_SYSTEMS * MAX_ROUTES,
    MAX_PROSPECTS = MAX_SURVEYED_SYSTEMS * MAX_SITES,
    BATCH = 8 // prospects or goods in one vector
};

// A way to a system, as one more lane after a shorter route. Route 0 is the empty one.
typedef struct TradeRoute {
    uint32_t system;
    float chance;         // that a cargo survives all of it
    uint32_t danger;      // summed over its lanes
    uint16_t last_danger; // of its last lane
    uint16_t steps;       // from its first gate to its last
    uint16_t shorter;     // the route that it extends
    uint16_t alternative; // the next route to the same system, or 0
    uint8_t lanes;
    uint8_t first_gate;            // by which it leaves the surveyed system
    uint8_t exit_gate, entry_gate; // the two ends of its last lane
} TradeRoute;

// Ports that a trader might go to, in columns for the vector scan. Spare places hold zeros.
typedef struct Prospects {
    uint32_t port[BATCH];
    float chance[BATCH];   // that a cargo survives the first route, or 0 with no news to plan by
    uint16_t steps[BATCH]; // of a whole trip by that route, but for the leg to `via`
    uint16_t route[BATCH];
    uint8_t via[BATCH];  // the stop that the first leg ends at
    uint8_t hops[BATCH]; // the lanes that its news crosses
} Prospects;

typedef struct SurveyExtent {
    uint16_t within[MAX_RANGE + 1]; // the number of prospects that are so many lanes away or fewer
    uint16_t most_hops;
} SurveyExtent;

// The system's own ports come first, and then the rest, by the lanes to them.
typedef struct Survey {
    const SurveyExtent *extent;
    const TradeRoute *routes;
    const Prospects *prospects;
} Survey;

// Room to make one survey in.
typedef struct Surveyor {
    const Ports *ports;
    const Timetable *timetable;
    HazardOdds odds;
    uint32_t route_count, system_count, prospect_count;
    SurveyExtent extent;
    uint32_t systems[MAX_SURVEYED_SYSTEMS];
    uint16_t first_routes[MAX_SURVEYED_SYSTEMS];
    TradeRoute routes[MAX_SURVEYED_ROUTES];
    Prospects prospects[MAX_PROSPECTS / BATCH];
    const LaneLog *lanes;
    int64_t tick;
    bool met_closure; // of a lane to ships
    Earshot earshot;
} Surveyor;

void surveyor_init(Surveyor *surveyor, const Ports *ports, const Timetable *timetable);

// Surveys as of `tick`, or with the lanes as generated if `lanes` is NULL. The result lasts until
// the surveyor's next.
Survey survey_make(Surveyor *surveyor, uint32_t system, const LaneLog *lanes, int64_t tick);

static inline uint32_t batches_for(uint32_t count) {
    return (count + BATCH - 1) / BATCH;
}

static inline uint32_t prospect_port(const Survey *survey, uint32_t prospect) {
    return survey->prospects[prospect / BATCH].port[prospect % BATCH];
}

// The prospect that is `port`, among the first `count`, or `count` if none is.
uint32_t prospect_of_port(const Survey *survey, uint32_t count, uint32_t port);

#endif
