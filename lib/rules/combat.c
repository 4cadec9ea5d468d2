#include "rules/combat.h"

#include "base/id.h"
#include "rules/effects.h"
#include "rules/fitting.h"
#include "rules/key.h"

static const char *const responses[] = {"leave", "attack", "capture", NULL};

static const Key verdict_keys[] = {
    KEY_REFERENCES(Verdict, tags, "tags", "The tags that a ship must all have.", .fallback = "[]",
                   .most = MAX_TAGS),
    KEY_CHOICE(Verdict, response, responses, "What the pack does about such a ship."),
};

static const Section verdict_section = SECTION(Verdict, verdict_keys, NULL);

static const Key capture_keys[] = {
    KEY_REAL(CaptureRules, hull_left, 0.001, 1, "The share of its hull that a prize is left with.",
             .fallback = "0.15"),
    KEY_REAL(CaptureRules, reach, 100, 1e5, "The reach of the leader's grapple, in px.",
             .fallback = "300"),
    KEY_DURATION(CaptureRules, takes, 0.01, 86400, "The time from the grapple to the ship's loss.",
                 .fallback = "30"),
};

static const Section capture_section = SECTION(CaptureRules, capture_keys, NULL);

static const Key hunt_keys[] = {
    KEY_REAL(HuntRules, fold_range, 0, 1e6, "The leader's longest fold in px, or 0 for none.",
             .fallback = "0"),
    KEY_REAL(HuntRules, fold_beyond, 0, 1e6, "It folds toward a ship that is farther than this.",
             .fallback = "2000"),
    KEY_REAL(HuntRules, scatter, 0, 1e5, "It lands within this distance of its aim.",
             .fallback = "600"),
    KEY_REAL(HuntRules, ally_range, 0, 1e6, "A ship is lone with no player's ship this near.",
             .fallback = "2500"),
};

static const Section hunt_section = SECTION(HuntRules, hunt_keys, NULL);

static const Key trade_keys[] = {
    KEY_INT(DataTradeRules, reach, 0, MAX_DATA_REACH, "The lanes that its data reaches across.",
            .fallback = "2"),
    KEY_INT64(DataTradeRules, markets, 0, 1e9, "The price of one system's market data.",
              .fallback = "50"),
    KEY_INT64(DataTradeRules, charts, 0, 1e9, "The price of one system's chart.",
              .fallback = "400"),
    KEY_INT64(DataTradeRules, pays, 0, 1e8, "What it pays for the chart of a visited system.",
              .fallback = "150"),
};

static const Section trade_section = SECTION(DataTradeRules, trade_keys, NULL);

static const char *const picks[] = {"nobody", "nearest", "richest", "lone", NULL};
static const char *const opennesses[] = {"usual", "unknown", "everything", NULL};
static const char *const answers[] = {"silence", "greeting", "demand", "offer", NULL};

static const Key doctrine_keys[] = {
    KEY_DESCRIPTION(Doctrine),
    KEY_REFERENCE(Doctrine, leader, "ship_templates", "The template of a pack's leader."),
    KEY_REFERENCE(Doctrine, escort, "ship_templates", "That of the others, or else the same.",
                  .optional = true),
    KEY_INT(Doctrine, min_escorts, 0, MAX_PACK - 1, "The fewest others.", .fallback = "0"),
    KEY_INT(Doctrine, max_escorts, 0, MAX_PACK - 1, "The most others.", .fallback = "0"),
    KEY_BOOL(Doctrine, escorts_join,
             "Whether they join an attack. If not, they keep station and only return fire.",
             .fallback = "true"),
    KEY_BOOL(Doctrine, needs_leader,
             "Whether the pack breaks up without its leader. Its ships then fight on singly if "
             "they were attacking, and otherwise leave.",
             .fallback = "false"),
    KEY_CHOICE(Doctrine, picks, picks,
               "Which ship it goes after unprovoked. With \"nobody\" it watches the nearest, and "
               "\"richest\" needs a cargo scanner, without which it takes the nearest.",
               .fallback = "\"nearest\""),
    KEY_REAL(Doctrine, notice, 0, 1e6, "How near a ship must come to be picked, in px.",
             .fallback = "3000"),
    KEY_REAL(Doctrine, leash, 0, 1e7, "How far from its post it follows a ship, unless provoked.",
             .fallback = "8000"),
    KEY_REAL(Doctrine, standoff, 0, 1e6, "The distance that it closes to before its verdict.",
             .fallback = "1500"),
    KEY_DURATION(Doctrine, patience, 0, 86400, "How long it holds there. With 0 it doesn't close.",
                 .fallback = "0"),
    KEY_SECTIONS(Doctrine, verdicts, verdict_section,
                 "The first that fits a ship decides. With none that fits, the pack leaves.",
                 .fallback = "[{\"response\":\"attack\"}]", .most = 64),
    KEY_SECTION(Doctrine, capture, capture_section, "How it takes a ship.", .fallback = "{}"),
    KEY_SECTION(Doctrine, hunt, hunt_section, "How it hunts.", .fallback = "{}"),
    KEY_CHOICE(Doctrine, scans, opennesses, "What scanners show of its ships.",
               .fallback = "\"usual\""),
    KEY_BOOL(Doctrine, resents_scans, "Whether a battle scan provokes it, as a hit does.",
             .fallback = "false"),
    KEY_CHOICE(Doctrine, answer, answers,
               "How it answers a hail. A demand is also made unasked, as it begins to hold.",
               .fallback = "\"silence\""),
    KEY_TEXT(Doctrine, words, 0, ORR_DESCRIPTION_SIZE - 1, "What it says.", .fallback = "\"\"",
             .cosmetic = true),
    KEY_REAL(Doctrine, tribute, 0.001, 1, "The share of each good that it demands.",
             .fallback = "0.25"),
    KEY_SECTION(Doctrine, trade, trade_section, "What it offers.", .fallback = "{}"),
};

static orr_status check_doctrine(void *section, Check *check) {
    const Doctrine *doctrine = section;
    if (doctrine->min_escorts <= doctrine->max_escorts) return ORR_OK;
    return REFUSE_RULES(check, doctrine->min_escorts, doctrine->max_escorts,
                        "is greater than max_escorts");
}

static const Section doctrine_section = SECTION(Doctrine, doctrine_keys, check_doctrine);

static const char *const site_kinds[] = {"gate", "planet", "station",  "black_hole",
                                         "fold", "repair", "derelict", NULL};
static const char *const zones[] = {"near", "middle", "far", NULL};

static const Key spawn_keys[] = {
    KEY_REFERENCE(SpawnTable, doctrine, "combat.doctrines", "The doctrine of its packs."),
    KEY_CHOICE(SpawnTable, site, site_kinds,
               "Where they loiter. A fold is where a ship has lately folded in or out, and a "
               "repair is a gate under repair."),
    KEY_CHANCE(SpawnTable, chance, "The chance of a pack at one such site in one period.",
               .fallback = "0"),
    KEY_REAL(SpawnTable, per_danger, 0, 1e4,
             "What a danger of 1 adds to it: that of a gate's lane, or else of the system's worst.",
             .fallback = "0"),
    KEY_WEIGHTS_BY(SpawnTable, zones, zones, 0, 1e6, "What the sum is multiplied by in each zone.",
                   .absent = 1, .fallback = "{}"),
    KEY_BOOL(SpawnTable, at_home, "Whether it applies in the home system.", .fallback = "false"),
    KEY_REAL(SpawnTable, distance, 0, 1e6, "How far from the site's rim they loiter, in px.",
             .fallback = "1500"),
};

static const Section spawn_section = SECTION(SpawnTable, spawn_keys, NULL);

static const Key trader_keys[] = {
    KEY_REFERENCE(TraderAttackRules, model, "ship_templates",
                  "The template whose defences a trader has, or else the flagship's.",
                  .optional = true),
    KEY_INT(TraderAttackRules, standing, 0, 1000,
            "The steps of standing that an attack costs with the trader's faction.",
            .fallback = "3"),
};

static const Section trader_section = SECTION(TraderAttackRules, trader_keys, NULL);

static const Key combat_keys[] = {
    KEY_SWITCH(CombatRules, enabled, "Whether ships can fight.", .fallback = "false"),
    KEY_BOOL(CombatRules, hostiles, "Whether the spawn tables are used.", .fallback = "true"),
    KEY_DURATION(CombatRules, period, 1, 1e9, "How long one roll of the tables lasts.",
                 .fallback = "600"),
    KEY_REAL(CombatRules, spacing, 1, 1e5, "The gap between the ranks of a pack, in px.",
             .fallback = "120"),
    KEY_DURATION(CombatRules, departure, 0.01, 3600, "How long a pack takes to leave.",
                 .fallback = "10"),
    KEY_REAL(CombatRules, disabling_share, 0, 1000,
             "The damage that disables the engines or weapons that it is aimed at, as a share of "
             "the whole hull. Shields keep it off.",
             .fallback = "0.25"),
    KEY_DURATION(CombatRules, disabled_for, 0.01, 86400, "How long they then stay disabled.",
                 .fallback = "20"),
    KEY_DURATION(CombatRules, aggression, 0, 1e9,
                 "How long it is held against a ship to fire first.", .fallback = "120"),
    KEY_REFERENCE(CombatRules, aggressive_tag, "tags", "The tag that the ship has meanwhile.",
                  .optional = true),
    KEY_INT64(CombatRules, overhaul_price, 0, 1e6,
              "What a port charges for a point of hull or armour.", .fallback = "5"),
    KEY_SECTION(CombatRules, traders, trader_section, "Attacks on traders.", .fallback = "{}"),
    KEY_CATALOG(CombatRules, doctrines, doctrine_section, "How packs of warships behave.",
                .most = MAX_DOCTRINES, .fallback = "{}"),
    KEY_CATALOG(CombatRules, spawns, spawn_section, "Where and how often they appear.",
                .most = MAX_SPAWN_TABLES, .fallback = "{}"),
};

const Section combat_section = SECTION(CombatRules, combat_keys, NULL);
