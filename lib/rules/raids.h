// The rules of derelicts, and of the raids in them. Lengths are in px.
#ifndef ORRERY_RULES_RAIDS_H
#define ORRERY_RULES_RAIDS_H

#include "rules/archetypes.h"
#include "rules/ship.h"

enum {
    MAX_ROOMS = 32,
    MAX_FLOOR_KEYS = 4,
    MAX_CARDS = 8,
    MAX_UPGRADES = 64,
    MAX_ENEMY_KINDS = 32,
    MAX_STACK = 9 // of one upgrade
};

typedef struct DerelictRules {
    double chance, radius;
    Extent distance;
    Text name;
} DerelictRules;

typedef struct FloorRules {
    double room_radius;
    int32_t min_fights, max_fights, side_fights, caches, keys;
    double loop_chance;
    double threat, threat_growth;
    Duration wake;
    int32_t cache_credits, cards;
} FloorRules;

typedef struct DoorRules {
    double radius, inset, rearm;
} DoorRules;

// What the drone has, or what an upgrade adds to that.
typedef struct DroneStats {
    double hull, shields, speed, damage, fire_rate, shockwave, leech;
    double burn, viral, heat, field;
    int32_t bounce, fork, pierce, amplifier;
} DroneStats;

typedef struct DroneRules {
    double radius, thrust, shot_speed, shield_recharge;
    Duration shot_life;
    int32_t repair_kits;
    double repair;
    IndexList upgrades;
    DroneStats stats;
} DroneRules;

typedef struct HitRules {
    double knockback;
    Duration stagger, invulnerable;
} HitRules;

typedef struct DashRules {
    double speed;
    Duration time, cooldown;
} DashRules;

typedef struct WakeRules {
    double radius, amplified_radius;
    Duration pulse, amplified_pulse, life;
} WakeRules;

typedef struct AbilityRules {
    double range;
    Duration cooldown;
} AbilityRules;

typedef struct ModifierRules {
    Duration burn_time, heat_time;
    double viral_range, fork_angle, fork_share;
    int32_t max_heat;
} ModifierRules;

typedef struct ShardRules {
    int32_t room, kill, fragment, key, extraction;
} ShardRules;

typedef struct EnemyGun {
    double damage, speed, spread;
    Duration reload;
    int32_t shots;
} EnemyGun;

typedef struct Lunge {
    double range, speed;
    Duration windup, time, rest;
} Lunge;

typedef struct Enemy {
    Entry entry;
    double hull, armour, shields;
    double radius, speed, keeps, knockback, touch, rage, threat;
    Duration stagger;
    int32_t credits;
    EnemyGun gun;
    Lunge lunge;

    ShipStats stats; // its three layers, as combat takes them
} Enemy;

typedef struct Upgrade {
    Entry entry;
    Text description;
    int32_t price, most, shards;
    uint32_t needs;
    DroneStats stats;
} Upgrade;

typedef struct RaidRules {
    bool enabled, start_inside, loses_game;
    int32_t substeps;
    DerelictRules derelicts;
    FloorRules floor;
    DoorRules doors;
    DroneRules drone;
    HitRules hits;
    DashRules dash;
    WakeRules field;
    AbilityRules ability;
    ModifierRules modifiers;
    ShardRules shards;
    uint32_t boss;
    LIST_OF(Enemy) enemies;
    LIST_OF(Upgrade) upgrades;
} RaidRules;

static inline bool raids_start_inside(const RaidRules *rules) {
    return rules->enabled && rules->start_inside;
}

extern const struct Section raids_section;

#endif
