#include "rules/fleets.h"

#include "rules/key.h"

static const Key fleets_keys[] = {
    KEY_SWITCH(FleetRules, enabled, "Whether players can buy ships and give standing orders."),
    KEY_INT(FleetRules, max_ships, 1, MAX_SHIPS - 1,
            "The ships that a player may have besides their flagship."),
    KEY_CHANCE(FleetRules, resale, "The share of a module's price that taking it out pays back."),
    KEY_DURATION(FleetRules, turnaround, 0.001, 1e6,
                 "The least time that a ship on a standing order spends at a dock."),
    KEY_REAL(FleetRules, spacing, 1, 1e5, "The gap between the ranks of escorts, in px."),
};

const Section fleets_section = SECTION(FleetRules, fleets_keys, NULL);
