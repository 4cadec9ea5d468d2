#include "reach.h"

static bool overlaps(const orr_tether *disc, double x, double y, double radius) {
    const double east = x - disc->x, south = y - disc->y, span = disc->radius + radius;
    return east * east + south * south < span * span;
}

// The discs that are joined to the ship are moved to the front as they are found.
bool is_joined(Cockpit *cockpit, const orr_object *object) {
    orr_tether discs[1 + MOST_OBJECTS] = {
        {.x = cockpit->ship.x, .y = cockpit->ship.y, .radius = 1}};
    const orr_rows rows = {.stride = sizeof *discs, .capacity = MOST_OBJECTS, .data = discs + 1};
    const size_t count = 1 + cockpit_read(cockpit, QUESTION(ORR_VIEW_TETHERS), rows);
    for (size_t joined = 1, next = 0; next < joined; next++) {
        if (overlaps(&discs[next], object->x, object->y, object->radius)) return true;
        for (size_t i = joined; i < count; i++) {
            const orr_tether disc = discs[i];
            if (!overlaps(&discs[next], disc.x, disc.y, disc.radius)) continue;
            discs[i] = discs[joined];
            discs[joined++] = disc;
        }
    }
    return count == 1;
}

bool may_fly_to(Cockpit *cockpit, uint32_t command, const orr_object *object) {
    return cockpit_may(cockpit, ORDER(command, .target = object->id)) && is_joined(cockpit, object);
}
