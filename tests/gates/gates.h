// What the tests of gates share.
#ifndef ORRERY_TESTS_GATES_H
#define ORRERY_TESTS_GATES_H

#include "support/economy.h"
#include "support/helm.h"
#include "support/play.h"
#include "support/saves.h"
#include "support/scenario.h"

enum {
    OPERATIONAL = ORR_GATE_STATE_OPERATIONAL,
    DORMANT = ORR_GATE_STATE_DORMANT,
    BROKEN = ORR_GATE_STATE_BROKEN
};

// The default rules' numbers, with times in ticks.
enum { ORE = 1, ORE_NEEDED = 120, UNLOADING = 20, HANDSHAKE = 200, A_FLIGHT = 1000 };

// These set the two ends of the lane from Sol to Vega, which are also joined by way of Rigel.
#define AT_SOL(state) ("scenario.lanes.near.gate_a=" state)
#define AT_VEGA(state) ("scenario.lanes.near.gate_b=" state)

#define narrows_rules(...)                                                                         \
    make_rules("trader", narrows(), "hazards.enabled=false", "traders.count=12",                   \
               "ship.stats.cargo_hold=100", __VA_ARGS__)
#define narrows_world(...) world_for(1, narrows_rules(__VA_ARGS__))

// It frees the rules.
static inline orr_world *world_for(uint32_t players, orr_rules *rules) {
    orr_world *world = world_with(.seed = "gates", .rules = rules, .players = players);
    orr_rules_free(rules);
    return world;
}

static inline uint32_t seeds_or(uint32_t usual) {
    const char *asked = getenv("ORRERY_TEST_SEEDS");
    return asked ? (uint32_t)strtoul(asked, NULL, 10) : usual / (tests_are_light() ? 3 : 1);
}

static inline orr_ship ship_of(const orr_world *world, uint32_t player) {
    orr_ship ship;
    assert_ok(orr_world_view(world, player, A_QUERY(ORR_VIEW_SHIP), &(orr_rows)ORR_ROW(&ship),
                             &last_error));
    return ship;
}

static inline orr_gate gate_among(const orr_world *world, uint32_t view, orr_id system, orr_id to) {
    orr_gate gates[8];
    orr_rows rows = ORR_ROWS(gates);
    assert_ok(ask(world, A_QUERY(view, .target = system), &rows));
    for (uint64_t i = 0; i < rows.count; i++)
        if (gates[i].to == to) return gates[i];
    fail_msg("system %d shows no gate to system %d", (int)system, (int)to);
    return (orr_gate){0};
}

#define true_gate(world, system, to) gate_among(world, ORR_INSPECT_GATES, system, to)
#define known_gate(world, system, to) gate_among(world, ORR_VIEW_GATES, system, to)

static inline void set_gate(orr_world *world, orr_id system, orr_id to, uint32_t gate_state) {
    give(world, ORR_SET_GATE_STATE, .target = true_gate(world, system, to).id,
         .option = gate_state);
}

// Tries to load a save with one byte of its gates' section changed.
static inline orr_status try_altered(Blob save, int at, int byte) {
    const Blob altered = save_with_section(save, "GATE", save_section(save, "GATE").bytes,
                                           save_section(save, "GATE").length);
    save_section(altered, "GATE").bytes[at] = (unsigned char)byte;
    save_seal(altered);
    return try_save(altered);
}

#endif
