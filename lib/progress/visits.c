#include "progress/visits.h"

#include "progress/discovery.h"
#include "progress/research.h"

void visit_system(const Career *career, uint32_t system) {
    SystemRecord *record = table_put(&career->progress->systems, system);
    if (record->visited) return;
    record->visited = true;
    record->first_tick = career->now;
    career_tell(career, (orr_event){.kind = ORR_EVENT_SYSTEM_VISITED,
                                    .target = system_id(system),
                                    .amount = ++career->progress->visited});
    research_grant_known(career, system);
}

void look_around(const Career *career, uint32_t system, Vec2 place, uint32_t slot) {
    Bodies bodies;
    find_bodies(career->galaxy, system, &bodies);
    for (const Body *body = bodies.items; body < bodies.items + bodies.count; body++)
        if (body->slot == slot) discover(career, system, body);
    discover_along(career, system, &bodies, place, place);
}

void reveal_system(const Career *career, uint32_t system, uint32_t slot) {
    table_put(&career->progress->systems, system);
    Bodies bodies;
    find_bodies(career->galaxy, system, &bodies);
    for (const Body *body = bodies.items; body < bodies.items + bodies.count; body++)
        if (slot == NO_INDEX || body->slot == slot) discover(career, system, body);
}
