// Looking reveals the truth, and changes nothing of it.
#include "support/clouds.h"
#include "support/helm.h"
#include "world/dispatch/registry.h"

#include <math.h>

#define SMALL "galaxy.systems=10", "traders.count=30"

static void call_every_view(const orr_world *world) {
    EACH_VIEW (spec)
        if (!is_for_host(&spec->method) && spec->method.module != MODULE_CLOUDS)
            (void)ask(world, A_QUERY(spec->method.kind), &(orr_rows){.stride = 8});
    belief_digest(world, 1);
}

TEST(history_is_the_same_for_a_sitter_a_tourist_and_a_viewer) {
    orr_world *sitter = make_world("trader", "history", "galaxy.systems=6", "traders.count=10");
    orr_world *tourist = clone_world(sitter), *viewer = clone_world(sitter);
    orr_world *cloudless = make_world("trader", "history", "galaxy.systems=6", "traders.count=10",
                                      "clouds.enabled=false");
    for (int tick = 0; tick < DAY; tick++) {
        call_every_view(viewer);
        step(viewer, 1);
    }
    step(sitter, DAY);
    assert_true(same_saves(viewer, sitter));

    size_t count;
    orr_port *ports = read_rows(orr_port, &count, tourist, ORR_INSPECT_PORTS);
    for (size_t i = 0; i < count; i++) {
        call_at(tourist, ports[i].id);
        step(tourist, 3 * STEP);
    }
    free(ports);
    roam_for(tourist, &(Random){1}, 300);
    assert_true(assert_clouds_hold_the_truth(tourist) > 5);
    orr_world *others[] = {sitter, viewer, cloudless};
    for (int i = 0; i < 3; i++) {
        step(others[i], tick_now(tourist) - tick_now(others[i]));
        assert_int_equal(orr_world_history_hash(others[i]), orr_world_history_hash(tourist));
        orr_world_free(others[i]);
    }
    orr_world_free(tourist);
}

// Within one step, the player calls at a port and looks into a system, in either order.
static orr_world *visit_both(const orr_world *start, orr_id port, orr_id system, bool port_first) {
    orr_world *world = clone_world(start);
    if (port_first) call_at(world, port);
    appear_in(world, system);
    if (!port_first) call_at(world, port);
    appear_in(world, the_ship(start).system);
    step(world, tick_now(start) + STEP - tick_now(world));
    return world;
}

TEST(market_then_ship_and_ship_then_market_give_the_same_belief) {
    orr_world *world =
        make_world("trader", "order", SMALL, PERILOUS, "news.epoch=120", "news.delay=0");
    Random random = {2};
    int informative = 0;
    for (int round = 0; round < 40; round++) {
        step(world, 7 * STEP);
        const orr_id port = random_port(world, 0, &random), system = 1 + random_below(&random, 10);
        orr_world *one = visit_both(world, port, system, true);
        orr_world *other = visit_both(world, port, system, false);
        step(world, STEP);
        assert_int_equal(belief_digest(one, 1), belief_digest(other, 1));
        informative += belief_digest(one, 1) != belief_digest(world, 1);
        orr_world_free(one);
        orr_world_free(other);
    }
    assert_true(informative > 30);
    orr_world_free(world);
}

static bool is_in(const orr_trader_place *place, orr_id system) {
    return place->state <= ORR_TRADER_DOCKED && id_index(place->from, ID_OBJECT) + 1 == system &&
           id_index(place->to, ID_OBJECT) + 1 == system;
}

static size_t assert_all_present_are_seen(const orr_world *world) {
    size_t count, seen_count, matched = 0;
    orr_trader *traders = read_rows(orr_trader, &count, world, ORR_INSPECT_TRADERS);
    orr_sighting *seen = read_rows(orr_sighting, &seen_count, world, ORR_VIEW_TRADERS);
    const orr_ship ship = the_ship(world);
    const bool away = ship.lane || ship.state == ORR_SHIP_DESTROYED;
    for (const orr_trader *trader = traders; trader < traders + count && !away; trader++) {
        const orr_trader_place place =
            read_row(orr_trader_place, world, ORR_INSPECT_TRADER, .target = trader->id);
        if (!is_in(&place, ship.system)) continue;
        assert_true(matched < seen_count);
        assert_memory_equal(&seen[matched], &place, sizeof place);
        assert_string_equal(seen[matched++].name, trader->name);
        assert_near(read_row(orr_cloud_part, world, ORR_VIEW_CLOUDS, .target = trader->id).mass, 1,
                    1e-12);
    }
    assert_int_equal(matched, seen_count);
    free(traders);
    free(seen);
    return matched;
}

TEST(a_system_shows_the_traders_that_are_truly_in_it) {
    orr_world *world = make_world("frontier", "present", ALL_OPEN, "traders.count=90");
    Random random = {3};
    size_t sightings = 0;
    for (int look = 0; look < 150; look++) {
        roam_for(world, &random, 2);
        step(world, 7);
        sightings += assert_all_present_are_seen(world);
        assert_clouds_hold_the_truth(world);
    }
    assert_true(sightings > 50);
    orr_world_free(world);
}

TEST(a_watched_trader_moves_at_its_stated_speed) {
    orr_world *world = make_world("trader", "speed", SMALL);
    int compared = 0;
    for (int look = 0; look < 60; look++) {
        step(world, STEP - 10);
        size_t count, later_count;
        orr_sighting *seen = read_rows(orr_sighting, &count, world, ORR_VIEW_TRADERS);
        step(world, 5);
        orr_sighting *later = read_rows(orr_sighting, &later_count, world, ORR_VIEW_TRADERS);
        assert_int_equal(count, later_count);
        for (size_t i = 0; i < count; i++) {
            assert_near(later[i].x, seen[i].x + seen[i].vx / 2, 1e-6);
            assert_near(later[i].y, seen[i].y + seen[i].vy / 2, 1e-6);
            compared += hypot(seen[i].vx, seen[i].vy) > 0;
        }
        free(seen);
        free(later);
        step(world, 5);
    }
    assert_true(compared > 30);
    orr_world_free(world);
}

static void assert_on_its_lane(const orr_world *world, const orr_smear *smear) {
    const orr_system from = read_row(orr_system, world, ORR_INSPECT_SYSTEMS, .target = smear->from);
    const orr_system to = read_row(orr_system, world, ORR_INSPECT_SYSTEMS, .target = smear->to);
    assert_int_equal(lanes_between(world, smear->from, smear->to), smear->lane != 0);
    assert_true(0 <= smear->start && smear->start <= smear->end && smear->end <= 1);
    const double middle = (smear->start + smear->end) / 2;
    assert_near(smear->x, from.x + (to.x - from.x) * middle, 1e-9);
    assert_near(smear->y, from.y + (to.y - from.y) * middle, 1e-9);
}

TEST(smears_put_each_part_that_has_a_place_on_the_map) {
    orr_world *world = make_world("trader", "smears", SMALL, PERILOUS);
    step(world, 5 * DAY + 17);
    size_t count, smear_count, next = 0, western = 0;
    orr_cloud_part *parts = read_rows(orr_cloud_part, &count, world, ORR_VIEW_CLOUDS);
    orr_smear *smears = read_rows(orr_smear, &smear_count, world, ORR_VIEW_SMEARS);
    assert_in_range(smear_count, 30, count - 1);
    for (const orr_cloud_part *part = parts; part < parts + count; part++) {
        if (part->state == ORR_TRADER_DESTROYED) continue;
        const orr_smear *smear = &smears[next++];
        const orr_id system = id_index(part->from, ID_OBJECT) + 1;
        assert_true(smear->trader == part->trader && smear->mass == part->mass);
        assert_true(smear->from == system || smear->to == system);
        assert_on_its_lane(world, smear);
        western += smear->x <= smears->x;
    }
    assert_int_equal(next, smear_count);
    free(read_rows(orr_smear, &count, world, ORR_VIEW_SMEARS, .left = -1e6, .top = -1e6,
                   .right = smears->x, .bottom = 1e6));
    assert_int_equal(count, western);
    free(parts);
    free(smears);
    orr_world_free(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(history_is_the_same_for_a_sitter_a_tourist_and_a_viewer),
        cmocka_unit_test(market_then_ship_and_ship_then_market_give_the_same_belief),
        cmocka_unit_test(a_system_shows_the_traders_that_are_truly_in_it),
        cmocka_unit_test(a_watched_trader_moves_at_its_stated_speed),
        cmocka_unit_test(smears_put_each_part_that_has_a_place_on_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
