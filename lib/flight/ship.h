// The state of one ship, and its holds.
#ifndef ORRERY_FLIGHT_SHIP_H
#define ORRERY_FLIGHT_SHIP_H

#include "base/id.h"
#include "flight/arms.h"
#include "flight/condition.h"
#include "flight/fold.h"
#include "galaxy/orbits.h"
#include "geometry/path.h"

#include <orrery/ship.h>

// No place in a system is farther than this from its centre along an axis.
#define MAX_COORDINATE 1e9

// What a ship does when it gets where it is going.
typedef enum Errand {
    ERRAND_NONE,
    ERRAND_REST, // it reports that it has arrived
    ERRAND_DOCK,
    ERRAND_MINE,
    ERRAND_DELIVER, // ore, to a gate
    ERRAND_WAKE,
    ERRAND_JUMP
} Errand;

static inline bool is_gate_work(uint8_t errand) {
    return errand == ERRAND_DELIVER || errand == ERRAND_WAKE;
}

typedef struct GateWork {
    int32_t ore;  // the most to unload, or 0 for all that is of use
    int64_t ends; // once it has begun
} GateWork;

typedef struct Course {
    Vec2 goal;        // as it was ordered, when there is no target
    uint32_t avoided; // a bit for the slot of each solid that the autopilot knows of
    uint32_t plots;   // made for this order so far
    bool halting;     // it has struck something, and plots again once it is at rest
    uint32_t next;    // the waypoint that it makes for
    Path path;        // with no points if there is no way
} Course;

typedef struct Controls {
    double throttle;
    bool boost;
} Controls;

// A ship's dealings with the gates of its system. Each gate is given by its slot, or NO_INDEX.
typedef struct Gateway {
    uint32_t pulling;
    Vec2 inward; // the way to its centre, when it caught the ship
    uint32_t charging;
    int64_t charged_at;
    uint32_t spent;         // it came by this one, which can't take it again before both of these
    bool cleared, released; // it has moved away, and its steering has been let go
} Gateway;

typedef struct Crossing {
    uint32_t lane;
    uint16_t danger; // as it was at the departure
    int64_t departed;
    bool past_hazard; // a ship on a schedule is so from the start, if it is to meet none
    int64_t delay;
} Crossing;

// How a mining ship moves with its cluster, from where it was at the tick `moved_at`.
typedef struct Ride {
    Disc zone;   // the tether that holds it back; its radius is 0 unless the ship rides
    Orbit orbit; // the cluster's, which is not saved
} Ride;

typedef struct Ship {
    orr_id id;
    uint8_t state;           // an orr_ship_state, except for what `gateway` and `fold` tell
    uint32_t system;         // while it crosses a lane, the one that it left
    Vec2 position, velocity; // a ride or a schedule carries it on, so read ship_position
    Vec2 nose;               // a unit vector
    Vec2 previous;           // its position before the tick `moved_at`
    int64_t moved_at;
    uint32_t docked; // a site's slot, or NO_INDEX

    uint8_t errand;
    uint32_t target; // a slot, or NO_INDEX
    bool travelling;
    bool on_schedule; // a standing order moves it from event to event, and nothing flies it
    Controls controls;
    Gateway gateway;
    Crossing crossing;
    GateWork repair;
    Fold fold;
    uint32_t fold_to;    // a system, while it folds
    int64_t quiet_until; // touching the boundary gives no event before this tick
    bool moored;         // it was put down outside every tether, and has one of its own
    Vec2 mooring;
    Ride ride;
    uint32_t passing;  // the slot of a cluster that is not solid to it for now, or NO_INDEX
    int64_t nudged_at; // no cluster pushes it while it is still before this tick; not saved

    Fitting fitting;
    ShipStats stats; // follows from the fitting, by fitting_stats
    Condition condition;
    Arms arms;
    int32_t cargo[MAX_GOODS];
    int32_t minerals;     // leaves out what it is mining, so read it with ship_minerals
    int64_t mining_since; // the tick at which it had `minerals`, and `mined` of the next
    double mined;
    int32_t ticks_per_second;

    Course course;
} Ship;

static inline orr_id flagship_id(uint32_t player) {
    return id_pack(ID_SHIP, player, 0);
}

static inline uint32_t ship_owner(const Ship *ship) {
    return id_plain_index(ship->id);
}

static inline uint32_t ship_place(const Ship *ship) {
    return id_detail(ship->id) % MAX_SHIPS;
}

static inline bool is_flagship(const Ship *ship) {
    return ship_place(ship) == 0;
}

static inline bool ship_is_riding(const Ship *ship) {
    return ship->ride.zone.radius > 0;
}

Vec2 ship_ridden_to(const Ship *ship, int64_t now);

static inline Vec2 ship_position(const Ship *ship, int64_t now) {
    if (ship_is_riding(ship)) return ship_ridden_to(ship, now);
    if (!ship->on_schedule) return ship->position;
    const double seconds = (double)(now - ship->moved_at) / ship->ticks_per_second;
    return vec_along(ship->position, ship->velocity, seconds);
}

// Stops a ship that is on a schedule where it has got to.
static inline void ship_halt(Ship *ship, int64_t now) {
    if (ship->state != ORR_SHIP_UNDER_WAY) return;
    ship->position = ship->previous = ship_position(ship, now);
    ship->velocity = (Vec2){0, 0};
    ship->state = ORR_SHIP_RESTING;
}

static inline bool ship_is_moving(const Ship *ship) {
    return ship->state == ORR_SHIP_STEERED || ship->state == ORR_SHIP_BRAKING ||
           ship->state == ORR_SHIP_AUTOPILOT;
}

static inline bool ship_is_repairing(const Ship *ship) {
    return ship->state == ORR_SHIP_RESTING && is_gate_work(ship->errand);
}

// Whether it may move with nothing being told of it. A mining ship rides along with its cluster,
// and a resting one may be nudged by one.
static inline bool ship_is_astir(const Ship *ship) {
    return ship_is_moving(ship) || ship->state == ORR_SHIP_MINING || !vec_is_zero(ship->velocity) ||
           ship->nudged_at != INT64_MAX;
}

// The same for its position alone. On a schedule, it mines without riding.
static inline bool ship_may_move(const Ship *ship) {
    return ship->on_schedule ? !vec_is_zero(ship->velocity) : ship_is_astir(ship);
}

// Whether it can neither fire nor be hit.
static inline bool ship_is_sheltered(const Ship *ship) {
    return ship->state == ORR_SHIP_DOCKED || fold_is_locked(&ship->fold);
}

// It is sure to stay on its side of the disc's rim before this tick, unless it is told otherwise.
int64_t ship_first_across(const Ship *ship, int64_t now, Disc disc);

// Whole, empty and nowhere yet. It keeps its id.
void ship_launch(Ship *ship, const Rules *rules);
// Puts it at rest, with no errand, no fold and no dealings with any gate.
void ship_put(Ship *ship, uint32_t system, Vec2 position);

static inline Beat ship_beat(const Ship *ship, int64_t tick) {
    return (Beat){tick, ship->ticks_per_second};
}

static inline double ship_shields(const Ship *ship, int64_t now) {
    return condition_shields(&ship->condition, &ship->stats, ship_beat(ship, now));
}

static inline double ship_capacitor(const Ship *ship, int64_t now) {
    return condition_capacitor(&ship->condition, &ship->stats, ship_beat(ship, now));
}

static inline void ship_drain(Ship *ship, int64_t now, double energy) {
    condition_drain(&ship->condition, &ship->stats, ship_beat(ship, now), energy);
}

// Returns whether that was the end of its hull.
bool ship_take_damage(Ship *ship, int64_t now, double damage);

// The units of all goods together.
int32_t ship_cargo(const Ship *ship);

// The units that its cargo hold has room for.
static inline int64_t cargo_room(const Ship *ship) {
    return ship->stats.cargo_hold - ship_cargo(ship);
}

static inline int32_t ship_ore(const Rules *rules, const Ship *ship) {
    return rules->economy.enabled ? ship->cargo[rules->economy.ore] : 0;
}

int32_t ship_minerals(const Ship *ship, int64_t now);
// Adds minerals that fit, or takes some that it holds. Adding 0 banks what it has mined.
void ship_add_minerals(Ship *ship, int64_t now, int32_t amount);
// The first tick at which a mining ship's hold is full.
int64_t ship_full_at(const Ship *ship);

// What a port would charge to mend its hull and armour.
int64_t overhaul_price(const Rules *rules, const Ship *ship);

#endif
