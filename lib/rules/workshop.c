#include "base/id.h"
#include "rules/key.h"
#include "rules/rules.h"

static const char *const kinds[] = {"seat", "connect", "tighten", "balance", "test", NULL};

static const Key stage_keys[] = {
    KEY_CHOICE(AssemblyStage, kind, kinds, "What it asks for."),
    KEY_INT(AssemblyStage, parts, 1, MAX_PARTS, "Its leads, which come in pairs, or its clamps.",
            .fallback = "1"),
    KEY_INT(AssemblyStage, most, 0, MAX_SETTING,
            "The highest turn, tightness or weight. They count from 0.", .fallback = "0"),
};

static orr_status check_stage(void *section, Check *check) {
    const AssemblyStage *stage = section;
    const char *kind = kinds[stage->kind];
    const bool has_range = stage->kind != STAGE_CONNECT && stage->kind != STAGE_TEST;
    if (stage->kind == STAGE_CONNECT && stage->parts % 2)
        return REFUSE_RULES(check, stage->parts, stage->kind,
                            "must be even, as leads come in pairs");
    if (stage->kind != STAGE_CONNECT && stage->kind != STAGE_TIGHTEN && stage->parts > 1)
        return REFUSE_RULES(check, stage->parts, stage->kind, "must be 1 in a stage of the kind %s",
                            kind);
    if (has_range != (stage->most > 0))
        return REFUSE_RULES(check, stage->most, stage->kind, "must be %s in a stage of the kind %s",
                            has_range ? "at least 1" : "0", kind);
    return ORR_OK;
}

static const Section stage_section = SECTION(AssemblyStage, stage_keys, check_stage);

static const Key workshop_keys[] = {
    KEY_SWITCH(WorkshopRules, enabled, "Whether a broken gate needs assembly as well as ore.",
               .fallback = "false"),
    KEY_REAL(WorkshopRules, reach, 1, 1e9,
             "The widest gap, in px, between a gate and a ship that assembles it.",
             .fallback = "200"),
    KEY_CATALOG(WorkshopRules, stages, stage_section, "The stages, of which one is the test.",
                .most = MAX_STAGES, .fallback = "{}"),
};

static orr_status check_workshop(void *section, Check *check) {
    const WorkshopRules *rules = section;
    if (!rules->enabled) return ORR_OK;
    uint32_t tests = 0;
    for (uint32_t i = 0; i < rules->stages.count; i++)
        tests += rules->stages.items[i].kind == STAGE_TEST;
    if (tests != 1)
        return REFUSE_RULES(check, rules->stages, rules->enabled,
                            "needs one stage of the kind test, and has %u", (unsigned)tests);
    if (rules->reach <= check->rules->flight.standoff)
        return REFUSE_RULES(check, rules->reach, check->rules->flight.standoff,
                            "must be more than flight.standoff, where the autopilot stops");
    return ORR_OK;
}

const Section workshop_section = SECTION(WorkshopRules, workshop_keys, check_workshop);

static const Key switch_keys[] = {
    KEY_SWITCH(SwitchRules, enabled,
               "Whether there is one. It is armed when all of the scenario's dead gates work.",
               .fallback = "false"),
    KEY_REFERENCE(SwitchRules, system, "scenario.systems", "Its system, if not home.",
                  .optional = true),
    KEY_INT(SwitchRules, site, 1, MAX_SITES,
            "The place of its planet or station among that system's, planets first.",
            .fallback = "1"),
    KEY_DURATION(SwitchRules, cooldown, 0, 1e9, "The time from a throw until it can be reset.",
                 .fallback = "0"),
    KEY_DURATION(SwitchRules, hold, 0.001, 1e6, "The time that it must be held to reset it.",
                 .fallback = "1"),
};

static orr_status check_switch(void *section, Check *check) {
    const SwitchRules *rules = section;
    const Scenario *scenario = &check->rules->scenario;
    if (!rules->enabled) return ORR_OK;
    if (!scenario->enabled || !check->rules->gates.enabled)
        return REFUSE_RULE(check, rules->enabled, "needs scenario.enabled and gates.enabled");
    const AuthoredSystem *system =
        &scenario->systems
             .items[rules->system == NO_INDEX ? scenario_home(scenario) : rules->system];
    const uint32_t sure = MAX(authored_site_count(system), system->barren ? 0U : 1U);
    if ((uint32_t)rules->site <= sure) return ORR_OK;
    return REFUSE_RULES(check, rules->site, rules->system,
                        "is past the %u planets and stations that \"%s\" is sure to have",
                        (unsigned)sure, system->entry.key);
}

const Section switch_section = SECTION(SwitchRules, switch_keys, check_switch);
