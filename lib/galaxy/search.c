#include "galaxy/search.h"

#include "base/random.h"

enum { FIRST_SLOTS = 128 };

static bool precedes(const Approach *a, const Approach *b) {
    return a->cost != b->cost ? a->cost < b->cost : a->tie_break < b->tie_break;
}

// The slot that holds a place, or the empty one where it would go.
static uint32_t *slot_of(const Search *search, uint32_t place) {
    const uint32_t mask = search->place_slots - 1;
    uint32_t slot = random_to_index(place * RANDOM_STRIDE, search->place_slots);
    while (search->places[slot] && search->places[slot] != place + 1) slot = (slot + 1) & mask;
    return &search->places[slot];
}

static bool make_room_to_settle(Search *search) {
    if (2 * search->settled_count < search->place_slots) return true;
    const uint32_t slots = search->place_slots ? 2 * search->place_slots : FIRST_SLOTS;
    if (!memory_reserve(search->allocator, &search->settled, &search->settled_capacity, slots / 2,
                        sizeof(Approach)))
        return false;
    uint32_t *places = memory_take_zeroed(search->allocator, slots, sizeof *places);
    if (!places) return false;
    memory_release(search->allocator, search->places);
    search->places = places;
    search->place_slots = slots;
    for (uint32_t i = 0; i < search->settled_count; i++)
        *slot_of(search, search->settled[i].place) = search->settled[i].place + 1;
    return true;
}

bool search_offer(Search *search, Approach approach) {
    if (search->places && *slot_of(search, approach.place)) return true;
    if (!memory_reserve(search->allocator, &search->waiting, &search->waiting_capacity,
                        search->waiting_count + 1U, sizeof approach))
        return false;
    Approach *heap = search->waiting;
    uint32_t hole = search->waiting_count++;
    for (; hole > 0 && precedes(&approach, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = approach;
    return true;
}

static Approach take_cheapest(Search *search) {
    Approach *heap = search->waiting;
    const uint32_t count = --search->waiting_count;
    const Approach cheapest = heap[0], last = heap[count];
    uint32_t hole = 0;
    for (uint32_t child = 1; child < count; child = 2 * hole + 1) {
        child += child + 1 < count && precedes(&heap[child + 1], &heap[child]);
        if (!precedes(&heap[child], &last)) break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = last;
    return cheapest;
}

orr_status search_settle(Search *search) {
    if (!make_room_to_settle(search)) return ORR_OUT_OF_MEMORY;
    while (search->waiting_count > 0) {
        const Approach approach = take_cheapest(search);
        uint32_t *slot = slot_of(search, approach.place);
        if (*slot) continue;
        *slot = approach.place + 1;
        search->settled[search->settled_count++] = approach;
        return ORR_OK;
    }
    return ORR_NO_ROUTE;
}

void search_free(Search *search) {
    memory_release(search->allocator, search->waiting);
    memory_release(search->allocator, search->settled);
    memory_release(search->allocator, search->places);
}
