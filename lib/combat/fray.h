// All that can shoot or be shot in one place during one step, indexed by id and by position. It
// knows nothing of a world, so a step may be of any length.
#ifndef ORRERY_COMBAT_FRAY_H
#define ORRERY_COMBAT_FRAY_H

#include "base/id.h"
#include "base/table.h"
#include "flight/arms.h"
#include "flight/condition.h"
#include "geometry/disc.h"

// It points into whatever it stands for.
typedef struct Fighter {
    Vec2 position; // at the end of the step
    Vec2 velocity; // with which it came there
    double radius;
    uint32_t side;  // shots pass through their own side
    bool sheltered; // it can neither fire nor be hit
    orr_id id;
    uint32_t next_by_cell, next_by_id;

    const ShipStats *stats;
    Condition *condition;
    const Fitting *fitting;
    Guns *guns;       // NULL if it never fires
    double restraint; // the share of a hull that its shots never take
    orr_id assailant; // who has last fired at it in this step
    void *body;       // the caller's own
} Fighter;

typedef struct Hit {
    orr_id shooter;
    const Fighter *from; // the shooter, or NULL if it has gone
    Fighter *victim;
    Vec2 point;
    double damage;
    uint32_t disabled; // the orr_aim of what it has put out of action, or 0
} Hit;

typedef struct Fray {
    const orr_rules *rules;
    Beat now;
    const Disc *walls; // they stop shots and beams
    uint32_t wall_count;
    void (*on_hit)(void *context, const Hit *hit);
    void *context;

    // fray_open sets the rest.
    Fighter *fighters;
    uint32_t count;
    uint32_t *by_cell, *by_id; // the first fighter in each bucket
    uint32_t mask;
    double stride; // no fighter has been farther than this from its position during the step
} Fray;

// The memory that frays are laid out in, one after another.
typedef struct FrayRoom {
    Table fighters, buckets;
    uint32_t most; // fighters
} FrayRoom;

bool fray_grow(FrayRoom *room, const Allocator *allocator, uint32_t fighters);

static inline bool fray_reserve(FrayRoom *room, const Allocator *allocator, uint32_t fighters) {
    return fighters <= room->most || fray_grow(room, allocator, fighters);
}

void fray_free(FrayRoom *room, const Allocator *allocator);

// Empties it, to take up to `most` fighters, for whom there must be room.
void fray_open(Fray *fray, const FrayRoom *room, uint32_t most);
void fray_add(Fray *fray, const Fighter *fighter);
// NULL if there is none.
Fighter *fray_find(const Fray *fray, orr_id id);

static inline double fray_seconds(const Fray *fray) {
    return beat_seconds(fray->now);
}

static inline bool fighter_is_exposed(const Fighter *fighter) {
    return fighter && !fighter->sheltered &&
           !condition_is_fatal(fighter->condition, fighter->stats);
}

// What a small body meets first as it moves through one step.
typedef struct Impact {
    double share;    // of the way that it gets, which is above 1 if it meets nothing
    Fighter *victim; // NULL for a wall
} Impact;

// Sweeps a point from `from` by `way` against the walls alone.
double fray_wall_share(const Fray *fray, Vec2 from, Vec2 way);
// The same against the walls and the moving fighters of other sides, in the step's first `seconds`.
Impact fray_sweep(const Fray *fray, uint32_t side, Vec2 from, Vec2 velocity, double seconds);

#endif
