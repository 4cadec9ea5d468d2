#include "base/id.h"
#include "geometry/segment.h"
#include "geometry/vec.h"
#include "rules/scenario/checks.h"

// Stars written as 0.1 and 1.1 are a whole spacing apart, whatever binary fractions make of them.
#define LEAST_SPACING (1 - 1e-9)

static const char *key_of(const Scenario *scenario, uint32_t system) {
    return scenario->systems.items[system].entry.key;
}

static Segment line_of(const Scenario *scenario, const AuthoredLane *lane) {
    return (Segment){star_of(scenario, lane->a), star_of(scenario, lane->b)};
}

static orr_status check_spacing(const Scenario *scenario, Check *check) {
    const AuthoredSystem *first = scenario->systems.items;
    for (const AuthoredSystem *star = first; star < first + scenario->systems.count; star++)
        for (const AuthoredSystem *other = first; other < star; other++)
            if (vec_nearer((Vec2){star->x, star->y}, (Vec2){other->x, other->y}, LEAST_SPACING))
                return REFUSE_RULES(check, *star, *other,
                                    "is nearer to \"%s\" than the minimum spacing of 1",
                                    other->entry.key);
    return ORR_OK;
}

static orr_status check_home(const Scenario *scenario, Check *check) {
    const AuthoredSystem *home = &scenario->systems.items[scenario_home(scenario)];
    if (home->barren)
        return REFUSE_RULES(check, home->barren, scenario->home, "can't be true of home");
    if (home->star_class != NO_INDEX &&
        check->rules->star_classes.items[home->star_class].black_hole)
        return REFUSE_RULES(check, home->star_class, scenario->home,
                            "is a black hole, which home's star never is");
    return ORR_OK;
}

static orr_status check_capitals(const Scenario *scenario, Check *check) {
    const IndexList *capitals = &scenario->capitals;
    const Factions *factions = &check->rules->factions;
    if (capitals->count > factions->count)
        return REFUSE_RULES(check, *capitals, *factions, "has more items than the %u factions",
                            (unsigned)factions->count);
    for (uint32_t i = 0; i < capitals->count; i++) {
        if (scenario->systems.items[capitals->items[i]].barren)
            return REFUSE_RULE(check, capitals->items[i], "is barren, which no capital is");
        for (uint32_t j = 0; j < i; j++)
            if (capitals->items[j] == capitals->items[i])
                return REFUSE_RULE(check, capitals->items[i], "is the capital of \"%s\" already",
                                   factions->items[j].entry.key);
    }
    return ORR_OK;
}

static bool same_ends(const AuthoredLane *lane, const AuthoredLane *other) {
    return (lane->a == other->a && lane->b == other->b) ||
           (lane->a == other->b && lane->b == other->a);
}

static orr_status check_way_is_clear(const Scenario *scenario, const AuthoredLane *lane,
                                     Check *check) {
    if (lane->a == lane->b)
        return REFUSE_RULE(check, *lane, "joins \"%s\" to itself", key_of(scenario, lane->a));
    const Segment line = line_of(scenario, lane);
    for (const AuthoredLane *other = scenario->lanes.items; other < lane; other++) {
        if (same_ends(lane, other))
            return REFUSE_RULES(check, *lane, *other, "joins the same systems as \"%s\"",
                                other->entry.key);
        if (segments_cross(line, line_of(scenario, other)))
            return REFUSE_RULES(check, *lane, *other, "crosses the lane \"%s\"", other->entry.key);
    }
    for (uint32_t system = 0; system < scenario->systems.count; system++)
        if (segment_grazes(line, star_of(scenario, system), LANE_CLEARANCE))
            return REFUSE_RULES(check, *lane, scenario->systems.items[system],
                                "passes within a quarter of a spacing of \"%s\"",
                                key_of(scenario, system));
    return ORR_OK;
}

// What the lanes so far make of a system.
typedef struct Junction {
    uint16_t gates;
    uint16_t group; // the same for all that are joined
} Junction;

static orr_status add_gate(const Scenario *scenario, const AuthoredLane *lane, uint32_t system,
                           Junction *junctions, Check *check) {
    const int32_t *cap = &check->rules->galaxy.gate_cap;
    const bool *barren = &scenario->systems.items[system].barren;
    if (++junctions[system].gates > *cap)
        return REFUSE_RULES(check, *lane, *cap,
                            "gives \"%s\" more gates than the galaxy.gate_cap of %d",
                            key_of(scenario, system), (int)*cap);
    if (*barren && junctions[system].gates > 1)
        return REFUSE_RULES(check, *lane, *barren,
                            "is a second lane of \"%s\", but a barren system is a dead end",
                            key_of(scenario, system));
    return ORR_OK;
}

// Returns whether they were joined already.
static bool join(Junction *junctions, uint32_t count, const AuthoredLane *lane) {
    const uint16_t kept = junctions[lane->a].group, merged = junctions[lane->b].group;
    for (uint32_t system = 0; system < count; system++)
        if (junctions[system].group == merged) junctions[system].group = kept;
    return kept == merged;
}

static orr_status check_lanes(Scenario *scenario, Check *check) {
    const uint32_t count = scenario->systems.count;
    Junction junctions[MAX_AUTHORED_SYSTEMS] = {{0}};
    for (uint32_t system = 0; system < count; system++) junctions[system].group = (uint16_t)system;
    bool *loops = check_take(check, scenario->lanes.count, sizeof *loops);
    if (!loops) return ORR_OUT_OF_MEMORY;
    scenario->loops = loops;
    for (uint32_t i = 0; i < scenario->lanes.count; i++) {
        const AuthoredLane *lane = &scenario->lanes.items[i];
        TRY(check_way_is_clear(scenario, lane, check));
        TRY(add_gate(scenario, lane, lane->a, junctions, check));
        TRY(add_gate(scenario, lane, lane->b, junctions, check));
        loops[i] = join(junctions, count, lane);
    }
    const uint32_t home = scenario_home(scenario);
    for (uint32_t system = 0; system < count; system++)
        if (junctions[system].group != junctions[home].group)
            return REFUSE_RULES(check, scenario->systems.items[system], scenario->lanes,
                                "has no chain of lanes to home, \"%s\"", key_of(scenario, home));
    return ORR_OK;
}

orr_status check_scenario_map(Scenario *scenario, Check *check) {
    if (scenario->systems.count < 2)
        return REFUSE_RULES(check, scenario->systems, scenario->enabled,
                            "must have at least 2 entries, not %u",
                            (unsigned)scenario->systems.count);
    TRY(check_spacing(scenario, check));
    TRY(check_home(scenario, check));
    TRY(check_capitals(scenario, check));
    return check_lanes(scenario, check);
}
