// The functions that record a journal. Replay is in lib/rpc, which reads its commands.
#include "world/journal.h"

#include "api/host.h"
#include "base/sized.h"

orr_status orr_journal_start(orr_world *world, const orr_journal_desc *desc, orr_error *error) {
    orr_journal_desc given = {0};
    REQUIRE(world, error);
    if (desc) TRY(SIZED_READ(orr_journal_desc, &given, desc, error));
    TRY(flags_check(given.flags, ORR_JOURNAL_SPARSE, error));
    if (given.hash_every > MAX_EXACT)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "hash_every must be below 2^53");
    return journal_start(world, &given, error);
}

orr_status orr_journal_stop(orr_world *world, orr_error *error) {
    REQUIRE(world, error);
    return journal_stop(world, error);
}

uint64_t orr_journal_drain(orr_world *world, void *buffer, uint64_t capacity) {
    return world && buffer ? journal_drain(&world->journal, buffer, capacity) : 0;
}
