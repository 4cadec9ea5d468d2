#include "world/lookup/map.h"

#include "progress/discovery.h"
#include "world/play/progress.h"

const Choices zone_choices =
    CHOICES(orr_zone, {ORR_ZONE_NEAR, "near"}, {ORR_ZONE_MIDDLE, "middle"}, {ORR_ZONE_FAR, "far"});

const Choices closure_choices =
    CHOICES(orr_lane_closure, {ORR_CLOSED_TO_SHIPS, "ships"}, {ORR_CLOSED_TO_NEWS, "news"});

const Choices gate_state_choices =
    CHOICES(orr_gate_state, {ORR_GATE_STATE_OPERATIONAL, "operational"},
            {ORR_GATE_STATE_DORMANT, "dormant"}, {ORR_GATE_STATE_BROKEN, "broken"});

const Choices goal_choices = CHOICES(orr_route_goal, {ORR_ROUTE_FEWEST_JUMPS, "fewest_jumps"},
                                     {ORR_ROUTE_FASTEST, "fastest"}, {ORR_ROUTE_SAFEST, "safest"});

const Choices object_kind_choices =
    CHOICES(orr_object_kind, {ORR_OBJECT_HOME, "home"}, {ORR_OBJECT_PLANET, "planet"},
            {ORR_OBJECT_STATION, "station"}, {ORR_OBJECT_GATE, "gate"},
            {ORR_OBJECT_ASTEROIDS, "asteroids"}, {ORR_OBJECT_DERELICT, "derelict"});

orr_status find_system(const Galaxy *galaxy, orr_id id, uint32_t *system, orr_error *error) {
    *system = id_index(id, ID_SYSTEM);
    if (*system < galaxy->system_count) return ORR_OK;
    return REFUSE(error, ORR_NOT_FOUND, "there is no system %llu: they run from 1 to %lu",
                  (unsigned long long)id, (unsigned long)galaxy->system_count);
}

orr_status find_place(const View *view, Place *place) {
    const Galaxy *galaxy = view->world->galaxy;
    const orr_query *query = view->query;
    const Box area = {query->left, query->top, query->right, query->bottom};
    const bool has_area = area.left != 0 || area.top != 0 || area.right != 0 || area.bottom != 0;
    *place = (Place){NO_INDEX, area, !has_area && !query->target};
    if (has_area && query->target)
        return REFUSE(view->error, ORR_INVALID_ARGUMENT, "give a target or an area, not both");
    if (area.left > area.right || area.top > area.bottom)
        return REFUSE(view->error, ORR_INVALID_ARGUMENT,
                      "an area's left can't be more than its right, or its top than its bottom");
    if (place->everything) place->area = (Box){0, 0, galaxy->width, galaxy->height};
    if (query->target) {
        TRY(find_system(galaxy, query->target, &place->system, view->error));
        place->area = box_of(galaxy->stars[place->system], galaxy->stars[place->system]);
    }
    return ORR_OK;
}

bool may_see_contents(const View *view, uint32_t system) {
    return view->player == NO_INDEX || knows_system(view_knowledge(view), system);
}

const RowType hop_row =
    ROW_TYPE(orr_hop, COLUMN(orr_hop, system, ID, "The system."),
             COLUMN(orr_hop, lane, ID, "The lane that leads into it, or 0 at the start."),
             COLUMN(orr_hop, seconds, REAL, "The time from the first gate."),
             COLUMN(orr_hop, danger, REAL, "The sum of dangers from the start."));

orr_status find_viewed_contents(const View *view, uint32_t *system, uint32_t *known) {
    const orr_id asked = view->query->target;
    const bool inspector = view->player == NO_INDEX;
    if (asked || inspector)
        TRY(find_system(view->world->galaxy, asked, system, view->error));
    else
        *system = view->world->players.items[view->player].flagship.system;
    *known = inspector ? UINT32_MAX : known_slots(view_knowledge(view), *system);
    if (may_see_contents(view, *system)) return ORR_OK;
    return REFUSE(view->error, ORR_NOT_VISITED, "system %llu has not been visited",
                  (unsigned long long)asked);
}

void emit_route(const View *view, const Route *route) {
    for (const Hop *hop = route->hops; hop < route->hops + route->count; hop++) {
        const orr_hop row = {.system = system_id(hop->system),
                             .lane = hop == route->hops ? 0 : lane_id(hop->lane),
                             .seconds = hop->seconds,
                             .danger = hop->danger};
        EMIT(view->rows, row);
    }
    memory_release(&view->world->host.allocator, route->hops);
}
