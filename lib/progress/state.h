// All that one player has found, earned and set out to do.
#ifndef ORRERY_PROGRESS_STATE_H
#define ORRERY_PROGRESS_STATE_H

#include "base/event_log.h"
#include "base/table.h"
#include "galaxy/bodies.h"
#include "galaxy/lane_log.h"

#define NEVER_DUE INT64_MAX

// What research gives in one system, or in all.
typedef struct Grants {
    uint8_t tether_level; // on every discovered planet
    bool keys;
} Grants;

// A system that the player has been in, or that the host has shown them.
typedef struct SystemRecord {
    uint32_t system;
    uint32_t found;      // a bit for the slot of each discovered object
    uint32_t researched; // the system_bit of each node that is done here
    bool visited;
    uint8_t travelled; // a bit for each gate that they have come in by
    uint8_t anchors;   // a bit for each gate that a fold has tethered
    Grants grants;
    int64_t first_tick;        // of their visit
    uint64_t built[MAX_SITES]; // a bit for each build done at the site
    uint8_t tethers[MAX_SITES];
} SystemRecord;

// The latest change to a lane that the player has heard of.
typedef struct HeardLane {
    uint32_t lane;
    LaneState state;
    int64_t tick; // of the change
} HeardLane;

// One jump of the route. Its key counts the jumps that are left after it.
typedef struct Leg {
    uint32_t jumps_left;
    uint32_t lane;
} Leg;

typedef struct Itinerary {
    uint32_t destination; // NO_INDEX when there is none
    uint32_t goal;        // an orr_route_goal
    bool stale;           // it has yet to be plotted again, so it has no legs
    Table legs;
} Itinerary;

// Research or a build that is under way.
typedef struct Project {
    uint32_t item;   // NO_INDEX when there is none
    uint32_t system; // NO_INDEX for research that is done once for all
    uint32_t site;   // of a build
    int64_t finish;  // NEVER_DUE when there is none
} Project;

#define NO_PROJECT ((Project){NO_INDEX, NO_INDEX, NO_INDEX, NEVER_DUE})

typedef struct Progress {
    Table systems; // of SystemRecord
    uint32_t visited;
    Table heard;       // of HeardLane
    int64_t next_news; // when word of a lane can next arrive, or NEVER_DUE
    Itinerary itinerary;

    Project research, build;
    Grants grants;
    uint64_t capabilities, objectives; // a bit for each entry
    uint32_t gates_woken;
    uint32_t extractions; // follows from the records of their raids
    bool saw_throw;       // of the master switch
    int64_t won_tick;     // 0 until they win
    bool won, lost;
    uint32_t researched[MAX_RESEARCH]; // how often: once, or once for each system
    uint32_t built[MAX_BUILDS];        // how often
} Progress;

// A player's progress as it is read.
typedef struct Knowledge {
    const Progress *progress;
    const Galaxy *galaxy;
} Knowledge;

// The same as it is changed.
typedef struct Career {
    Progress *progress;
    const Galaxy *galaxy;
    int64_t now;
    EventLog *events; // NULL to tell nobody
    uint32_t player;
    bool *refit; // set when their tethers, keys or stats may have changed
} Career;

static inline Knowledge knowledge_of(const Career *career) {
    return (Knowledge){career->progress, career->galaxy};
}

// NULL if there is none.
static inline const SystemRecord *record_of(Knowledge known, uint32_t system) {
    return table_find(&known.progress->systems, system);
}

static inline bool has_visited(Knowledge known, uint32_t system) {
    const SystemRecord *record = record_of(known, system);
    return record && record->visited;
}

// Fills in the event's tick.
static inline void career_tell(const Career *career, orr_event event) {
    event.tick = (uint64_t)career->now;
    if (career->events) event_tell(career->events, career->player, &event);
}

#endif
