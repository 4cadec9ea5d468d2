// The rules of research.
#ifndef ORRERY_RULES_RESEARCH_H
#define ORRERY_RULES_RESEARCH_H

#include "rules/effects.h"

enum {
    MAX_RESEARCH = 256,
    MAX_SYSTEM_RESEARCH = 32 // the nodes that are made per system
};

typedef struct ResearchCategory {
    Entry entry;
    bool per_system;
} ResearchCategory;

typedef struct ResearchNode {
    Entry entry;
    uint32_t category;
    Text description;
    Duration duration;
    bool known, needs_nav_points;
    IndexList requires, unlocks;
    Effects effects;
} ResearchNode;

// What is worked out about a node.
typedef struct NodePlace {
    uint32_t row, column;
    uint32_t system_bit; // its own among the nodes made per system, or 0 for any other
} NodePlace;

typedef struct ResearchRules {
    bool enabled;
    LIST_OF(ResearchCategory) categories;
    LIST_OF(ResearchNode) nodes;

    const NodePlace *places;
    const uint32_t *order; // the nodes, each after those that it requires
} ResearchRules;

static inline bool node_is_per_system(const ResearchRules *rules, uint32_t node) {
    return rules->categories.items[rules->nodes.items[node].category].per_system;
}

extern const struct Section research_section;

#endif
