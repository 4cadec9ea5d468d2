#include "combat/walk.h"

typedef struct Walk {
    Combat *combat;
    const Galaxy *galaxy;
    const Allocator *allocator;
    int64_t now;
    Codec *codec;
} Walk;

static void walk_system(const Walk *walk, uint32_t *system, bool in_theatres) {
    codec_number(walk->codec, system, sizeof *system);
    codec_require(walk->codec,
                  in_theatres ? table_find(&walk->combat->theatres, *system) != NULL
                              : *system < walk->galaxy->system_count,
                  "a fight is where no ship is");
}

// Walks how many records there are, and the system that each starts with.
static void walk_list(const Walk *walk, Table *table, uint32_t most, bool in_theatres) {
    Codec *codec = walk->codec;
    uint32_t count = table->count;
    codec_count(codec, &count, most, sizeof(Vec2));
    if (codec_reading(codec) &&
        !codec_require_memory(codec, table_reserve(table, walk->allocator, count)))
        return;
    for (uint32_t i = 0; i < count; i++)
        walk_system(walk, codec_reading(codec) ? table_insert(table, i) : table_at(table, i),
                    in_theatres);
}

// The same for packs, which own their ships' memory.
static void list_packs(const Walk *walk) {
    Combat *combat = walk->combat;
    Codec *codec = walk->codec;
    uint32_t count = combat->packs.count;
    codec_count(codec, &count, MAX_PACKS, sizeof(Vec2));
    if (codec_reading(codec) &&
        !codec_require_memory(codec, combat_build_hangars(combat, walk->allocator, count)))
        return;
    for (uint32_t i = 0; i < count; i++) {
        Pack *pack =
            codec_reading(codec) ? combat_insert_pack(combat, i) : table_at(&combat->packs, i);
        walk_system(walk, &pack->system, true);
    }
}

static void walk_packs(const Walk *walk) {
    Combat *combat = walk->combat;
    list_packs(walk);
    uint64_t least = 0;
    EACH_RECORD (Pack, pack, &combat->packs) {
        CODEC(walk->codec, pack->tag);
        const uint64_t order = (uint64_t)pack->system << 32 | pack->tag;
        if (!codec_require(walk->codec, order >= least && pack->tag < TAG_LIMIT,
                           "packs of warships are out of order"))
            return;
        least = order + 1;
        pack_walk(pack, walk->galaxy->rules, walk->now, walk->codec);
    }
    CODEC(walk->codec, combat->host_packs);
    codec_require(walk->codec, combat->host_packs < HOST_TAGS, "the host's packs are impossible");
}

static void walk_prey(Prey *prey, const Walk *walk) {
    const Rules *rules = walk->galaxy->rules;
    const ShipStats *stats = &template_of(rules, rules->combat.traders.model)->fitted;
    Codec *codec = walk->codec;
    CODEC(codec, prey->trader);
    vector_walk(&prey->end, FARTHEST, codec);
    vector_walk(&prey->velocity, FARTHEST, codec);
    CODEC(codec, prey->until);
    condition_walk(&prey->condition, codec);
    codec_require(codec,
                  prey->until > walk->now && prey->until - walk->now <= INT32_MAX &&
                      condition_is_sound(&prey->condition, stats, walk->now),
                  "a trader under fire is impossible");
}

static void walk_report(AttackReport *report, const Walk *walk) {
    Codec *codec = walk->codec;
    CODEC(codec, report->player);
    CODEC(codec, report->trip);
    CODEC(codec, report->trader);
    CODEC(codec, report->tick);
    codec_array(codec, report->heard, REPORT_WORDS, sizeof *report->heard);
    codec_require(codec, report->tick >= 0 && report->tick <= walk->now,
                  "word of an attack is impossible");
}

void combat_walk(Combat *combat, const Galaxy *galaxy, const Allocator *allocator, int64_t now,
                 Codec *codec) {
    const Walk walk = {combat, galaxy, allocator, now, codec};
    if (codec_reading(codec)) combat_clear(combat);
    table_walk_keys(&combat->theatres, allocator, galaxy->system_count, codec);
    EACH_RECORD (Theatre, theatre, &combat->theatres) {
        CODEC(codec, theatre->muster_at);
        if (codec_reading(codec)) theatre->first_seat = NO_INDEX;
        codec_require(codec, theatre->muster_at > now, "a roll for hostiles is overdue");
    }
    walk_packs(&walk);
    walk_list(&walk, &combat->scars, INT32_MAX, false);
    EACH_RECORD (Scar, scar, &combat->scars) {
        CODEC(codec, scar->tag);
        CODEC(codec, scar->lost);
        CODEC(codec, scar->expires);
    }
    walk_list(&walk, &combat->shots, INT32_MAX, true);
    EACH_RECORD (Shot, shot, &combat->shots) shot_walk(shot, codec);
    walk_list(&walk, &combat->prey, INT32_MAX, true);
    EACH_RECORD (Prey, prey, &combat->prey) walk_prey(prey, &walk);
    walk_list(&walk, &combat->reports, MAX_REPORTS, false);
    EACH_RECORD (AttackReport, report, &combat->reports) walk_report(report, &walk);
    if (codec_reading(codec))
        codec_require_memory(codec, combat_reserve_packs(combat, allocator, 0));
}
