#include "world/helm/helm.h"

#include "flight/drift.h"
#include "flight/walk.h"
#include "progress/gains.h"
#include "world/play/master_switch.h"
#include "world/play/progress.h"
#include "world/play/raids.h"
#include "world/play/trade.h"
#include "world/presence/sweeps.h"
#include "world/state/tell.h"

void helm_tell(const Helm *helm, orr_event event) {
    tell_owner(helm->world, helm->ship, event);
}

void helm_launch(const Helm *helm) {
    const Galaxy *galaxy = helm->world->galaxy;
    Scene *scene = helm->flight.scene;
    ship_launch(helm->ship, galaxy->rules);
    scene_enter(scene, galaxy, galaxy->home);
    ship_put(helm->ship, galaxy->home,
             berth_beside(galaxy->rules, &scene->bodies.items[0], helm->ship->nose));
}

void helm_fit_stats(const Helm *helm) {
    const ShipStats bare = progress_ship_stats(helm->world, helm->ship);
    helm->ship->stats = fitting_stats(helm->world->rules, &helm->ship->fitting, &bare);
}

void helm_fit(const Helm *helm) {
    World *world = helm->world;
    const Clearance clearance =
        clearance_in(player_knowledge(world, helm->player), helm->ship->system);
    helm_fit_stats(helm);
    scene_fit(helm->flight.scene, world->galaxy, helm->ship, &clearance, &world->lanes,
              world->tick);
}

void helm_make_room(const Helm *helm) {
    const Scene *scene = helm->flight.scene;
    Ship *ship = helm->ship;
    for (uint32_t i = 0; i < scene->solid_count; i++) {
        if (!disc_holds(scene->solids[i], ship->position) || scene->solid_slots[i] == ship->passing)
            continue;
        const Disc solid = scene_solid_at(scene, i, helm->world->tick);
        if (disc_depth(solid, ship->position) <= SKIN) continue;
        ship->position = vec_along(solid.centre, disc_normal(solid, ship->position),
                                   solid.radius + helm->world->rules->flight.standoff);
        ship->previous = ship->position;
        ship->velocity = (Vec2){0, 0};
    }
    if (scene_excess(scene, ship->position) <= SKIN) return;
    ship->moored = true;
    ship->mooring = ship->position;
    helm_fit(helm);
}

void helm_enter(const Helm *helm, uint32_t system, Vec2 position, uint32_t lane) {
    ship_put(helm->ship, system, position);
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_ENTERED_SYSTEM, .target = system_id(system)});
    progress_on_arrival(helm->world, helm->ship, system, lane);
    scene_enter(helm->flight.scene, helm->world->galaxy, system);
    helm_fit(helm);
    helm_make_room(helm);
}

void helm_leave_schedule(const Helm *helm) {
    Ship *ship = helm->ship;
    if (!ship->on_schedule) return;
    ship_halt(ship, helm->world->tick);
    ship->on_schedule = false;
    scene_enter(helm->flight.scene, helm->world->galaxy, ship->system);
    helm_fit(helm);
    if (ship_whereabouts(ship) == NO_INDEX) return;
    drift_overlook(&helm->flight);
    helm_make_room(helm);
}

static void end_standing_order(const Helm *helm, orr_status status) {
    Duty *duty = duty_of(helm->world, helm->ship);
    if (!duty || !duty->kind) return;
    helm_leave_schedule(helm);
    const bool travel = duty->kind == ORR_ORDER_TRAVEL;
    helm_tell(helm,
              (orr_event){.kind = travel ? ORR_EVENT_TRAVEL_ENDED : ORR_EVENT_STANDING_ORDER_ENDED,
                          .item = (uint32_t)status,
                          .target = system_id(helm->ship->system)});
    duty->kind = 0;
    duty->leader = 0;
}

static void undock(const Helm *helm) {
    const Ship *ship = helm->ship;
    trade_on_undock(helm->world, ship);
    switch_release(helm->world, ship);
    raid_on_undock(helm->world, ship);
    helm_tell(helm,
              (orr_event){.kind = ORR_EVENT_UNDOCKED, .target = helm_object(helm, ship->docked)});
}

static void stop_mining(const Helm *helm) {
    Ship *ship = helm->ship;
    ship_add_minerals(ship, helm->world->tick, 0);
    drift_dismount(&helm->flight);
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_MINING_STOPPED,
                                .target = helm_object(helm, ship->target),
                                .amount = ship->minerals});
}

void helm_stand_down(const Helm *helm) {
    Ship *ship = helm->ship;
    if (ship->on_schedule) end_standing_order(helm, ORR_CANCELLED);
    if (ship->state == ORR_SHIP_DOCKED) {
        undock(helm);
    } else if (ship->state == ORR_SHIP_MINING) {
        stop_mining(helm);
    } else if (ship_is_repairing(ship)) {
        helm_tell(helm, (orr_event){.kind = ORR_EVENT_REPAIR_STOPPED,
                                    .target = helm_object(helm, ship->target)});
    }
    if (ship->fold.phase != FOLD_NONE) {
        ship->fold = (Fold){0};
        helm_tell(helm, (orr_event){.kind = ORR_EVENT_FOLD_CANCELLED,
                                    .target = system_id(ship->fold_to)});
    }
    ship->state = is_still(ship) ? ORR_SHIP_RESTING : ORR_SHIP_BRAKING;
    ship->docked = ship->target = NO_INDEX;
    ship->errand = ERRAND_NONE;
    ship->controls = (Controls){0};
}

void helm_end_travel(const Helm *helm, orr_status status) {
    end_standing_order(helm, status);
    if (!helm->ship->travelling) return;
    helm->ship->travelling = false;
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_TRAVEL_ENDED,
                                .item = (uint32_t)status,
                                .target = system_id(helm->ship->system)});
}

static void set_charging(const Helm *helm, uint32_t gate) {
    Gateway *gateway = &helm->ship->gateway;
    if (gate == gateway->charging) return;
    if (gateway->charging != NO_INDEX)
        helm_tell(helm, (orr_event){.kind = ORR_EVENT_CHARGE_CLEARED,
                                    .target = helm_object(helm, gateway->charging)});
    gateway->charging = gate;
    if (gate == NO_INDEX) return;
    gateway->charged_at = helm->world->tick + helm->world->rules->jumps.charge.ticks;
    helm_tell(helm,
              (orr_event){.kind = ORR_EVENT_CHARGE_STARTED, .target = helm_object(helm, gate)});
}

void helm_mind_gates(const Helm *helm) {
    motion_rearm(&helm->flight);
    set_charging(helm, motion_throat(&helm->flight));
}

void helm_leave(const Helm *helm) {
    trade_on_leave(helm->world, helm->ship);
    helm_stand_down(helm);
    set_charging(helm, NO_INDEX);
}

void helm_destroy(const Helm *helm) {
    Ship *ship = helm->ship;
    sweeps_note_wreck(helm->world, ship->id, ship_whereabouts(ship),
                      ship_position(ship, helm->world->tick));
    helm_leave_schedule(helm);
    helm_leave(helm);
    ship_put(ship, ship->system, ship->position);
    ship->state = ORR_SHIP_DESTROYED;
    ship_take_damage(ship, helm->world->tick, INFINITY);
    ship->arms = (Arms){0};
    ship->minerals = 0;
    memset(ship->cargo, 0, sizeof ship->cargo);
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_DESTROYED});
    helm_end_travel(helm, ORR_SHIP_LOST);
    if (is_flagship(ship)) progress_lose(helm->world, helm->player);
}

void helm_walk(const Helm *helm, Codec *codec) {
    const World *world = helm->world;
    ship_walk(helm->ship, world->galaxy, codec);
    if (!codec_reading(codec) || !codec_ok(codec) ||
        !codec_require(codec,
                       has_visited(player_knowledge(world, helm->player), helm->ship->system),
                       "a ship is in a system that its owner has never visited"))
        return;
    scene_enter(helm->flight.scene, world->galaxy, helm->ship->system);
    helm_fit(helm);
    if (!codec_require(codec, drift_restore(&helm->flight), "a ship's ride is impossible")) return;
    const char *fault = ship_fault(helm->ship, helm->flight.scene, world->galaxy, world->tick);
    codec_require(codec, !fault, fault);
}
