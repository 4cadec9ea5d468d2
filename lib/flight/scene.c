#include "flight/scene.h"

// No other star is as near to a place within this many minimum spacings of a system's own.
#define OWN_REALM 0.49

static void find_drifters(Scene *scene, const Galaxy *galaxy, uint32_t system) {
    scene->drifter_count = 0;
    if (!clusters_drift(galaxy->rules)) return;
    for (uint32_t i = scene->site_count + scene->gate_count; i < scene->bodies.count; i++) {
        const Body *cluster = &scene->bodies.items[i];
        if (cluster->kind != ORR_OBJECT_ASTEROIDS) continue;
        scene->drifters[scene->drifter_count++] = (Drifter){
            cluster_orbit(galaxy, system, cluster), cluster->radius + galaxy->rules->ship.radius};
    }
}

void scene_enter(Scene *scene, const Galaxy *galaxy, uint32_t system) {
    Layout layout;
    system_layout(galaxy, system, &layout);
    system_bodies(galaxy, system, &layout, &scene->bodies);
    scene->well = system_well(galaxy, system);
    scene->site_count = layout.site_count;
    scene->gate_count = layout.gate_count;
    find_drifters(scene, galaxy, system);
}

static void add_tether(Scene *scene, const Rules *rules, Vec2 centre, Tether tether) {
    scene->zones[scene->tether_count] =
        (Disc){centre, tether_radius(&rules->tethers, tether.level)};
    scene->tethers[scene->tether_count++] = tether;
}

static void find_zones(Scene *scene, const Rules *rules, const Ship *ship,
                       const Clearance *clearance) {
    scene->tether_count = 0;
    scene->zone_count = 1;
    scene->zones[0] = (Disc){{0, 0}, rules->flight.edge};
    if (!rules->tethers.enabled) return;
    const uint8_t tethered_gates = clearance->keys | clearance->anchors;
    for (uint32_t i = 0; i < scene->site_count + scene->gate_count; i++) {
        const Body *body = &scene->bodies.items[i];
        const uint32_t level = i < scene->site_count ? clearance->tethers[i]
                                                     : (tethered_gates & gate_bit(body->slot)) != 0;
        if (level) add_tether(scene, rules, body->position, (Tether){body->slot, level});
    }
    if (ship->moored) add_tether(scene, rules, ship->mooring, (Tether){NO_INDEX, 1});
    scene->zone_count = scene->tether_count;
}

static void add_solid(Scene *scene, uint32_t slot, Disc disc) {
    scene->solids[scene->solid_count] = disc;
    scene->solid_slots[scene->solid_count++] = (uint8_t)slot;
}

static Disc swept_by(const Drifter *drifter) {
    return (Disc){orbit_centre(&drifter->orbit), drifter->radius + drifter->orbit.radius};
}

static void find_solids(Scene *scene, double ship_radius) {
    scene->solid_count = 0;
    for (uint32_t i = 0; i < scene->bodies.count; i++) {
        const Body *body = &scene->bodies.items[i];
        if (body->kind == ORR_OBJECT_GATE && scene->open & gate_bit(body->slot)) continue;
        const Drifter *drifter = scene_drifter(scene, body->slot);
        add_solid(scene, body->slot,
                  drifter ? swept_by(drifter) : (Disc){body->position, body->radius + ship_radius});
    }
    if (scene->well.horizon > 0)
        add_solid(scene, HORIZON_SLOT, (Disc){{0, 0}, scene->well.horizon + ship_radius});
}

void scene_fit_with(Scene *scene, const Rules *rules, const Ship *ship, const Clearance *clearance,
                    uint32_t shut) {
    const bool roams = rules->space.enabled && !rules->tethers.enabled;
    scene->realm = (Disc){{0, 0}, roams ? OWN_REALM * rules->space.scale : INFINITY};
    scene->calm = (Disc){{0, 0}, 0};
    scene->keys = clearance->keys;
    scene->open = (uint8_t)(scene->keys & ~shut & ((1U << scene->gate_count) - 1));
    find_zones(scene, rules, ship, clearance);
    find_solids(scene, rules->ship.radius);
}

void scene_fit(Scene *scene, const Galaxy *galaxy, const Ship *ship, const Clearance *clearance,
               const LaneLog *lanes, int64_t now) {
    uint32_t shut = 0;
    for (uint32_t gate = 0; gate < scene->gate_count; gate++) {
        const uint32_t lane = galaxy_links(galaxy, ship->system)[gate].lane;
        if (lane_state_at(lanes, galaxy, lane, now).closures & ORR_CLOSED_TO_SHIPS)
            shut |= 1U << gate;
    }
    scene_fit_with(scene, galaxy->rules, ship, clearance, shut);
}

const Body *scene_body(const Scene *scene, uint32_t slot) {
    for (uint32_t i = 0; i < scene->bodies.count; i++)
        if (scene->bodies.items[i].slot == slot) return &scene->bodies.items[i];
    return NULL;
}

Disc scene_solid_at(const Scene *scene, uint32_t index, int64_t now) {
    const Drifter *drifter = scene_drifter(scene, scene->solid_slots[index]);
    return drifter ? drifter_at(drifter, now) : scene->solids[index];
}

Disc scene_wide_solid(const Scene *scene, uint32_t index) {
    if (scene->solid_slots[index] != HORIZON_SLOT) return scene->solids[index];
    return disc_grown(scene->solids[index], scene->well.radius - scene->well.horizon);
}

// A cluster that passes through the ship shrinks to nothing, so the solids keep their indices.
Space scene_space_near(const Scene *scene, const Ship *ship, int64_t now, double reach,
                       Disc solids[MAX_SOLIDS]) {
    const Vec2 place = ship_position(ship, now);
    for (uint32_t i = 0; i < scene->solid_count; i++) {
        solids[i] = scene->solids[i];
        if (vec_nearer(place, solids[i].centre, solids[i].radius + reach + 1))
            solids[i] = scene_solid_at(scene, i, now);
        // A schedule keeps clear of whole drifts, except for one that the ship starts in.
        const bool spared = ship->on_schedule && scene_drifter(scene, scene->solid_slots[i]);
        if (spared || scene->solid_slots[i] == ship->passing) solids[i].radius = 0;
    }
    return (Space){scene->zones, solids, scene->zone_count, scene->solid_count};
}

double scene_excess(const Scene *scene, Vec2 point) {
    if (scene->zone_count == 0) return INFINITY;
    return -disc_depth(scene->zones[discs_deepest(scene->zones, scene->zone_count, point)], point);
}

// The zones that are joined to the start are moved to the front as they are found.
double scene_excess_from(const Scene *scene, Vec2 start, Vec2 point) {
    Disc zones[1 + MAX_TETHERS] = {{start, SKIN}};
    memcpy(zones + 1, scene->zones, scene->zone_count * sizeof *zones);
    uint32_t joined = 1;
    for (uint32_t next = 0; next < joined; next++)
        for (uint32_t i = joined; i <= scene->zone_count; i++) {
            const Disc zone = zones[i];
            if (disc_depth(zones[next], zone.centre) + zone.radius <= 0) continue;
            zones[i] = zones[joined];
            zones[joined++] = zone;
        }
    return -disc_depth(zones[discs_deepest(zones, joined, point)], point);
}

Vec2 berth_beside(const Rules *rules, const Body *body, Vec2 direction) {
    return vec_along(body->position, direction,
                     body->radius + rules->ship.radius + rules->flight.standoff);
}
