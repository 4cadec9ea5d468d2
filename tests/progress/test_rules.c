// Rulesets that break the tree, the builds or the objectives, or that can't be finished.
#include "play.h"

static orr_status try_rules(const char *change) {
    const orr_overlay overlay = {.kind = *change == '{' ? ORR_OVERLAY_JSON : ORR_OVERLAY_SETTING,
                                 .text = change};
    const orr_rules_desc desc = {.size = sizeof desc,
                                 .preset = "maze",
                                 .overlays = &overlay,
                                 .overlay_count = 1,
                                 .overlay_stride = sizeof overlay};
    orr_rules *rules = NULL;
    const orr_status status = orr_rules_create(&desc, &rules, &last_error);
    orr_rules_free(rules);
    return status;
}

#define BAD(change, words) assert_refused(try_rules(change), ORR_BAD_RULES, words)

TEST(a_broken_tree_is_refused) {
    BAD("research.nodes.tether_2.requires=[\"tether_3\"]", "cycle: tether_");
    BAD("research.nodes.tether_2.requires=[\"tether_2\"]", "cycle: tether_2 -> tether_2");
    BAD("research.nodes.tether_2.requires=[\"tehter_1\"]", "tether_1");
    BAD("research.nodes.tether_2.unlocks=[]", "doesn't name this build");
    BAD("builds.recipes.tether_2.research=tether_3", "doesn't name this node");
    BAD("research.nodes.tether_2.requires=[\"system_map\"]", "is made per system");
    BAD("research.nodes.tether_2.needs_nav_points=true", "made per system");
    BAD("research.nodes.tether_3.known=true", "tether_2, which isn't known");
}

TEST(broken_objectives_are_refused) {
    BAD("objectives.cartographer.requires=[\"cartographer\"]", "cycle");
    BAD("objectives.x.kind=research", "needs `research`");
    BAD("objectives.cartographer.build=tether_1", "can't have `build`");
    BAD("objectives.x={\"kind\": \"host\", \"goal\": 2}", "only once");
    BAD("objectives.x={\"kind\": \"credits\", \"all\": true}", "counts systems");
    BAD("objectives.x={\"kind\": \"place\", \"place\": {\"system\": 91}}", "last of 90");
    BAD("{\"builds\": {\"recipes\": {\"x\": {\"minerals\": 351}}},"
        "\"objectives\": {\"x\": {\"kind\": \"build\", \"build\": \"x\"}}}",
        "can't be completed");
}

TEST(rules_that_strand_a_player_are_refused) {
    BAD("builds.recipes.tether_1.minerals=1", "dead end");
    BAD("builds.enabled=false", "dead end");
    BAD("builds.recipes.improved_storage.effects.stats.mineral_hold=299", "299 that the mineral");
    BAD("ship.stats.mineral_hold=199", "199 that the mineral hold");
    BAD("builds.recipes.tether_3.credits=1", "can't be earned");
    BAD("builds.recipes.tether_3.needs_tether=3", "can't be had first");
    BAD("mining.enabled=false", "can't be mined");
    BAD("research.enabled=false", "no gate ever opens");
    BAD("research.nodes.system_gates.effects.opens_gates=false", "no gate ever opens");
    assert_ok(try_rules("{\"builds\": {\"enabled\": false}, \"tethers\": {\"enabled\": false}}"));
    assert_ok(try_rules("{\"builds\": {\"enabled\": false}, \"tethers\": {\"radius\": 25600}}"));
    assert_ok(try_rules("builds.recipes.improved_storage.effects.stats.mineral_hold=300"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broken_tree_is_refused),
        cmocka_unit_test(broken_objectives_are_refused),
        cmocka_unit_test(rules_that_strand_a_player_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
