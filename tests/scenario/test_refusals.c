// Scenarios that break what a generated galaxy promises.
#include "support/scenario.h"
#include "support/world.h"

// Write ' for " in the change.
static orr_status try_change(const char *change) {
    char text[512] = "";
    for (size_t i = 0; change[i]; i++) text[i] = (char)(change[i] == '\'' ? '"' : change[i]);
    const orr_overlay overlays[] = {
        {.kind = ORR_OVERLAY_JSON, .text = narrows()},
        {.kind = *text == '{' ? ORR_OVERLAY_JSON : ORR_OVERLAY_SETTING, .text = text}};
    const orr_rules_desc desc = {.size = sizeof desc,
                                 .overlays = overlays,
                                 .overlay_count = 2,
                                 .overlay_stride = sizeof *overlays};
    orr_rules *rules = NULL;
    const orr_status status = orr_rules_create(&desc, &rules, &last_error);
    orr_rules_free(rules);
    return status;
}

#define BAD(change, words) assert_refused(try_change(change), ORR_BAD_RULES, words)
#define IN_SOL "scenario.systems.sol."
#define IN_VEGA "scenario.systems.vega."

TEST(a_bad_map_is_refused) {
    BAD("scenario={'$replace': true, 'enabled': true}", "systems: must have at least 2 entries");
    BAD("scenario.systems.new={'x': 1.5, 'y': 2.5}", "systems.new: is nearer to \"sol\"");
    BAD("scenario.systems.new={'x': 9, 'y': 9}", "new: has no chain of lanes to home, \"sol\"");
    BAD("scenario.systems.maw.horizon=700", "maw.horizon: must be at most 682");
    BAD(IN_SOL "horizon=400", "sol.horizon: needs a star_class that is a black hole");
    BAD("scenario.home=maw", "maw.barren: can't be true of home");
    BAD(IN_SOL "star_class=black_hole", "home's star never is");
    BAD(IN_SOL "stars=3", "must be 1, 2 or 4");
    BAD(IN_SOL "nebula=9", "last of 8 nebula hues");
    BAD(IN_SOL "label=A name so long that no gate could bear it", "at most 36 bytes");
    BAD("scenario.capitals=['sol', 'sol']", "capitals[1]: is the capital of");
    BAD("scenario.capitals=['maw']", "is barren");
    BAD("factions={'$replace': true}", "more items than the 0 factions");
    BAD("objectives.x={'kind': 'place', 'place': {'system': 5}}", "last of 4 systems");
}

TEST(bad_lanes_are_refused) {
    BAD("scenario.lanes.near.b=vgea", "did you mean \"vega\"");
    BAD("scenario.lanes.near.b=sol", "lanes.near: joins \"sol\" to itself");
    BAD("scenario.lanes.new={'a': 'vega', 'b': 'sol'}", "the same systems as \"near\"");
    BAD("scenario.lanes.new={'a': 'vega', 'b': 'maw'}", "a barren system is a dead end");
    BAD("galaxy.gate_cap=2", "gives \"rigel\" more gates than the galaxy.gate_cap of 2");
    BAD("{'scenario': {'systems': {'x': {'x': 2, 'y': 4}}, 'lanes': {'x': {'a': 'x', 'b': "
        "'vega'}}}}",
        "lanes.x: crosses the lane \"shortcut\"");
    BAD("scenario.systems.new={'x': 2, 'y': 2.1}",
        "passes within a quarter of a spacing of \"new\"");
}

// Only this lane leads to the Maw, from Rigel, which is 1.58 spacings away.
#define BRINK(gates, others) "{'scenario': {'lanes': {'brink': {" gates "}}}, " others "}"
#define FAR_END_DEAD "'gate_b': 'dormant'"
#define NO_FOLD "'fold': {'enabled': false}"

TEST(a_system_that_dead_gates_put_out_of_all_reach_is_refused) {
    BAD(BRINK(FAR_END_DEAD, NO_FOLD), "systems.maw: is cut off by dead gates");
    BAD(BRINK(FAR_END_DEAD, "'fold': {'range': 1.5}"), "beyond fold.range");
    BAD(BRINK(FAR_END_DEAD, "'economy': {'enabled': false}"), "gives the fold drive");
    BAD(BRINK("'gate_a': 'broken'", "'economy': {'enabled': false}"), "is cut off");
    assert_ok(try_change(BRINK(FAR_END_DEAD, "'fold': {'range': 1.6}")));
    assert_ok(try_change(BRINK("'gate_a': 'broken'", NO_FOLD)));
    assert_ok(try_change(BRINK(FAR_END_DEAD, NO_FOLD ", 'tethers': {'enabled': false}")));
    assert_ok(try_change(
        BRINK(FAR_END_DEAD,
              NO_FOLD ", 'schedule': {'dawn': {'at': 60, 'method': 'inspect.set_gate_state', "
                      "'params': {'gate': {'system': 4, 'gate': 1}, 'state': 'operational'}}}")));
}

TEST(bad_planets_and_stations_are_refused) {
    BAD(IN_SOL "planets.earth.x=1", "earth: is the home world, which stands at x = 0");
    BAD(IN_SOL "planets.earth={'settled': false, 'produces': [], 'consumes': []}", "home world");
    BAD(IN_SOL "planets.jove.x=6000", "6000 px from \"earth\", but systems.home.spacing is 6400");
    BAD(IN_VEGA "planets.frost.x=12000", "16000 px from \"cinder\", but systems.spacing");
    BAD(IN_VEGA "planets.frost.x=16000", "systems.outer_radius allows it 15360");
    BAD(IN_VEGA "planets.cinder.x=-2100", "needs 2278 to clear systems.core_radius");
    BAD(IN_SOL "planets.jove.radius=900", "radius: must be from 400 to 520");
    BAD(IN_SOL "planets.jove.habitable=true", "of the class \"gas\"");
    BAD(IN_SOL "planets.jove.moons=6", "max_moons of 5");
    BAD(IN_SOL "planets.jove.label=Earth", "the same label as \"earth\"");
    BAD(IN_SOL "planets.earth.consumes=['food']", "among its `produces` too");
    BAD(IN_SOL "stations.relay.produces=['ore']", "has no market");
    BAD(IN_VEGA "planets.frost.population=5", "settled: must be true for a population");
    BAD(IN_VEGA "barren=true", "dead end");
    BAD("scenario.systems.maw.planets.x={'class': 'ice'}", "can't be true with planets");
    BAD("scenario.systems.rigel.stations.x={'x': 4000}", "must list its planets");
}

#define GATES(second) IN_SOL "gates=[{'to': 'vega', 'x': 9000, 'y': -4000}" second "]"
#define TO_RIGEL ", {'to': 'rigel', 'x': 11000, 'y': 1000}"

TEST(bad_gates_and_asteroids_are_refused) {
    assert_ok(try_change(GATES(TO_RIGEL)));
    BAD(GATES(""), "needs a gate to \"rigel\", for the lane \"shortcut\"");
    BAD(GATES(TO_RIGEL ", {'to': 'maw'}"), "gates[2]: has no lane to \"maw\"");
    BAD(GATES(TO_RIGEL TO_RIGEL), "gates[2]: is a second gate to \"rigel\"");
    BAD(GATES(", {'to': 'rigel', 'x': 12121}"), "5121 px from the nearest planet");
    BAD(GATES(", {'to': 'rigel', 'x': 9400, 'y': -4000}"),
        "400 px from the gate to \"vega\", and needs 432");
    BAD(IN_SOL "asteroids=[{'x': 10000, 'y': -1500}]", "within 5120 px of \"earth\"");
    BAD(IN_SOL "asteroids=[{'x': -3000}]", "within 5120 px of the gate to \"vega\"");
    BAD(IN_SOL "asteroids=[{'x': 7900}]", "asteroids[0]: is 900 px from \"jove\"");
    BAD(IN_VEGA "asteroids=[{'y': 4000}]", "must list its gates");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_map_is_refused),
        cmocka_unit_test(bad_lanes_are_refused),
        cmocka_unit_test(a_system_that_dead_gates_put_out_of_all_reach_is_refused),
        cmocka_unit_test(bad_planets_and_stations_are_refused),
        cmocka_unit_test(bad_gates_and_asteroids_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
