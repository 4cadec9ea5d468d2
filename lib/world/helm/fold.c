#include "world/helm/fold.h"

#include "progress/discovery.h"
#include "progress/gains.h"
#include "world/play/progress.h"
#include "world/presence/theatres.h"

void fold_start(const Helm *helm, uint32_t system) {
    const World *world = helm->world;
    const FoldRules *rules = &world->rules->fold;
    Ship *ship = helm->ship;
    helm_end_travel(helm, ORR_CANCELLED);
    helm_stand_down(helm);
    ship_drain(ship, world->tick, rules->energy);
    ship->fold_to = system;
    fold_advance(&ship->fold, rules, world->tick);
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_FOLD_STARTED,
                                .target = system_id(system),
                                .amount = ship->fold.until + 2 * rules->fall.ticks});
}

static void leave_trace(const Helm *helm, bool arrival) {
    const Ship *ship = helm->ship;
    fold_log_add(&helm->world->folds,
                 (FoldTrace){ship->system, arrival, ship->position, helm->world->tick});
    theatre_note_site(helm->world, ship->system);
}

static void fall_in(const Helm *helm) {
    Ship *ship = helm->ship;
    ship->state = ORR_SHIP_RESTING;
    ship->velocity = (Vec2){0, 0};
    leave_trace(helm, false);
    helm_tell(helm,
              (orr_event){.kind = ORR_EVENT_FOLD_ENTERED, .target = system_id(ship->fold_to)});
}

// The gate that most nearly faces the way that the ship comes from.
static uint32_t landing_gate(const Layout *layout, Vec2 back) {
    uint32_t best = 0;
    for (uint32_t gate = 1; gate < layout->gate_count; gate++)
        if (vec_dot(layout->gates[gate].facing, back) > vec_dot(layout->gates[best].facing, back))
            best = gate;
    return best;
}

static void come_out(const Helm *helm) {
    const Galaxy *galaxy = helm->world->galaxy;
    Ship *ship = helm->ship;
    const uint32_t system = ship->fold_to;
    Layout layout;
    system_layout(galaxy, system, &layout);
    const uint32_t gate = landing_gate(&layout, galaxy_bearing(galaxy, system, ship->system));
    const Body mouth = {layout.gates[gate].position, galaxy->rules->systems.gates.radius,
                        FIRST_GATE_SLOT + gate, NO_INDEX, ORR_OBJECT_GATE};
    const Career career = player_career(helm->world, helm->player);
    const Fold fold = ship->fold;
    ship->fold = (Fold){0}; // or leaving would cancel it
    helm_leave(helm);
    anchor_tether(&career, system, gate);
    ship->nose = vec_scale(layout.gates[gate].facing, -1);
    helm_enter(helm, system, berth_beside(galaxy->rules, &mouth, ship->nose), NO_INDEX);
    discover(&career, system, &mouth);
    ship->fold = fold;
    leave_trace(helm, true);
}

void fold_run(const Helm *helm) {
    Ship *ship = helm->ship;
    switch (fold_advance(&ship->fold, &helm->world->rules->fold, helm->world->tick)) {
    case FOLD_FALLING: fall_in(helm); break;
    case FOLD_EMERGING: come_out(helm); break;
    default:
        helm_tell(
            helm,
            (orr_event){.kind = ORR_EVENT_ARRIVED, .x = ship->position.x, .y = ship->position.y});
    }
}
