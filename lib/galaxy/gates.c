#include "galaxy/gates.h"

#include "geometry/vec.h"

// The planet that lies farthest along the bearing, so that the gate is on the way out.
static uint8_t choose_anchor(const Layout *layout, Vec2 bearing) {
    uint32_t anchor = 0;
    double farthest = vec_dot(layout->sites[0].position, bearing);
    for (uint32_t i = 1; i < layout->planet_count; i++) {
        const double along = vec_dot(layout->sites[i].position, bearing);
        anchor = along > farthest ? i : anchor;
        farthest = MAX(along, farthest);
    }
    return (uint8_t)anchor;
}

// The rules' check has made sure that no site can be in the way.
static bool is_free(const SystemRules *rules, const Layout *layout, Vec2 place) {
    const double radius = rules->gates.radius;
    bool blocked = vec_nearer(place, (Vec2){0, 0}, rules->core_radius + radius);
    for (uint32_t i = 0; i < layout->gate_count; i++)
        blocked |= vec_nearer(place, layout->gates[i].position, 2 * radius + rules->clearance);
    return !blocked;
}

// Tries the bearing, then ever wider to either side. The rules' check has made sure of a place.
static Vec2 scan_for_place(const SystemRules *rules, const Layout *layout, const Gate *gate) {
    const Vec2 anchor = layout->sites[gate->anchor].position;
    const Vec2 ahead = vec_scale(gate->facing, rules->gates.anchor_distance);
    Vec2 place = vec_add(anchor, ahead);
    for (int tried = 1; tried < GATE_SCAN_PLACES && !is_free(rules, layout, place); tried++) {
        const int steps = tried % 2 ? (tried + 1) / 2 : -tried / 2;
        place = vec_add(anchor, vec_turn(ahead, maths_direction(steps * GATE_SCAN_STEP)));
    }
    return place;
}

void place_gates(const Galaxy *galaxy, uint32_t system, Layout *layout) {
    const SystemRules *rules = &galaxy->rules->systems;
    const Link *links = galaxy_links(galaxy, system);
    const uint32_t count = galaxy_gate_count(galaxy, system);
    for (layout->gate_count = 0; layout->gate_count < count; layout->gate_count++) {
        Gate gate = {.facing = galaxy_bearing(galaxy, system, links[layout->gate_count].to)};
        if (galaxy->barren[system]) {
            gate.position = vec_scale(gate.facing, rules->gates.barren_distance);
        } else {
            gate.anchor = choose_anchor(layout, gate.facing);
            gate.position = scan_for_place(rules, layout, &gate);
        }
        layout->gates[layout->gate_count] = gate;
    }
}
