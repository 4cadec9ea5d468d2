// Going through the systems or the lanes in a rectangle of the map, in order of index, at a cost
// that follows the rectangle's size and not the galaxy's.
#ifndef ORRERY_GALAXY_AREA_H
#define ORRERY_GALAXY_AREA_H

#include "galaxy/galaxy.h"
#include "geometry/segment.h"

typedef struct AreaScan {
    const Galaxy *galaxy;
    Box area;
    GridScan stars;
    uint32_t lane, lanes_end;
} AreaScan;

static inline AreaScan systems_in(const Galaxy *galaxy, Box area) {
    return (AreaScan){.galaxy = galaxy, .area = area, .stars = grid_scan(&galaxy->grid, area)};
}

static inline bool next_system(AreaScan *scan, uint32_t *system) {
    while (grid_next(&scan->stars, system))
        if (box_holds(scan->area, scan->galaxy->stars[*system])) return true;
    return false;
}

// A lane is in the area if any part of it is.
static inline AreaScan lanes_in(const Galaxy *galaxy, Box area) {
    const GridScan ends = grid_scan(&galaxy->grid, box_grown(area, galaxy->longest_lane));
    return (AreaScan){.galaxy = galaxy, .area = area, .stars = ends};
}

// The first lane whose lower end is `system` or later.
static inline uint32_t first_lane_from(const Galaxy *galaxy, uint32_t system) {
    for (; system < galaxy->system_count; system++)
        for (uint32_t i = galaxy->first_link[system]; i < galaxy->first_link[system + 1]; i++)
            if (galaxy->links[i].to > system) return galaxy->links[i].lane;
    return galaxy->lane_count;
}

static inline bool next_lane(AreaScan *scan, uint32_t *lane) {
    const Galaxy *galaxy = scan->galaxy;
    for (;;) {
        while (scan->lane < scan->lanes_end) {
            const Lane *ends = &galaxy->lanes[ *lane = scan->lane++];
            const Segment line = {galaxy->stars[ends->a], galaxy->stars[ends->b]};
            if (segment_meets_box(line, scan->area)) return true;
        }
        if (!grid_next_band(&scan->stars)) return false;
        scan->lane = first_lane_from(galaxy, scan->stars.at);
        scan->lanes_end = first_lane_from(galaxy, scan->stars.end);
    }
}

#endif
