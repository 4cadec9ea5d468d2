#include "rules/key.h"
#include "rules/rules.h"

#include <math.h>

static const Key space_keys[] = {
    KEY_SWITCH(SpaceRules, enabled,
               "Whether a ship without tethers passes into the system whose star is nearest."),
    KEY_REAL(SpaceRules, scale, 1, 1e8, "The px in one minimum spacing of the map."),
};

// Every object must be nearer to its own star than to any other, with some room to spare.
static orr_status check_space(void *section, Check *check) {
    const SpaceRules *space = section;
    const Rules *rules = check->rules;
    const SystemRules *systems = &rules->systems;
    const double width = 2.1 * (systems->outer_radius + systems->clusters.reach +
                                systems->gates.radius + systems->clearance);
    if (!space->enabled || rules->tethers.enabled || space->scale >= width) return ORR_OK;
    return REFUSE_RULES(check, space->scale, systems->outer_radius,
                        "must be at least %lld, or neighbouring systems could overlap",
                        (long long)ceil(width));
}

const Section space_section = SECTION(SpaceRules, space_keys, check_space);

static const Key orbit_keys[] = {
    KEY_SWITCH(OrbitRules, enabled, "Whether moons orbit and asteroid clusters drift."),
    KEY_DURATION(OrbitRules, drift_period, 1, 1e6,
                 "How long a cluster takes to go round, give or take a third."),
    KEY_DURATION(OrbitRules, moon_period, 1, 1e6,
                 "The same for a planet's first moon. The second takes twice as long, and so on."),
    KEY_SECTION(OrbitRules, moon_radius, extent_section, "The radius of a moon."),
    KEY_REAL(OrbitRules, moon_gap, 0, 1e6,
             "From a planet's rim to its first moon's orbit, and from each orbit to the next."),
};

const Section orbits_section = SECTION(OrbitRules, orbit_keys, NULL);

static const Key black_hole_keys[] = {
    KEY_SWITCH(BlackHoleRules, enabled, "Whether a black hole has a horizon and a well."),
    KEY_SECTION(BlackHoleRules, horizon, extent_section,
                "The radius of a horizon. It shrinks to keep the well within systems.core_radius."),
    KEY_REAL(BlackHoleRules, well, 1.01, 100, "The radius of the well, in radii of the horizon."),
    KEY_REAL(BlackHoleRules, slowest, 0.001, 1,
             "The share of a ship's top speed that is left at the horizon."),
};

const Section black_holes_section = SECTION(BlackHoleRules, black_hole_keys, NULL);

static const Key fold_keys[] = {
    KEY_SWITCH(FoldRules, enabled, "Whether players' ships can fold."),
    KEY_REFERENCE(FoldRules, capability, "capabilities",
                  "The flag that stands for the drive. With none, every ship has it.",
                  .optional = true),
    KEY_REAL(FoldRules, range, 0, 1e6,
             "How far it reaches from star to star, in minimum spacings."),
    KEY_REAL(FoldRules, energy, 0, 1e9, "What a fold takes from the capacitor."),
    KEY_DURATION(FoldRules, charge, 0.001, 3600, "How long the drive charges."),
    KEY_DURATION(FoldRules, fall, 0.001, 3600, "How long falling in takes, and again coming out."),
    KEY_DURATION(FoldRules, memory, 0, 1e7, "How long a fold counts as recent."),
};

const Section fold_section = SECTION(FoldRules, fold_keys, NULL);
