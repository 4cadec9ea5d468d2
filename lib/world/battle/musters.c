#include "world/battle/musters.h"

#include "combat/muster.h"
#include "world/play/gate_ledger.h"
#include "world/presence/theatres.h"

typedef struct Theatres {
    Theatre *first, *end;
} Theatres;

// Calls the theatres whose periods end by `tick`, in the one pass over all that a muster needs.
static void call_periods(Combat *combat, int64_t tick) {
    int64_t next = INT64_MAX;
    Bracket called = combat->musters.called;
    EACH_RECORD (const Theatre, theatre, &combat->theatres)
        if (theatre->muster_at <= tick)
            bracket_add(&called, theatre->system);
        else
            next = MIN(next, theatre->muster_at);
    combat->musters.called = called;
    combat->musters.next_period = next;
}

// They take in all that are due.
static Theatres called_theatres(const Combat *combat) {
    const Musters *musters = &combat->musters;
    const Table *theatres = &combat->theatres;
    Theatres called = {.first = table_at(theatres, table_place(theatres, musters->called.first))};
    called.end = called.first;
    while (called.end != table_at(theatres, theatres->count) &&
           called.end->system < musters->called.end)
        called.end++;
    return called;
}

bool musters_roll(World *world, int64_t tick) {
    if (world->combat.musters.next_period <= tick) call_periods(&world->combat, tick);
    const Theatres theatres = called_theatres(&world->combat);
    world->combat.rolls.count = 0;
    for (const Theatre *theatre = theatres.first; theatre < theatres.end; theatre++) {
        if (theatre->muster_at > tick || !theatre->ships) continue;
        const Muster muster = {.galaxy = world->galaxy,
                               .lanes = &world->lanes,
                               .folds = &world->folds,
                               .allocator = &world->host.allocator,
                               .history_key = world->history_seed.key,
                               .system = theatre->system,
                               .repairs = gates_under_repair(world, theatre->system),
                               .now = tick};
        if (!muster_roll(&world->combat, &muster)) return false;
    }
    return true;
}

// Gives the first roll of the next system.
static const Roll *make_packs(World *world, const Roll *roll, const Roll *end) {
    const uint32_t system = roll->system;
    Layout layout;
    system_layout(world->galaxy, system, &layout);
    Flashpoint *spot = flashpoint_open(world, system, &layout);
    for (; roll < end && roll->system == system; roll++)
        muster_pack(&world->combat, world->galaxy, roll, &layout, &spot->cover, world->tick);
    flashpoint_note_packs(world, spot);
    return roll;
}

static void find_next_periods(World *world) {
    const int64_t now = world->tick;
    Musters *musters = &world->combat.musters;
    Theatres theatres = called_theatres(&world->combat);
    int64_t next = musters->next_period;
    for (Theatre *theatre = theatres.first; theatre < theatres.end;) {
        if (theatre->muster_at > now) {
            next = MIN(next, theatre->muster_at);
            theatre++;
        } else if (theatre->ships) {
            theatre->muster_at = muster_next_period(world->galaxy, theatre->system, now);
        } else {
            theatre_close(world, theatre->system); // the next moves up
            theatres.end--;
        }
    }
    *musters = (Musters){.next = next, .next_period = next};
}

void musters_run(World *world) {
    const Table *rolls = &world->combat.rolls;
    const Roll *roll = rolls->records;
    while (rolls->count && roll != table_at(rolls, rolls->count))
        roll = make_packs(world, roll, table_at(rolls, rolls->count));
    find_next_periods(world);
}
