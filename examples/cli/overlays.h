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

orr_rules_desc overlays_desc(const Overlays *overlays);

// The ruleset that the options give, with one more setting unless that is NULL. Bad rules fail.
orr_rules *rules_from_options(const Options *options, const char *last_setting);

#endif
