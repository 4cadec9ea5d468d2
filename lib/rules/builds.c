#include "base/id.h"
#include "rules/key.h"
#include "rules/rules.h"

static const char *const scopes[] = {"planet", "ship", NULL};

static const Key build_keys[] = {
    KEY_DESCRIPTION(Build),
    KEY_CHOICE(Build, scope, scopes,
               "Whether it is built once on each planet, or once for the ship.",
               .fallback = "\"planet\""),
    KEY_REFERENCE(Build, research, "research.nodes", "The node that unlocks it, if it needs one.",
                  .optional = true),
    KEY_INT(Build, needs_tether, 0, MAX_TETHER_LEVEL, "The tether level that the planet must have.",
            .fallback = "0"),
    KEY_INT(Build, minerals, 0, 1e9, "Its price in minerals.", .fallback = "0"),
    KEY_INT64(Build, credits, 0, MAX_EXACT, "Its price in credits.", .fallback = "0"),
    KEY_DURATION(Build, duration, 0, 1e7, "How long it takes.", .fallback = "0"),
    KEY_BOOL(Build, repeatable, "Whether it can be built again.", .fallback = "false"),
    KEY_BOOL(Build, built_at_start, "Whether players start with it, on the home world or the ship.",
             .fallback = "false"),
    KEY_SECTION(Build, effects, effects_section,
                "What it gives. A tether is for its planet, and keys are for that planet's system.",
                .fallback = "{}"),
};

static orr_status check_build(void *section, Check *check) {
    const Build *build = section;
    if (build->research == NO_INDEX) return ORR_OK;
    const ResearchNode *node = &check->rules->research.nodes.items[build->research];
    for (uint32_t i = 0; i < node->unlocks.count; i++)
        if (&check->rules->builds.recipes.items[node->unlocks.items[i]] == build) return ORR_OK;
    return REFUSE_RULES(check, build->research, node->unlocks,
                        "is %s, whose `unlocks` doesn't name this build in return",
                        node->entry.key);
}

static const Section build_section = SECTION(Build, build_keys, check_build);

static const Key builds_keys[] = {
    KEY_SWITCH(BuildRules, enabled, "Whether anything can be built."),
    KEY_CATALOG(BuildRules, recipes, build_section, "What can be built.", .most = MAX_BUILDS,
                .fallback = "{}"),
};

const Section builds_section = SECTION(BuildRules, builds_keys, NULL);
