// Turning the rules options into a ruleset. Files are read once, however many rulesets are made.
#ifndef CLI_OVERLAYS_H
#define CLI_OVERLAYS_H

#include "options.h"

#include <orrery/rules.h>

typedef struct Overlays {
    const char *preset;
    List list; // of orr_overlay, each owning its text and name
} Overlays;

// The files of --rules in order, then the settings in order.
Overlays overlays_read(const Options *options);
void overlays_free(const Overlays *overlays);

// Makes the ruleset with `count` more overlays on top.
orr_status overlays_resolve(const Overlays *overlays, const orr_overlay *more, size_t count,
                            orr_rules **rules, orr_error *error);

// The ruleset that the options give, with one more setting unless that is NULL. Bad rules fail.
orr_rules *rules_from_options(const Options *options, const char *last_setting);

#endif
