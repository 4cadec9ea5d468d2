// One raid. Its times count substeps from its start.
#ifndef ORRERY_RAID_STATE_H
#define ORRERY_RAID_STATE_H

#include "base/event_log.h"
#include "flight/condition.h"
#include "raid/floor.h"

enum { MAX_FOES = 16, MAX_BOLTS = 128, MAX_WAKES = 8, NO_SIDE = SIDES };

// The radius of a shot, and of a locker or an airlock.
#define BOLT_RADIUS 4.0
#define FIXTURE_RADIUS 30.0

// What the drone and its enemies have in common.
typedef struct Hulk {
    Vec2 position, velocity;
    Condition condition;
    int64_t staggered_until;
} Hulk;

typedef struct Drone {
    Hulk body;
    Vec2 input; // no longer than 1
    Vec2 aim;   // a unit vector
    bool firing;
    int64_t loaded_at, dashing_until, invulnerable_until;
    int64_t dash_ready_at, ability_ready_at;
} Drone;

// An enemy keeps its place in the room's list when it dies.
typedef struct Foe {
    Hulk body;
    uint32_t kind;
    bool alive, infected;
    uint8_t heat;
    int64_t hot_until, burning_until;
    int64_t loaded_at;
    int64_t lunge_at, lunging_until; // it winds up until the first
    Vec2 lunge;                      // that lunge's direction
} Foe;

// A shot. What its hit does beyond damage follows from the drone's stats.
typedef struct Bolt {
    Vec2 position, velocity;
    double damage;
    int64_t expires;
    uint16_t struck; // a bit for each enemy that it is passing through
    uint8_t bounces, pierces;
    bool forks, hostile;
} Bolt;

// The field that a dash has left.
typedef struct Wake {
    Vec2 position;
    int64_t born;
    bool amplified;
} Wake;

// All that lasts no longer than the drone's stay in a room.
typedef struct Melee {
    uint32_t foe_count, bolt_count, wake_count;
    Foe foes[MAX_FOES];
    Bolt bolts[MAX_BOLTS];
    Wake wakes[MAX_WAKES];
} Melee;

typedef struct Raid {
    uint32_t system;
    int64_t began;   // a tick
    uint8_t outcome; // an orr_raid_outcome, or 0 until the tick in which it ends

    uint8_t room;
    uint8_t spent_side;      // the door that has yet to re-arm, or NO_SIDE
    bool released;           // the movement input, since the last door
    uint32_t visited, spent; // a bit for each room
    uint32_t card_count;
    uint8_t cards[MAX_CARDS];

    Drone drone;
    uint8_t upgrades[MAX_UPGRADES]; // how many of each
    int64_t credits;
    uint32_t repair_kits, kills;
    bool touched; // by any hit
    Melee live;

    // These follow from the rest.
    Floor plan;
    uint32_t pillar_count;
    Disc pillars[MAX_PILLARS];
    DroneStats stats;
    ShipStats layers; // the drone's hull and shields, as combat takes them
} Raid;

// A raid with all that it needs around it.
typedef struct Sortie {
    Raid *raid;
    const RaidRules *rules;
    Beat now;
    uint64_t luck;     // the key of its enemies and its cards
    uint64_t unlocked; // a bit for each upgrade
    EventLog *events;  // NULL to tell nobody
    uint32_t player;
    int64_t tick;
} Sortie;

// NOLINTBEGIN(bugprone-macro-parentheses): it declares the variable
#define EACH_FOE(foe, raid)                                                                        \
    for (Foe *foe = (Foe *)(raid)->live.foes; foe < (raid)->live.foes + (raid)->live.foe_count;    \
         foe++)                                                                                    \
        if (foe->alive)
// NOLINTEND(bugprone-macro-parentheses)

// Fills in the event's tick.
static inline void sortie_tell(const Sortie *sortie, orr_event event) {
    event.tick = (uint64_t)sortie->tick;
    if (sortie->events) event_tell(sortie->events, sortie->player, &event);
}

static inline void sortie_tell_at(const Sortie *sortie, Vec2 place, orr_event event) {
    event.x = place.x;
    event.y = place.y;
    sortie_tell(sortie, event);
}

// The step that is a time from now.
static inline int64_t sortie_after(const Sortie *sortie, double seconds) {
    return sortie->now.step + beat_steps(sortie->now, (Duration){.seconds = seconds});
}

static inline bool sortie_before(const Sortie *sortie, int64_t step) {
    return sortie->now.step < step;
}

// The length of a substep.
static inline double sortie_seconds(const Sortie *sortie) {
    return beat_seconds(sortie->now);
}

static inline const Enemy *enemy_of(const Sortie *sortie, const Foe *foe) {
    return &sortie->rules->enemies.items[foe->kind];
}

static inline uint32_t foe_index(const Raid *raid, const Foe *foe) {
    return (uint32_t)(foe - raid->live.foes);
}

static inline const Room *raid_room(const Raid *raid) {
    return &raid->plan.rooms[raid->room];
}

static inline bool room_is_in(uint32_t rooms, uint32_t room) {
    return rooms >> room & 1;
}

#endif
