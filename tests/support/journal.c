#include "support/journal.h"

enum { PIECE = 4093 };

orr_replay last_replay = {.size = sizeof last_replay};

void drain_journal(orr_world *world, char **text) {
    size_t length = *text ? strlen(*text) : 0, got;
    do {
        char *grown = realloc(*text, length + PIECE + 1);
        assert_non_null(grown);
        *text = grown;
        got = (size_t)orr_journal_drain(world, *text + length, PIECE);
        length += got;
    } while (got);
    (*text)[length] = '\0';
}

orr_status try_replay(const char *text, orr_world **world) {
    orr_world *made;
    const orr_status status =
        orr_journal_replay(text, strlen(text), NULL, &made, &last_replay, &last_error);
    last_replay.until = 0;
    assert_true((status == ORR_OK) == (made != NULL));
    if (world)
        *world = made;
    else
        orr_world_free(made);
    return status;
}

void assert_replays_as(const char *text, const orr_world *world) {
    orr_world *replayed;
    assert_ok(try_replay(text, &replayed));
    assert_same_state(replayed, world);
    assert_int_equal(last_replay.tick, orr_world_tick(world));
    orr_world_free(replayed);
}
