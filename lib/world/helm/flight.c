#include "world/helm/flight.h"

#include "flight/autopilot.h"
#include "flight/crossing.h"
#include "flight/drift.h"
#include "world/helm/errands.h"
#include "world/helm/fold.h"
#include "world/helm/void.h"
#include "world/play/progress.h"
#include "world/presence/sweeps.h"
#include "world/presence/theatres.h"

// ---- Flying

static void touch_boundary(const Helm *helm, Vec2 point, Vec2 normal) {
    const World *world = helm->world;
    if (!world->rules->tethers.enabled || world->tick < helm->ship->quiet_until) return;
    helm->ship->quiet_until = world->tick + world->rules->tethers.warning_gap.ticks;
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_TETHER_TOUCHED,
                                .x = point.x,
                                .y = point.y,
                                .value = vec_angle(normal)});
}

// The autopilot stops a hair short of the boundary, which counts as touching it.
static void feel_for_boundary(const Helm *helm) {
    const Scene *scene = helm->flight.scene;
    const Vec2 place = helm->ship->position;
    const Disc zone = scene->zones[discs_deepest(scene->zones, scene->zone_count, place)];
    const Vec2 normal = disc_normal(zone, place);
    if (disc_depth(zone, place) < 4 * SKIN)
        touch_boundary(helm, vec_along(zone.centre, normal, zone.radius), normal);
}

static Passage move(const Flight *flight, Sweep *sweep) {
    const Ship *ship = flight->ship;
    if (ship->state == ORR_SHIP_AUTOPILOT) return autopilot_fly(flight, sweep);
    if (ship->state == ORR_SHIP_BRAKING)
        motion_brake(flight, sweep);
    else
        motion_steer(flight, sweep);
    return is_still(ship) && ship->controls.throttle == 0 ? PASSAGE_ARRIVED : PASSAGE_UNDER_WAY;
}

static void look_out(const Helm *helm) {
    const Ship *ship = helm->ship;
    const uint64_t told = events_told(helm->world, helm->player);
    progress_on_move(helm->world, ship, &helm->flight.scene->bodies, ship->previous,
                     ship->position);
    if (ship->state == ORR_SHIP_AUTOPILOT && events_told(helm->world, helm->player) != told)
        autopilot_learn(&helm->flight, errand_known_solids(helm));
}

static void fly(const Helm *helm) {
    Ship *ship = helm->ship;
    ship->previous = ship->position;
    ship->moved_at = helm->world->tick;
    drift_push(&helm->flight);
    Sweep sweep;
    const Passage passage = move(&helm->flight, &sweep);
    for (const Contact *met = sweep.contacts; met < sweep.contacts + sweep.contact_count; met++)
        if (met->boundary) touch_boundary(helm, met->point, met->normal);
    look_out(helm);
    if (passage == PASSAGE_UNREACHABLE) errand_fail(helm, ORR_UNREACHABLE);
    if (passage == PASSAGE_ARRIVED) {
        feel_for_boundary(helm);
        errand_arrive(helm);
    }
    helm_mind_gates(helm);
    if (!disc_holds(helm->flight.scene->realm, ship->position)) void_mind_stars(helm);
}

static void give_way(const Helm *helm) {
    Ship *ship = helm->ship;
    const Vec2 from = ship->position;
    if (!drift_push(&helm->flight)) return;
    ship->previous = from;
    ship->moved_at = helm->world->tick;
    sweeps_wake(helm->world, flashpoint_in(helm->world, ship->system));
    look_out(helm);
}

int64_t flight_cruise(const Helm *helm, int64_t most) {
    Ship *ship = helm->ship;
    if (ship->state != ORR_SHIP_AUTOPILOT || ship->gateway.spent != NO_INDEX ||
        ship->gateway.charging != NO_INDEX || ship->passing != NO_INDEX ||
        progress_minds_moves(helm->world, ship, &helm->flight.scene->bodies))
        return 0;
    const int64_t ticks = autopilot_cruise(&helm->flight, most);
    if (ticks) ship->moved_at = helm->world->tick + ticks;
    return ticks;
}

// ---- Crossing

void flight_enter_lane(const Helm *helm, uint32_t lane) {
    const World *world = helm->world;
    helm->ship->velocity = (Vec2){0, 0};
    helm->ship->state = ORR_SHIP_CROSSING;
    helm->ship->crossing =
        (Crossing){.lane = lane,
                   .danger = lane_danger_at(&world->lanes, world->galaxy, lane, world->tick),
                   .departed = world->tick};
}

static void depart(const Helm *helm) {
    World *world = helm->world;
    Ship *ship = helm->ship;
    const Link link =
        galaxy_links(world->galaxy, ship->system)[ship->gateway.charging - FIRST_GATE_SLOT];
    const bool released = ship->controls.throttle == 0;
    ship->gateway.charging = NO_INDEX;
    helm_leave(helm);
    ship->gateway.released = released;
    flight_enter_lane(helm, link.lane);
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_JUMP_STARTED, .target = system_id(link.to)});
}

static void tell_hazard(const Helm *helm, enum orr_hazard hazard, int64_t loss) {
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_HAZARD,
                                .item = hazard,
                                .target = lane_id(helm->ship->crossing.lane),
                                .amount = loss});
}

static void meet_hazard(const Helm *helm) {
    const World *world = helm->world;
    Ship *ship = helm->ship;
    ship->crossing.past_hazard = true;
    switch (crossing_hazard(world->rules, world->history_seed.key, ship)) {
    case HAZARD_DELAYED:
        ship->crossing.delay = world->rules->hazards.delay.ticks;
        tell_hazard(helm, ORR_HAZARD_DELAY, ship->crossing.delay);
        break;
    case HAZARD_CARGO_LOST:
        tell_hazard(helm, ORR_HAZARD_CARGO_LOST, ship_cargo(ship));
        memset(ship->cargo, 0, sizeof ship->cargo);
        break;
    case HAZARD_DESTROYED:
        tell_hazard(helm, ORR_HAZARD_DESTRUCTION, ship_cargo(ship));
        helm_destroy(helm);
        break;
    case HAZARD_NONE: break;
    }
}

static void come_out(const Helm *helm) {
    Ship *ship = helm->ship;
    const Exit out = crossing_exit(helm->world->galaxy, ship->crossing.lane, ship->system);
    const bool released = ship->gateway.released;
    const bool last = is_flagship(ship) &&
                      owner_of(helm->world, ship)->progress.itinerary.destination == out.system;
    ship->nose = out.nose;
    helm_enter(helm, out.system, out.position, ship->crossing.lane);
    ship->gateway.spent = out.slot;
    ship->gateway.released = released;
    if (last) helm_end_travel(helm, ORR_OK);
}

// ---- The clock

static void fill_hold(const Helm *helm) {
    const orr_id cluster = helm_object(helm, helm->ship->target);
    helm_stand_down(helm);
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_HOLD_FULL,
                                .target = cluster,
                                .amount = helm->ship->minerals});
}

int64_t flight_finish(const Ship *ship, const Galaxy *galaxy) {
    if (ship->state == ORR_SHIP_MINING) return ship_full_at(ship);
    if (ship->state == ORR_SHIP_CROSSING) return crossing_ends_at(galaxy, &ship->crossing);
    return ship->gateway.charging == NO_INDEX ? fold_due(&ship->fold) : ship->gateway.charged_at;
}

int64_t flight_next_due(const Ship *ship, const Galaxy *galaxy, int64_t now) {
    if (ship_is_moving(ship)) return now + 1;
    if (ship->state == ORR_SHIP_CROSSING && !ship->crossing.past_hazard)
        return crossing_hazard_at(galaxy, &ship->crossing);
    const int64_t finish = flight_finish(ship, galaxy);
    return MIN(finish, MAX(ship->nudged_at, now + 1));
}

void flight_run(const Helm *helm) {
    const Ship *ship = helm->ship;
    if (ship_is_moving(ship))
        fly(helm);
    else if (ship->state == ORR_SHIP_MINING)
        fill_hold(helm);
    else if (ship->state == ORR_SHIP_CROSSING)
        (ship->crossing.past_hazard ? come_out : meet_hazard)(helm);
    else if (ship->nudged_at <= helm->world->tick)
        give_way(helm);
    if (ship->gateway.charging != NO_INDEX && ship->gateway.charged_at <= helm->world->tick)
        depart(helm);
    if (fold_due(&ship->fold) <= helm->world->tick) fold_run(helm);
    drift_foresee(&helm->flight);
}
