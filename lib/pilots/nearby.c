#include "nearby.h"

// The safe jumps that a pilot would add to a trip, to avoid one lane of the greatest danger.
#define CAUTION 2.0

orr_id far_end(const orr_chart_lane *lane, orr_id system) {
    return lane->a == system ? lane->b : lane->a;
}

void nearby_start(Nearby *nearby, const Cockpit *cockpit) {
    nearby->stops[0] = (Stop){.system = cockpit->ship.system};
    nearby->settled = 0;
    nearby->count = 1;
}

static void offer(Nearby *nearby, Stop stop) {
    for (Stop *known = nearby->stops; known < nearby->stops + nearby->count; known++) {
        if (known->system != stop.system) continue;
        if (stop.legs < known->legs) *known = stop;
        return;
    }
    if (nearby->count < MOST_NEARBY) nearby->stops[nearby->count++] = stop;
}

static void offer_neighbours(Nearby *nearby, Cockpit *cockpit, Stop from) {
    orr_chart_lane lanes[MOST_GATES];
    const size_t count = READ_ROWS(cockpit, lanes, ORR_VIEW_CHART, .target = from.system);
    for (const orr_chart_lane *lane = lanes; lane < lanes + count; lane++) {
        const orr_id to = far_end(lane, from.system);
        const double legs = from.legs + 1 + CAUTION * lane->danger;
        if (lane->open) offer(nearby, (Stop){to, from.first ? from.first : to, legs});
    }
}

const Stop *nearby_next(Nearby *nearby, Cockpit *cockpit) {
    Stop *next = nearby->stops + nearby->settled;
    if (nearby->settled) offer_neighbours(nearby, cockpit, next[-1]);
    if (nearby->settled == nearby->count) return NULL;
    Stop *nearest = next;
    for (Stop *stop = next; stop < nearby->stops + nearby->count; stop++)
        if (stop->legs < nearest->legs) nearest = stop;
    const Stop displaced = *next;
    *next = *nearest;
    *nearest = displaced;
    nearby->settled++;
    return next;
}

orr_id first_toward(Cockpit *cockpit, orr_id system) {
    Nearby nearby;
    nearby_start(&nearby, cockpit);
    for (const Stop *stop; (stop = nearby_next(&nearby, cockpit));)
        if (stop->system == system) return stop->first;
    orr_hop hops[2];
    const size_t count =
        READ_ROWS(cockpit, hops, ORR_VIEW_ROUTE, .origin = cockpit->ship.system, .target = system);
    return count == 2 ? hops[1].system : 0;
}
