#include "flight/crossing.h"

#include "base/random.h"
#include "flight/scene.h"
#include "galaxy/route.h"

enum { STREAM_BENDS = PURPOSE('b', 'e', 'n', 'd'), STREAM_LUCK = PURPOSE('j', 'u', 'm', 'p') };

// The share of a crossing's time that is spent speeding up, and again slowing down.
#define RAMP 0.25

Vec2 lane_point(const Galaxy *galaxy, uint32_t lane, double share) {
    const Vec2 a = star_place(galaxy, galaxy->lanes[lane].a);
    const Vec2 line = vec_sub(star_place(galaxy, galaxy->lanes[lane].b), a);
    Random random = random_stream(galaxy->key, STREAM_BENDS, lane);
    const double bend = galaxy->rules->jumps.bend * random_between(&random, -1, 1);
    return vec_add(a, vec_turn(line, (Vec2){share, 4 * bend * share * (1 - share)}));
}

Exit crossing_exit(const Galaxy *galaxy, uint32_t lane, uint32_t from) {
    const uint32_t system = lane_other_end(galaxy, lane, from);
    const uint32_t gate = galaxy_gate_of(galaxy, system, lane);
    Layout layout;
    system_layout(galaxy, system, &layout);
    const Body mouth = {.position = layout.gates[gate].position,
                        .radius = galaxy->rules->systems.gates.radius};
    const Vec2 nose = vec_scale(layout.gates[gate].facing, -1);
    return (Exit){system, FIRST_GATE_SLOT + gate, berth_beside(galaxy->rules, &mouth, nose), nose};
}

// At least 2, so that there is a middle.
static int64_t crossing_ticks(const Galaxy *galaxy, uint32_t lane) {
    const double ticks = crossing_seconds(galaxy, lane) * galaxy->rules->clock.ticks_per_second;
    return (int64_t)MAX(floor(ticks + 0.5), 2);
}

int64_t crossing_hazard_at(const Galaxy *galaxy, const Crossing *crossing) {
    return crossing->departed + crossing_ticks(galaxy, crossing->lane) / 2;
}

int64_t crossing_ends_at(const Galaxy *galaxy, const Crossing *crossing) {
    return crossing->departed + crossing_ticks(galaxy, crossing->lane) + crossing->delay;
}

Hazard crossing_hazard(const Rules *rules, uint64_t history_key, const Ship *ship) {
    const Crossing *crossing = &ship->crossing;
    const uint64_t who = (uint64_t)id_detail(ship->id) << 32 | ship_owner(ship);
    const Random lane = random_stream(history_key, STREAM_LUCK, crossing->lane);
    const uint64_t luck = random_at(random_at(lane.state, who), (uint64_t)crossing->departed);
    const HazardOdds odds = hazard_odds(&rules->hazards);
    return hazard_met(&odds, crossing->danger, random_to_unit(luck));
}

// The distance covered in the first half, at a share of the whole time.
static double outbound(double time) {
    return (time < RAMP ? time * time / (2 * RAMP) : time - RAMP / 2) / (1 - RAMP);
}

double crossing_share(const Galaxy *galaxy, const Crossing *crossing, int64_t now) {
    const int64_t held = CLAMP(now - crossing_hazard_at(galaxy, crossing), 0, crossing->delay);
    const double time =
        (double)(now - crossing->departed - held) / (double)crossing_ticks(galaxy, crossing->lane);
    return time < 0.5 ? outbound(time) : 1 - outbound(1 - time);
}

Vec2 crossing_point(const Galaxy *galaxy, const Ship *ship, int64_t now) {
    const uint32_t lane = ship->crossing.lane;
    const double share = crossing_share(galaxy, &ship->crossing, now);
    return lane_point(galaxy, lane, galaxy->lanes[lane].a == ship->system ? share : 1 - share);
}
