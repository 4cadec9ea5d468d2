// The ships of each theatre, as a list that runs through their berths. A ship's seat is a number
// made of its player and its place, and the list is in that order.
#ifndef ORRERY_WORLD_STATE_SEATS_H
#define ORRERY_WORLD_STATE_SEATS_H

#include "world/state/ships.h"

static inline uint32_t seat_of(const Ship *ship) {
    return ship_owner(ship) * MAX_SHIPS + ship_place(ship);
}

static inline Berth *berth_in_seat(const World *world, uint32_t seat) {
    return (Berth *)world->players.items[seat / MAX_SHIPS].berths.records + seat % MAX_SHIPS;
}

static inline uint32_t *seat_after(const World *world, uint32_t seat) {
    return &berth_in_seat(world, seat)->next_seat;
}

// NULL for NO_INDEX, which ends the list.
static inline Ship *ship_in_seat(const World *world, uint32_t seat) {
    if (seat == NO_INDEX) return NULL;
    return ship_at(&world->players.items[seat / MAX_SHIPS], seat % MAX_SHIPS);
}

// It takes in a ship whose going has yet to be noted.
// NOLINTBEGIN(bugprone-macro-parentheses): it declares the variable
#define EACH_SEATED(ship, world, theatre)                                                          \
    for (Ship *ship = ship_in_seat(world, (theatre)->first_seat); ship;                            \
         ship = ship_in_seat(world, *seat_after(world, seat_of(ship))))
// NOLINTEND(bugprone-macro-parentheses)

// The link that leads to that seat, or would.
static inline uint32_t *link_to_seat(const World *world, Theatre *theatre, uint32_t seat) {
    uint32_t *link = &theatre->first_seat;
    while (*link < seat) link = seat_after(world, *link);
    return link;
}

static inline void seat_take(World *world, Theatre *theatre, uint32_t seat) {
    theatre->ships++;
    uint32_t *link = link_to_seat(world, theatre, seat);
    *seat_after(world, seat) = *link;
    *link = seat;
}

static inline void seat_give_up(World *world, Theatre *theatre, uint32_t seat) {
    *link_to_seat(world, theatre, seat) = *seat_after(world, seat);
    theatre->ships--;
}

#endif
