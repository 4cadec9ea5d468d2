#include "play.h"

#include "io/progress.h"
#include "pilots.h"
#include "tables.h"
#include "words.h"

#include <math.h>

static const double most_days = 1e9;

Play play_from_options(const Options *options, clockid_t cpu_clock) {
    const uint32_t pilot =
        word_choice(options_text_or(options, OPTION_PILOT, "none"), "pilot", orr_pilot_name);
    const bool plays_to_win = pilot != ORR_PILOT_NONE && pilot != ORR_PILOT_RANDOM;
    const char *days =
        options_text_or(options, OPTION_DAYS, plays_to_win ? DEFAULT_PILOT_DAYS : DEFAULT_DAYS);
    const Play play = {.in_ticks = options->text[OPTION_TICKS] != NULL,
                       .ticks = options->count[OPTION_TICKS],
                       .days = word_decimal(days, "days"),
                       .pilot = pilot,
                       .cpu_clock = cpu_clock};
    if (play.days > most_days) wrong_call("--days must be at most 1,000,000,000, not %s", days);
    return play;
}

orr_status play_world(const Play *play, orr_world *world, Timing *timing, List *pilots,
                      orr_error *error) {
    orr_clock clock;
    TABLE_ROW(world, ORR_VIEW_CLOCK, 0, &clock);
    const uint64_t ticks =
        play->in_ticks ? play->ticks : (uint64_t)round(play->days * clock.ticks_per_day);

    *pilots = pilots_hire(world, play->pilot);
    const double wall = seconds_on(CLOCK_MONOTONIC), cpu = seconds_on(play->cpu_clock);
    const orr_status status =
        orr_pilots_step(world, pilots->items, (uint32_t)pilots->count, ticks, NULL, error);
    timing->step_cpu = seconds_on(play->cpu_clock) - cpu;
    timing->step_wall = seconds_on(CLOCK_MONOTONIC) - wall;
    return status;
}
