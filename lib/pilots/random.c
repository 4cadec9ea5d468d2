// Gives any command: mostly a legal one with its numbers varied, and sometimes nonsense.
#include "strategies.h"

#include <math.h>

enum {
    KINDS = 256, // those tried, which covers the kinds of every module
    CHOICES = 64,
    // One in so many:
    IDLE_ODDS = 2,  // seconds has a command
    BUSY_ODDS = 12, // while an order is under way, so that orders often run to their end
    NONSENSE_ODDS = 4
};

#define PICK(cockpit, array) (array)[cockpit_roll(cockpit, sizeof(array) / sizeof *(array))]

static void stir_in_history(Cockpit *cockpit) {
    unsigned char seed[1025];
    uint64_t length = 0;
    orr_world_data(cockpit->world, ORR_DATA_HISTORY_SEED, seed, sizeof seed, &length, NULL);
    for (uint64_t i = 0; i < length; i++) cockpit_stir(cockpit, seed[i]);
}

// A legal command of any kind, or a bare one where its kind has none now.
static orr_command any_command(Cockpit *cockpit) {
    orr_command legal[CHOICES];
    orr_rows rows = ORR_ROWS(legal);
    uint32_t kind = 0;
    while (cockpit->status == ORR_OK) {
        kind = 1 + cockpit_roll(cockpit, KINDS);
        if (!cockpit_accepts(cockpit, orr_world_legal(cockpit->world, cockpit->pilot->player, kind,
                                                      &rows, NULL)))
            continue;
        if (rows.count) return legal[cockpit_roll(cockpit, (size_t)rows.count)];
        if (cockpit_roll(cockpit, NONSENSE_ODDS) == 0) break;
    }
    return *ORDER(kind);
}

static double within(Cockpit *cockpit, double reach) {
    return reach * (cockpit_roll(cockpit, 1 << 20) * 0x1p-19 - 1);
}

// Keeps each variation that leaves the command legal, so it needn't know what any kind reads.
static void vary(Cockpit *cockpit, orr_command *command) {
    for (int field = 0; field < 5; field++) {
        orr_command varied = *command;
        switch (field) {
        case 0: varied.x = cockpit->ship.x + within(cockpit, 8000); break;
        case 1: varied.y = cockpit->ship.y + within(cockpit, 8000); break;
        case 2: varied.value = fabs(within(cockpit, 1)); break;
        case 3: varied.amount = 1 + cockpit_roll(cockpit, 50); break;
        default: varied.option = cockpit_roll(cockpit, 3);
        }
        if (cockpit_may(cockpit, &varied)) *command = varied;
    }
}

static void spoil(Cockpit *cockpit, orr_command *command) {
    const double reals[] = {NAN, INFINITY, -INFINITY, 1e300, -1e9, 5e-324, -1, 1e6};
    static const int64_t wholes[] = {0,         -1,       1, 77, INT32_MAX, (1LL << 53) - 1,
                                     INT64_MAX, INT64_MIN};
    const double real = PICK(cockpit, reals);
    const int64_t whole = PICK(cockpit, wholes);
    switch (cockpit_roll(cockpit, 9)) {
    case 0: command->x = real; break;
    case 1: command->y = real; break;
    case 2: command->value = real; break;
    case 3: command->amount = whole; break;
    case 4: command->target += (uint64_t)whole; break;
    case 5: command->ship = cockpit->ship.id + (uint64_t)whole; break;
    case 6: command->item = (uint32_t)whole; break;
    case 7: command->option = (uint32_t)whole; break;
    default: command->kind = cockpit_roll(cockpit, 1100); // the host's among them
    }
}

uint64_t act_at_random(Cockpit *cockpit) {
    const uint32_t second = cockpit->clock.ticks_per_second;
    if (cockpit->clock.tick % second) return second - cockpit->clock.tick % second;
    stir_in_history(cockpit);
    const bool busy =
        cockpit->ship.state == ORR_SHIP_AUTOPILOT || cockpit->ship.state == ORR_SHIP_MINING;
    if (cockpit_roll(cockpit, busy ? BUSY_ODDS : IDLE_ODDS)) return second;
    orr_command command = any_command(cockpit);
    vary(cockpit, &command);
    if (cockpit_roll(cockpit, NONSENSE_ODDS) == 0) spoil(cockpit, &command);
    cockpit_give(cockpit, &command);
    return second;
}
