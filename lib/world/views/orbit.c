// Views of the bodies that move: moons and asteroid clusters.
#include "galaxy/looks.h"
#include "galaxy/orbits.h"
#include "world/lookup/map.h"
#include "world/spec/topics.h"
#include "world/views/rows.h"

#include <orrery/space.h>

static const RowType orbit_row = ROW_TYPE(
    orr_orbit, COLUMN(orr_orbit, object, ID, "The cluster, or the moon's planet."),
    COLUMN(orr_orbit, x, REAL, "Its distance east of the system's centre, in px."),
    COLUMN(orr_orbit, y, REAL, "Its distance south."), SPACE_COLUMNS(orr_orbit),
    COLUMN(orr_orbit, radius, REAL, "Its own radius."),
    COLUMN(orr_orbit, centre_x, REAL, "How far east the centre of its circle is."),
    COLUMN(orr_orbit, centre_y, REAL, "How far south."),
    COLUMN(orr_orbit, distance, REAL, "The radius of its circle."),
    COLUMN(orr_orbit, angle, REAL, "Its bearing from that centre, in radians from east to south."),
    COLUMN(orr_orbit, turn, REAL, "What the angle gains in a tick."),
    COLUMN(orr_orbit, period, U64, "The ticks that it takes to go round."),
    COLUMN(orr_orbit, moon, U32, "Its number among its planet's moons, or 0 for a cluster."),
    PADDING(orr_orbit, reserved));

// The row comes with `object`, `radius` and `moon` filled in.
static void emit_orbit(const View *view, const Orbit *orbit, orr_orbit row) {
    const World *world = view->world;
    const Vec2 place = orbit_place(orbit, world->tick), centre = orbit_centre(orbit);
    const Vec2 outward = orbit_outward(orbit, world->tick);
    const Vec2 in_space = galaxy_space_place(world->galaxy, id_index(row.object, ID_OBJECT), place);
    row.x = place.x;
    row.y = place.y;
    row.space_x = in_space.x;
    row.space_y = in_space.y;
    row.centre_x = centre.x;
    row.centre_y = centre.y;
    row.distance = orbit->radius;
    row.angle = vec_angle(outward);
    row.turn = orbit->turn;
    row.period = (uint64_t)orbit->period;
    EMIT(view->rows, row);
}

static orr_status fill_orbits(const View *view) {
    const Galaxy *galaxy = view->world->galaxy;
    uint32_t system, known;
    TRY(find_viewed_contents(view, &system, &known));
    Layout layout;
    Bodies bodies;
    PlanetLooks looks[MAX_SITES];
    system_layout(galaxy, system, &layout);
    system_bodies(galaxy, system, &layout, &bodies);
    planet_looks(galaxy, system, &layout, looks);
    for (const Body *body = bodies.items; body < bodies.items + bodies.count; body++) {
        if (!(known >> body->slot & 1)) continue;
        const orr_id id = object_id(system, body->slot);
        for (uint32_t i = 0; body->slot < layout.planet_count && i < looks[body->slot].moons; i++) {
            const Moon moon = planet_moon(galaxy, system, body, i);
            emit_orbit(view, &moon.orbit,
                       (orr_orbit){.object = id, .radius = moon.radius, .moon = i + 1});
        }
        if (body->kind != ORR_OBJECT_ASTEROIDS) continue;
        const Orbit orbit = cluster_orbit(galaxy, system, body);
        emit_orbit(view, &orbit, (orr_orbit){.object = id, .radius = body->radius});
    }
    return ORR_OK;
}

const ViewSpec orbit_views[] = {
    {METHOD(ORR_VIEW_ORBITS, "orbits",
            "A system's discovered clusters, and the moons of its discovered planets.",
            .module = MODULE_ORBITS, .parameters = QUERY_CONTENTS),
     .row = &orbit_row, .fill = fill_orbits},
    {METHOD(ORR_INSPECT_ORBITS, "inspect.orbits", "All of a system's moons and clusters.",
            .module = MODULE_ORBITS,
            .parameters = FIELDS(QUERY("system", target, ID, "The system.", .required = true))),
     .row = &orbit_row, .fill = fill_orbits},
    END_OF_SPECS,
};
