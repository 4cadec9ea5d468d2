// Research: one project at a time. A node that is done once for all ignores the `system` given.
#ifndef ORRERY_PROGRESS_RESEARCH_H
#define ORRERY_PROGRESS_RESEARCH_H

#include "progress/state.h"

typedef struct NodeStatus {
    uint32_t state; // an orr_task_state
    uint32_t lacks; // any of orr_lack
    uint32_t waits_for;
    uint32_t nav_missing;
} NodeStatus;

// The system that a node is researched for, or NO_INDEX.
static inline uint32_t node_system(const Rules *rules, uint32_t node, uint32_t system) {
    return node_is_per_system(&rules->research, node) ? system : NO_INDEX;
}

bool is_researched(Knowledge known, uint32_t node, uint32_t system);
NodeStatus research_status(Knowledge known, uint32_t node, uint32_t system);

// For a node that is available.
void research_start(const Career *career, uint32_t node, uint32_t system);
void research_cancel(const Career *career);
void research_run_due(const Career *career);

// Makes a node known at once, after all that it requires.
void research_grant(const Career *career, uint32_t node, uint32_t system);
// Grants the nodes that are known from the start, and on entry to this system.
void research_grant_known(const Career *career, uint32_t system);

#endif
