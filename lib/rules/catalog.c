#include "rules/catalog.h"

#include "base/id.h"

#include <orrery/view.h>

#include <string.h>

const Choices catalog_choices = CHOICES(
    orr_catalog, {ORR_CATALOG_GOODS, "goods"}, {ORR_CATALOG_TRADER_GROUPS, "trader_groups"},
    {ORR_CATALOG_ARCHETYPES, "archetypes"}, {ORR_CATALOG_STAR_CLASSES, "star_classes"},
    {ORR_CATALOG_PLANET_CLASSES, "planet_classes"}, {ORR_CATALOG_FACTIONS, "factions"},
    {ORR_CATALOG_MODULES, "modules"}, {ORR_CATALOG_SHIP_TEMPLATES, "ship_templates"},
    {ORR_CATALOG_TAGS, "tags"}, {ORR_CATALOG_RESEARCH, "research"},
    {ORR_CATALOG_RESEARCH_CATEGORIES, "research_categories"}, {ORR_CATALOG_BUILDS, "builds"},
    {ORR_CATALOG_CAPABILITIES, "capabilities"}, {ORR_CATALOG_OBJECTIVES, "objectives"},
    {ORR_CATALOG_DOCTRINES, "doctrines"}, {ORR_CATALOG_STAGES, "stages"},
    {ORR_CATALOG_ENEMIES, "enemies"}, {ORR_CATALOG_UPGRADES, "upgrades"});

// An array of structs that each start with an Entry.
typedef struct Entries {
    const void *items;
    size_t stride;
    uint32_t count;
} Entries;

#define ENTRIES(list) ((Entries){(list).items, sizeof *(list).items, (list).count})

static Entries entries_of(const Rules *rules, uint32_t catalog) {
    switch (catalog) {
    case ORR_CATALOG_GOODS: return ENTRIES(rules->goods);
    case ORR_CATALOG_TRADER_GROUPS: return ENTRIES(rules->traders.groups);
    case ORR_CATALOG_ARCHETYPES: return ENTRIES(rules->archetypes);
    case ORR_CATALOG_STAR_CLASSES: return ENTRIES(rules->star_classes);
    case ORR_CATALOG_PLANET_CLASSES: return ENTRIES(rules->planet_classes);
    case ORR_CATALOG_FACTIONS: return ENTRIES(rules->factions);
    case ORR_CATALOG_MODULES: return ENTRIES(rules->modules);
    case ORR_CATALOG_SHIP_TEMPLATES: return ENTRIES(rules->ship_templates);
    case ORR_CATALOG_TAGS: return ENTRIES(rules->tags);
    case ORR_CATALOG_RESEARCH: return ENTRIES(rules->research.nodes);
    case ORR_CATALOG_RESEARCH_CATEGORIES: return ENTRIES(rules->research.categories);
    case ORR_CATALOG_BUILDS: return ENTRIES(rules->builds.recipes);
    case ORR_CATALOG_CAPABILITIES: return ENTRIES(rules->capabilities);
    case ORR_CATALOG_DOCTRINES: return ENTRIES(rules->combat.doctrines);
    case ORR_CATALOG_OBJECTIVES: return ENTRIES(rules->objectives);
    case ORR_CATALOG_STAGES: return ENTRIES(rules->workshop.stages);
    case ORR_CATALOG_ENEMIES: return ENTRIES(rules->raids.enemies);
    case ORR_CATALOG_UPGRADES: return ENTRIES(rules->raids.upgrades);
    default: return (Entries){0};
    }
}

const char *catalog_name(uint32_t catalog) {
    return choice_valued(&catalog_choices, catalog)->name;
}

uint32_t catalog_count(const Rules *rules, uint32_t catalog) {
    return entries_of(rules, catalog).count;
}

const Entry *catalog_entry(const Rules *rules, uint32_t catalog, uint32_t index) {
    const Entries entries = entries_of(rules, catalog);
    if (index >= entries.count) return NULL;
    return (const void *)((const unsigned char *)entries.items + index * entries.stride);
}

uint32_t catalog_find(const Rules *rules, uint32_t catalog, const char *key) {
    for (uint32_t i = 0; i < catalog_count(rules, catalog); i++)
        if (strcmp(catalog_entry(rules, catalog, i)->key, key) == 0) return i;
    return NO_INDEX;
}
