#include "rules/factions.h"

#include "rules/key.h"

static const Key faction_keys[] = {
    KEY_COLOUR(Faction, color, "Its colour on a map.", .fallback = "\"#ffffff\""),
};

const Section faction_section = SECTION(Faction, faction_keys, NULL);

static const Key territory_keys[] = {
    KEY_INT(TerritoryRules, capital_candidates, 1, 64,
            "The systems drawn for a capital, of which the farthest from other capitals wins."),
    KEY_CHANCE(TerritoryRules, near_strength,
               "A faction's strength at d = 0: the chance that a settlement has an owner."),
    KEY_CHANCE(TerritoryRules, far_strength, "Its strength at d = 1."),
    KEY_REAL(TerritoryRules, border_width, 0, 1e6,
             "A system is contested if a second capital is less than this much farther than the "
             "nearest, in minimum spacings."),
    KEY_CHANCE(TerritoryRules, rival_share,
               "The share of owned settlements that the rival holds in a contested system."),
};

const Section territory_section = SECTION(TerritoryRules, territory_keys, NULL);
