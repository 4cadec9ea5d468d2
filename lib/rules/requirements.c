#include "rules/requirements.h"

#include "base/id.h"

#include <stdio.h>
#include <string.h>

static uint32_t first_unplaced(const IndexList *requires, const bool *placed) {
    for (uint32_t i = 0; i < requires->count; i++)
        if (!placed[requires->items[i]]) return requires->items[i];
    return NO_INDEX;
}

// Every unplaced entry requires another, so a walk of `count` steps among them ends on a cycle.
static orr_status refuse_cycle(Check *check, const Prerequisite *entries, uint32_t count,
                               const bool *placed) {
    uint32_t start = 0;
    while (placed[start]) start++;
    for (uint32_t step = 0; step < count; step++)
        start = first_unplaced(entries[start].requires, placed);
    char path[ORR_MESSAGE_SIZE] = "";
    uint32_t at = start;
    do {
        at = first_unplaced(entries[at].requires, placed);
        const size_t length = strlen(path);
        (void)snprintf(path + length, sizeof path - length, " -> %s", entries[at].key);
    } while (at != start);
    return REFUSE_RULE(check, *entries[start].requires, "makes a cycle: %s%s", entries[start].key,
                       path);
}

orr_status order_requirements(Check *check, const Prerequisite *entries, uint32_t count,
                              uint32_t *order) {
    bool placed[MAX_PREREQUISITES] = {0};
    for (uint32_t length = 0; length < count;) {
        const uint32_t before = length;
        for (uint32_t i = 0; i < count; i++) {
            if (placed[i] || first_unplaced(entries[i].requires, placed) != NO_INDEX) continue;
            placed[i] = true;
            order[length++] = i;
        }
        if (length == before) return refuse_cycle(check, entries, count, placed);
    }
    return ORR_OK;
}
