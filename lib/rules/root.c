#include "rules/root.h"

#include "base/id.h"
#include "rules/finishable.h"
#include "rules/rules.h"

// The clock comes first, because durations are rounded to ticks as they are read.
static const Key root_keys[] = {
    KEY_SECTION(Rules, clock, clock_section, "Ticks, days and the event ring."),
    KEY_SECTION(Rules, galaxy, galaxy_section, "The stars and the lanes between them."),
    KEY_CATALOG(Rules, star_classes, star_class_section, "Classes of star.", .fewest = 1,
                .most = MAX_CLASSES),
    KEY_CATALOG(Rules, planet_classes, planet_class_section, "Classes of planet.", .fewest = 1,
                .most = MAX_CLASSES),
    KEY_CATALOG(Rules, archetypes, archetype_section, "Types of system.", .fewest = 1,
                .most = MAX_CLASSES),
    KEY_SECTION(Rules, systems, systems_section, "What a system holds. Lengths are in px."),
    KEY_SECTION(Rules, names, names_section, "The words that names are made from."),
    KEY_CATALOG(Rules, factions, faction_section, "Powers that own systems and ports.",
                .most = MAX_FACTIONS),
    KEY_SECTION(Rules, territory, territory_section, "How factions hold the galaxy."),
    KEY_SECTION(Rules, scenario, scenario_section, "A galaxy that is listed, not generated.",
                .fallback = "{}"),
    KEY_CATALOG(Rules, goods, good_section, "What markets trade.", .fewest = 1, .most = MAX_GOODS,
                .needs = "economy.enabled"),
    KEY_SECTION(Rules, economy, economy_section, "Markets, news and traders as a whole."),
    KEY_SECTION(Rules, markets, markets_section, "Stocks and prices.", .needs = "economy.enabled"),
    KEY_SECTION(Rules, news, news_section, "How prices travel.", .needs = "economy.enabled"),
    KEY_SECTION(Rules, traders, traders_section, "The ships that move goods.",
                .needs = "economy.enabled"),
    KEY_SECTION(Rules, hazards, hazards_section, "What can befall a ship on a lane of danger 1."),
    KEY_SECTION(Rules, clouds, clouds_section, "What players know of traders.",
                .needs = "economy.enabled"),
    KEY_CATALOG(Rules, tags, tag_section, "What doctrines judge ships by.", .most = MAX_TAGS,
                .fallback = "{}"),
    KEY_CATALOG(Rules, modules, module_section, "What fits a ship's slots.", .most = MAX_MODULES,
                .fallback = "{}"),
    KEY_CATALOG(Rules, ship_templates, template_section,
                "Classes of ship, other than the flagship.", .most = MAX_TEMPLATES,
                .fallback = "{}"),
    KEY_SECTION(Rules, ship, ship_section, "What a player starts with. Lengths are in px."),
    KEY_SECTION(Rules, fleets, fleets_section, "The ships that players buy."),
    KEY_SECTION(Rules, flight, flight_section, "Flying inside a system."),
    KEY_SECTION(Rules, tethers, tethers_section, "The discs that a ship may fly in."),
    KEY_SECTION(Rules, mining, mining_section, "Mining asteroid clusters."),
    KEY_SECTION(Rules, jumps, jumps_section, "How gates take ships."),
    KEY_SECTION(Rules, gates, repair_section, "Dormant and broken gates, and their repair.",
                .fallback = "{}"),
    KEY_SECTION(Rules, space, space_section, "The one space that all systems sit in."),
    KEY_SECTION(Rules, orbits, orbits_section, "How moons and asteroid clusters move."),
    KEY_SECTION(Rules, black_holes, black_holes_section, "What a black hole does to ships."),
    KEY_SECTION(Rules, fold, fold_section, "The drive that reaches a star without a lane."),
    KEY_SECTION(Rules, workshop, workshop_section, "The assembly of broken gates.",
                .fallback = "{}", .needs = "gates.enabled"),
    KEY_SECTION(Rules, master_switch, switch_section,
                "A switch that a scenario's repaired gates arm.", .fallback = "{}"),
    KEY_SECTION(Rules, discovery, discovery_section, "Finding what a system holds."),
    KEY_SECTION(Rules, fog, fog_section, "Scanners, and what players remember of other ships.",
                .fallback = "{}"),
    KEY_SECTION(Rules, chart, chart_section, "A player's map and routes."),
    KEY_SECTION(Rules, keys, keys_section, "Keys to gates."),
    KEY_CATALOG(Rules, capabilities, capability_section,
                "Flags that research and builds can set, for the host to read.",
                .most = MAX_CAPABILITIES, .fallback = "{}"),
    KEY_SECTION(Rules, research, research_section,
                "What players can learn, at a cost of time alone."),
    KEY_SECTION(Rules, builds, builds_section, "What players can have built at planets."),
    KEY_CATALOG(Rules, objectives, objective_section,
                "What players set out to do. Completing all that aren't optional wins.",
                .most = MAX_OBJECTIVES, .fallback = "{}"),
    KEY_SECTION(Rules, trade, trade_section, "A player's trade.", .needs = "economy.enabled"),
    KEY_SECTION(Rules, reputation, reputation_section,
                "A player's standing with ports and factions."),
    KEY_SECTION(Rules, combat, combat_section, "Weapons, and the warships that no player owns.",
                .fallback = "{}"),
    KEY_SECTION(Rules, raids, raids_section,
                "Derelicts, and the raids in them. Lengths are in px."),
    KEY_CATALOG(Rules, schedule, scheduled_section,
                "Interventions at set times. Those of one tick run in this order.",
                .most = MAX_SCHEDULED, .fallback = "{}"),
};

static orr_status check_root(void *section, Check *check) {
    Rules *rules = section;
    rules->flagship = (ShipTemplate){.entry = {"flagship", "Flagship", NULL},
                                     .description = "",
                                     .slots = rules->ship.slots,
                                     .modules = rules->ship.modules,
                                     .tags = rules->ship.tags,
                                     .stats = rules->ship.stats};
    template_fit_out(&rules->flagship, rules, NO_INDEX);
    for (uint32_t i = 0; i < rules->objectives.count; i++)
        rules->has_spot_objective |= rules->objectives.items[i].place.within > 0;
    TRY(check_objective_order(check));
    return check_finishable(check);
}

const Section root_section = SECTION(Rules, root_keys, check_root);
