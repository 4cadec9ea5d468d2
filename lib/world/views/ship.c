// Views of a ship, its tethers, its course and its cargo.
#include "world/lookup/ship.h"
#include "flight/crossing.h"
#include "geometry/disc_union.h"
#include "world/lookup/map.h"
#include "world/spec/topics.h"
#include "world/views/rows.h"
#include "world/views/ship_row.h"

enum { LANE_POINTS = 17, MAX_LANE_POINTS = 4096 };

static orr_status fill_ship(const View *view) {
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    emit_ship_row(view, ship);
    return ORR_OK;
}

static void emit_ships_of(const View *view, uint32_t player) {
    const Player *owner = &view->world->players.items[player];
    EACH_SHIP (ship, owner) emit_ship_row(view, ship);
}

static orr_status fill_fleet(const View *view) {
    emit_ships_of(view, view->player);
    return ORR_OK;
}

static orr_status fill_ships(const View *view) {
    if (view->query->target) return fill_ship(view);
    for (uint32_t player = 0; player < view->world->players.count; player++)
        emit_ships_of(view, player);
    return ORR_OK;
}

static const RowType tether_row =
    ROW_TYPE(orr_tether, COLUMN(orr_tether, x, REAL, "Its centre's distance east."),
             COLUMN(orr_tether, y, REAL, "Its centre's distance south."),
             COLUMN(orr_tether, radius, REAL, "Its radius."),
             COLUMN(orr_tether, anchor, ID,
                    "The planet or gate at its centre, or 0 where the host put the ship."),
             COLUMN(orr_tether, level, U32, "Its level, from 1."), PADDING(orr_tether, reserved));

static orr_status fill_tethers(const View *view) {
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    Scene spare;
    const Scene *scene = scene_of(view->world, ship, &spare);
    for (uint32_t i = 0; i < scene->tether_count; i++) {
        const Disc zone = scene->zones[i];
        const orr_tether row = {.x = zone.centre.x,
                                .y = zone.centre.y,
                                .radius = zone.radius,
                                .anchor = object_id(ship->system, scene->tethers[i].anchor),
                                .level = scene->tethers[i].level};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

static const RowType arc_row = ROW_TYPE(
    orr_arc, COLUMN(orr_arc, x, REAL, "Its centre's distance east."),
    COLUMN(orr_arc, y, REAL, "Its centre's distance south."),
    COLUMN(orr_arc, radius, REAL, "Its radius."),
    COLUMN(orr_arc, start, REAL, "The angle at which it starts."),
    COLUMN(orr_arc, sweep, REAL, "The angle that it spans from there, up to a whole turn."),
    COLUMN(orr_arc, disc, U32, "Its row in `tethers`, from 1."), PADDING(orr_arc, reserved));

static orr_status fill_boundary(const View *view) {
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    Scene spare;
    const Scene *scene = scene_of(view->world, ship, &spare);
    Arc arcs[ARCS_PER_DISC * MAX_TETHERS];
    const DiscUnion shape = union_build(scene->zones, scene->tether_count, arcs);
    for (uint32_t i = 0; i < shape.arc_count; i++) {
        const orr_arc row = union_arc_row(&shape, i);
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

static orr_status fill_course(const View *view) {
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    const Course *course = &ship->course;
    if (ship->state != ORR_SHIP_AUTOPILOT) return ORR_OK;
    for (uint32_t i = course->next; i < course->path.count; i++)
        emit_point(view, course->path.points[i]);
    return ORR_OK;
}

static orr_status fill_lane_path(const View *view) {
    const Galaxy *galaxy = view->world->galaxy;
    uint32_t lane;
    TRY(find_lane(galaxy, view->query->target, &lane, view->error));
    const uint32_t points = view->query->amount ? (uint32_t)view->query->amount : LANE_POINTS;
    for (uint32_t i = 0; i < points; i++)
        emit_point(view, lane_point(galaxy, lane, (double)i / (points - 1)));
    return ORR_OK;
}

static orr_status fill_cargo(const View *view) {
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    emit_cargo(view, ship->cargo);
    return ORR_OK;
}

static orr_status fill_modules(const View *view) {
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    emit_modules(view, ship->fitting.modules, ship->fitting.count);
    return ORR_OK;
}

const ViewSpec ship_views[] = {
    {METHOD(ORR_VIEW_SHIP, "ship", "A ship, with its owner's credits.", .parameters = OWN_SHIP),
     .row = &ship_row, .fill = fill_ship, .single = true},
    {METHOD(ORR_VIEW_FLEET, "fleet", "The player's ships, with the flagship first."),
     .row = &ship_row, .fill = fill_fleet},
    {METHOD(ORR_VIEW_TETHERS, "tethers",
            "The discs that a ship may fly in. With tethers off there are none.",
            .parameters = OWN_SHIP),
     .row = &tether_row, .fill = fill_tethers},
    {METHOD(ORR_VIEW_BOUNDARY, "boundary", "The arcs of those discs that no other covers.",
            .parameters = OWN_SHIP),
     .row = &arc_row, .fill = fill_boundary},
    {METHOD(ORR_VIEW_COURSE, "course", "The waypoints that a ship's autopilot has left.",
            .parameters = OWN_SHIP),
     .row = &point_row, .fill = fill_course},
    {METHOD(ORR_VIEW_CARGO, "cargo", "The goods that a ship carries.", .parameters = OWN_SHIP),
     .row = &cargo_row, .fill = fill_cargo},
    {METHOD(ORR_VIEW_FITTED_MODULES, "fitted_modules", "The modules in a ship's slots.",
            .parameters = OWN_SHIP),
     .row = &module_row, .fill = fill_modules},
    {METHOD(ORR_VIEW_LANE_PATH, "lane_path",
            "The curve that ships follow over the map, from a lane's end `a`.",
            .parameters = FIELDS(QUERY("lane", target, ID, "The lane.", .required = true),
                                 QUERY("points", amount, I64, "How many points, or else 17.",
                                       .min = 2, .max = MAX_LANE_POINTS))),
     .row = &point_row, .fill = fill_lane_path},
    {METHOD(ORR_INSPECT_SHIPS, "inspect.ships", "Any player's ship.",
            .parameters = FIELDS(QUERY("ship", target, ID, "One ship, or else all."))),
     .row = &ship_row, .fill = fill_ships},
    END_OF_SPECS,
};
