#include "economy/earshot.h"

// Where `system` is in the hash table, or the free place where it would go.
static uint32_t place_of(const Earshot *earshot, uint32_t system) {
    uint32_t place = (system * 0x9e3779b1U >> 16) & earshot->mask;
    while (earshot->index[place] && earshot->sources[earshot->index[place] - 1].system != system)
        place = (place + 1) & earshot->mask;
    return place;
}

static inline void hear(Earshot *earshot, Source source) {
    const uint32_t place = place_of(earshot, source.system);
    if (earshot->index[place] || earshot->count == MAX_EARSHOT) return;
    earshot->sources[earshot->count++] = source;
    earshot->index[place] = (uint16_t)earshot->count;
}

static LaneState lane_as_heard(const Galaxy *galaxy, const LaneLog *lanes, uint32_t lane,
                               int64_t tick, uint32_t hops) {
    return lane_state_at(lanes, galaxy, lane, tick - hops * galaxy->rules->news.delay.ticks);
}

// A small galaxy uses, and so clears, only the start of the table.
static void clear(Earshot *earshot, uint32_t systems) {
    uint32_t places = COUNT_OF(earshot->index);
    while (places / 8 >= systems) places /= 2;
    earshot->count = 0;
    earshot->mask = places - 1;
    earshot->blocked = false;
    memset(earshot->index, 0, places * sizeof *earshot->index);
}

void earshot_seek(Earshot *earshot, const Galaxy *galaxy, const LaneLog *lanes, uint32_t system,
                  int64_t tick, uint32_t reach, uint32_t wanted) {
    clear(earshot, galaxy->system_count);
    hear(earshot, (Source){system, 0});
    if (system == wanted) return;
    for (uint32_t next = 0; next < earshot->count && earshot->sources[next].hops < reach; next++) {
        const Source from = earshot->sources[next];
        const Link *links = galaxy_links(galaxy, from.system);
        for (uint32_t gate = 0; gate < galaxy_gate_count(galaxy, from.system); gate++) {
            // What arrives now left this lane `hops` delays ago, so it had to be open then.
            if (lanes->count &&
                lane_as_heard(galaxy, lanes, links[gate].lane, tick, from.hops).closures &
                    ORR_CLOSED_TO_NEWS) {
                earshot->blocked = true;
                continue;
            }
            hear(earshot, (Source){links[gate].to, from.hops + 1});
            if (links[gate].to == wanted) return;
        }
    }
}

void earshot_find(Earshot *earshot, const Galaxy *galaxy, const LaneLog *lanes, uint32_t system,
                  int64_t tick, uint32_t reach) {
    earshot_seek(earshot, galaxy, lanes, system, tick, reach, NO_INDEX);
}

uint32_t earshot_hops(const Earshot *earshot, uint32_t system) {
    const uint16_t number = earshot->index[place_of(earshot, system)];
    return number ? earshot->sources[number - 1].hops : OUT_OF_EARSHOT;
}

LaneState earshot_lane(const Earshot *earshot, const Galaxy *galaxy, const LaneLog *lanes,
                       uint32_t lane, int64_t tick) {
    const uint32_t from_a = earshot_hops(earshot, galaxy->lanes[lane].a);
    const uint32_t from_b = earshot_hops(earshot, galaxy->lanes[lane].b);
    const uint32_t hops = MIN(MIN(from_a, from_b), (uint32_t)galaxy->rules->news.reach + 1);
    return lane_as_heard(galaxy, lanes, lane, tick, hops);
}
