// What a run came to, for people to read.
#ifndef CLI_SUMMARY_H
#define CLI_SUMMARY_H

#include "pilots.h"
#include "play.h"
#include "survey.h"

typedef struct Summary {
    Survey survey;
    char *history_seed;
    orr_clock clock;
    orr_economy_stats economy;
    List group_names; // of orr_content
    List groups;      // of orr_group_stats: one for each name, also with the economy off
    List pilots;      // of PilotReport
    orr_group_stats total;
    List refused; // of orr_scheduled
    uint64_t state_hash, history_hash;
    const Timing *timing; // NULL unless it was asked for
} Summary;

Summary summary_take(const orr_world *world, const List *pilots, const Timing *timing);
void summary_free(const Summary *summary);

void summary_write_text(const Summary *summary, FILE *stream);

#endif
