// A validated, immutable ruleset.
#ifndef ORRERY_RULES_RULES_H
#define ORRERY_RULES_RULES_H

#include "base/arena.h"
#include "base/thread.h"
#include "rules/archetypes.h"
#include "rules/builds.h"
#include "rules/clock.h"
#include "rules/combat.h"
#include "rules/economy.h"
#include "rules/exploration.h"
#include "rules/factions.h"
#include "rules/fitting.h"
#include "rules/fleets.h"
#include "rules/fog.h"
#include "rules/galaxy.h"
#include "rules/names.h"
#include "rules/objectives.h"
#include "rules/raids.h"
#include "rules/repair.h"
#include "rules/research.h"
#include "rules/scenario/scenario.h"
#include "rules/schedule.h"
#include "rules/ship.h"
#include "rules/space.h"
#include "rules/systems.h"
#include "rules/trade.h"
#include "rules/traders.h"
#include "rules/workshop.h"

#include <orrery/rules.h>

typedef struct orr_rules Rules;

struct orr_rules {
    ClockRules clock;
    GalaxyRules galaxy;
    StarClasses star_classes;
    PlanetClasses planet_classes;
    Archetypes archetypes;
    SystemRules systems;
    NameRules names;
    Factions factions;
    TerritoryRules territory;
    Scenario scenario;
    Goods goods;
    EconomyRules economy;
    MarketRules markets;
    NewsRules news;
    TraderRules traders;
    HazardRules hazards;
    CloudRules clouds;
    Tags tags;
    ShipModules modules;
    ShipTemplates ship_templates;
    FleetRules fleets;
    ShipRules ship;
    ShipTemplate flagship; // made from `ship`
    FlightRules flight;
    TetherRules tethers;
    MiningRules mining;
    JumpRules jumps;
    RepairRules gates;
    WorkshopRules workshop;
    SwitchRules master_switch;
    SpaceRules space;
    OrbitRules orbits;
    BlackHoleRules black_holes;
    FoldRules fold;
    DiscoveryRules discovery;
    FogRules fog;
    ChartRules chart;
    KeyRules keys;
    Capabilities capabilities;
    ResearchRules research;
    BuildRules builds;
    Objectives objectives;
    bool has_spot_objective; // one that plain flight can complete
    TradeRules trade;
    ReputationRules reputation;
    CombatRules combat;
    RaidRules raids;
    Schedule schedule;

    const char *packed; // every rule, as in loader/packed.h
    uint32_t packed_length;
    uint64_t hash;
    uint64_t effect_hash; // leaves out `meta` and the modules that are off; for a world's state
    References references;
    Arena arena; // holds this struct and all that it points to
};

// Rebuilds a ruleset from its `packed`, whatever data/ holds by now.
orr_status rules_restore(const char *packed, size_t length, const Allocator *allocator,
                         const Rules **rules, orr_error *error);

struct JsonWriter;
void rules_write_json(const Rules *rules, struct JsonWriter *json);

const Rules *rules_share(const Rules *rules);
// Takes NULL too.
void rules_release(const Rules *rules);

#endif
