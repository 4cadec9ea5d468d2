#include "progress/itinerary.h"

#include "progress/discovery.h"
#include "progress/gains.h"
#include "progress/hearsay.h"

static LaneState read_heard(const void *context, uint32_t lane) {
    return last_heard(*(const Knowledge *)context, lane);
}

static uint32_t read_gates(const void *context, uint32_t system) {
    return known_slots(*(const Knowledge *)context, system) >> FIRST_GATE_SLOT;
}

LaneReader chart_reader(const Knowledge *known) {
    return (LaneReader){read_heard, known, read_gates};
}

typedef struct Trip {
    Knowledge known; // first, so that read_gates can take a Trip
    uint32_t to;
} Trip;

// A ship never leaves its destination, so the gate at that end may be undiscovered.
static bool can_leave(const Trip *trip, uint32_t system, uint32_t lane) {
    const uint32_t gate = galaxy_gate_of(trip->known.galaxy, system, lane);
    return system == trip->to || knows_slot(trip->known, system, FIRST_GATE_SLOT + gate);
}

static LaneState read_flyable(const void *context, uint32_t lane) {
    const Trip *trip = context;
    const Lane *ends = &trip->known.galaxy->lanes[lane];
    if (holds_key(trip->known, lane) && can_leave(trip, ends->a, lane) &&
        can_leave(trip, ends->b, lane))
        return last_heard(trip->known, lane);
    return (LaneState){.closures = ORR_CLOSED_TO_SHIPS};
}

orr_status itinerary_find(Knowledge known, uint32_t from, uint32_t to, uint32_t goal,
                          const Allocator *allocator, Route *route, orr_error *error) {
    const Trip trip = {known, to};
    RouteQuery query = {.from = from,
                        .to = to,
                        .goal = (enum orr_route_goal)goal,
                        .speed = known.galaxy->rules->galaxy.route_speed,
                        .lanes = {read_flyable, &trip, read_gates}};
    const orr_status status = route_find(known.galaxy, &query, allocator, route, NULL);
    if (status == ORR_OK) return ORR_OK;
    if (status != ORR_NO_ROUTE) return OUT_OF_MEMORY(error, "a route");
    query.lanes = chart_reader(&known);
    return route_find(known.galaxy, &query, allocator, route, error);
}

static orr_status plot(const Career *career, uint32_t from, uint32_t to, uint32_t goal,
                       const Allocator *allocator, orr_error *error) {
    Itinerary *itinerary = &career->progress->itinerary;
    Route route;
    TRY(itinerary_find(knowledge_of(career), from, to, goal, allocator, &route, error));
    const uint32_t jumps = route.count - 1;
    const bool fits = table_reserve(&itinerary->legs, allocator, jumps);
    if (fits) {
        *itinerary = (Itinerary){.destination = to, .goal = goal, .legs = itinerary->legs};
        itinerary->legs.count = 0;
        for (uint32_t left = 0; left < jumps; left++)
            ((Leg *)table_put(&itinerary->legs, left))->lane = route.hops[jumps - left].lane;
    }
    memory_release(allocator, route.hops);
    return fits ? ORR_OK : OUT_OF_MEMORY(error, "a route");
}

static void tell_of_route(const Career *career, uint32_t kind) {
    const Itinerary *itinerary = &career->progress->itinerary;
    career_tell(career, (orr_event){.kind = kind,
                                    .target = system_id(itinerary->destination),
                                    .amount = itinerary->legs.count});
}

orr_status itinerary_plot(const Career *career, uint32_t from, uint32_t to, uint32_t goal,
                          const Allocator *allocator, orr_error *error) {
    TRY(plot(career, from, to, goal, allocator, error));
    tell_of_route(career, ORR_EVENT_ROUTE_PLOTTED);
    return ORR_OK;
}

static void finish(const Career *career, uint32_t event) {
    Itinerary *itinerary = &career->progress->itinerary;
    itinerary->legs.count = 0;
    tell_of_route(career, event);
    *itinerary = (Itinerary){.destination = NO_INDEX, .legs = itinerary->legs};
}

void itinerary_clear(const Career *career) {
    if (career->progress->itinerary.destination != NO_INDEX)
        finish(career, ORR_EVENT_ROUTE_CLEARED);
}

uint32_t itinerary_lane(const Itinerary *itinerary, uint32_t jumps) {
    if (jumps >= itinerary->legs.count) return NO_INDEX;
    return ((const Leg *)table_at(&itinerary->legs, itinerary->legs.count - 1 - jumps))->lane;
}

// The jumps left from a system, or NO_INDEX if it is off the route or a lane ahead has closed.
static uint32_t jumps_from(Knowledge known, uint32_t system) {
    const Itinerary *itinerary = &known.progress->itinerary;
    uint32_t at = itinerary->destination;
    for (uint32_t left = 0; left < itinerary->legs.count; left++) {
        const uint32_t lane = ((const Leg *)table_at(&itinerary->legs, left))->lane;
        if (last_heard(known, lane).closures & ORR_CLOSED_TO_SHIPS) break;
        at = lane_other_end(known.galaxy, lane, at);
        if (at == system) return left + 1;
    }
    return NO_INDEX;
}

void itinerary_follow(const Career *career, uint32_t system) {
    Itinerary *itinerary = &career->progress->itinerary;
    if (itinerary->destination == NO_INDEX) return;
    if (itinerary->destination == system) {
        finish(career, ORR_EVENT_DESTINATION_REACHED);
        return;
    }
    const uint32_t jumps = jumps_from(knowledge_of(career), system);
    itinerary->stale = jumps == NO_INDEX;
    itinerary->legs.count = itinerary->stale ? 0 : jumps;
}

bool itinerary_mend(const Career *career, uint32_t system, const Allocator *allocator) {
    const Itinerary *itinerary = &career->progress->itinerary;
    const orr_status status =
        plot(career, system, itinerary->destination, itinerary->goal, allocator, NULL);
    if (status == ORR_OK) tell_of_route(career, ORR_EVENT_ROUTE_REPLOTTED);
    if (status == ORR_NO_ROUTE) itinerary_clear(career);
    return !itinerary->stale;
}

bool itinerary_route(Knowledge known, const Allocator *allocator, Route *route) {
    const Itinerary *itinerary = &known.progress->itinerary;
    const uint32_t jumps = itinerary->legs.count;
    *route = (Route){memory_take(allocator, jumps + 1, sizeof(Hop)), jumps ? jumps + 1 : 0};
    if (!route->hops) return false;
    uint32_t at = itinerary->destination;
    for (uint32_t hop = jumps; hop > 0; hop--) {
        route->hops[hop] = (Hop){.system = at, .lane = itinerary_lane(itinerary, hop - 1)};
        at = lane_other_end(known.galaxy, route->hops[hop].lane, at);
    }
    route->hops[0] = (Hop){.system = at, .lane = NO_INDEX};
    const RouteQuery query = {.speed = known.galaxy->rules->galaxy.route_speed,
                              .lanes = chart_reader(&known)};
    route_add_up(known.galaxy, &query, route);
    return true;
}
