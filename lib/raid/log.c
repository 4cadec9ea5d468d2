#include "raid/log.h"

#include "base/random.h"
#include "galaxy/bodies.h"

// No save, clock or luck enters it, so a raid that is played again has the same. One draw could be
// run backward to the galaxy's key, and so two are mixed.
static uint64_t identity(RaidLog book, uint32_t system) {
    Random random = random_stream(book.galaxy->key, PURPOSE('r', 'a', 'i', 'd'),
                                  (uint64_t)book.player << 32 | system);
    const uint64_t first = random_bits(&random);
    return (first ^ random_bits(&random)) & MAX_EXACT;
}

static int64_t shards_for(const RaidRecord *record, const ShardRules *rules) {
    return (int64_t)rules->room * record->rooms + (int64_t)rules->kill * record->kills +
           (int64_t)rules->fragment * record->fragments + (int64_t)rules->key * record->keys +
           (record->outcome == ORR_ENDED_EXTRACTED ? rules->extraction : 0);
}

orr_raid_record raid_log_row(RaidLog book, const RaidRecord *record) {
    const Rules *rules = book.galaxy->rules;
    return (orr_raid_record){.derelict = object_id(record->system, DERELICT_SLOT),
                             .raid = identity(book, record->system),
                             .seconds = (double)record->ticks / rules->clock.ticks_per_second,
                             .credits = record->credits,
                             .shards = shards_for(record, &rules->raids.shards),
                             .outcome = record->outcome,
                             .achievements = record->achievements,
                             .rooms = record->rooms,
                             .kills = record->kills,
                             .fragments = record->fragments,
                             .keys = record->keys};
}
