// The assembly of one broken gate: how its parts are set, and what a test makes of them.
#ifndef ORRERY_PROGRESS_ASSEMBLY_H
#define ORRERY_PROGRESS_ASSEMBLY_H

#include "base/codec.h"
#include "base/field.h"
#include "rules/workshop.h"

#include <orrery/workshop.h>

// One stage's part of it.
typedef struct Bench {
    uint8_t settings[MAX_PARTS]; // each plus 1, or 0 until it is set
    uint8_t faults;              // as the last test found them
    bool tested;                 // since its last change
} Bench;

// The record of a Table.
typedef struct Assembly {
    uint32_t end;    // twice its lane, plus its side
    uint64_t secret; // the key that its answers are drawn from
    Bench benches[MAX_STAGES];
} Assembly;

extern const Choices fault_choices;

// A setting for each part of a stage, with which it passes.
void assembly_answers(const Assembly *assembly, const WorkshopRules *rules, uint32_t stage,
                      uint8_t answers[MAX_PARTS]);

// A lead takes its pin from any that had it. Returns whether anything changed.
bool assembly_set(Assembly *assembly, const WorkshopRules *rules, uint32_t stage, uint32_t part,
                  uint32_t setting);
// Notes each stage's faults, and returns all of them.
uint32_t assembly_test(Assembly *assembly, const WorkshopRules *rules);
bool assembly_is_begun(const Assembly *assembly);

// Walks all but its key.
void assembly_walk(Assembly *assembly, const WorkshopRules *rules, Codec *codec);

#endif
