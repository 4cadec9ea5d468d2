// Warships that no player owns. They come, think and go in packs.
#ifndef ORRERY_COMBAT_PACK_H
#define ORRERY_COMBAT_PACK_H

#include "base/id.h"
#include "combat/cover.h"
#include "flight/arms.h"
#include "flight/condition.h"
#include "flight/fold.h"

// A pack's tag names it within its system, by the roll that made it.
enum { TAG_PERIODS = 512, TAG_SLOTS = 32, HOST_TABLE = MAX_SPAWN_TABLES };
enum { HOST_TAGS = TAG_PERIODS * TAG_SLOTS, TAG_LIMIT = (HOST_TABLE + 1) * HOST_TAGS };

static inline uint32_t pack_tag(uint32_t table, uint32_t slot, int64_t period) {
    return table * HOST_TAGS + slot * TAG_PERIODS + (uint32_t)(period % TAG_PERIODS);
}

typedef struct Warship {
    uint32_t model;
    Vec2 position, velocity;
    Vec2 nose; // a unit vector
    Condition condition;
    Guns guns;
} Warship;

typedef struct Pack {
    uint32_t system, tag;
    uint32_t doctrine;
    uint64_t key; // of its luck and its names
    int64_t expires;
    Vec2 post;
    Vec2 facing; // of its formation

    uint8_t stance; // an orr_stance
    int64_t deadline;
    orr_id target;
    orr_id assailant; // who last provoked it, until they are out of its sight
    bool provoked;    // in the last tick
    bool settled;     // it loiters or watches, and all its ships are at rest on station
    Fold fold;        // its leader's
    Vec2 landing;

    uint32_t size;
    uint32_t lost;  // a bit for each ship that has been destroyed
    Warship *ships; // room for MAX_PACK, which stays put when the pack is moved
} Pack;

// NOLINTBEGIN(bugprone-macro-parentheses): it declares the variable
#define EACH_MEMBER(member, pack)                                                                  \
    for (uint32_t member = 0; member < (pack)->size; member++)                                     \
        if (!((pack)->lost >> member & 1))
// NOLINTEND(bugprone-macro-parentheses)

static inline orr_id warship_id(const Pack *pack, uint32_t member) {
    return id_pack(ID_WARSHIP, pack->system, pack->tag * MAX_PACK + member);
}

static inline uint32_t warship_member(orr_id id) {
    return id_detail(id) % MAX_PACK;
}

static inline const Doctrine *pack_doctrine(const Rules *rules, const Pack *pack) {
    return &rules->combat.doctrines.items[pack->doctrine];
}

static inline const ShipTemplate *warship_template(const Rules *rules, const Warship *ship) {
    return &rules->ship_templates.items[ship->model];
}

static inline bool pack_is_wiped_out(const Pack *pack) {
    return pack->lost == (1U << pack->size) - 1;
}

// The first ship that is left, of which there must be one.
static inline uint32_t pack_first(const Pack *pack) {
    uint32_t member = 0;
    while (pack->lost >> member & 1) member++;
    return member;
}

static inline bool pack_is_broken_up(const Rules *rules, const Pack *pack) {
    return pack->lost & 1 && pack_doctrine(rules, pack)->needs_leader;
}

// Whether it is falling into a fold, or coming out.
static inline bool warship_is_folding(const Pack *pack, uint32_t member) {
    return member == 0 && fold_is_locked(&pack->fold);
}

static inline bool pack_is_idle(const Pack *pack) {
    return pack->settled && pack->stance == ORR_STANCE_LOITERING;
}

// Whether it has designs on a ship.
static inline bool pack_is_hostile(const Pack *pack) {
    return pack->stance >= ORR_STANCE_CLOSING && pack->stance <= ORR_STANCE_GRAPPLING;
}

static inline bool pack_is_firing(const Pack *pack) {
    return pack->stance >= ORR_STANCE_ATTACKING && pack->stance <= ORR_STANCE_GRAPPLING;
}

// Gives a pack that has its system, tag, doctrine, key and expiry its post and its ships, at rest
// in formation. A `size` of 0 is drawn as the doctrine says.
void pack_form(Pack *pack, const Rules *rules, const Cover *cover, Vec2 post, uint32_t size);

// Notes that one of its ships has been destroyed.
void pack_lose(Pack *pack, uint32_t member);

// All but its system and its tag.
void pack_walk(Pack *pack, const Rules *rules, int64_t now, Codec *codec);

#endif
