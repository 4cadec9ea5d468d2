#include "rules/requirements.h"
#include "rules/rules.h"

static const Key category_keys[] = {
    KEY_BOOL(ResearchCategory, per_system, "Whether its nodes are researched anew for each system.",
             .fallback = "false"),
};

static const Section category_section = SECTION(ResearchCategory, category_keys, NULL);

static const Key node_keys[] = {
    KEY_REFERENCE(ResearchNode, category, "research.categories", "Its branch of the tree."),
    KEY_DESCRIPTION(ResearchNode),
    KEY_DURATION(ResearchNode, duration, 0, 1e7, "How long it takes.", .fallback = "0"),
    KEY_BOOL(ResearchNode, known,
             "Whether it is granted at the start or, if it is made per system, on entry.",
             .fallback = "false"),
    KEY_BOOL(ResearchNode, needs_nav_points,
             "Whether it waits until its system's planets, stations and gates are all discovered.",
             .fallback = "false"),
    KEY_REFERENCES(ResearchNode, requires, "research.nodes", "The nodes that come first.",
                   .fallback = "[]", .most = MAX_RESEARCH),
    KEY_REFERENCES(ResearchNode, unlocks, "builds.recipes",
                   "The builds that name it as their research.", .fallback = "[]",
                   .most = MAX_BUILDS),
    KEY_SECTION(ResearchNode, effects, effects_section,
                "What it gives: in its system if it is made per system, and otherwise in all.",
                .fallback = "{}"),
};

static const Section node_section = SECTION(ResearchNode, node_keys, NULL);

static const Key research_keys[] = {
    KEY_SWITCH(ResearchRules, enabled, "Whether there is research. If not, builds need none."),
    KEY_CATALOG(ResearchRules, categories, category_section, "Branches of the tree.",
                .most = MAX_RESEARCH, .fallback = "{}"),
    KEY_CATALOG(ResearchRules, nodes, node_section, "What can be researched.", .most = MAX_RESEARCH,
                .fallback = "{}"),
};

static orr_status check_node(const ResearchRules *rules, uint32_t index, Check *check) {
    const ResearchNode *node = &rules->nodes.items[index];
    const bool per_system = node_is_per_system(rules, index);
    if (node->needs_nav_points && (!per_system || node->known))
        return REFUSE_RULE(check, node->needs_nav_points,
                           "is only for a node that is made per system, and isn't known");
    for (uint32_t i = 0; i < node->requires.count; i++) {
        const ResearchNode *required = &rules->nodes.items[node->requires.items[i]];
        if (!per_system && node_is_per_system(rules, node->requires.items[i]))
            return REFUSE_RULE(check, node->requires.items[i],
                               "is made per system, so only another such node can require it");
        if (node->known && !required->known)
            return REFUSE_RULES(check, node->known, required->known,
                                "can't be true while it requires %s, which isn't known",
                                required->entry.key);
    }
    for (uint32_t i = 0; i < node->unlocks.count; i++) {
        const Build *build = &check->rules->builds.recipes.items[node->unlocks.items[i]];
        if (build->research != index)
            return REFUSE_RULES(check, node->unlocks.items[i], build->research,
                                "is %s, whose `research` doesn't name this node in return",
                                build->entry.key);
    }
    return ORR_OK;
}

// A node stands one column past the last of its category that it requires, in the first free row.
static void draw_nodes(const ResearchRules *rules, NodePlace *places) {
    const ResearchNode *nodes = rules->nodes.items;
    for (const uint32_t *at = rules->order; at < rules->order + rules->nodes.count; at++)
        for (uint32_t i = 0; i < nodes[*at].requires.count; i++) {
            const uint32_t required = nodes[*at].requires.items[i];
            if (nodes[required].category == nodes[*at].category)
                places[*at].column = MAX(places[*at].column, places[required].column + 1);
        }
    for (uint32_t node = 0; node < rules->nodes.count; node++)
        for (uint32_t earlier = 0; earlier < node; earlier++)
            places[node].row += nodes[earlier].category == nodes[node].category &&
                                places[earlier].column == places[node].column;
}

static orr_status number_system_nodes(const ResearchRules *rules, NodePlace *places, Check *check) {
    uint32_t count = 0;
    for (uint32_t node = 0; node < rules->nodes.count; node++) {
        if (!node_is_per_system(rules, node)) continue;
        if (count == MAX_SYSTEM_RESEARCH)
            return REFUSE_RULE(check, rules->nodes.items[node],
                               "is past the limit of %d nodes made per system",
                               MAX_SYSTEM_RESEARCH);
        places[node].system_bit = 1U << count++;
    }
    return ORR_OK;
}

static orr_status check_research(void *section, Check *check) {
    ResearchRules *rules = section;
    const uint32_t count = rules->nodes.count;
    NodePlace *places = check_take(check, count, sizeof *places);
    uint32_t *order = places ? check_take(check, count, sizeof *order) : NULL;
    if (!order) return ORR_OUT_OF_MEMORY;
    rules->places = places;
    rules->order = order;
    Prerequisite entries[MAX_RESEARCH];
    for (uint32_t i = 0; i < count; i++)
        entries[i] =
            (Prerequisite){rules->nodes.items[i].entry.key, &rules->nodes.items[i].requires};
    TRY(order_requirements(check, entries, count, order));
    for (uint32_t i = 0; i < count; i++) TRY(check_node(rules, i, check));
    draw_nodes(rules, places);
    return number_system_nodes(rules, places, check);
}

const Section research_section = SECTION(ResearchRules, research_keys, check_research);
