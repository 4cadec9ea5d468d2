// Values that are each in range, and that can't stand together.
#include "support/world.h"

static orr_status try_setting(const char *preset, const char *setting) {
    const orr_overlay overlay = {.kind = ORR_OVERLAY_SETTING, .text = setting};
    const orr_rules_desc desc = {sizeof desc, .preset = preset, .overlays = &overlay,
                                 .overlay_count = 1, .overlay_stride = sizeof overlay};
    orr_rules *rules = NULL;
    const orr_status status = orr_rules_create(&desc, &rules, &last_error);
    orr_rules_free(rules);
    return status;
}

#define clash_in(preset, setting, words)                                                           \
    assert_refused(try_setting(preset, setting), ORR_BAD_RULES, words)
#define clash(setting, words) clash_in("frontier", setting, words)

TEST(in_the_economy) {
    clash("clock.day=2", "longer than clock.day");
    clash(
        "markets={\"producer\":{\"share\":0},\"consumer\":{\"share\":0},\"neutral\":{\"share\":0}}",
        "at least one role");
    clash("news.epoch=7", "whole number of economy.step");
    clash("news={\"delay\":3000,\"epoch\":5,\"reach\":24}", "epochs");
    clash("news.reach=2", "farther than news.reach");
    clash("traders.dock_time=7", "whole number of economy.step");
    clash("traders.lane_time=7", "whole number of economy.step");
    clash("traders.board_memory=7", "whole number of economy.step");
    clash("traders.credits=100", "would be bankrupt");
    clash("traders.groups={\"haulers\":{\"share\":0},\"runners\":{\"share\":0}}",
          "at least one group");
    clash("hazards.delayed=1", "add up to more than 1");
    clash("reputation.limit=5", "above reputation.limit");
}

TEST(in_ships_and_fights) {
    clash("ship={\"slots\":1,\"modules\":[\"pulse_beam\",\"autocannon\"]}", "fit the 1 slots");
    clash("ship_templates.frigate.slots=1", "fit the 1 slots");
    clash("combat.doctrines.pirates.min_escorts=3", "greater than max_escorts");
    clash("gates.broken_share=0.9", "add up to more than 1");
    clash_in("restoration", "space.scale=20000", "could overlap");
}

TEST(in_raids) {
    clash("raids.floor.min_fights=6", "greater than max_fights");
    clash("raids.floor.keys=4", "more than the caches");
    clash("raids.floor={\"min_fights\":1,\"keys\":3}", "more than the doors");
    clash("raids.drone.stats.hull=0", "at least 1");
    clash("raids.drone.stats.fire_rate=0", "at least 0.1");
}

TEST(in_objectives_and_scenarios) {
    clash_in("raid", "raids={\"enabled\":false,\"start_inside\":false}", "can't be raid");
    clash_in("restoration", "gates.enabled=false", "gates.enabled");
    clash_in("restoration", "objectives.switch.lane=north_arc",
             "only for an objective of the kind");
    clash("master_switch.enabled=true", "needs scenario.enabled");
    clash_in("restoration", "scenario.systems.north.planets.frost.radius=1", "as for others");
    clash_in("restoration", "scenario.systems.east.planets.kiln.habitable=true", "class \"lava\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_the_economy), cmocka_unit_test(in_ships_and_fights),
        cmocka_unit_test(in_raids), cmocka_unit_test(in_objectives_and_scenarios)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
