#include "intel/ways.h"

#include "base/id.h"
#include "galaxy/hazard.h"
#include "galaxy/search.h"

static Way way_of(const Approach *approach, const Ways *ways, const Galaxy *galaxy) {
    if (approach->link == NO_INDEX) return (Way){.system = approach->place, .safe_chance = 1};
    const Way *before = &ways->items[approach->previous];
    const HazardOdds odds = hazard_odds(&galaxy->rules->hazards);
    const uint32_t danger = (uint32_t)approach->tie_break;
    return (Way){approach->place, before->jumps + 1, danger,
                 before->seconds + crossing_seconds(galaxy, galaxy->links[approach->link].lane),
                 before->safe_chance *
                     hazard_safe_chance(&odds, (uint16_t)(danger - before->danger))};
}

static bool offer_neighbours(Search *search, const Galaxy *galaxy, LaneReader lanes) {
    const uint32_t index = search->settled_count - 1;
    const Approach here = search->settled[index];
    for (uint32_t link = galaxy->first_link[here.place]; link < galaxy->first_link[here.place + 1];
         link++) {
        const LaneState lane = lanes.read(lanes.context, galaxy->links[link].lane);
        const Approach next = {here.cost + 1, here.tie_break + lane.danger, galaxy->links[link].to,
                               index, link};
        if (!(lane.closures & ORR_CLOSED_TO_SHIPS) && !search_offer(search, next)) return false;
    }
    return true;
}

static bool explore(Search *search, Ways *ways, const Galaxy *galaxy, const WayQuery *query) {
    if (!search_offer(search, (Approach){.place = query->from, .link = NO_INDEX})) return false;
    for (;;) {
        const orr_status status = search_settle(search);
        if (status != ORR_OK) return status == ORR_NO_ROUTE;
        if (!memory_reserve(search->allocator, &ways->items, &ways->capacity, ways->count + 1ULL,
                            sizeof(Way)))
            return false;
        const Way way = way_of(&search->settled[ways->count], ways, galaxy);
        ways->items[ways->count++] = way;
        if (way.system == query->goal || ways->count == query->most) return true;
        if (!offer_neighbours(search, galaxy, query->lanes)) return false;
    }
}

bool ways_find(Ways *ways, const Galaxy *galaxy, const WayQuery *query,
               const Allocator *allocator) {
    Search search = {.allocator = allocator};
    ways->count = 0;
    const bool found = explore(&search, ways, galaxy, query);
    search_free(&search);
    return found;
}
