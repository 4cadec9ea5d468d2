#include "fleet/way.h"

#include "flight/autopilot.h"
#include "flight/crossing.h"
#include "flight/walk.h"
#include "progress/discovery.h"
#include "progress/gains.h"
#include "progress/hearsay.h"
#include "progress/itinerary.h"

// In px. It allows for rounding at a boundary.
#define SLACK 1e-4
#define MAX_DRAG 1e6

enum { DRAG_SAMPLES = 64 };

// A stand-in for the ship, which can be put in any system on the way.
typedef struct Scout {
    const Terrain *terrain;
    Ship ship;
    Scene scene;
} Scout;

static uint32_t gates_heard_shut(Knowledge known, uint32_t system) {
    const Link *links = galaxy_links(known.galaxy, system);
    uint32_t shut = 0;
    for (uint32_t gate = 0; gate < galaxy_gate_count(known.galaxy, system); gate++)
        if (last_heard(known, links[gate].lane).closures & ORR_CLOSED_TO_SHIPS) shut |= 1U << gate;
    return shut;
}

static void scout_from(Scout *scout, Locus place) {
    const Terrain *terrain = scout->terrain;
    const Clearance clearance = clearance_in(terrain->known, place.system);
    Ship *ship = &scout->ship;
    *ship = (Ship){.id = terrain->ship->id, .nose = {1, 0}, .stats = terrain->ship->stats};
    ship_put(ship, place.system, place.point);
    ship->moored = terrain->ship->moored && terrain->ship->system == place.system;
    ship->mooring = terrain->ship->mooring;
    ship->on_schedule = true;
    scene_enter(&scout->scene, terrain->known.galaxy, place.system);
    scene_fit_with(&scout->scene, terrain->known.galaxy->rules, ship, &clearance,
                   gates_heard_shut(terrain->known, place.system));
}

// With no drifters, each cluster is a solid that stands still and takes up all its drift.
static void plan_from(Scout *scout, Locus place) {
    scout_from(scout, place);
    scout->scene.drifter_count = 0;
}

static Locus place_after(const Galaxy *galaxy, Locus place, const Stretch *stretch) {
    if (stretch->lane != NO_INDEX)
        place.system = lane_other_end(galaxy, stretch->lane, place.system);
    return (Locus){place.system, stretch->to};
}

Locus way_place(const FleetWay *way, const Galaxy *galaxy, uint32_t stretches) {
    Locus place = way->origin;
    for (uint32_t i = 0; i < stretches; i++) place = place_after(galaxy, place, &way->stretches[i]);
    return place;
}

static Stretch straight_to(Vec2 to, float drag) {
    return (Stretch){.to = to, .lane = NO_INDEX, .drag = drag};
}

static Stretch lane_stretch(const Galaxy *galaxy, uint32_t system, uint32_t lane) {
    return (Stretch){.to = crossing_exit(galaxy, lane, system).position, .lane = lane, .drag = 1};
}

// ---- Planning

static float drag_between(const Scout *scout, Vec2 from, Vec2 to) {
    if (scout->scene.well.radius == 0) return 1;
    double sum = 0;
    for (int i = 0; i < DRAG_SAMPLES; i++)
        sum += 1 / well_speed_share(scout->terrain->known.galaxy->rules, scout->scene.well,
                                    vec_along(from, vec_sub(to, from), (i + 0.5) / DRAG_SAMPLES));
    return (float)CLAMP(sum / DRAG_SAMPLES, 1, MAX_DRAG);
}

// The autopilot's own plot, with every solid known. It is left in the scout's course.
static orr_status plot(Scout *scout, Errand errand, uint32_t target, orr_error *error) {
    Ship *ship = &scout->ship;
    ship->errand = (uint8_t)errand;
    ship->target = target;
    autopilot_engage(&(Flight){.ship = ship,
                               .scene = &scout->scene,
                               .rules = scout->terrain->known.galaxy->rules},
                     UINT32_MAX);
    if (ship->course.path.count) return ORR_OK;
    return REFUSE(error, ORR_UNREACHABLE, "no way within the tethers of system %lu leads to the %s",
                  ship->system + 1UL, errand == ERRAND_JUMP ? "next gate" : "ship's stop");
}

// False if there is no room for it and a lane.
static bool add_plot(FleetWay *way, const Scout *scout) {
    const Path *path = &scout->ship.course.path;
    if (way->count + path->count >= MAX_STRETCHES) return false;
    Vec2 from = scout->ship.position;
    for (uint32_t i = 0; i < path->count; from = path->points[i++])
        way->stretches[way->count++] =
            straight_to(path->points[i], drag_between(scout, from, path->points[i]));
    return true;
}

// A ship that starts within a cluster's drift first flies straight out of it. Where a tether
// forbids that, the cluster is no solid to it.
static void leave_drift(FleetWay *way, Scout *scout) {
    const Scene *scene = &scout->scene;
    const Space space = scene_space(scene),
                zones = {.zones = space.zones, .zone_count = space.zone_count};
    Ship *ship = &scout->ship;
    for (uint32_t i = 0; i < scene->solid_count; i++) {
        const Disc drift = scene->solids[i];
        if (disc_depth(drift, ship->position) <= SLACK) continue;
        const Vec2 out =
            vec_along(drift.centre, disc_normal(drift, ship->position),
                      drift.radius + scout->terrain->known.galaxy->rules->flight.standoff);
        if (space_allows(&space, out, 0) && space_clear(&zones, ship->position, out, 0)) {
            way->stretches[way->count++] = straight_to(out, 1);
            ship->position = out;
        } else {
            ship->passing = scene->solid_slots[i];
        }
    }
}

static orr_status check_passable(const Scout *scout, uint32_t slot, orr_error *error) {
    const unsigned long system = scout->ship.system + 1UL;
    if (!knows_slot(scout->terrain->known, scout->ship.system, slot))
        return REFUSE(error, ORR_UNDISCOVERED, "the route's gate in system %lu is undiscovered",
                      system);
    if (scout->scene.keys & gate_bit(slot)) return ORR_OK;
    return REFUSE(error, ORR_NO_KEY, "the route's gate in system %lu needs its key", system);
}

// Adds as many of the route's jumps as fit, and sets `complete` if that is all of them.
static orr_status add_jumps(FleetWay *way, Scout *scout, const Route *route, orr_error *error) {
    const Galaxy *galaxy = scout->terrain->known.galaxy;
    for (uint32_t hop = 1; hop < route->count; hop++) {
        const uint32_t system = scout->ship.system, lane = route->hops[hop].lane;
        const uint32_t slot = FIRST_GATE_SLOT + galaxy_gate_of(galaxy, system, lane);
        TRY(check_passable(scout, slot, error));
        TRY(plot(scout, ERRAND_JUMP, slot, error));
        if (!add_plot(way, scout)) return ORR_OK;
        const Stretch jump = way->stretches[way->count++] = lane_stretch(galaxy, system, lane);
        plan_from(scout, (Locus){route->hops[hop].system, jump.to});
        // A gate has no tether until the ship has come out of it and discovered it.
        if (scene_excess(&scout->scene, jump.to) > 0) return ORR_OK;
    }
    way->complete = true;
    return ORR_OK;
}

static orr_status add_route(FleetWay *way, Scout *scout, uint32_t to, uint32_t goal,
                            const Allocator *allocator, orr_error *error) {
    Route route;
    TRY(itinerary_find(scout->terrain->known, scout->ship.system, to, goal, allocator, &route,
                       error));
    const orr_status status = add_jumps(way, scout, &route, error);
    memory_release(allocator, route.hops);
    return status;
}

orr_status way_plan(FleetWay *way, const Terrain *terrain, Locus from, const Stop *stop,
                    uint32_t goal, const Allocator *allocator, orr_error *error) {
    Scout scout;
    scout.terrain = terrain;
    plan_from(&scout, from);
    way->planned = way->stale = way->scouted = false;
    way->complete = from.system == stop->system;
    way->origin = from;
    way->count = 0;
    leave_drift(way, &scout);
    if (!way->complete) TRY(add_route(way, &scout, stop->system, goal, allocator, error));
    if (way->complete && (stop->at_point || stop->slot != NO_INDEX)) {
        scout.ship.course.goal = stop->point;
        TRY(plot(&scout, ERRAND_REST, stop->at_point ? NO_INDEX : stop->slot, error));
        way->complete = add_plot(way, &scout);
    }
    way->planned = true;
    return ORR_OK;
}

// ---- Checking

static bool stretch_is_open(const Scout *scout, Locus from, const Stretch *stretch) {
    if (stretch->lane != NO_INDEX) {
        const Galaxy *galaxy = scout->terrain->known.galaxy;
        const uint32_t gate = galaxy_gate_of(galaxy, from.system, stretch->lane);
        return scout->scene.open & gate_bit(FIRST_GATE_SLOT + gate);
    }
    Disc solids[MAX_SOLIDS];
    const Space space = scene_space_near(&scout->scene, &scout->ship, 0, 0, solids);
    return space_allows(&space, from.point, -SLACK) && space_allows(&space, stretch->to, -SLACK) &&
           space_clear(&space, from.point, stretch->to, -SLACK);
}

bool way_is_open(const FleetWay *way, const Terrain *terrain, uint32_t first) {
    Scout scout;
    scout.terrain = terrain;
    Locus place = way_place(way, terrain->known.galaxy, first);
    for (uint32_t i = first; i < way->count; i++) {
        if (i == first || place.system != scout.ship.system) scout_from(&scout, place);
        if (!stretch_is_open(&scout, place, &way->stretches[i])) return false;
        place = place_after(terrain->known.galaxy, place, &way->stretches[i]);
    }
    return true;
}

bool place_is_open(const Terrain *terrain) {
    const Locus place = {terrain->ship->system, terrain->ship->position};
    Scout scout;
    scout.terrain = terrain;
    scout_from(&scout, place);
    const Stretch standstill = straight_to(place.point, 1);
    return stretch_is_open(&scout, place, &standstill);
}

// ---- Saving

static void walk_stretch(Stretch *stretch, const Galaxy *galaxy, uint32_t system, Codec *codec) {
    CODEC(codec, stretch->lane);
    if (stretch->lane == NO_INDEX) {
        double drag = stretch->drag;
        coordinates_walk(&stretch->to, codec);
        codec_real(codec, &drag);
        if (codec_require(codec, drag >= 1 && drag <= MAX_DRAG, "a ship's way is impossible") &&
            codec_reading(codec))
            stretch->drag = (float)drag;
    } else if (codec_reading(codec) &&
               codec_require(codec, galaxy_gate_of(galaxy, system, stretch->lane) != NO_INDEX,
                             "a ship's way takes a lane that isn't there")) {
        *stretch = lane_stretch(galaxy, system, stretch->lane);
    }
}

void way_walk(FleetWay *way, const Galaxy *galaxy, Codec *codec) {
    codec_bool(codec, &way->planned);
    if (!way->planned) return;
    codec_bool(codec, &way->complete);
    codec_bool(codec, &way->stale);
    codec_bool(codec, &way->scouted);
    CODEC(codec, way->origin.system);
    coordinates_walk(&way->origin.point, codec);
    codec_count(codec, &way->count, MAX_STRETCHES, sizeof(uint32_t));
    codec_require(codec, way->origin.system < galaxy->system_count && (way->count || way->complete),
                  "a ship's way is impossible");
    Locus place = way->origin;
    for (uint32_t i = 0; i < way->count && codec_ok(codec); i++) {
        walk_stretch(&way->stretches[i], galaxy, place.system, codec);
        if (codec_ok(codec)) place = place_after(galaxy, place, &way->stretches[i]);
    }
}
