#include "rules/clock.h"

#include "rules/key.h"

static const Key clock_keys[] = {
    KEY_INT(ClockRules, ticks_per_second, 1, 120, "The ticks in a second of game time."),
    KEY_DURATION(ClockRules, day, 1, 86400, "The length of a game day."),
    KEY_REAL(ClockRules, catch_up_seconds, 0.001, 3600,
             "The most real time that one call of advance makes up for after a stall.",
             .cosmetic = true),
    KEY_INT(ClockRules, event_ring, 1, 1000000, "The events that are kept for each player.",
            .cosmetic = true),
};

const Section clock_section = SECTION(ClockRules, clock_keys, NULL);
