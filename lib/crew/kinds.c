#include "crew/kinds.h"

#include <orrery/pilots.h>

const Choices pilot_choices =
    CHOICES(orr_pilot_kind, {ORR_PILOT_NONE, "none"}, {ORR_PILOT_AUTO, "auto"},
            {ORR_PILOT_EXPLORER, "explorer"}, {ORR_PILOT_MERCHANT, "merchant"},
            {ORR_PILOT_RANDOM, "random"}, {ORR_PILOT_NAIVE_MERCHANT, "naive_merchant"},
            {ORR_PILOT_RAIDER, "raider"}, {ORR_PILOT_FIGHTER, "fighter"});
