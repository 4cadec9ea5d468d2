#include "progress/assembly.h"

#include "base/maths.h"
#include "base/random.h"

#include <string.h>

#define ANSWERS PURPOSE('a', 'n', 's', 'w')

const Choices fault_choices =
    CHOICES(orr_fault, {ORR_FAULT_INCOMPLETE, "incomplete"}, {ORR_FAULT_MISALIGNED, "misaligned"},
            {ORR_FAULT_LEADS_SWAPPED, "leads_swapped"},
            {ORR_FAULT_LEADS_OUT_OF_PHASE, "leads_out_of_phase"}, {ORR_FAULT_UNEVEN, "uneven"},
            {ORR_FAULT_TOO_LIGHT, "too_light"}, {ORR_FAULT_TOO_HEAVY, "too_heavy"});

static void shuffle_pins(Random *random, uint32_t leads, uint8_t pins[MAX_PARTS]) {
    for (uint32_t lead = 0; lead < leads; lead++) {
        const uint32_t other = random_below(random, lead + 1);
        pins[lead] = pins[other];
        pins[other] = (uint8_t)lead;
    }
}

void assembly_answers(const Assembly *assembly, const WorkshopRules *rules, uint32_t stage,
                      uint8_t answers[MAX_PARTS]) {
    const AssemblyStage *task = &rules->stages.items[stage];
    Random random = random_stream(assembly->secret, ANSWERS, stage);
    memset(answers, task->most, MAX_PARTS);
    if (task->kind == STAGE_CONNECT)
        shuffle_pins(&random, stage_parts(task), answers);
    else if (task->kind != STAGE_TIGHTEN)
        answers[0] = (uint8_t)random_below(&random, stage_most(task) + 1);
}

bool assembly_set(Assembly *assembly, const WorkshopRules *rules, uint32_t stage, uint32_t part,
                  uint32_t setting) {
    Bench *bench = &assembly->benches[stage];
    if (bench->settings[part] == setting + 1) return false;
    for (uint32_t lead = 0; rules->stages.items[stage].kind == STAGE_CONNECT && lead < MAX_PARTS;
         lead++)
        if (bench->settings[lead] == setting + 1) bench->settings[lead] = 0;
    bench->settings[part] = (uint8_t)(setting + 1);
    bench->tested = false;
    return true;
}

// Leads come in pairs. The pair is the circuit, and the place in it the phase.
static uint32_t faults_of_lead(uint32_t lead, uint32_t pin, const uint8_t *pins) {
    uint32_t rightful = 0;
    while (pins[rightful] != pin) rightful++;
    return (lead / 2 != rightful / 2 ? ORR_FAULT_LEADS_SWAPPED : 0U) |
           (lead % 2 != rightful % 2 ? ORR_FAULT_LEADS_OUT_OF_PHASE : 0U);
}

// A clamp that isn't set is as loose as one at 0.
static uint32_t faults_of_clamp(const Bench *bench, uint32_t clamp) {
    const int tightness = MAX(bench->settings[clamp] - 1, 0),
              first = MAX(bench->settings[0] - 1, 0);
    return (tightness == 0 ? ORR_FAULT_INCOMPLETE : 0U) |
           (tightness != first ? ORR_FAULT_UNEVEN : 0U);
}

static uint32_t faults_of_part(const AssemblyStage *task, const Bench *bench, uint32_t part,
                               const uint8_t *answers) {
    if (task->kind == STAGE_TIGHTEN) return faults_of_clamp(bench, part);
    if (!bench->settings[part]) return ORR_FAULT_INCOMPLETE;
    const uint32_t setting = bench->settings[part] - 1U;
    if (setting == answers[part]) return 0;
    if (task->kind == STAGE_CONNECT) return faults_of_lead(part, setting, answers);
    if (task->kind == STAGE_SEAT) return ORR_FAULT_MISALIGNED;
    return setting < answers[part] ? ORR_FAULT_TOO_LIGHT : ORR_FAULT_TOO_HEAVY;
}

static uint8_t faults_of_stage(const Assembly *assembly, const WorkshopRules *rules,
                               uint32_t stage) {
    const AssemblyStage *task = &rules->stages.items[stage];
    uint8_t answers[MAX_PARTS];
    assembly_answers(assembly, rules, stage, answers);
    uint32_t faults = 0;
    for (uint32_t part = 0; part < stage_parts(task); part++)
        faults |= faults_of_part(task, &assembly->benches[stage], part, answers);
    return (uint8_t)faults;
}

uint32_t assembly_test(Assembly *assembly, const WorkshopRules *rules) {
    uint32_t faults = 0;
    for (uint32_t stage = 0; stage < rules->stages.count; stage++) {
        Bench *bench = &assembly->benches[stage];
        bench->faults = faults_of_stage(assembly, rules, stage);
        bench->tested = true;
        faults |= bench->faults;
    }
    return faults;
}

bool assembly_is_begun(const Assembly *assembly) {
    for (uint32_t stage = 0; stage < MAX_STAGES; stage++)
        for (uint32_t part = 0; part < MAX_PARTS; part++)
            if (assembly->benches[stage].settings[part]) return true;
    return false;
}

static bool settings_are_possible(const AssemblyStage *task, const Bench *bench) {
    for (uint32_t part = 0; part < stage_parts(task); part++) {
        const uint8_t setting = bench->settings[part];
        if (setting > stage_most(task) + 1) return false;
        if (task->kind == STAGE_CONNECT && setting && memchr(bench->settings, setting, part))
            return false;
    }
    return true;
}

void assembly_walk(Assembly *assembly, const WorkshopRules *rules, Codec *codec) {
    CODEC(codec, assembly->secret);
    for (uint32_t stage = 0; stage < rules->stages.count; stage++) {
        const AssemblyStage *task = &rules->stages.items[stage];
        Bench *bench = &assembly->benches[stage];
        codec_bytes(codec, bench->settings, stage_parts(task));
        CODEC(codec, bench->faults);
        codec_bool(codec, &bench->tested);
        if (codec_reading(codec))
            codec_require(
                codec,
                settings_are_possible(task, bench) && bench->faults < 2 * ORR_FAULT_TOO_HEAVY &&
                    (!bench->tested || bench->faults == faults_of_stage(assembly, rules, stage)),
                "a gate's assembly is impossible");
    }
}
