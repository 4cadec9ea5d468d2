// Public ids are packed from what they name, so they don't depend on the order of creation.
#ifndef ORRERY_BASE_ID_H
#define ORRERY_BASE_ID_H

#include <orrery/base.h>

// Indices inside the library count from 0, and this is "none".
#define NO_INDEX UINT32_MAX

typedef enum IdKind {
    ID_SYSTEM = 0, // index: the system
    ID_OBJECT = 1, // index: the system; detail: the slot in it
    ID_LANE = 2,   // index: the lane
    ID_TRADER = 3, // index: the slot; detail: the generation
    ID_SHIP = 4,   // index: the player; detail: its generation, and its place in their fleet
    ID_WARSHIP = 5 // index: the system; detail: its pack's tag, and its place in the pack
} IdKind;

enum { ID_INDEX_BITS = 26, ID_DETAIL_BITS = 23, ID_DETAIL_MASK = (1 << ID_DETAIL_BITS) - 1 };

static inline orr_id id_pack(IdKind kind, uint32_t index, uint32_t detail) {
    return ((orr_id)kind << ID_DETAIL_BITS | detail) << ID_INDEX_BITS | (index + 1);
}

static inline orr_id system_id(uint32_t system) {
    return system == NO_INDEX ? 0 : id_pack(ID_SYSTEM, system, 0);
}

static inline orr_id lane_id(uint32_t lane) {
    return lane == NO_INDEX ? 0 : id_pack(ID_LANE, lane, 0);
}

// For an id whose kind is known.
static inline uint32_t id_plain_index(orr_id id) {
    return (uint32_t)(id & ((1U << ID_INDEX_BITS) - 1)) - 1;
}

// The index in an id of the given kind, or NO_INDEX. The caller checks it against its count.
static inline uint32_t id_index(orr_id id, IdKind kind) {
    const int has_detail = kind != ID_SYSTEM && kind != ID_LANE;
    const orr_id upper = id >> ID_INDEX_BITS;
    if (upper >> ID_DETAIL_BITS != (orr_id)kind || (!has_detail && upper & ID_DETAIL_MASK))
        return NO_INDEX;
    return id_plain_index(id);
}

static inline uint32_t id_detail(orr_id id) {
    return (uint32_t)(id >> ID_INDEX_BITS) & ID_DETAIL_MASK;
}

#endif
