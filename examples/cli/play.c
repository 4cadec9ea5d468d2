#include "play.h"

#include "io/progress.h"
#include "tables.h"
#include "words.h"

#include <math.h>

static const double most_days = 1e9;

static const char *pilot_at(uint32_t index) {
    return index == 0 ? "none" : NULL;
}

Play play_from_options(const Options *options, clockid_t cpu_clock) {
    word_choice(options_text_or(options, OPTION_PILOT, "none"), "pilot", pilot_at);
    const char *days = options_text_or(options, OPTION_DAYS, DEFAULT_DAYS);
    const Play play = {.in_ticks = options->text[OPTION_TICKS] != NULL,
                       .ticks = options->count[OPTION_TICKS],
                       .days = word_decimal(days, "days"),
                       .cpu_clock = cpu_clock};
    if (play.days > most_days) wrong_call("--days must be at most 1,000,000,000, not %s", days);
    return play;
}

orr_status play_world(const Play *play, orr_world *world, Timing *timing, orr_error *error) {
    orr_clock clock;
    TABLE_ROW(world, ORR_VIEW_CLOCK, 0, &clock);
    const uint64_t ticks =
        play->in_ticks ? play->ticks : (uint64_t)round(play->days * clock.ticks_per_day);

    const double wall = seconds_on(CLOCK_MONOTONIC), cpu = seconds_on(play->cpu_clock);
    const orr_status status = orr_world_step(world, ticks, NULL, error);
    timing->step_cpu = seconds_on(play->cpu_clock) - cpu;
    timing->step_wall = seconds_on(CLOCK_MONOTONIC) - wall;
    return status;
}
