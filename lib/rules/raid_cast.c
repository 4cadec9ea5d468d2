#include "rules/raid_cast.h"

#include "rules/rules.h"

#define OR_ZERO .fallback = "0"

static const Key stat_keys[] = {
    KEY_REAL(DroneStats, hull, 0, 1e6, "The damage that destroys it.", OR_ZERO),
    KEY_REAL(DroneStats, shields, 0, 1e6, "The damage that its shields take first.", OR_ZERO),
    KEY_REAL(DroneStats, speed, 0, 2000, "Its top speed.", OR_ZERO),
    KEY_REAL(DroneStats, damage, 0, 1e6, "The damage of a shot.", OR_ZERO),
    KEY_REAL(DroneStats, fire_rate, 0, 60, "Its shots a second.", OR_ZERO),
    KEY_REAL(DroneStats, shockwave, 0, 1e6, "The damage of its ability.", OR_ZERO),
    KEY_REAL(DroneStats, leech, 0, 1e6, "The hull that a kill mends.", OR_ZERO),
    KEY_REAL(DroneStats, burn, 0, 1e6, "The damage a second of the fire that a hit sets.", OR_ZERO),
    KEY_REAL(DroneStats, viral, 0, 1e6, "The damage of an infected enemy's burst.", OR_ZERO),
    KEY_REAL(DroneStats, heat, 0, 10,
             "The share that each degree of a target's heat adds to a hit.", OR_ZERO),
    KEY_REAL(DroneStats, field, 0, 1e6, "The damage of each pulse of a dash's field.", OR_ZERO),
    KEY_INT(DroneStats, bounce, 0, 8, "The walls that a shot bounces off.", OR_ZERO),
    KEY_INT(DroneStats, fork, 0, 4, "The pairs of shots that a first hit throws off.", OR_ZERO),
    KEY_INT(DroneStats, pierce, 0, 8, "The enemies that a shot passes through.", OR_ZERO),
    KEY_INT(DroneStats, amplifier, 0, 1, "1 for fields that are amplified.", OR_ZERO),
};

static const Section stats_section = SECTION(DroneStats, stat_keys, NULL);

static const Key drone_keys[] = {
    KEY_REAL(DroneRules, radius, 1, 40, "Its radius."),
    KEY_REAL(DroneRules, thrust, 100, 1e5, "Its acceleration, and that of its enemies."),
    KEY_REAL(DroneRules, shot_speed, 1, 5000, "The speed of its shots."),
    KEY_DURATION(DroneRules, shot_life, 0.01, 60, "How long they fly."),
    KEY_REAL(DroneRules, shield_recharge, 0, 1e6, "What its shields regain in a second."),
    KEY_INT(DroneRules, repair_kits, 0, 99, "The repairs that it starts with."),
    KEY_REAL(DroneRules, repair, 0, 1e6, "The hull that one mends."),
    KEY_REFERENCES(DroneRules, upgrades, "raids.upgrades", "The upgrades that it starts with.",
                   .most = MAX_UPGRADES),
    KEY_SECTION(DroneRules, stats, stats_section, "What it has before any upgrade."),
};

static orr_status check_drone(void *section, Check *check) {
    const DroneStats *stats = &((const DroneRules *)section)->stats;
    if (stats->hull < 1) return REFUSE_RULE(check, stats->hull, "must be at least 1");
    if (stats->fire_rate < 0.1) return REFUSE_RULE(check, stats->fire_rate, "must be at least 0.1");
    return ORR_OK;
}

const Section drone_section = SECTION(DroneRules, drone_keys, check_drone);

static const Key upgrade_keys[] = {
    KEY_DESCRIPTION(Upgrade),
    KEY_INT(Upgrade, price, 0, 1e6, "What the black market charges for it.", OR_ZERO),
    KEY_INT(Upgrade, most, 1, MAX_STACK, "How many a drone can have.", .fallback = "1"),
    KEY_INT(Upgrade, shards, 0, 1e9, "The shards that unlock it, or 0 if it is always in the pool.",
            OR_ZERO),
    KEY_REFERENCE(Upgrade, needs, "raids.upgrades", "An upgrade without which it isn't offered.",
                  .optional = true),
    KEY_SECTION(Upgrade, stats, stats_section, "What each adds to the drone.", .fallback = "{}"),
};

const Section upgrade_section = SECTION(Upgrade, upgrade_keys, NULL);

static const Key gun_keys[] = {
    KEY_REAL(EnemyGun, damage, 0, 1e6, "The damage of a shot, or 0 if it has no gun.", OR_ZERO),
    KEY_DURATION(EnemyGun, reload, 0.01, 1000, "The time between volleys.", .fallback = "1"),
    KEY_REAL(EnemyGun, speed, 10, 5000, "The speed of a shot.", .fallback = "300"),
    KEY_INT(EnemyGun, shots, 1, 32, "The shots in a volley.", .fallback = "1"),
    KEY_REAL(EnemyGun, spread, 0, PI, "The radians between two of them.", OR_ZERO),
};

static const Section gun_section = SECTION(EnemyGun, gun_keys, NULL);

static const Key lunge_keys[] = {
    KEY_REAL(Lunge, range, 0, 1e4, "How near the drone must be, or 0 if it never lunges.", OR_ZERO),
    KEY_DURATION(Lunge, windup, 0, 1000, "How long it holds still first.", OR_ZERO),
    KEY_REAL(Lunge, speed, 0, 5000, "Its speed.", OR_ZERO),
    KEY_DURATION(Lunge, time, 0, 1000, "How long it lasts.", OR_ZERO),
    KEY_DURATION(Lunge, rest, 0, 1000, "The time from its end until the next.", OR_ZERO),
};

static const Section lunge_section = SECTION(Lunge, lunge_keys, NULL);

static const Key enemy_keys[] = {
    KEY_REAL(Enemy, hull, 1, 1e6, "Its hull."),
    KEY_REAL(Enemy, armour, 0, 1e6, "Its armour.", OR_ZERO),
    KEY_REAL(Enemy, shields, 0, 1e6, "Its shields, which don't recover.", OR_ZERO),
    KEY_REAL(Enemy, radius, 1, 48, "Its radius."),
    KEY_REAL(Enemy, speed, 0, 2000, "Its top speed.", OR_ZERO),
    KEY_REAL(Enemy, keeps, 0, 1e4, "How far off it circles the drone, or 0 to close in.", OR_ZERO),
    KEY_CHANCE(Enemy, knockback, "The share of a hit's knockback that it feels.", OR_ZERO),
    KEY_DURATION(Enemy, stagger, 0, 10, "How long a hit staggers it.", OR_ZERO),
    KEY_REAL(Enemy, touch, 0, 1e6, "The damage of its touch.", OR_ZERO),
    KEY_REAL(Enemy, rage, 0.1, 1, "The share of its reload that it takes below half its hull.",
             .fallback = "1"),
    KEY_REAL(Enemy, threat, 0, 1000,
             "What it takes of a room's threat, or 0 to stay out of fights.", OR_ZERO),
    KEY_INT(Enemy, credits, 0, 1e6, "The loot that it leaves.", OR_ZERO),
    KEY_SECTION(Enemy, gun, gun_section, "What it fires at the drone.", .fallback = "{}"),
    KEY_SECTION(Enemy, lunge, lunge_section, "How it rushes the drone.", .fallback = "{}"),
};

static orr_status check_enemy(void *section, Check *check) {
    Enemy *enemy = section;
    (void)check;
    enemy->stats =
        (ShipStats){.hull = enemy->hull, .armour = enemy->armour, .shields = enemy->shields};
    return ORR_OK;
}

const Section enemy_section = SECTION(Enemy, enemy_keys, check_enemy);
