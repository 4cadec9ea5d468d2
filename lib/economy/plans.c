#include "economy/plans.h"

Surveyor *surveyor_take(const Economy *economy, const Allocator *allocator) {
    Surveyor *surveyor = memory_take(allocator, 1, sizeof *surveyor);
    if (surveyor) surveyor_init(surveyor, &economy->atlas->ports, &economy->atlas->timetable);
    return surveyor;
}

// Gives the prospect that is the plan's destination, or NO_INDEX.
static uint32_t survey_recall(Survey *survey, const Economy *economy, Surveyor *surveyor,
                              const Plan *plan) {
    const uint32_t origin = economy->atlas->ports.items[plan->origin].system;
    *survey = economy_survey(economy, surveyor, origin, plan->filed);
    const uint32_t count = survey->extent->within[MAX_RANGE];
    const uint32_t prospect = prospect_of_port(survey, count, plan->destination);
    return prospect < count ? prospect : NO_INDEX;
}

bool plan_recall(FiledPlan *filed, const Economy *economy, Surveyor *surveyor, const Plan *plan) {
    const Atlas *atlas = economy->atlas;
    const uint32_t prospect = survey_recall(&filed->survey, economy, surveyor, plan);
    if (prospect == NO_INDEX) return false;
    branch_tree_grow(&filed->tree, atlas, &filed->survey, plan->origin, prospect,
                     atlas->rules->traders.groups.items[plan->group].caution);
    return true;
}

const TradeRoute *route_recall(const Economy *economy, Surveyor *surveyor, const Plan *plan,
                               uint32_t branch, const TradeRoute **routes) {
    Survey survey;
    const uint32_t prospect = survey_recall(&survey, economy, surveyor, plan);
    if (prospect == NO_INDEX) return NULL;
    *routes = survey.routes;
    const TradeRoute *route =
        &survey.routes[survey.prospects[prospect / BATCH].route[prospect % BATCH]];
    for (; branch > 0 && route->alternative; branch--) route = &survey.routes[route->alternative];
    return route;
}

bool economy_check_route(Economy *economy, const Trader *trader, Step due, Codec *codec) {
    FiledPlan filed;
    const bool possible =
        plan_recall(&filed, economy, &economy->workers->surveyor, &trader->plan) &&
        trader->fate.branch < filed.tree.count && due - trader->plan.filed <= filed.tree.latest;
    return codec_require(codec, possible,
                         "a trader's plan has no such route, or none that takes so long");
}
