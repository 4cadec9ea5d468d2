#include "galaxy/galaxy.h"

#include <math.h>

const Galaxy *galaxy_share(const Galaxy *galaxy) {
    references_add(&galaxy->references);
    return galaxy;
}

void galaxy_release(const Galaxy *galaxy) {
    if (!galaxy || !references_drop(&galaxy->references)) return;
    Galaxy *last = (Galaxy *)galaxy;
    const Allocator allocator = last->allocator;
    rules_release(last->rules);
    grid_free(&last->grid, &allocator);
    block_release(&last->block, &allocator);
    memory_release(&allocator, last);
}

// The share of an axis that is nearer the origin than a place is. From a corner that is the plain
// distance, and from anywhere else it still makes the zones equal in area.
static double share_nearer(double place, double origin) {
    const double distance = fabs(place - origin);
    return MIN(distance, origin) + MIN(distance, 1 - origin);
}

double galaxy_depth(const Galaxy *galaxy, uint32_t system) {
    const Star star = galaxy->stars[system];
    return (share_nearer(star.x / galaxy->width, galaxy->origin.x) +
            share_nearer(star.y / galaxy->height, galaxy->origin.y)) /
           2;
}

enum orr_zone zone_at_depth(double depth) {
    return (enum orr_zone)(ORR_ZONE_NEAR + (depth >= 0.408) + (depth >= 0.592));
}
