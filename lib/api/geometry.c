#include "api/rows.h"
#include "base/memory.h"
#include "base/sized.h"
#include "geometry/disc_union.h"

#include <orrery/geometry.h>

#define MAX_EXTENT 1e12

struct orr_union {
    Allocator allocator;
    DiscUnion view;
    Disc discs[]; // and then the arcs
};

static orr_status check_point(double x, double y, orr_error *error) {
    if (fabs(x) <= MAX_EXTENT && fabs(y) <= MAX_EXTENT) return ORR_OK;
    return REFUSE(error, ORR_INVALID_ARGUMENT,
                  "a point's x and y must be numbers from -1e12 to 1e12");
}

static orr_status check_discs(const orr_disc *discs, uint32_t count, orr_error *error) {
    if (count > MAX_UNION_DISCS)
        return REFUSE(error, ORR_LIMIT_EXCEEDED, "a union has at most %d discs, not %u",
                      MAX_UNION_DISCS, (unsigned)count);
    if (count > 0) REQUIRE(discs, error);
    for (unsigned i = 0; i < count; i++) {
        if (check_point(discs[i].x, discs[i].y, NULL) != ORR_OK)
            return REFUSE(error, ORR_INVALID_ARGUMENT,
                          "the x and y of disc %u must be numbers from -1e12 to 1e12", i + 1);
        if (!(discs[i].radius >= 0 && discs[i].radius <= MAX_EXTENT))
            return REFUSE(error, ORR_INVALID_ARGUMENT,
                          "the radius of disc %u must be a number from 0 to 1e12", i + 1);
    }
    return ORR_OK;
}

orr_status orr_union_create(const orr_disc *discs, uint32_t count, const orr_allocator *allocator,
                            orr_union **shape, orr_error *error) {
    REQUIRE(shape, error);
    *shape = NULL;
    Allocator ours;
    TRY(allocator_read(&ours, allocator, error));
    TRY(check_discs(discs, count, error));
    orr_union *made =
        memory_take(&ours, 1, sizeof *made + count * (sizeof(Disc) + ARCS_PER_DISC * sizeof(Arc)));
    if (!made) return OUT_OF_MEMORY(error, "a union of discs");
    made->allocator = ours;
    for (uint32_t i = 0; i < count; i++)
        made->discs[i] = (Disc){{discs[i].x, discs[i].y}, discs[i].radius};
    made->view = union_build(made->discs, count, (void *)(made->discs + count));
    *shape = made;
    return ORR_OK;
}

void orr_union_free(orr_union *shape) {
    if (!shape) return;
    const Allocator allocator = shape->allocator;
    memory_release(&allocator, shape);
}

int32_t orr_union_contains(const orr_union *shape, double x, double y) {
    return shape && union_holds(&shape->view, (Vec2){x, y});
}

double orr_union_area(const orr_union *shape) {
    return shape ? union_area(&shape->view) : 0;
}

static orr_boundary_point published(BoundaryPoint found) {
    return (orr_boundary_point){found.point.x,
                                found.point.y,
                                found.normal.x,
                                found.normal.y,
                                found.distance,
                                found.disc + 1,
                                0};
}

orr_status orr_union_nearest(const orr_union *shape, double x, double y,
                             orr_boundary_point *nearest, orr_error *error) {
    REQUIRE(shape, error);
    REQUIRE(nearest, error);
    TRY(check_point(x, y, error));
    *nearest = shape->view.arc_count ? published(union_nearest(&shape->view, (Vec2){x, y}))
                                     : (orr_boundary_point){0};
    return ORR_OK;
}

orr_status orr_union_first_exit(const orr_union *shape, double from_x, double from_y, double to_x,
                                double to_y, orr_boundary_point *first, orr_error *error) {
    REQUIRE(shape, error);
    REQUIRE(first, error);
    TRY(check_point(from_x, from_y, error));
    TRY(check_point(to_x, to_y, error));
    if (shape->view.disc_count == 0)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "the union is empty, so nothing can leave it");
    BoundaryPoint found;
    const bool leaves =
        union_first_exit(&shape->view, (Vec2){from_x, from_y}, (Vec2){to_x, to_y}, &found);
    *first = leaves ? published(found) : (orr_boundary_point){0};
    return ORR_OK;
}

orr_status orr_union_arcs(const orr_union *shape, orr_rows *rows, orr_error *error) {
    REQUIRE(shape, error);
    RowSink sink;
    TRY(open_rows(rows, &sink, error));
    for (uint32_t i = 0; i < shape->view.arc_count; i++) {
        const orr_arc row = union_arc_row(&shape->view, i);
        EMIT(&sink, row);
    }
    close_rows(rows, &sink);
    return ORR_OK;
}
