#include "rules/root.h"

#include "rules/rules.h"

static const Key root_keys[] = {
    KEY_SECTION(Rules, clock, clock_section, "Ticks, days and the event ring."),
};

const Section root_section = SECTION(Rules, root_keys, NULL);
