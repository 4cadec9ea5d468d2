#include "economy/plans.h"

Surveyor *surveyor_take(const Economy *economy, const Allocator *allocator) {
    Surveyor *surveyor = memory_take(allocator, 1, sizeof *surveyor);
    if (surveyor) surveyor_init(surveyor, &economy->atlas->ports, &economy->atlas->timetable);
    return surveyor;
}

bool plan_recall(FiledPlan *filed, const Economy *economy, Surveyor *surveyor, const Plan *plan) {
    const Atlas *atlas = economy->atlas;
    filed->survey =
        economy_survey(economy, surveyor, atlas->ports.items[plan->origin].system, plan->filed);
    const uint32_t count = filed->survey.extent->within[MAX_RANGE];
    const uint32_t prospect = prospect_of_port(&filed->survey, count, plan->destination);
    if (prospect == count) return false;
    branch_tree_grow(&filed->tree, atlas, &filed->survey, plan->origin, prospect,
                     atlas->rules->traders.groups.items[plan->group].caution);
    return true;
}

bool economy_check_route(Economy *economy, const Plan *plan, const Fate *fate, Codec *codec) {
    FiledPlan filed;
    const bool possible = plan_recall(&filed, economy, &economy->workers->surveyor, plan) &&
                          fate->branch < filed.tree.count;
    return codec_require(codec, possible, "a trader's plan has no such route");
}
