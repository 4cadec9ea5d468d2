#include "progress/research.h"

#include "progress/discovery.h"
#include "progress/gains.h"

bool is_researched(Knowledge known, uint32_t node, uint32_t system) {
    const uint32_t bit = known.galaxy->rules->research.places[node].system_bit;
    if (!bit) return known.progress->researched[node] > 0;
    const SystemRecord *record = record_of(known, system);
    return record && (record->researched & bit);
}

static bool is_active(Knowledge known, uint32_t node, uint32_t system) {
    const Project *project = &known.progress->research;
    return project->item == node &&
           project->system == node_system(known.galaxy->rules, node, system);
}

NodeStatus research_status(Knowledge known, uint32_t node, uint32_t system) {
    const ResearchNode *rules = &known.galaxy->rules->research.nodes.items[node];
    NodeStatus status = {.waits_for = NO_INDEX};
    if (is_researched(known, node, system)) status.state = ORR_TASK_DONE;
    if (is_active(known, node, system)) status.state = ORR_TASK_ACTIVE;
    if (status.state) return status;
    const IndexList *needed = &rules->requires;
    for (uint32_t i = 0; i < needed->count && status.waits_for == NO_INDEX; i++)
        if (!is_researched(known, needed->items[i], system)) status.waits_for = needed->items[i];
    if (rules->needs_nav_points) status.nav_missing = nav_points(known, system).missing;
    if (status.waits_for != NO_INDEX) status.lacks |= ORR_LACKS_RESEARCH;
    if (status.nav_missing) status.lacks |= ORR_LACKS_NAV_POINTS;
    if (known.progress->research.item != NO_INDEX) status.lacks |= ORR_LACKS_TURN;
    status.state = status.lacks ? ORR_TASK_LOCKED : ORR_TASK_AVAILABLE;
    return status;
}

static orr_event node_event(uint32_t kind, uint32_t node, uint32_t system) {
    return (orr_event){.kind = kind, .item = node + 1, .target = system_id(system)};
}

static void learn(const Career *career, uint32_t node, uint32_t system) {
    Progress *progress = career->progress;
    const Rules *rules = career->galaxy->rules;
    system = node_system(rules, node, system);
    if (is_active(knowledge_of(career), node, system)) progress->research = NO_PROJECT;
    SystemRecord *record = table_find(&progress->systems, system);
    if (record) record->researched |= rules->research.places[node].system_bit;
    progress->researched[node]++;
    gain_effects(career, &rules->research.nodes.items[node].effects, system, NO_INDEX);
    career_tell(career, node_event(ORR_EVENT_RESEARCH_DONE, node, system));
}

void research_start(const Career *career, uint32_t node, uint32_t system) {
    const Rules *rules = career->galaxy->rules;
    Project *project = &career->progress->research;
    *project = (Project){node, node_system(rules, node, system), NO_INDEX,
                         career->now + rules->research.nodes.items[node].duration.ticks};
    orr_event event = node_event(ORR_EVENT_RESEARCH_STARTED, node, project->system);
    event.amount = project->finish;
    career_tell(career, event);
    research_run_due(career);
}

void research_cancel(const Career *career) {
    Project *project = &career->progress->research;
    career_tell(career, node_event(ORR_EVENT_RESEARCH_CANCELLED, project->item, project->system));
    *project = NO_PROJECT;
}

void research_run_due(const Career *career) {
    const Project *project = &career->progress->research;
    if (project->finish <= career->now) learn(career, project->item, project->system);
}

void research_grant(const Career *career, uint32_t node, uint32_t system) {
    if (is_researched(knowledge_of(career), node, system)) return;
    const IndexList *requires = &career->galaxy->rules->research.nodes.items[node].requires;
    for (uint32_t i = 0; i < requires->count; i++)
        research_grant(career, requires->items[i], system);
    learn(career, node, system);
}

void research_grant_known(const Career *career, uint32_t system) {
    const ResearchRules *rules = &career->galaxy->rules->research;
    for (uint32_t node = 0; rules->enabled && node < rules->nodes.count; node++)
        if (rules->nodes.items[node].known) research_grant(career, node, system);
}
