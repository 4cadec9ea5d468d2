#include "progress/discovery.h"

#include "galaxy/orbits.h"

bool knows_system(Knowledge known, uint32_t system) {
    return !known.galaxy->rules->discovery.enabled || record_of(known, system);
}

uint32_t known_slots(Knowledge known, uint32_t system) {
    if (!known.galaxy->rules->discovery.enabled) return UINT32_MAX;
    const SystemRecord *record = record_of(known, system);
    return record ? record->found : 0;
}

NavPoints nav_points(Knowledge known, uint32_t system) {
    Layout layout;
    system_layout(known.galaxy, system, &layout);
    const uint32_t found = known_slots(known, system);
    NavPoints points = {.count = layout.site_count + layout.gate_count};
    for (uint32_t site = 0; site < layout.site_count; site++) points.missing += ~found >> site & 1;
    for (uint32_t gate = 0; gate < layout.gate_count; gate++)
        points.missing += ~found >> (FIRST_GATE_SLOT + gate) & 1;
    return points;
}

void discover(const Career *career, uint32_t system, const Body *body) {
    const Knowledge known = knowledge_of(career);
    if (knows_slot(known, system, body->slot)) return;
    SystemRecord *record = table_find(&career->progress->systems, system);
    record->found |= 1U << body->slot;
    const Vec2 place = body_place(career->galaxy, system, body, career->now);
    career_tell(career, (orr_event){.kind = ORR_EVENT_DISCOVERED,
                                    .target = object_id(system, body->slot),
                                    .x = place.x,
                                    .y = place.y});
    if (body->slot >= FIRST_CLUSTER_SLOT) return; // it is no NAV point
    // Research can tether each planet as it is found, and a gate that needs no key has a disc too.
    if (body->kind == ORR_OBJECT_GATE
            ? !career->galaxy->rules->keys.enabled || career->progress->grants.keys
            : record->grants.tether_level || career->progress->grants.tether_level)
        *career->refit = true;
    if (nav_points(known, system).missing == 0)
        career_tell(career,
                    (orr_event){.kind = ORR_EVENT_SYSTEM_SURVEYED, .target = system_id(system)});
}

static bool passes_within(Vec2 from, Vec2 to, Vec2 point, double distance) {
    const Vec2 path = vec_sub(to, from);
    const double along = vec_dot(vec_sub(point, from), path), length = vec_dot(path, path);
    const Vec2 nearest = along <= 0        ? from
                         : along >= length ? to
                                           : vec_add(from, vec_scale(path, along / length));
    const Vec2 gap = vec_sub(point, nearest);
    return vec_dot(gap, gap) <= distance * distance;
}

void discover_along(const Career *career, uint32_t system, const Bodies *bodies, Vec2 from,
                    Vec2 to) {
    const uint32_t found = known_slots(knowledge_of(career), system);
    const double range = career->galaxy->rules->discovery.range;
    // No body whose place at tick 0 is farther than this from the ship can have come within range.
    const double reach = range + career->galaxy->rules->systems.clusters.drift +
                         fabs(to.x - from.x) + fabs(to.y - from.y) + 1;
    for (const Body *body = bodies->items; body < bodies->items + bodies->count; body++)
        if (!(found >> body->slot & 1) && vec_nearer(to, body->position, body->radius + reach) &&
            passes_within(from, to, body_place(career->galaxy, system, body, career->now),
                          body->radius + range))
            discover(career, system, body);
}
