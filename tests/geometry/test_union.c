#include "base/memory.h"
#include "draws.h"
#include "support/check.h"

#include <orrery/geometry.h>

#include <string.h>

enum { MOST = 24, RIM_SAMPLES = 360 };

typedef struct Case {
    Disc discs[MOST];
    Space space;
    orr_union *shape;
    orr_arc arcs[6 * MOST];
    uint64_t arc_count;
} Case;

static orr_union *union_of(const orr_disc *discs, uint32_t count) {
    orr_union *shape;
    assert_int_equal(orr_union_create(discs, count, NULL, &shape, NULL), ORR_OK);
    return shape;
}

// Odd seeds lie on a small lattice, full of tangent, nested and identical discs and triple points.
static void draw_case(Case *c, Random *random, uint64_t seed) {
    const uint32_t count = 1 + random_below(random, MOST);
    orr_disc discs[MOST];
    draw_zones(random, c->discs, count);
    for (uint32_t i = 0; i < count; i++) {
        if (seed % 2) {
            c->discs[i].centre.x = 1000.1 * random_below(random, 9);
            c->discs[i].centre.y = 1000.1 * random_below(random, 9);
            c->discs[i].radius = 1000.1 * (1 + random_below(random, seed % 4 == 1 ? 2 : 5));
        }
        if (seed % 8 == 2 && i % 2)
            c->discs[i] =
                (Disc){draw_near(random, c->discs[i - 1], 0, 1e-5), c->discs[i - 1].radius};
        discs[i] = (orr_disc){c->discs[i].centre.x, c->discs[i].centre.y, c->discs[i].radius};
    }
    c->space = (Space){.zones = c->discs, .zone_count = count};
    c->shape = union_of(discs, count);
    orr_rows rows = {.stride = sizeof(orr_arc), .capacity = COUNT_OF(c->arcs), .data = c->arcs};
    assert_int_equal(orr_union_arcs(c->shape, &rows, NULL), ORR_OK);
    c->arc_count = rows.count;
}

static void for_each_case(void (*check)(const Case *, Random *)) {
    for (uint64_t seed = 0; seed < (tests_are_light() ? 60U : 400U); seed++) {
        Random random = {seed};
        Case c;
        draw_case(&c, &random, seed);
        check(&c, &random);
        orr_union_free(c.shape);
    }
}

static Vec2 on_arc(const orr_arc *arc, double share) {
    const double angle = arc->start + arc->sweep * share;
    return (Vec2){arc->x + arc->radius * cos(angle), arc->y + arc->radius * sin(angle)};
}

static int arcs_through(const Case *c, Vec2 point) {
    int count = 0;
    for (const orr_arc *arc = c->arcs; arc < c->arcs + c->arc_count; arc++) {
        const double x = point.x - arc->x, y = point.y - arc->y;
        count += fabs(hypot(x, y) - arc->radius) < 1e-10 &&
                 fmod(atan2(y, x) - arc->start + 2 * TAU, TAU) <= arc->sweep;
    }
    return count;
}

static void check_arcs(const Case *c, Random *random) {
    for (const orr_arc *arc = c->arcs; arc < c->arcs + c->arc_count; arc++) {
        for (int i = 0; i <= 16; i++)
            assert_near(room_at(&c->space, on_arc(arc, i / 16.)), 0, 1e-7);
        assert_true(arc->sweep > 1e-12);
    }
    for (uint32_t i = 0; i < c->space.zone_count * RIM_SAMPLES; i++) {
        const Vec2 point = draw_near(random, c->discs[i / RIM_SAMPLES], 1, 1);
        if (room_at(&c->space, point) < 1e-10) assert_int_equal(arcs_through(c, point), 1);
    }
}

static void check_nearest_to(const Case *c, Vec2 point) {
    orr_boundary_point found;
    assert_int_equal(orr_union_nearest(c->shape, point.x, point.y, &found, NULL), ORR_OK);
    const Vec2 place = {found.x, found.y}, normal = {found.normal_x, found.normal_y};
    const bool inside = room_at(&c->space, point) >= 0;
    assert_int_equal(orr_union_contains(c->shape, point.x, point.y), inside);
    assert_near(room_at(&c->space, place), 0, 1e-7);
    assert_near(vec_dot(vec_sub(place, point), normal), inside ? found.distance : -found.distance,
                1e-7);
    for (const orr_arc *arc = c->arcs; arc < c->arcs + c->arc_count; arc++)
        for (int i = 0; i <= 200; i++)
            assert_true(vec_distance(on_arc(arc, i / 200.), point) > found.distance - 1e-7);
}

// Centres, and points in line with them, tie for the deepest disc.
static void check_nearest(const Case *c, Random *random) {
    for (uint32_t i = 0; i < c->space.zone_count; i++) {
        check_nearest_to(c, draw_near(random, c->discs[i], 0, 2));
        check_nearest_to(c, vec_add(c->discs[i].centre, (Vec2){700 * random_below(random, 2), 0}));
    }
}

static void check_exit(const Case *c, Random *random) {
    const Vec2 from = draw_allowed(random, &c->space, 0), to = draw_allowed(random, &c->space, 0);
    orr_boundary_point found;
    assert_int_equal(orr_union_first_exit(c->shape, from.x, from.y, to.x, to.y, &found, NULL),
                     ORR_OK);
    const Vec2 end = found.disc ? (Vec2){found.x, found.y} : to;
    assert_true(least_room(&c->space, from, end, 500) > -1e-7);
    if (found.disc)
        assert_true(room_at(&c->space, vec_along(end, vec_unit(vec_sub(to, from)), 1e-4)) < 0);
}

TEST(no_arc_is_covered_and_none_is_missing) {
    for_each_case(check_arcs);
}

TEST(nothing_on_the_boundary_is_nearer_than_the_nearest) {
    for_each_case(check_nearest);
}

TEST(a_segment_is_inside_up_to_its_first_exit) {
    for_each_case(check_exit);
}

TEST(areas_match_their_closed_forms) {
    const struct {
        uint32_t count;
        orr_disc discs[4];
        double area;
    } cases[] = {
        {0, {{0, 0, 0}}, 0},
        {2, {{5, 5, 2}, {5, 5, 2}}, 4 * PI},
        {3, {{0, 0, 1}, {1, 0, 2}, {9, 9, 0}}, 4 * PI},
        {2, {{0, 0, 1}, {2, 0, 1}}, 2 * PI},
        {2, {{1e9, 0, 1}, {1e9 + 1, 0, 1}}, 4 * PI / 3 + sqrt(3) / 2},
        {4, {{1, 0, 1}, {0, 1, 1}, {-1, 0, 1}, {0, -1, 1}}, 2 * PI + 4},
        {4, {{1, 1, 1}, {-1, 1, 1}, {-1, -1, 1}, {1, -1, 1}}, 4 * PI},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        orr_union *shape = union_of(cases[i].discs, cases[i].count);
        assert_near(orr_union_area(shape), cases[i].area, 1e-12);
        orr_union_free(shape);
    }
}

TEST(rims_that_meet_inside_leave_no_boundary_there) {
    for (uint32_t count = 3; count <= MOST; count++) {
        orr_disc discs[MOST];
        for (uint32_t i = 0; i < count; i++)
            discs[i] =
                (orr_disc){5120 * cos(1 + TAU * i / count), 5120 * sin(1 + TAU * i / count), 5120};
        orr_union *shape = union_of(discs, count);
        orr_boundary_point found;
        assert_int_equal(orr_union_nearest(shape, 0, 0, &found, NULL), ORR_OK);
        assert_near(found.distance, 10240 * cos(PI / count), 1e-6);
        orr_union_free(shape);
    }
}

TEST(a_segment_passes_where_rims_touch_but_not_over_a_gap) {
    for (uint32_t gap = 0; gap < 2; gap++) {
        orr_union *shape = union_of((orr_disc[]){{0, 0, 5120}, {10240 + 0.2 * gap, 0, 5120}}, 2);
        orr_boundary_point found;
        assert_int_equal(orr_union_first_exit(shape, -5120, 0, 9000, 0, &found, NULL), ORR_OK);
        assert_int_equal(found.disc, gap);
        assert_near(found.x, 5120 * gap, 1e-9);
        orr_union_free(shape);
    }
}

static void *refuse_memory(void *context, uint64_t bytes) {
    (void)bytes;
    return context;
}

static void release_nothing(void *context, void *block) {
    assert_ptr_equal(context, block);
}

TEST(bad_input_is_refused_by_name) {
    enum { MOST_DISCS = 1024 };
    static const orr_disc many[MOST_DISCS + 1];
    const orr_disc bad[] = {{NAN, 0, 1}, {0, INFINITY, 1}, {0, 0, -1}, {0, 0, NAN}, {0, 0, 2e12}};
    orr_union *shape;
    orr_error error;
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(orr_union_create((orr_disc[]){{0, 0, 1}, bad[i]}, 2, NULL, &shape, &error),
                         ORR_INVALID_ARGUMENT);
        assert_non_null(strstr(error.message, "disc 2"));
        assert_null(shape);
    }
    assert_int_equal(orr_union_create(many, COUNT_OF(many), NULL, &shape, NULL),
                     ORR_LIMIT_EXCEEDED);
    assert_int_equal(orr_union_create(NULL, 1, NULL, &shape, NULL), ORR_INVALID_ARGUMENT);
    const orr_allocator empty = {sizeof empty, 0, refuse_memory, release_nothing, NULL};
    assert_int_equal(orr_union_create(many, 1, &empty, &shape, NULL), ORR_OUT_OF_MEMORY);
    shape = union_of(many, MOST_DISCS);
    orr_boundary_point found;
    assert_int_equal(orr_union_nearest(shape, NAN, 0, &found, NULL), ORR_INVALID_ARGUMENT);
    assert_int_equal(orr_union_first_exit(shape, 0, 0, 0, 1e300, &found, NULL),
                     ORR_INVALID_ARGUMENT);
    orr_union_free(shape);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_arc_is_covered_and_none_is_missing),
        cmocka_unit_test(nothing_on_the_boundary_is_nearer_than_the_nearest),
        cmocka_unit_test(a_segment_is_inside_up_to_its_first_exit),
        cmocka_unit_test(areas_match_their_closed_forms),
        cmocka_unit_test(rims_that_meet_inside_leave_no_boundary_there),
        cmocka_unit_test(a_segment_passes_where_rims_touch_but_not_over_a_gap),
        cmocka_unit_test(bad_input_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
