#include "draws.h"
#include "geometry/hull.h"
#include "support/check.h"

enum { MOST = 40 };

// Every edge is as far from the nearest point as the padding, and the outline turns one way.
static void check_outline(const Vec2 *outline, uint32_t size, const Vec2 *points, uint32_t count) {
    for (uint32_t i = 0; i < size; i++) {
        const Vec2 next = outline[(i + 1) % size], edge = vec_unit(vec_sub(next, outline[i]));
        double least = INFINITY;
        for (uint32_t j = 0; j < count; j++)
            least = fmin(least, vec_cross(edge, vec_sub(points[j], outline[i])));
        assert_near(least, 0.505, 0.00501);
        assert_true(vec_cross(edge, vec_sub(outline[(i + 2) % size], next)) > -1e-9);
    }
}

TEST(the_outline_is_convex_and_pads_every_point) {
    for (uint64_t seed = 0; seed < 3000; seed++) {
        Random random = {seed};
        const uint32_t count = 1 + random_below(&random, seed % 2 ? MOST : 4);
        Vec2 points[MOST], outline[MOST + HULL_ROUNDING];
        for (uint32_t i = 0; i < count; i++) {
            const Vec2 any = draw_near(&random, (Disc){{0, 0}, 3}, 0, 1);
            const Vec2 on_lattice = {floor(any.x), floor(any.y)}, in_line = {any.x, 0.3 * any.x};
            points[i] = (Vec2[]){any, on_lattice, in_line}[seed % 3];
        }
        const uint32_t size = hull_pad(points, hull_corners(points, count), 0.5, outline);
        check_outline(outline, size, points, count);
    }
}

TEST(corners_leave_out_repeats_and_points_on_edges) {
    Vec2 points[] = {{1, 1}, {2, 2}, {0, 1}, {0, 2}, {1, 0}, {2, 0}, {0, 0}, {2, 2}, {0, 0}};
    const Vec2 corners[] = {{0, 0}, {2, 0}, {2, 2}, {0, 2}};
    assert_int_equal(hull_corners(points, 9), 4);
    assert_memory_equal(points, corners, sizeof corners);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_outline_is_convex_and_pads_every_point),
        cmocka_unit_test(corners_leave_out_repeats_and_points_on_edges),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
