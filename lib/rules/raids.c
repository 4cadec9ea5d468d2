#include "rules/raid_cast.h"
#include "rules/rules.h"

static const Key derelict_keys[] = {
    KEY_CHANCE(DerelictRules, chance, "The chance of one in a system with a planet, home aside."),
    KEY_REAL(DerelictRules, radius, 1, 1e4, "Its radius."),
    KEY_SECTION(DerelictRules, distance, extent_section,
                "Its distance from its planet, which is cut to fit a level-3 tether."),
    KEY_TEXT(DerelictRules, name, 1, ORR_NAME_SIZE - 1, "Its display name.", .cosmetic = true),
};

static const Section derelicts_section = SECTION(DerelictRules, derelict_keys, NULL);

static const Key floor_keys[] = {
    KEY_REAL(FloorRules, room_radius, 300, 5000, "The radius of a room."),
    KEY_INT(FloorRules, min_fights, 0, 12, "The fewest fights between the start and the boss."),
    KEY_INT(FloorRules, max_fights, 0, 12, "The most."),
    KEY_INT(FloorRules, side_fights, 0, 8, "The fights off that way."),
    KEY_INT(FloorRules, caches, 0, 8, "The caches."),
    KEY_INT(FloorRules, keys, 0, MAX_FLOOR_KEYS, "The locks, each with its key in a cache."),
    KEY_CHANCE(FloorRules, loop_chance, "The chance of a door where two rooms merely adjoin."),
    KEY_REAL(FloorRules, threat, 0, 1000, "The threat of the enemies in a fight by the start."),
    KEY_REAL(FloorRules, threat_growth, 0, 1000, "What that gains with each room farther in."),
    KEY_DURATION(FloorRules, wake, 0, 60, "How long enemies hold still as the drone enters."),
    KEY_INT(FloorRules, cache_credits, 0, 1e6, "The loot in a cache."),
    KEY_INT(FloorRules, cards, 1, MAX_CARDS, "The cards in an offer."),
};

static orr_status check_floor(void *section, Check *check) {
    const FloorRules *rules = section;
    if (rules->min_fights > rules->max_fights)
        return REFUSE_RULES(check, rules->min_fights, rules->max_fights,
                            "is greater than max_fights");
    if (rules->keys > rules->caches)
        return REFUSE_RULES(check, rules->keys, rules->caches, "is more than the caches");
    if (rules->keys > rules->min_fights + 1)
        return REFUSE_RULES(check, rules->keys, rules->min_fights,
                            "is more than the doors on the way to the boss");
    return ORR_OK;
}

static const Section floor_section = SECTION(FloorRules, floor_keys, check_floor);

static const Key door_keys[] = {
    KEY_REAL(DoorRules, radius, 41, 100, "How near a door the drone's centre must come."),
    KEY_REAL(DoorRules, inset, 41, 120, "How far inside the matching door it is set."),
    KEY_REAL(DoorRules, rearm, 0, 300, "How far it must then go for that door to work."),
};

static const Section doors_section = SECTION(DoorRules, door_keys, NULL);

static const Key hit_keys[] = {
    KEY_REAL(HitRules, knockback, 0, 5000, "The speed that a hit throws its victim back at."),
    KEY_DURATION(HitRules, stagger, 0, 10, "How long the drone can then neither steer nor fire."),
    KEY_DURATION(HitRules, invulnerable, 0.01, 10, "How long nothing else harms it."),
};

static const Section hits_section = SECTION(HitRules, hit_keys, NULL);

static const Key dash_keys[] = {
    KEY_REAL(DashRules, speed, 0, 5000, "Its speed."),
    KEY_DURATION(DashRules, time, 0.01, 10, "How long it lasts, during which nothing harms."),
    KEY_DURATION(DashRules, cooldown, 0.01, 1000, "The time from one to the next."),
};

static const Section dash_section = SECTION(DashRules, dash_keys, NULL);

static const Key field_keys[] = {
    KEY_REAL(WakeRules, radius, 1, 1e4, "Its radius."),
    KEY_DURATION(WakeRules, pulse, 0.05, 60, "The time between its pulses."),
    KEY_REAL(WakeRules, amplified_radius, 1, 1e4, "Its radius with an amplifier."),
    KEY_DURATION(WakeRules, amplified_pulse, 0.05, 60, "The time between its pulses then."),
    KEY_DURATION(WakeRules, life, 0.05, 60, "How long it lasts."),
};

static const Section field_section = SECTION(WakeRules, field_keys, NULL);

static const Key ability_keys[] = {
    KEY_REAL(AbilityRules, range, 0, 1e4, "How far it strikes enemies and clears their shots."),
    KEY_DURATION(AbilityRules, cooldown, 0.01, 1000, "The time from one to the next."),
};

static const Section ability_section = SECTION(AbilityRules, ability_keys, NULL);

static const Key modifier_keys[] = {
    KEY_DURATION(ModifierRules, burn_time, 0, 60, "How long a fire lasts after the last hit."),
    KEY_REAL(ModifierRules, viral_range, 0, 1e4, "How far an infected enemy's burst reaches."),
    KEY_REAL(ModifierRules, fork_angle, 0, PI, "The radians between a shot and its first forks."),
    KEY_CHANCE(ModifierRules, fork_share, "The share of its damage that each fork has."),
    KEY_INT(ModifierRules, max_heat, 0, 100, "The most degrees of heat. A hit adds one."),
    KEY_DURATION(ModifierRules, heat_time, 0, 60, "How long heat lasts after the last hit."),
};

static const Section modifiers_section = SECTION(ModifierRules, modifier_keys, NULL);

static const Key shard_keys[] = {
    KEY_INT(ShardRules, room, 0, 1e6, "For each room entered, besides the first."),
    KEY_INT(ShardRules, kill, 0, 1e6, "For each enemy destroyed."),
    KEY_INT(ShardRules, fragment, 0, 1e6, "For each data fragment."),
    KEY_INT(ShardRules, key, 0, 1e6, "For each key."),
    KEY_INT(ShardRules, extraction, 0, 1e6, "For getting out."),
};

static const Section shards_section = SECTION(ShardRules, shard_keys, NULL);

static const Key raid_keys[] = {
    KEY_SWITCH(RaidRules, enabled, "Whether there are derelicts to raid."),
    KEY_BOOL(RaidRules, start_inside, "Whether players start in a raid, at a derelict at home."),
    KEY_BOOL(RaidRules, loses_game, "Whether a player who loses a drone loses the game."),
    KEY_INT(RaidRules, substeps, 1, 60, "The steps that a raid takes in a tick."),
    KEY_SECTION(RaidRules, derelicts, derelicts_section, "Where derelicts lie."),
    KEY_SECTION(RaidRules, floor, floor_section, "The rooms in one."),
    KEY_SECTION(RaidRules, doors, doors_section, "How doors take the drone."),
    KEY_SECTION(RaidRules, drone, drone_section, "The boarding drone."),
    KEY_SECTION(RaidRules, hits, hits_section, "What a hit does besides damage."),
    KEY_SECTION(RaidRules, dash, dash_section, "The drone's dash."),
    KEY_SECTION(RaidRules, field, field_section, "The field that a dash can leave."),
    KEY_SECTION(RaidRules, ability, ability_section, "The drone's ability, which is a shockwave."),
    KEY_SECTION(RaidRules, modifiers, modifiers_section, "How the modifiers of shots work."),
    KEY_SECTION(RaidRules, shards, shards_section, "What a raid pays a profile."),
    KEY_REFERENCE(RaidRules, boss, "raids.enemies", "The enemy that guards the exit."),
    KEY_CATALOG(RaidRules, enemies, enemy_section, "What defends a derelict.", .fewest = 1,
                .most = MAX_ENEMY_KINDS),
    KEY_CATALOG(RaidRules, upgrades, upgrade_section, "What offers are drawn from.",
                .most = MAX_UPGRADES),
};

const Section raids_section = SECTION(RaidRules, raid_keys, NULL);
