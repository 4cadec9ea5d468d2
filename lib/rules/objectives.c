#include "base/id.h"
#include "rules/requirements.h"
#include "rules/rules.h"

static const char *const kinds[] = {"credits", "systems", "place",  "research", "build",
                                    "host",    "gate",    "switch", "raid",     NULL};
static const char *const zones[] = {"any", "near", "middle", "far", NULL};

static const Key place_keys[] = {
    KEY_INT(ObjectivePlace, system, 0, MAX_SYSTEMS, "The system's id, or 0 for any.",
            .fallback = "0"),
    KEY_CHOICE(ObjectivePlace, zone, zones, "The system's zone.", .fallback = "\"any\""),
    KEY_REFERENCE(ObjectivePlace, type, "archetypes", "The system's type, if it matters.",
                  .optional = true),
    KEY_REAL(ObjectivePlace, x, -1e9, 1e9, "A spot's px east of the system's centre.",
             .fallback = "0"),
    KEY_REAL(ObjectivePlace, y, -1e9, 1e9, "Its px south.", .fallback = "0"),
    KEY_REAL(ObjectivePlace, within, 0, 1e9,
             "How near that spot the ship must be as a tick ends, or 0 for anywhere.",
             .fallback = "0"),
};

static const Section place_section = SECTION(ObjectivePlace, place_keys, NULL);

static const Key objective_keys[] = {
    KEY_DESCRIPTION(Objective),
    KEY_CHOICE(Objective, kind, kinds, "What completes it."),
    KEY_INT64(Objective, goal, 1, MAX_EXACT,
              "The credits to hold, the systems to visit or research for, the times to build, "
              "the gates to wake or the derelicts to get out of. "
              "A goal of more systems than there are means all.",
              .fallback = "1"),
    KEY_BOOL(Objective, all, "Whether its goal is every system.", .fallback = "false"),
    KEY_SECTION(Objective, place, place_section, "The place to reach.", .fallback = "{}"),
    KEY_REFERENCE(Objective, research, "research.nodes", "The node to research.", .optional = true),
    KEY_REFERENCE(Objective, build, "builds.recipes", "What to build.", .optional = true),
    KEY_REFERENCE(Objective, lane, "scenario.lanes",
                  "A lane whose gates must both work, in place of a count of gates.",
                  .optional = true),
    KEY_REFERENCES(Objective, requires, "objectives", "The objectives that come first.",
                   .fallback = "[]", .most = MAX_OBJECTIVES),
    KEY_BOOL(Objective, optional, "Whether the game can be won without it.", .fallback = "false"),
};

static orr_status check_subject(const Objective *objective, Check *check) {
    const ObjectivePlace *place = &objective->place;
    const struct {
        ObjectiveKind kind;
        bool given;
    } subjects[] = {
        {OBJECTIVE_PLACE,
         place->system || place->zone || place->type != NO_INDEX || place->within > 0},
        {OBJECTIVE_RESEARCH, objective->research != NO_INDEX},
        {OBJECTIVE_BUILD, objective->build != NO_INDEX},
    };
    for (size_t i = 0; i < COUNT_OF(subjects); i++)
        if (subjects[i].given != (objective->kind == (int32_t)subjects[i].kind))
            return REFUSE_RULE(check, *objective, "is of the kind %s, so it %s `%s`",
                               kinds[objective->kind], subjects[i].given ? "can't have" : "needs",
                               kinds[subjects[i].kind]);
    return ORR_OK;
}

static bool counts_systems(const Objective *objective, const Rules *rules) {
    return objective->kind == OBJECTIVE_SYSTEMS ||
           (objective->kind == OBJECTIVE_RESEARCH &&
            node_is_per_system(&rules->research, objective->research));
}

static bool can_happen_twice(const Objective *objective, const Rules *rules) {
    if (objective->kind == OBJECTIVE_GATE) return objective->lane == NO_INDEX;
    if (objective->kind == OBJECTIVE_RAID) return true;
    if (objective->kind != OBJECTIVE_BUILD)
        return objective->kind == OBJECTIVE_CREDITS || counts_systems(objective, rules);
    const Build *build = &rules->builds.recipes.items[objective->build];
    return build->repeatable || build->scope == BUILD_FOR_PLANET;
}

static orr_status check_gates(const Objective *objective, Check *check) {
    const Rules *rules = check->rules;
    if (objective->kind == OBJECTIVE_GATE && !rules->gates.enabled)
        return REFUSE_RULES(check, objective->kind, rules->gates.enabled,
                            "can't be gate while gates.enabled is false");
    if (objective->kind == OBJECTIVE_SWITCH && !rules->master_switch.enabled)
        return REFUSE_RULES(check, objective->kind, rules->master_switch.enabled,
                            "can't be switch while master_switch.enabled is false");
    if (objective->lane == NO_INDEX) return ORR_OK;
    if (objective->kind != OBJECTIVE_GATE)
        return REFUSE_RULE(check, objective->lane, "is only for an objective of the kind gate");
    if (rules->scenario.enabled) return ORR_OK;
    return REFUSE_RULES(check, objective->lane, rules->scenario.enabled,
                        "is no lane while scenario.enabled is false");
}

static orr_status check_objective(void *section, Check *check) {
    const Objective *objective = section;
    const Rules *rules = check->rules;
    TRY(check_subject(objective, check));
    TRY(check_gates(objective, check));
    if (objective->all && !counts_systems(objective, rules))
        return REFUSE_RULE(check, objective->all, "is only for an objective that counts systems");
    if (objective->goal > 1 && !can_happen_twice(objective, rules))
        return REFUSE_RULE(check, objective->goal, "must be 1, as this can happen only once");
    if (objective->place.system > rules->galaxy.systems)
        return REFUSE_RULES(check, objective->place.system, rules->galaxy.systems,
                            "is past the last of %ld systems", (long)rules->galaxy.systems);
    if (objective->kind == OBJECTIVE_RESEARCH && !rules->research.enabled)
        return REFUSE_RULES(check, objective->research, rules->research.enabled,
                            "can't be researched while research.enabled is false");
    if (objective->kind == OBJECTIVE_RAID && !rules->raids.enabled)
        return REFUSE_RULES(check, objective->kind, rules->raids.enabled,
                            "can't be raid while raids.enabled is false");
    if (objective->kind == OBJECTIVE_BUILD && !rules->builds.enabled)
        return REFUSE_RULES(check, objective->build, rules->builds.enabled,
                            "can't be built while builds.enabled is false");
    return ORR_OK;
}

const Section objective_section = SECTION(Objective, objective_keys, check_objective);

orr_status check_objective_order(Check *check) {
    const Objectives *objectives = &check->rules->objectives;
    Prerequisite entries[MAX_OBJECTIVES];
    uint32_t order[MAX_OBJECTIVES];
    for (uint32_t i = 0; i < objectives->count; i++)
        entries[i] = (Prerequisite){objectives->items[i].entry.key, &objectives->items[i].requires};
    return order_requirements(check, entries, objectives->count, order);
}
