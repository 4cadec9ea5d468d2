#include "world/lookup/map.h"

#include "progress/discovery.h"

orr_status find_system(const Galaxy *galaxy, orr_id id, uint32_t *system, orr_error *error) {
    *system = id_index(id, ID_SYSTEM);
    if (*system < galaxy->system_count) return ORR_OK;
    return REFUSE(error, ORR_NOT_FOUND, "there is no system %llu: they run from 1 to %lu",
                  (unsigned long long)id, (unsigned long)galaxy->system_count);
}

orr_status find_lane(const Galaxy *galaxy, orr_id id, uint32_t *lane, orr_error *error) {
    *lane = id_index(id, ID_LANE);
    if (*lane < galaxy->lane_count) return ORR_OK;
    return REFUSE(error, ORR_NOT_FOUND, "%llu is not a lane", (unsigned long long)id);
}

orr_status find_viewed_system(const View *view, uint32_t *system) {
    if (!view->query->target) return ORR_OK;
    return find_system(view->world->galaxy, view->query->target, system, view->error);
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

orr_status check_body_kind(const Body *body, orr_id id, uint32_t kinds, const char *wanted,
                           orr_error *error) {
    if (kinds >> body->kind & 1) return ORR_OK;
    return REFUSE(error, ORR_WRONG_TARGET, "%llu is not %s", (unsigned long long)id, wanted);
}
