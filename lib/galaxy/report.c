#include "galaxy/report.h"

#include "galaxy/looks.h"
#include "galaxy/names.h"
#include "galaxy/orbits.h"
#include "galaxy/well.h"

#include <string.h>

// Rows number entries from 1, and NO_INDEX wraps round to their 0 for none.
static uint32_t item(uint32_t index) {
    return index + 1;
}

static void report_suns(const Galaxy *galaxy, uint32_t system, orr_system *row) {
    const Rules *rules = galaxy->rules;
    const Suns suns = system_suns(galaxy, system);
    row->star_class = item(suns.star_class);
    row->star_color = rules->star_classes.items[suns.star_class].color;
    row->stars = suns.count;
    const Well well = system_well(galaxy, system);
    row->horizon = well.horizon;
    row->well = well.radius;
    row->nebula = item(suns.nebula);
    if (row->nebula) row->nebula_color = rules->systems.stars.nebula_hues.items[suns.nebula];
}

static void report_people(const Galaxy *galaxy, uint32_t system, orr_system *row) {
    Layout layout;
    system_layout(galaxy, system, &layout);
    Claim claim;
    system_claim(galaxy, system, &layout, &claim);
    row->territory = item(claim.territory);
    row->rival = item(claim.rival);
    row->contested = claim.rival != NO_INDEX;
    if (claim.claimed) {
        row->faction = row->territory;
        row->faction_strength = claim.strength;
    }
    int64_t populations[MAX_SITES];
    row->population = site_populations(galaxy, system, &layout, populations);
}

void report_system(const Galaxy *galaxy, uint32_t system, orr_system *row) {
    const Archetype *type = system_archetype(galaxy, system);
    const double depth = galaxy_depth(galaxy, system);
    const Vec2 centre = galaxy_space_place(galaxy, system, (Vec2){0, 0});
    *row = (orr_system){.id = system_id(system),
                        .x = galaxy->stars[system].x,
                        .y = galaxy->stars[system].y,
                        .d = depth,
                        .type = item(galaxy->archetypes[system]),
                        .zone = zone_at_depth(depth),
                        .barren = galaxy->barren[system],
                        .color = type->color,
                        .gates = galaxy_gate_count(galaxy, system),
                        .pulse = type->pulse,
                        .hazard = type->hazard,
                        .space_x = centre.x,
                        .space_y = centre.y};
    report_suns(galaxy, system, row);
    report_people(galaxy, system, row);
    system_name(galaxy, system, row->name);
}

static void report_sites(const Galaxy *galaxy, uint32_t system, const Layout *layout,
                         orr_object *rows) {
    Claim claim;
    int64_t populations[MAX_SITES];
    Text names[MAX_SITES];
    system_claim(galaxy, system, layout, &claim);
    site_populations(galaxy, system, layout, populations);
    site_names(galaxy, system, layout, &claim, names);
    for (uint32_t i = 0; i < layout->site_count; i++) {
        rows[i].settlement = layout->sites[i].settlement;
        rows[i].port = site_is_port(&layout->sites[i]);
        rows[i].population = populations[i];
        rows[i].owner = item(claim.owners[i]);
        memcpy(rows[i].name, names[i], strlen(names[i]));
    }
}

static void report_planets(const Galaxy *galaxy, uint32_t system, const Layout *layout,
                           orr_object *rows) {
    PlanetLooks looks[MAX_SITES];
    planet_looks(galaxy, system, layout, looks);
    for (uint32_t i = 0; i < layout->planet_count; i++) {
        rows[i].planet_class = item(layout->sites[i].planet_class);
        rows[i].habitable = layout->sites[i].habitable;
        rows[i].moons = looks[i].moons;
        rows[i].belt = looks[i].belt;
        rows[i].face = looks[i].face;
    }
}

static void report_gates(const Galaxy *galaxy, uint32_t system, const Layout *layout,
                         orr_object *rows) {
    const Link *links = galaxy_links(galaxy, system);
    for (uint32_t i = 0; i < layout->gate_count; i++) {
        rows[i].to = system_id(links[i].to);
        rows[i].lane = lane_id(links[i].lane);
        rows[i].facing = vec_angle(layout->gates[i].facing);
        gate_name(galaxy, system, i, rows[i].name);
    }
}

uint32_t report_objects(const Galaxy *galaxy, uint32_t system, int64_t now,
                        orr_object rows[MAX_BODIES]) {
    Layout layout;
    Bodies bodies;
    system_layout(galaxy, system, &layout);
    system_bodies(galaxy, system, &layout, &bodies);
    for (uint32_t i = 0; i < bodies.count; i++) {
        const Body *body = &bodies.items[i];
        const Vec2 place = body_place(galaxy, system, body, now);
        const Vec2 in_space = galaxy_space_place(galaxy, system, place);
        rows[i] = (orr_object){.id = object_id(system, body->slot),
                               .system = system_id(system),
                               .anchor = object_id(system, body->anchor),
                               .x = place.x,
                               .y = place.y,
                               .space_x = in_space.x,
                               .space_y = in_space.y,
                               .radius = body->radius,
                               .kind = body->kind};
        if (body->kind == ORR_OBJECT_ASTEROIDS)
            cluster_name(galaxy, system, body->slot - FIRST_CLUSTER_SLOT, rows[i].name);
        if (body->kind == ORR_OBJECT_DERELICT)
            memcpy(rows[i].name, galaxy->rules->raids.derelicts.name,
                   strlen(galaxy->rules->raids.derelicts.name));
    }
    report_sites(galaxy, system, &layout, rows);
    report_planets(galaxy, system, &layout, rows);
    report_gates(galaxy, system, &layout, rows + layout.site_count);
    return bodies.count;
}
