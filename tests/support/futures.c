#include "support/futures.h"

#include <math.h>

enum { PX_PER_STEP = 3000, DELAY = 4 * STEP, MOST_OBJECTS = 64 };

// The port `id`, or else the gate of the lane `id`.
static orr_object stop_in(const orr_world *world, orr_id system, orr_id id, bool gate) {
    orr_object objects[MOST_OBJECTS];
    orr_rows rows = ORR_ROWS(objects);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_OBJECTS, .target = system), &rows));
    for (size_t i = 0; i < rows.count; i++)
        if ((gate ? objects[i].lane : objects[i].id) == id) return objects[i];
    fail_msg("a route has no such stop");
    return (orr_object){0};
}

static Itinerary lay_out(const orr_world *world, const orr_trader *trip, const orr_plan_step *steps,
                         uint32_t lanes) {
    Itinerary route = {0};
    assert_in_range(lanes, 0, MOST_LANES);
    orr_object from = stop_in(world, steps->system, trip->origin, false);
    for (uint32_t i = 0;; i++) {
        const orr_id goal = i < lanes ? steps[i + 1].lane : trip->destination;
        const orr_object to = stop_in(world, steps[i].system, goal, i < lanes);
        const double planned = fmax(round(hypot(to.x - from.x, to.y - from.y) / PX_PER_STEP), 2);
        route.passages[route.count++] =
            (Passage){from.id, to.id, to.system, (uint64_t)planned * STEP, 0};
        if (i == lanes) return route;
        from = stop_in(world, steps[i + 1].system, goal, true);
        route.passages[route.count++] = (Passage){to.id, from.id, 0, STEP, steps[i + 1].danger};
    }
}

static Future followed_by(Future future, uint8_t kind, uint64_t ticks, double chance) {
    future.kinds[future.count] = kind;
    future.starts[future.count + 1] = future.starts[future.count] + (uint32_t)ticks;
    future.count++;
    future.prior *= chance;
    future.wrecked |= kind == ORR_BRANCH_DESTROYED;
    future.robbed |= kind == ORR_BRANCH_CARGO_LOST;
    return future;
}

static void grow(Futures *futures, Future start, const Odds *odds) {
    const Itinerary *route = &futures->routes[start.route];
    if (start.prior <= 0) return;
    if (start.wrecked || start.count == route->count) {
        futures->items[futures->count++] = start;
        return;
    }
    const Passage *next = &route->passages[start.count];
    const uint64_t ticks = next->ticks;
    if (next->system) {
        grow(futures, followed_by(start, ORR_BRANCH_EARLY, ticks - STEP, odds->jitter), odds);
        grow(futures, followed_by(start, ORR_BRANCH_ON_TIME, ticks, 1 - 2 * odds->jitter), odds);
        grow(futures, followed_by(start, ORR_BRANCH_LATE, ticks + STEP, odds->jitter), odds);
        return;
    }
    const double fatal = odds->destroyed * next->danger, costly = odds->cargo_lost * next->danger;
    const double slow = odds->delayed * next->danger;
    grow(futures, followed_by(start, ORR_BRANCH_DESTROYED, ticks, fatal), odds);
    grow(futures, followed_by(start, ORR_BRANCH_CARGO_LOST, ticks, costly), odds);
    grow(futures, followed_by(start, ORR_BRANCH_DELAYED, ticks + DELAY, slow), odds);
    grow(futures, followed_by(start, ORR_BRANCH_SAFE, ticks, 1 - fatal - costly - slow), odds);
}

Futures list_futures(const orr_world *world, const orr_trader *trip, const Odds *odds) {
    size_t count;
    orr_plan_step *steps =
        read_rows(orr_plan_step, &count, world, ORR_INSPECT_PLAN, .target = trip->id);
    Futures futures = {.trip = *trip};
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && steps[end].route == steps[first].route) end++;
        const uint32_t route = steps[first].route - 1, lanes = (uint32_t)(end - first - 1);
        futures.routes[route] = lay_out(world, trip, steps + first, lanes);
        const size_t most = futures.count + 4 * (size_t)pow(9, lanes);
        futures.items = realloc(futures.items, most * sizeof(Future));
        grow(&futures,
             (Future){.route = route,
                      .starts = {(uint32_t)trip->filed + STEP},
                      .prior = steps[first].probability,
                      .possible = true},
             odds);
    }
    free(steps);
    return futures;
}

const Passage *future_passage(const Futures *futures, const Future *future, uint64_t tick) {
    for (uint32_t i = 0; i < future->count; i++)
        if (future->starts[i] <= tick && tick < future->starts[i + 1])
            return &futures->routes[future->route].passages[i];
    return NULL;
}

orr_trader_place future_place(const Futures *futures, const Future *future, uint64_t tick) {
    const orr_id origin = futures->trip.origin, destination = futures->trip.destination;
    const Passage *passage = future_passage(futures, future, tick);
    if (tick < future->starts[0] || (passage && passage->from == passage->to))
        return (orr_trader_place){.from = origin, .to = origin, .state = ORR_TRADER_DOCKED};
    if (!passage && future->wrecked) return (orr_trader_place){.state = ORR_TRADER_DESTROYED};
    if (!passage)
        return (orr_trader_place){
            .from = destination, .to = destination, .state = ORR_TRADER_MOVED_ON};
    const uint32_t *start = future->starts + (passage - futures->routes[future->route].passages);
    return (orr_trader_place){.from = passage->from,
                              .to = passage->to,
                              .progress = (double)(tick - start[0]) / (start[1] - start[0]),
                              .state = ORR_TRADER_FLYING};
}
