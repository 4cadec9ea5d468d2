// The rules of fights: doctrines, which warships follow, and the tables that place them.
#ifndef ORRERY_RULES_COMBAT_H
#define ORRERY_RULES_COMBAT_H

#include "rules/content.h"

enum { MAX_DOCTRINES = 64, MAX_SPAWN_TABLES = 31, MAX_PACK = 16, MAX_DATA_REACH = 8 };

typedef enum Pick { PICK_NOBODY, PICK_NEAREST, PICK_RICHEST, PICK_LONE } Pick;
typedef enum Response { RESPONSE_LEAVE, RESPONSE_ATTACK, RESPONSE_CAPTURE } Response;
typedef enum Openness { SCANS_USUAL, SCANS_UNKNOWN, SCANS_EVERYTHING } Openness;

typedef struct Verdict {
    IndexList tags;
    int32_t response;
} Verdict;

typedef struct CaptureRules {
    double hull_left, reach;
    Duration takes;
} CaptureRules;

typedef struct HuntRules {
    double fold_range, fold_beyond, scatter, ally_range;
} HuntRules;

typedef struct DataTradeRules {
    int32_t reach;
    int64_t markets, charts, pays; // each for one system
} DataTradeRules;

typedef struct Doctrine {
    Entry entry;
    Text description;
    uint32_t leader, escort; // templates
    int32_t min_escorts, max_escorts;
    bool escorts_join, needs_leader;

    int32_t picks;
    double notice, leash, standoff;
    Duration patience;
    LIST_OF(Verdict) verdicts;
    CaptureRules capture;
    HuntRules hunt;

    int32_t scans;
    bool resents_scans;
    int32_t answer; // an orr_answer
    Text words;
    double tribute;
    DataTradeRules trade;
} Doctrine;

// A new kind needs a name in combat.c, and a row in the table of combat/muster.c.
typedef enum SiteKind {
    SITE_GATE,
    SITE_PLANET,
    SITE_STATION,
    SITE_BLACK_HOLE,
    SITE_FOLD,
    SITE_REPAIR,
    SITE_DERELICT,
} SiteKind;

typedef struct SpawnTable {
    Entry entry;
    uint32_t doctrine;
    int32_t site;
    double chance, per_danger;
    Weights zones;
    bool at_home;
    double distance;
} SpawnTable;

typedef struct TraderAttackRules {
    uint32_t model;
    int32_t standing;
} TraderAttackRules;

typedef struct CombatRules {
    bool enabled, hostiles;
    Duration period;
    double spacing;
    Duration departure;
    double disabling_share;
    Duration disabled_for, aggression;
    uint32_t aggressive_tag;
    int64_t overhaul_price;
    TraderAttackRules traders;
    LIST_OF(Doctrine) doctrines;
    LIST_OF(SpawnTable) spawns;
} CombatRules;

extern const struct Section combat_section;

#endif
