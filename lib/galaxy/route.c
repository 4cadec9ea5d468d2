#include "galaxy/route.h"

#include "base/id.h"
#include "galaxy/layout.h"
#include "galaxy/search.h"
#include "geometry/vec.h"

double crossing_seconds(const Galaxy *galaxy, uint32_t lane) {
    const CrossingRules *rules = &galaxy->rules->galaxy.crossing;
    const Lane *ends = &galaxy->lanes[lane];
    const double length =
        sqrt(point_distance_squared(galaxy->stars[ends->a], galaxy->stars[ends->b]));
    const double seconds = rules->typical_seconds * sqrt(sqrt(length / rules->typical_length));
    return CLAMP(seconds, rules->min_seconds, rules->max_seconds);
}

// Where a ship is after following a link, or at the start for NO_INDEX.
static Link arrival(const Galaxy *galaxy, const RouteQuery *query, uint32_t link) {
    return link == NO_INDEX ? (Link){query->from, NO_INDEX} : galaxy->links[link];
}

// For each gate of a system, the time from arriving there to the far end of that gate's lane.
static void time_gates(const Galaxy *galaxy, const RouteQuery *query, Link here,
                       double seconds[MAX_GATES]) {
    const Link *links = galaxy_links(galaxy, here.to);
    const uint32_t gates = galaxy_gate_count(galaxy, here.to);
    for (uint32_t i = 0; i < gates; i++) seconds[i] = crossing_seconds(galaxy, links[i].lane);
    const uint32_t entry = galaxy_gate_of(galaxy, here.to, here.lane);
    if (entry == NO_INDEX) return; // the route starts here
    const LaneReader *reader = &query->lanes;
    const uint32_t placed =
        reader->placed_gates ? reader->placed_gates(reader->context, here.to) : UINT32_MAX;
    Layout layout;
    if (placed >> entry & 1) system_layout(galaxy, here.to, &layout);
    for (uint32_t i = 0; i < gates; i++) {
        double distance = galaxy->rules->chart.unknown_flight;
        if ((placed >> entry & 1) && (placed >> i & 1)) {
            const Vec2 flight = vec_sub(layout.gates[i].position, layout.gates[entry].position);
            distance = sqrt(vec_dot(flight, flight));
        }
        seconds[i] += distance / query->speed;
    }
}

// The time across a system depends on the gate of entry, so for the fastest route each link is a
// place of its own.
static Approach extend(Approach way, enum orr_route_goal goal, double seconds, uint16_t danger) {
    way.cost += goal == ORR_ROUTE_FASTEST ? seconds : goal == ORR_ROUTE_SAFEST ? danger : 1;
    way.tie_break += goal == ORR_ROUTE_FEWEST_JUMPS ? danger : 1;
    if (goal == ORR_ROUTE_FASTEST) way.place = way.link;
    return way;
}

static bool offer_next_jumps(const Galaxy *galaxy, const RouteQuery *query, Search *search) {
    Approach way = search->settled[search->settled_count - 1];
    const Link here = arrival(galaxy, query, way.link);
    double seconds[MAX_GATES] = {0};
    if (query->goal == ORR_ROUTE_FASTEST) time_gates(galaxy, query, here, seconds);
    way.previous = search->settled_count - 1;
    for (uint32_t gate = 0; gate < galaxy_gate_count(galaxy, here.to); gate++) {
        const Link next = galaxy_links(galaxy, here.to)[gate];
        const bool dead_end = next.to != query->to && galaxy_gate_count(galaxy, next.to) == 1;
        if (dead_end || next.lane == here.lane || next.to == query->from) continue;
        const LaneState state = query->lanes.read(query->lanes.context, next.lane);
        if (state.closures & ORR_CLOSED_TO_SHIPS) continue;
        way.link = galaxy->first_link[here.to] + gate;
        way.place = next.to;
        if (!search_offer(search, extend(way, query->goal, seconds[gate], state.danger)))
            return false;
    }
    return true;
}

// On success, the approach settled last is the one to the end.
static orr_status explore(const Galaxy *galaxy, const RouteQuery *query, Search *search) {
    // The start is no link, and is numbered after them all.
    const Approach start = {.place = 2 * galaxy->lane_count, .link = NO_INDEX};
    if (!search_offer(search, start)) return ORR_OUT_OF_MEMORY;
    for (;;) {
        TRY(search_settle(search));
        const uint32_t link = search->settled[search->settled_count - 1].link;
        if (arrival(galaxy, query, link).to == query->to) return ORR_OK;
        if (!offer_next_jumps(galaxy, query, search)) return ORR_OUT_OF_MEMORY;
    }
}

void route_add_up(const Galaxy *galaxy, const RouteQuery *query, Route *route) {
    uint64_t danger = 0;
    for (Hop *hop = route->hops + 1; hop < route->hops + route->count; hop++) {
        const Hop *before = hop - 1;
        double seconds[MAX_GATES] = {0};
        time_gates(galaxy, query, (Link){before->system, before->lane}, seconds);
        hop->seconds = before->seconds + seconds[galaxy_gate_of(galaxy, before->system, hop->lane)];
        danger += query->lanes.read(query->lanes.context, hop->lane).danger;
        hop->danger = (double)danger / DANGER_SCALE;
    }
}

static orr_status trace(const Galaxy *galaxy, const RouteQuery *query, const Search *search,
                        Route *route) {
    const Approach *settled = search->settled, *way = &settled[search->settled_count - 1];
    uint32_t count = 1;
    for (const Approach *back = way; back != settled; back = &settled[back->previous]) count++;
    *route = (Route){memory_take(search->allocator, count, sizeof(Hop)), count};
    if (!route->hops) return ORR_OUT_OF_MEMORY;
    for (; count > 0; way = &settled[way->previous]) {
        const Link link = arrival(galaxy, query, way->link);
        route->hops[--count] = (Hop){.system = link.to, .lane = link.lane};
    }
    route_add_up(galaxy, query, route);
    return ORR_OK;
}

orr_status route_find(const Galaxy *galaxy, const RouteQuery *query, const Allocator *allocator,
                      Route *route, orr_error *error) {
    Search search = {.allocator = allocator};
    orr_status status = explore(galaxy, query, &search);
    if (status == ORR_OK) status = trace(galaxy, query, &search, route);
    search_free(&search);
    if (status == ORR_NO_ROUTE)
        return REFUSE(error, ORR_NO_ROUTE, "no open lanes join system %lu to system %lu",
                      query->from + 1UL, query->to + 1UL);
    return status == ORR_OK ? ORR_OK : OUT_OF_MEMORY(error, "a route");
}
