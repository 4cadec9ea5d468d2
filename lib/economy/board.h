// A system's departures board: the cargo recently sent from it. News of that cargo takes a while
// to come back, and without the board every trader here would chase the same stale bargain.
#ifndef ORRERY_ECONOMY_BOARD_H
#define ORRERY_ECONOMY_BOARD_H

#include "economy/atlas.h"

enum { BOARD_LINES = 15 };

// The total of one good that has been sent to one port.
typedef struct Departure {
    uint32_t port;
    Step until; // the first step at which it is forgotten
    uint32_t total;
    uint16_t prospect; // where the port was in the last survey: a hint, and no part of the state
    uint8_t good;
} Departure;

typedef struct Board {
    uint32_t count;
    Departure lines[BOARD_LINES]; // the oldest first
} Board;

static inline void board_forget(Board *board, Step now) {
    Departure *kept = board->lines;
    for (const Departure *line = kept, *end = line + board->count; line < end; line++) {
        const bool stays = line->until > now;
        memmove(kept, line, sizeof *line); // one move, where an assignment goes field by field
        kept += stays;
    }
    board->count = (uint32_t)(kept - board->lines);
}

// Adds to the line for that port and good. A full board drops its oldest line for a new one.
static inline void board_post(Board *board, Departure departure) {
    for (uint32_t line = 0; line < board->count; line++) {
        Departure *same = &board->lines[line];
        if (same->port != departure.port || same->good != departure.good) continue;
        same->total = MIN(same->total + departure.total, MAX_STOCK_CAP);
        same->until = departure.until;
        return;
    }
    if (board->count == BOARD_LINES)
        memmove(board->lines, board->lines + 1, --board->count * sizeof departure);
    board->lines[board->count++] = departure;
}

// Close to the fall in price that the line's cargo will cause, and never below zero.
static inline float board_discount(const Departure *line, const PriceCurve *curve) {
    const float growth = 1 + (float)line->total * curve->per_unit;
    return 1 / (growth * growth);
}

void board_walk(Board *board, const Atlas *atlas, Codec *codec);

#endif
