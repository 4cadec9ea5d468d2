#include "support/helm.h"

#include <math.h>

#define ROUNDING 1e-7

orr_object first_object(const orr_world *world, uint32_t kind) {
    size_t count, i = 0;
    orr_object *objects =
        read_rows(orr_object, &count, world, ORR_INSPECT_OBJECTS, .target = the_ship(world).system);
    while (i + 1 < count && objects[i].kind != kind) i++;
    const orr_object found = objects[i];
    free(objects);
    assert_int_equal(found.kind, kind);
    return found;
}

uint32_t events_of_kind(const orr_world *world, uint32_t kind, orr_event *last) {
    static orr_event events[1025];
    orr_rows rows = ORR_ROWS(events);
    assert_ok(orr_world_events(world, 1, 0, &rows, &last_error));
    uint32_t count = 0;
    for (uint64_t i = 0; i < rows.count; i++) {
        if (events[i].kind != kind) continue;
        count++;
        if (last) *last = events[i];
    }
    return count;
}

orr_event await_event(orr_world *world, uint32_t kind, uint64_t most) {
    orr_stop stop = {.size = sizeof stop, .player = 1};
    stop.until[kind] = 1;
    assert_ok(orr_world_step(world, most, &stop, &last_error));
    assert_int_equal(stop.event, kind);
    orr_event event;
    events_of_kind(world, kind, &event);
    return event;
}

// The shares of the move between which it is within `radius` of a point. False if it never is.
static bool span_within(const orr_ship *from, const orr_ship *to, double x, double y, double radius,
                        double span[2]) {
    const double dx = to->x - from->x, dy = to->y - from->y, length = hypot(dx, dy);
    const double ox = x - from->x, oy = y - from->y;
    span[0] = 0;
    span[1] = 1;
    if (length < ROUNDING) return hypot(ox, oy) <= radius;
    const double along = (ox * dx + oy * dy) / length, aside = (ox * dy - oy * dx) / length;
    if (fabs(aside) > radius) return false;
    const double half = sqrt((radius - aside) * (radius + aside));
    span[0] = (along - half) / length;
    span[1] = (along + half) / length;
    return span[0] <= 1 && span[1] >= 0;
}

static void assert_inside_tethers(const orr_world *world, const orr_ship *from,
                                  const orr_ship *to) {
    orr_tether discs[32];
    orr_rows rows = ORR_ROWS(discs);
    assert_ok(ask(world, A_QUERY(ORR_VIEW_TETHERS, .target = to->id), &rows));
    double covered = 0, span[2];
    for (uint64_t pass = 0; pass < rows.count && covered < 1; pass++)
        for (const orr_tether *disc = discs; disc < discs + rows.count; disc++)
            if (span_within(from, to, disc->x, disc->y, disc->radius + ROUNDING, span) &&
                span[0] <= covered)
                covered = fmax(covered, span[1]);
    if (rows.count && covered < 1) fail_msg("the ship left its tethers near %f, %f", to->x, to->y);
}

void assert_legal_move(const orr_world *world, const orr_ship *from, const orr_ship *to) {
    assert_inside_tethers(world, from, to);
    orr_object objects[32];
    orr_rows rows = ORR_ROWS(objects);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_OBJECTS, .target = to->system), &rows));
    double span[2];
    for (const orr_object *solid = objects; solid < objects + rows.count; solid++)
        if (solid->kind != ORR_OBJECT_GATE &&
            span_within(from, to, solid->x, solid->y, solid->radius + to->radius - ROUNDING, span))
            fail_msg("the ship passed through %s", solid->name);
}
