#include "play.h"

#include "io/progress.h"
#include "pilots.h"
#include "recording.h"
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

static orr_status step_timed(const Play *play, orr_world *world, List *pilots, uint64_t ticks,
                             orr_stop *stop, Timing *timing, orr_error *error) {
    const double wall = seconds_on(CLOCK_MONOTONIC), cpu = seconds_on(play->cpu_clock);
    const orr_status status =
        orr_pilots_step(world, pilots->items, (uint32_t)pilots->count, ticks, stop, error);
    timing->step_cpu += seconds_on(play->cpu_clock) - cpu;
    timing->step_wall += seconds_on(CLOCK_MONOTONIC) - wall;
    return status;
}

orr_status play_world(const Play *play, orr_world *world, Logs *logs, Timing *timing, List *pilots,
                      orr_error *error) {
    orr_clock clock;
    TABLE_ROW(world, ORR_VIEW_CLOCK, 0, &clock);
    const uint64_t ticks =
        play->in_ticks ? play->ticks : (uint64_t)round(play->days * clock.ticks_per_day);

    *pilots = pilots_hire(world, play->pilot);
    for (uint64_t left = ticks;;) {
        orr_stop stop = {.size = sizeof stop};
        const uint64_t patience = logs_patience(logs), stretch = left < patience ? left : patience;
        const orr_status status = step_timed(play, world, pilots, stretch, &stop, timing, error);
        if (status != ORR_OK) return status;
        left = stop.reason == ORR_STOP_FINISHED ? 0 : left - stop.ticks;
        logs_write(logs, left == 0);
        if (left == 0) return ORR_OK;
        progress_update(ticks - left, ticks);
        recording_drain();
    }
}
