#include "rules/fog.h"

#include "rules/key.h"

#define LONGEST_AGE 1e7

static const Key ages_keys[] = {
    KEY_DURATION(RecordAges, recent, 0, LONGEST_AGE, "A younger record reads `recent`.",
                 .fallback = "60", .cosmetic = true),
    KEY_DURATION(RecordAges, minutes, 0, LONGEST_AGE, "Or else a younger one reads `minutes`.",
                 .fallback = "3600", .cosmetic = true),
    KEY_DURATION(RecordAges, hours, 0, LONGEST_AGE,
                 "Or else a younger one reads `hours`, and any other `stale`.", .fallback = "86400",
                 .cosmetic = true),
};

static const Section ages_section = SECTION(RecordAges, ages_keys, NULL);

static const Key fog_keys[] = {
    KEY_SWITCH(FogRules, enabled,
               "Whether scanners have a range, and leave records. Without it a ship sees all of "
               "its system.",
               .fallback = "false"),
    KEY_DURATION(FogRules, sweep, 0.001, 60,
                 "The time between the sweeps that tell of contacts and keep their records.",
                 .fallback = "0.5"),
    KEY_INT(
        FogRules, max_records, 0, 10000,
        "The most lost ships that a player remembers, and the most systems that they have left.",
        .fallback = "256"),
    KEY_REAL(FogRules, fresh, 0, 1, "The strength of a new record.", .fallback = "0.5",
             .cosmetic = true),
    KEY_REAL(FogRules, faded, 0, 1, "The strength that it fades to.", .fallback = "0.1",
             .cosmetic = true),
    KEY_DURATION(FogRules, fade, 0.001, LONGEST_AGE, "How long that takes.", .fallback = "300",
                 .cosmetic = true),
    KEY_SECTION(FogRules, ages, ages_section, "How a record's age reads.", .fallback = "{}"),
    KEY_REAL(FogRules, unwatched, 0, 1, "The brightness of a system that a player has no ship in.",
             .fallback = "0.35", .cosmetic = true),
};

const Section fog_section = SECTION(FogRules, fog_keys, NULL);
