// Views of what a player has found: scan, compass, chart and route.
#include "geometry/disc_union.h"
#include "geometry/hull.h"
#include "progress/discovery.h"
#include "progress/gains.h"
#include "progress/hearsay.h"
#include "progress/itinerary.h"
#include "world/lookup/map.h"
#include "world/lookup/ship.h"
#include "world/play/progress.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"
#include "world/views/rows.h"

// The bodies of the ship's system that are discovered, or the rest. In a lane there are none.
static void sight_bodies(const View *view, const Ship *ship, bool discovered, Bodies *bodies) {
    const uint32_t system = ship_whereabouts(ship);
    bodies->count = 0;
    if (system == NO_INDEX) return;
    find_bodies(view->world->galaxy, system, bodies);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < bodies->count; i++)
        if (knows_slot(view_knowledge(view), system, bodies->items[i].slot) == discovered)
            bodies->items[kept++] = bodies->items[i];
    bodies->count = kept;
    for (Body *body = bodies->items; body < bodies->items + kept; body++)
        body->position = body_place(view->world->galaxy, system, body, view->world->tick);
}

static const RowType echo_row = ROW_TYPE(
    orr_echo, COLUMN(orr_echo, bearing, REAL, "From the ship, in radians from east to south."),
    COLUMN(orr_echo, reach, REAL,
           "How far the tethers, or the system's edge, let the ship fly that way."));

static double reach_along(const DiscUnion *zones, Vec2 from, Vec2 direction) {
    double span = 0;
    for (const Disc *zone = zones->discs; zone < zones->discs + zones->disc_count; zone++)
        span += 2 * zone->radius;
    BoundaryPoint exit;
    return union_first_exit(zones, from, vec_along(from, direction, span), &exit) ? exit.distance
                                                                                  : span;
}

// In order of bearing, since the order of slots would tell planets from gates.
static orr_status fill_scan(const View *view) {
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    Bodies bodies;
    sight_bodies(view, ship, false, &bodies);
    if (bodies.count == 0) return ORR_OK;
    Scene spare;
    const Scene *scene = scene_of(view->world, ship, &spare);
    Arc arcs[ARCS_PER_DISC * MAX_TETHERS];
    const DiscUnion zones = union_build(scene->zones, scene->zone_count, arcs);
    const Vec2 here = ship_position(ship, view->world->tick);
    orr_echo echoes[MAX_BODIES];
    for (uint32_t i = 0; i < bodies.count; i++) {
        const Vec2 way = vec_sub(bodies.items[i].position, here);
        const orr_echo echo = {vec_angle(way), reach_along(&zones, here, vec_unit(way))};
        uint32_t place = i;
        for (; place > 0 && echoes[place - 1].bearing > echo.bearing; place--)
            echoes[place] = echoes[place - 1];
        echoes[place] = echo;
    }
    for (uint32_t i = 0; i < bodies.count; i++) EMIT(view->rows, echoes[i]);
    return ORR_OK;
}

static const RowType bearing_row =
    ROW_TYPE(orr_bearing, COLUMN(orr_bearing, object, ID, "The object."),
             COLUMN(orr_bearing, bearing, REAL, "Of its centre, in radians from east to south."),
             COLUMN(orr_bearing, distance, REAL, "To its centre, in px."),
             COLUMN(orr_bearing, kind, ENUM, "What it is.", .choices = &object_kind_choices,
                    .required = true),
             COLUMN(orr_bearing, next, BOOL, "Whether it is the gate that is next on the route."));

static orr_status fill_compass(const View *view) {
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    const uint32_t next =
        is_flagship(ship) ? progress_next_gate(view->world, view->player) : NO_INDEX;
    Bodies bodies;
    sight_bodies(view, ship, true, &bodies);
    for (const Body *body = bodies.items; body < bodies.items + bodies.count; body++) {
        const Vec2 way = vec_sub(body->position, ship_position(ship, view->world->tick));
        const orr_bearing row = {.object = object_id(ship->system, body->slot),
                                 .bearing = vec_angle(way),
                                 .distance = vec_length(way),
                                 .kind = body->kind,
                                 .next = next != NO_INDEX && body->slot == FIRST_GATE_SLOT + next};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

static const RowType visit_row =
    ROW_TYPE(orr_visit, COLUMN(orr_visit, system, ID, "The system."),
             COLUMN(orr_visit, x, REAL, "Its distance east on the map."),
             COLUMN(orr_visit, y, REAL, "Its distance south."),
             COLUMN(orr_visit, first_tick, U64, "When the player first came."),
             COLUMN(orr_visit, nav_points, U32, "The number of its planets, stations and gates."),
             COLUMN(orr_visit, nav_missing, U32, "How many of them are undiscovered."),
             COLUMN(orr_visit, gates, U32, "The number of its gates."),
             COLUMN(orr_visit, keys, U32, "How many of them the player holds the key to."));

static orr_visit visit_of(Knowledge known, const SystemRecord *record) {
    const uint32_t system = record->system;
    const NavPoints points = nav_points(known, system);
    orr_visit row = {.system = system_id(system),
                     .x = known.galaxy->stars[system].x,
                     .y = known.galaxy->stars[system].y,
                     .first_tick = (uint64_t)record->first_tick,
                     .nav_points = points.count,
                     .nav_missing = points.missing,
                     .gates = galaxy_gate_count(known.galaxy, system)};
    for (uint32_t gate = 0; gate < row.gates; gate++)
        row.keys += holds_key(known, galaxy_links(known.galaxy, system)[gate].lane);
    return row;
}

static orr_status fill_visits(const View *view) {
    const Knowledge known = view_knowledge(view);
    Place place;
    TRY(find_place(view, &place));
    for (uint32_t i = 0; i < known.progress->systems.count; i++) {
        const SystemRecord *record = table_at(&known.progress->systems, i);
        if (!record->visited || !box_holds(place.area, known.galaxy->stars[record->system]))
            continue;
        const orr_visit row = rows_wanted(view->rows) ? visit_of(known, record) : (orr_visit){0};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

static const Choices lane_state_choices =
    CHOICES(orr_lane_state, {ORR_LANE_UNEXPLORED, "unexplored"}, {ORR_LANE_FRONTIER, "frontier"},
            {ORR_LANE_TRAVELLED, "travelled"});

static const RowType chart_lane_row = ROW_TYPE(
    orr_chart_lane, LANE_COLUMNS(orr_chart_lane),
    COLUMN(orr_chart_lane, state, ENUM, "How far it is explored.", .choices = &lane_state_choices,
           .required = true),
    COLUMN(orr_chart_lane, key, BOOL, "Whether the player holds its key, or needs none."),
    COLUMN(orr_chart_lane, open, BOOL, "Whether they hold its key and it isn't closed to ships."),
    COLUMN(orr_chart_lane, closures, FLAGS, "What it is closed to.", .choices = &closure_choices),
    COLUMN(orr_chart_lane, on_route, BOOL, "Whether the route to their destination takes it."),
    LANE_GATE_COLUMNS(orr_chart_lane), PADDING(orr_chart_lane, reserved));

static uint32_t state_from(Knowledge known, uint32_t system, uint32_t lane) {
    const SystemRecord *record = record_of(known, system);
    if (!record || !record->visited) return ORR_LANE_UNEXPLORED;
    return record->travelled >> galaxy_gate_of(known.galaxy, system, lane) & 1 ? ORR_LANE_TRAVELLED
                                                                               : ORR_LANE_FRONTIER;
}

static void emit_chart_lane(const View *view, uint32_t index, const void *route_lanes) {
    const Knowledge known = view_knowledge(view);
    const Lane *lane = &known.galaxy->lanes[index];
    const LaneState heard = last_heard(known, index);
    const uint32_t from_a = state_from(known, lane->a, index);
    const uint32_t from_b = state_from(known, lane->b, index);
    const bool key = holds_key(known, index);
    const orr_chart_lane row = {.id = lane_id(index),
                                .a = system_id(lane->a),
                                .b = system_id(lane->b),
                                .danger = danger_of(heard.danger),
                                .state = MAX(from_a, from_b),
                                .key = key,
                                .open = key && !(heard.closures & ORR_CLOSED_TO_SHIPS),
                                .closures = heard.closures,
                                .gate_a = gate_state_on(heard.gates, 0),
                                .gate_b = gate_state_on(heard.gates, 1),
                                .on_route = table_find(route_lanes, index) != NULL};
    EMIT(view->rows, row);
}

static orr_status fill_chart(const View *view) {
    const Itinerary *itinerary = &view_knowledge(view).progress->itinerary;
    const Allocator *allocator = &view->world->host.allocator;
    Table route_lanes = {.record_size = sizeof(uint32_t)};
    if (!table_reserve(&route_lanes, allocator, itinerary->legs.count))
        return OUT_OF_MEMORY(view->error, "the chart");
    for (uint32_t jump = 0; jump < itinerary->legs.count; jump++)
        table_put(&route_lanes, itinerary_lane(itinerary, jump));
    const orr_status status = emit_lanes(view, emit_chart_lane, &route_lanes);
    table_free(&route_lanes, allocator);
    return status;
}

static orr_status fill_hull(const View *view) {
    const Knowledge known = view_knowledge(view);
    const Allocator *allocator = &view->world->host.allocator;
    const Table *systems = &known.progress->systems;
    Vec2 *stars = memory_take(allocator, 2ULL * systems->count + HULL_ROUNDING, sizeof *stars);
    if (!stars) return OUT_OF_MEMORY(view->error, "the chart's hull");
    uint32_t count = 0;
    for (uint32_t i = 0; i < systems->count; i++) {
        const SystemRecord *record = table_at(systems, i);
        if (record->visited) stars[count++] = star_place(known.galaxy, record->system);
    }
    Vec2 *outline = stars + count;
    count = hull_corners(stars, count);
    count = hull_pad(stars, count, view->world->rules->chart.hull_padding, outline);
    for (uint32_t i = 0; i < count; i++) emit_point(view, outline[i]);
    memory_release(allocator, stars);
    return ORR_OK;
}

static orr_status fill_itinerary(const View *view) {
    const Knowledge known = view_knowledge(view);
    Route route;
    if (!itinerary_route(known, &view->world->host.allocator, &route))
        return OUT_OF_MEMORY(view->error, "a route");
    emit_route(view, &route);
    return ORR_OK;
}

const ViewSpec chart_views[] = {
    {METHOD(ORR_VIEW_SCAN, "scan", "The bearings of undiscovered objects, in rising order.",
            .parameters = OWN_SHIP),
     .row = &echo_row, .fill = fill_scan},
    {METHOD(ORR_VIEW_COMPASS, "compass", "Where each discovered object lies from a ship.",
            .parameters = OWN_SHIP),
     .row = &bearing_row, .fill = fill_compass},
    {METHOD(ORR_VIEW_VISITS, "visits", "The systems that the player has been in.",
            .parameters = QUERY_PLACE),
     .row = &visit_row, .fill = fill_visits},
    {METHOD(ORR_VIEW_CHART, "chart",
            "Lanes as the player has explored them and last heard of them.",
            .parameters = QUERY_PLACE),
     .row = &chart_lane_row, .fill = fill_chart},
    {METHOD(ORR_VIEW_CHART_HULL, "chart_hull", "The padded convex hull of the visited systems."),
     .row = &point_row, .fill = fill_hull},
    {METHOD(ORR_VIEW_ITINERARY, "itinerary", "The systems from the ship to its destination."),
     .row = &hop_row, .fill = fill_itinerary},
    END_OF_SPECS,
};
