#include "world/helm/errands.h"

#include "flight/autopilot.h"
#include "flight/drift.h"
#include "progress/gains.h"
#include "world/helm/gate_work.h"
#include "world/play/progress.h"
#include "world/play/raids.h"
#include "world/play/trade.h"

orr_status errand_check_gate(const World *world, const Ship *ship, uint32_t slot,
                             orr_error *error) {
    Scene spare;
    const Scene *scene = scene_of(world, ship, &spare);
    if (scene->open & gate_bit(slot)) return ORR_OK;
    if (progress_knows(world, ship_owner(ship), ship->system, slot))
        TRY(gate_check_ends(world, ship->system, slot, error));
    if (scene->keys & gate_bit(slot))
        return REFUSE(error, ORR_LANE_CLOSED, "the gate's lane is closed to ships");
    const Link link = galaxy_links(world->galaxy, ship->system)[slot - FIRST_GATE_SLOT];
    if (holds_key(player_knowledge(world, ship_owner(ship)), link.lane))
        return REFUSE(error, ORR_UNDISCOVERED,
                      "the gate to system %lu is undiscovered: scan for it", link.to + 1UL);
    return REFUSE(error, ORR_NO_KEY,
                  "the gate needs its key: discover it, and research this system's gates");
}

uint32_t errand_known_solids(const Helm *helm) {
    const Scene *scene = helm->flight.scene;
    uint32_t known = 1U << HORIZON_SLOT;
    for (uint32_t i = 0; i < scene->solid_count; i++)
        if (progress_knows(helm->world, helm->player, helm->ship->system, scene->solid_slots[i]))
            known |= 1U << scene->solid_slots[i];
    return known;
}

void errand_begin(const Helm *helm, Errand errand, uint32_t target) {
    Ship *ship = helm->ship;
    helm_stand_down(helm);
    ship->errand = (uint8_t)errand;
    ship->target = target;
    if (target != NO_INDEX) ship->course.goal = (Vec2){0, 0};
    ship->gateway.pulling = NO_INDEX;
    ship->gateway.released = true;
    if (errand == ERRAND_JUMP && target == ship->gateway.spent) ship->gateway.spent = NO_INDEX;
    autopilot_engage(&helm->flight, errand_known_solids(helm));
}

void errand_fail(const Helm *helm, orr_status status) {
    const orr_id target = helm_object(helm, helm->ship->target);
    helm_stand_down(helm);
    if (status == ORR_UNREACHABLE)
        helm_tell(helm, (orr_event){.kind = ORR_EVENT_UNREACHABLE, .target = target});
    else
        helm_tell(helm, (orr_event){.kind = ORR_EVENT_ORDER_FAILED,
                                    .item = (uint32_t)status,
                                    .target = target});
    helm_end_travel(helm, status);
}

void errand_halt(const Helm *helm, orr_status status) {
    const Ship *ship = helm->ship;
    helm_end_travel(helm, status);
    const bool idle = ship->state == ORR_SHIP_RESTING && ship->errand == ERRAND_NONE;
    if ((!idle && ship->state != ORR_SHIP_BRAKING) || ship->fold.phase != FOLD_NONE)
        errand_fail(helm, status);
}

// Standing may have fallen on the way.
static void dock(const Helm *helm) {
    Ship *ship = helm->ship;
    const uint32_t site = ship->target;
    const orr_status status =
        trade_check_dock(helm->world, helm->player, ship->system, site, NULL, NULL);
    if (status != ORR_OK) {
        errand_fail(helm, status);
        return;
    }
    helm_stand_down(helm);
    ship->state = ORR_SHIP_DOCKED;
    ship->docked = site;
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_DOCKED, .target = helm_object(helm, site)});
    raid_on_dock(helm->world, ship);
}

static void start_mining(const Helm *helm) {
    Ship *ship = helm->ship;
    ship_add_minerals(ship, helm->world->tick, 0);
    ship->state = ORR_SHIP_MINING;
    drift_mount(&helm->flight);
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_MINING_STARTED,
                                .target = helm_object(helm, ship->target)});
}

// Its ore may have been taken on the way.
static void start_repair(const Helm *helm) {
    Ship *ship = helm->ship;
    const Errand errand = ship->errand;
    ship->errand = ERRAND_NONE;
    const orr_status status = gate_check_work(helm->world, ship, errand, ship->target, NULL, NULL);
    if (status == ORR_OK)
        gate_begin_work(helm, errand, ship->target);
    else
        errand_fail(helm, status);
}

static void come_to_rest(const Helm *helm) {
    const Ship *ship = helm->ship;
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_ARRIVED,
                                .target = helm_object(helm, ship->target),
                                .x = ship->position.x,
                                .y = ship->position.y});
    helm_stand_down(helm);
}

void errand_arrive(const Helm *helm) {
    helm->ship->state = ORR_SHIP_RESTING;
    switch (helm->ship->errand) {
    case ERRAND_REST: come_to_rest(helm); break;
    case ERRAND_DOCK: dock(helm); break;
    case ERRAND_MINE: start_mining(helm); break;
    case ERRAND_DELIVER:
    case ERRAND_WAKE: start_repair(helm); break;
    default: break;
    }
}

static void follow_route(const Helm *helm) {
    Ship *ship = helm->ship;
    if (!ship->travelling || ship_whereabouts(ship) == NO_INDEX) return;
    if (progress_awaits_route(helm->world, helm->player)) return;
    const uint32_t gate = progress_next_gate(helm->world, helm->player);
    const uint32_t slot = FIRST_GATE_SLOT + gate;
    const orr_status status =
        gate == NO_INDEX ? ORR_NO_ROUTE : errand_check_gate(helm->world, ship, slot, NULL);
    if (status != ORR_OK)
        errand_fail(helm, status);
    else if (ship->target != slot)
        errand_begin(helm, ERRAND_JUMP, slot);
}

// Tethers only ever grow, so this changes whenever one of them does.
static uint32_t sum_of_levels(const Scene *scene) {
    uint32_t sum = 0;
    for (uint32_t i = 0; i < scene->tether_count; i++) sum += scene->tethers[i].level;
    return sum;
}

static void refit(const Helm *helm) {
    Ship *ship = helm->ship;
    const Scene *scene = helm->flight.scene;
    const uint32_t levels = sum_of_levels(scene), open = scene->open;
    if (ship->state == ORR_SHIP_MINING) ship_add_minerals(ship, helm->world->tick, 0);
    helm_fit(helm);
    if (ship_whereabouts(ship) == NO_INDEX) return;
    helm_make_room(helm);
    follow_route(helm);
    const orr_status gate = ship->errand == ERRAND_JUMP && !ship->travelling
                                ? errand_check_gate(helm->world, ship, ship->target, NULL)
                                : ORR_OK;
    if (gate != ORR_OK) errand_fail(helm, gate);
    if (ship->state == ORR_SHIP_AUTOPILOT &&
        (levels != sum_of_levels(scene) || open != scene->open))
        autopilot_engage(&helm->flight, errand_known_solids(helm));
}

void errand_settle(const Helm *helm, bool gained) {
    if (gained) refit(helm);
    follow_route(helm);
    if (ship_whereabouts(helm->ship) != NO_INDEX) helm_mind_gates(helm);
    drift_foresee(&helm->flight);
}
