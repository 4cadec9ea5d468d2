#include "rules/effects.h"

#include "base/maths.h"
#include "rules/key.h"

static const Key capability_keys[] = {KEY_DESCRIPTION(Capability)};

const Section capability_section = SECTION(Capability, capability_keys, NULL);

static const Key effects_keys[] = {
    KEY_INT(Effects, tether_level, 0, MAX_TETHER_LEVEL,
            "The level that it raises a build's planet to, or for research each discovered planet.",
            .fallback = "0"),
    KEY_BOOL(Effects, opens_gates, "Whether it gives the keys to gates, and to their return gates.",
             .fallback = "false"),
    KEY_REFERENCES(Effects, capabilities, "capabilities", "The flags that it sets.",
                   .fallback = "[]", .most = MAX_CAPABILITIES),
    KEY_SECTION(Effects, stats, stat_gains_section, "What it raises the ship's stats to.",
                .fallback = "{}"),
    KEY_SECTION(Effects, bonuses, stat_gains_section, "What it adds to them, each time it is done.",
                .fallback = "{}"),
};

const Section effects_section = SECTION(Effects, effects_keys, NULL);

// Each sum stops at the most that the rules allow a ship to start with.
static void add_stats(ShipStats *stats, const ShipStats *more, double times) {
    stats->hull = MIN(stats->hull + more->hull * times, 1e9);
    stats->shields = MIN(stats->shields + more->shields * times, 1e9);
    stats->armour = MIN(stats->armour + more->armour * times, 1e9);
    stats->shield_recharge = MIN(stats->shield_recharge + more->shield_recharge * times, 1e9);
    stats->capacitor = MIN(stats->capacitor + more->capacitor * times, 1e9);
    stats->recharge = MIN(stats->recharge + more->recharge * times, 1e9);
    stats->scanner_range = MIN(stats->scanner_range + more->scanner_range * times, 1e9);
    stats->thrust = MIN(stats->thrust + more->thrust * times, 1e9);
    stats->speed = MIN(stats->speed + more->speed * times, 1e7);
    stats->boost_speed = MIN(stats->boost_speed + more->boost_speed * times, 1e7);
    stats->mining_rate = MIN(stats->mining_rate + more->mining_rate * times, 1e6);
    stats->cargo_hold = (int32_t)MIN(stats->cargo_hold + more->cargo_hold * times, MAX_SHIP_HOLD);
    stats->mineral_hold =
        (int32_t)MIN(stats->mineral_hold + more->mineral_hold * times, MAX_SHIP_HOLD);
}

void outfit_add(Outfit *outfit, const Effects *effects, uint32_t times) {
    if (times == 0) return;
    ship_stats_raise(&outfit->floor, &effects->stats);
    add_stats(&outfit->bonuses, &effects->bonuses, times);
}

ShipStats outfit_stats(const Outfit *outfit) {
    ShipStats stats = outfit->floor;
    add_stats(&stats, &outfit->bonuses, 1);
    ship_stats_raise(&stats, &outfit->floor); // keeps boost at least as fast as plain flight
    return stats;
}
