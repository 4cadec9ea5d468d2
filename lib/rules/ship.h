// The rules of a player's ship: its stats, flight, tethers, mining and gates. Lengths are in px.
#ifndef ORRERY_RULES_SHIP_H
#define ORRERY_RULES_SHIP_H

#include "rules/content.h"

enum { MAX_TETHER_LEVEL = 8, MAX_SHIP_HOLD = 1000000000 };

// What research, builds and modules can raise.
typedef struct ShipStats {
    double hull, armour, shields, capacitor;
    double shield_recharge, recharge; // a second
    double scanner_range;
    double thrust, speed, boost_speed;
    double mining_rate; // a second
    int32_t cargo_hold, mineral_hold;
} ShipStats;

typedef struct ShipRules {
    int64_t credits;
    double radius;
    int32_t slots;
    IndexList modules, tags;
    ShipStats stats;
} ShipRules;

typedef struct FlightRules {
    double standoff;
    double edge;
} FlightRules;

typedef struct TetherRules {
    bool enabled;
    double radius, growth;
    int32_t levels;
    Duration warning_gap;
} TetherRules;

typedef struct MiningRules {
    bool enabled;
} MiningRules;

typedef struct JumpRules {
    double pull_range, pull, throat;
    Duration charge;
    double rearm_distance;
    double bend;
} JumpRules;

extern const struct Section ship_section, flight_section, tethers_section, mining_section,
    jumps_section;

// The stats as an effect names them, for a KEY_SECTION with .fallback = "{}". Those left out are 0.
extern const struct Section stat_gains_section;
// The same for a template, where those left out are an ordinary ship's.
extern const struct Section template_stats_section;

// Raises each stat to its gain, and lowers none.
void ship_stats_raise(ShipStats *stats, const ShipStats *gains);

// For a level from 1.
double tether_radius(const TetherRules *rules, uint32_t level);

#endif
