// The rules of assembling a broken gate, and of the master switch.
#ifndef ORRERY_RULES_WORKSHOP_H
#define ORRERY_RULES_WORKSHOP_H

#include "rules/content.h"

enum { MAX_STAGES = 8, MAX_PARTS = 6, MAX_SETTING = 100 };

// Each is one less than its orr_stage_kind.
typedef enum StageKind {
    STAGE_SEAT,
    STAGE_CONNECT,
    STAGE_TIGHTEN,
    STAGE_BALANCE,
    STAGE_TEST
} StageKind;

typedef struct AssemblyStage {
    Entry entry;
    int32_t kind;        // a StageKind
    int32_t parts, most; // as given, so read stage_parts and stage_most
} AssemblyStage;

static inline uint32_t stage_parts(const AssemblyStage *stage) {
    return stage->kind == STAGE_TEST ? 0 : (uint32_t)stage->parts;
}

// The highest setting of its parts.
static inline uint32_t stage_most(const AssemblyStage *stage) {
    return (uint32_t)(stage->kind == STAGE_CONNECT ? stage->parts - 1 : stage->most);
}

typedef struct WorkshopRules {
    bool enabled;
    double reach;
    LIST_OF(AssemblyStage) stages;
} WorkshopRules;

typedef struct SwitchRules {
    bool enabled;
    uint32_t system; // among the scenario's, or NO_INDEX for home
    int32_t site;    // from 1
    Duration cooldown, hold;
} SwitchRules;

extern const struct Section workshop_section, switch_section;

#endif
