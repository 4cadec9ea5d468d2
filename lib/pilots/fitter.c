// A pilot remembers nothing, so each stage's next try follows from its last, in a cycle that takes
// in every setting.
#include "fitter.h"

// The most that the rules allow.
enum { MOST_STAGES = 8, MOST_PARTS = 6 };

static void swap(uint32_t *a, uint32_t *b) {
    const uint32_t kept = *a;
    *a = *b;
    *b = kept;
}

// The next in lexical order, and after the last the first.
static void next_permutation(uint32_t *pins, size_t count) {
    size_t tail = count - 1;
    while (tail > 0 && pins[tail - 1] > pins[tail]) tail--;
    for (size_t low = tail, high = count - 1; low < high; low++, high--)
        swap(&pins[low], &pins[high]);
    if (tail == 0) return;
    size_t larger = tail;
    while (pins[larger] < pins[tail - 1]) larger++;
    swap(&pins[tail - 1], &pins[larger]);
}

static uint32_t first_try(const orr_part *part) {
    if (part->kind == ORR_STAGE_CONNECT) return part->part - 1;
    return part->kind == ORR_STAGE_BALANCE ? part->most / 2 : part->most;
}

static void choose_settings(const orr_part *parts, size_t count, uint32_t *settings) {
    const uint32_t faults = parts->tested ? parts->faults : 0;
    bool afresh = parts->kind == ORR_STAGE_TIGHTEN && faults;
    for (size_t i = 0; i < count; i++) afresh |= !parts[i].set;
    for (size_t i = 0; i < count; i++)
        settings[i] = afresh ? first_try(&parts[i]) : parts[i].setting;
    if (afresh || !faults) return;
    if (parts->kind == ORR_STAGE_CONNECT)
        next_permutation(settings, count);
    else
        *settings =
            faults & ORR_FAULT_TOO_HEAVY ? *settings - 1 : (*settings + 1) % (parts->most + 1);
}

static void rework(Cockpit *cockpit, orr_id gate, const orr_part *parts, size_t count) {
    uint32_t settings[MOST_PARTS] = {0};
    choose_settings(parts, count, settings);
    for (size_t i = 0; i < count; i++)
        if (!parts[i].set || parts[i].setting != settings[i])
            cockpit_try(cockpit, ORDER(ORR_ASSEMBLE, .target = gate, .item = parts->stage,
                                       .option = parts[i].part, .amount = settings[i]));
}

bool refit_and_test(Cockpit *cockpit, orr_id gate) {
    const orr_command test = *ORDER(ORR_TEST_GATE, .target = gate);
    if (!cockpit_may(cockpit, &test)) return false;
    orr_part parts[MOST_STAGES * MOST_PARTS];
    const size_t count = READ_ROWS(cockpit, parts, ORR_VIEW_ASSEMBLY, .target = gate);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && parts[end].stage == parts[first].stage) end++;
        if (parts[first].kind != ORR_STAGE_TEST) rework(cockpit, gate, &parts[first], end - first);
    }
    return cockpit_give(cockpit, &test);
}
