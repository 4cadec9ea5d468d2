/** @file
 * The exact geometry of a union of discs, such as a player's tethers. It needs no world.
 *
 * The union is closed, so its boundary belongs to it. Angles are in radians, from the x axis toward
 * the y axis. A union never changes, and any number of threads may query one at once.
 * Coordinates and radii are within 1e12 of zero.
 */
#ifndef ORRERY_GEOMETRY_H
#define ORRERY_GEOMETRY_H

#include <orrery/view.h>

/** A union of discs. */
typedef struct orr_union orr_union;

/** A place on the map, or in a system. */
typedef struct orr_point {
    double x; /**< Its distance east. */
    double y; /**< Its distance south. */
} orr_point;

/** A disc with its rim. This struct never grows. */
typedef struct orr_disc {
    double x;      /**< Its centre. */
    double y;      /**< Its centre. */
    double radius; /**< 0 or more. */
} orr_disc;

/** A place on a union's boundary. This struct never grows. */
typedef struct orr_boundary_point {
    double x;          /**< The place. */
    double y;          /**< The place. */
    double normal_x;   /**< A unit vector out of the union. */
    double normal_y;   /**< A unit vector out of the union. */
    double distance;   /**< From the point that was asked about, or from the segment's start. */
    uint32_t disc;     /**< Whose rim it is on, counting from 1, or 0 if there is no such place. */
    uint32_t reserved; /**< 0. */
} orr_boundary_point;

/** A part of one disc's rim that no other disc covers. */
typedef struct orr_arc {
    double x;          /**< The disc's centre. */
    double y;          /**< The disc's centre. */
    double radius;     /**< The disc's radius. */
    double start;      /**< The angle at which it starts, from -pi to pi. */
    double sweep;      /**< The angle that it adds to `start`, which is 2 pi for a whole rim. */
    uint32_t disc;     /**< Counting from 1. Of identical discs, it is the first. */
    uint32_t reserved; /**< 0. */
} orr_arc;

/** Builds the union of up to 1,024 discs, which it copies. With none, the union is empty.
 * `allocator` may be NULL for `malloc`. */
ORR_API orr_status orr_union_create(const orr_disc *discs, uint32_t count,
                                    const orr_allocator *allocator, orr_union **shape,
                                    orr_error *error);

/** Frees a union. NULL is ignored. */
ORR_API void orr_union_free(orr_union *shape);

/** Returns 1 if the point is in the union or on its boundary, and otherwise 0, as for NULL or NaN.
 */
ORR_API int32_t orr_union_contains(const orr_union *shape, double x, double y);

/** Returns the union's area, or 0 for NULL. */
ORR_API double orr_union_area(const orr_union *shape);

/** Finds the place on the boundary that is nearest to a point, which may be inside or outside.
 * Only an empty union has none. At a corner, the normal points from the point to the corner. */
ORR_API orr_status orr_union_nearest(const orr_union *shape, double x, double y,
                                     orr_boundary_point *nearest, orr_error *error);

/** Finds where a segment first leaves the union. `first->disc` is 0 if it stays inside. One that
 * starts outside leaves at its start, by the nearest disc. An empty union is refused. */
ORR_API orr_status orr_union_first_exit(const orr_union *shape, double from_x, double from_y,
                                        double to_x, double to_y, orr_boundary_point *first,
                                        orr_error *error);

/** Lists the boundary, that of any holes included, as rows of #orr_arc in the order of the discs.
 */
ORR_API orr_status orr_union_arcs(const orr_union *shape, orr_rows *rows, orr_error *error);

#endif
