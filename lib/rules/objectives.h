// The rules of objectives.
#ifndef ORRERY_RULES_OBJECTIVES_H
#define ORRERY_RULES_OBJECTIVES_H

#include "rules/content.h"

#include <orrery/base.h>

enum { MAX_OBJECTIVES = 64 };

// Each is one less than its orr_objective_kind.
typedef enum ObjectiveKind {
    OBJECTIVE_CREDITS,
    OBJECTIVE_SYSTEMS,
    OBJECTIVE_PLACE,
    OBJECTIVE_RESEARCH,
    OBJECTIVE_BUILD,
    OBJECTIVE_HOST,
    OBJECTIVE_GATE,
    OBJECTIVE_SWITCH,
    OBJECTIVE_RAID
} ObjectiveKind;

// A ship is there when it meets every condition that is given.
typedef struct ObjectivePlace {
    int32_t system; // its id, or 0
    int32_t zone;   // an orr_zone, or 0
    uint32_t type;
    double x, y, within;
} ObjectivePlace;

typedef struct Objective {
    Entry entry;
    Text description;
    int32_t kind; // an ObjectiveKind
    int64_t goal;
    bool all;
    ObjectivePlace place;
    uint32_t research, build;
    uint32_t lane; // among the scenario's
    IndexList requires;
    bool optional;
} Objective;

typedef LIST_OF(Objective) Objectives;

extern const struct Section objective_section;

struct Check;

// Refuses objectives that require one another in a cycle.
orr_status check_objective_order(struct Check *check);

#endif
