// What the player of an episode sees, and the one way in which it is read.
#ifndef ORRERY_DECISIONS_SEAT_H
#define ORRERY_DECISIONS_SEAT_H

#include <orrery/orrery.h>

#include <stdbool.h>
#include <stddef.h>

enum { PLAYER = 1, MOST_GOODS = 64 };

// What all the episodes of a gym have in common.
typedef struct Format {
    uint32_t goods, destinations, max_decisions;
    bool tethered;
    int64_t lot;
    uint64_t episode_ticks, wait_ticks;
    double ticks_per_day, dearest_price;
    double base_prices[MOST_GOODS];
} Format;

typedef struct Seat {
    orr_world *world;
    const Format *format;
    orr_ship ship;
    orr_error error; // once it has a status, nothing more is read or done
} Seat;

// Gives the number of rows read. A view that is refused, as the market is in flight, has none.
size_t seat_read(Seat *seat, orr_query query, orr_rows rows);
#define SEE_ROWS(seat, array, ...)                                                                 \
    seat_read(seat, (orr_query){.kind = __VA_ARGS__}, (orr_rows)ORR_ROWS(array))
#define SEE_ROW(seat, row, ...)                                                                    \
    seat_read(seat, (orr_query){.kind = __VA_ARGS__}, (orr_rows)ORR_ROW(row))

// Whether the command would be accepted, and whether it was.
bool seat_check(Seat *seat, orr_command command);
bool seat_order(Seat *seat, orr_command command);

// Runs at most `ticks`, or until the game ends. Given the event `success` that ends the ship's
// order, it stops at that or at the order's failure too. Gives the kind that stopped it, or 0.
uint32_t seat_await(Seat *seat, uint64_t ticks, uint32_t success);

#endif
