#include "world/map_query.h"

const Choices zone_choices =
    CHOICES(orr_zone, {ORR_ZONE_NEAR, "near"}, {ORR_ZONE_MIDDLE, "middle"}, {ORR_ZONE_FAR, "far"});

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
