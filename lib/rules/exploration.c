#include "rules/exploration.h"

#include "rules/key.h"

static const Key discovery_keys[] = {
    KEY_SWITCH(DiscoveryRules, enabled,
               "Whether objects must be found. If not, every system's contents are known."),
    KEY_REAL(DiscoveryRules, range, 1, 1e9,
             "How near a ship's path must come to an object's edge, in px."),
};

const Section discovery_section = SECTION(DiscoveryRules, discovery_keys, NULL);

static const Key chart_keys[] = {
    KEY_REAL(ChartRules, hull_padding, 0.001, 1000,
             "The margin around the visited systems, in minimum spacings.", .cosmetic = true),
    KEY_REAL(ChartRules, unknown_flight, 0, 1e9,
             "The px that a player's routes allow between two gates, unless both are discovered."),
};

const Section chart_section = SECTION(ChartRules, chart_keys, NULL);

static const Key keys_keys[] = {
    KEY_SWITCH(KeyRules, enabled, "Whether a gate opens only to a player who holds its key."),
};

const Section keys_section = SECTION(KeyRules, keys_keys, NULL);
