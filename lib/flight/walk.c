#include "flight/walk.h"

#include "flight/autopilot.h"
#include "flight/crossing.h"
#include "flight/presence.h"

// What rounding may put a length, a speed or a unit vector out by.
#define SLACK 1e-3

void coordinates_walk(Vec2 *vector, Codec *codec) {
    vector_walk(vector, MAX_COORDINATE, codec);
}

static void walk_tick(int64_t *tick, Codec *codec) {
    codec_number(codec, tick, sizeof *tick);
    codec_require(codec, *tick >= 0 && *tick <= 2 * MAX_EXACT, "a ship's clock is out of range");
}

static void walk_course(Course *course, Codec *codec) {
    coordinates_walk(&course->goal, codec);
    CODEC(codec, course->avoided);
    CODEC(codec, course->plots);
    codec_bool(codec, &course->halting);
    CODEC(codec, course->next);
    codec_count(codec, &course->path.count, MAX_WAYPOINTS, sizeof(Vec2));
    for (uint32_t i = 0; i < course->path.count; i++)
        coordinates_walk(&course->path.points[i], codec);
    codec_require(codec, course->plots <= MAX_PLOTS && course->next < MAX(course->path.count, 1),
                  "a ship's course is impossible");
}

static void walk_gateway(Gateway *gateway, Codec *codec) {
    CODEC(codec, gateway->pulling);
    if (gateway->pulling != NO_INDEX) coordinates_walk(&gateway->inward, codec);
    CODEC(codec, gateway->charging);
    if (gateway->charging != NO_INDEX) walk_tick(&gateway->charged_at, codec);
    CODEC(codec, gateway->spent);
    codec_bool(codec, &gateway->cleared);
    codec_bool(codec, &gateway->released);
}

static void walk_crossing(Crossing *crossing, Codec *codec) {
    CODEC(codec, crossing->lane);
    CODEC(codec, crossing->danger);
    walk_tick(&crossing->departed, codec);
    codec_bool(codec, &crossing->past_hazard);
    walk_tick(&crossing->delay, codec);
}

static void walk_motion(Ship *ship, Codec *codec) {
    coordinates_walk(&ship->position, codec);
    coordinates_walk(&ship->velocity, codec);
    coordinates_walk(&ship->nose, codec);
    coordinates_walk(&ship->previous, codec);
    walk_tick(&ship->moved_at, codec);
    codec_real(codec, &ship->controls.throttle);
    codec_bool(codec, &ship->controls.boost);
    walk_tick(&ship->quiet_until, codec);
    codec_bool(codec, &ship->moored);
    coordinates_walk(&ship->mooring, codec);
    CODEC(codec, ship->passing);
    if (ship->state != ORR_SHIP_MINING) return;
    coordinates_walk(&ship->ride.zone.centre, codec);
    codec_real(codec, &ship->ride.zone.radius);
}

static void fitting_walk(Fitting *fitting, const Rules *rules, Codec *codec) {
    CODEC(codec, fitting->model);
    if (!codec_require(codec,
                       fitting->model == NO_INDEX || fitting->model < rules->ship_templates.count,
                       "a ship's template is impossible"))
        return;
    codec_count(codec, &fitting->count, (uint32_t)template_of(rules, fitting->model)->slots, 1);
    codec_bytes(codec, fitting->modules, fitting->count);
    for (uint32_t slot = 0; slot < fitting->count; slot++)
        codec_require(codec, fitting->modules[slot] < rules->modules.count,
                      "a ship's module is impossible");
}

static void walk_holds(Ship *ship, const Rules *rules, Codec *codec) {
    fitting_walk(&ship->fitting, rules, codec);
    condition_walk(&ship->condition, codec);
    if (rules->combat.enabled) arms_walk(&ship->arms, codec);
    if (rules->economy.enabled)
        codec_array(codec, ship->cargo, rules->goods.count, sizeof *ship->cargo);
    CODEC(codec, ship->minerals);
    if (ship->state != ORR_SHIP_MINING) return;
    walk_tick(&ship->mining_since, codec);
    codec_real(codec, &ship->mined);
}

static bool state_is_sound(const Ship *ship) {
    if (ship->on_schedule && (is_flagship(ship) || ship_is_moving(ship))) return false;
    if (ship->state == ORR_SHIP_UNDER_WAY) return ship->on_schedule;
    return ship->state >= ORR_SHIP_RESTING && ship->state <= ORR_SHIP_DESTROYED;
}

void ship_walk(Ship *ship, const Galaxy *galaxy, Codec *codec) {
    CODEC(codec, ship->state);
    CODEC(codec, ship->system);
    CODEC(codec, ship->docked);
    CODEC(codec, ship->errand);
    CODEC(codec, ship->target);
    codec_bool(codec, &ship->travelling);
    codec_bool(codec, &ship->on_schedule);
    codec_require(codec,
                  state_is_sound(ship) && ship->system < galaxy->system_count &&
                      ship->errand <= ERRAND_JUMP,
                  "a ship's state or system is impossible");
    walk_motion(ship, codec);
    walk_gateway(&ship->gateway, codec);
    fold_walk(&ship->fold, codec);
    if (ship->fold.phase != FOLD_NONE) CODEC(codec, ship->fold_to);
    walk_holds(ship, galaxy->rules, codec);
    if (ship->errand == ERRAND_DELIVER) CODEC(codec, ship->repair.ore);
    if (ship_is_repairing(ship)) walk_tick(&ship->repair.ends, codec);
    if (ship->state == ORR_SHIP_AUTOPILOT) walk_course(&ship->course, codec);
    if (ship->state == ORR_SHIP_CROSSING) walk_crossing(&ship->crossing, codec);
}

static bool holds_are_sound(const Ship *ship, int64_t now) {
    int64_t cargo = 0;
    for (uint32_t good = 0; good < MAX_GOODS; good++) {
        if (ship->cargo[good] < 0) return false;
        cargo += ship->cargo[good];
    }
    return cargo <= ship->stats.cargo_hold && is_up_to(ship->minerals, ship->stats.mineral_hold) &&
           condition_is_sound(&ship->condition, &ship->stats, now) &&
           (ship->state != ORR_SHIP_MINING ||
            (ship->mining_since <= now && is_up_to(ship->mined, 1) && ship_full_at(ship) > now));
}

static bool motion_is_sound(const Ship *ship, const Scene *scene, int64_t now) {
    Disc solids[MAX_SOLIDS];
    const Space space = scene_space_near(scene, ship, now, 0, solids);
    return fabs(vec_length(ship->nose) - 1) < SLACK && is_up_to(ship->controls.throttle, 1) &&
           (ship_is_moving(ship) || ship->state == ORR_SHIP_UNDER_WAY || is_still(ship)) &&
           (ship_whereabouts(ship) == NO_INDEX ||
            (scene->zone_count > 0 && space_allows(&space, ship_position(ship, now), -SLACK)));
}

static bool is_gate(const Scene *scene, uint32_t slot) {
    return slot - FIRST_GATE_SLOT < scene->gate_count;
}

static bool is_dock(const Scene *scene, uint32_t slot) {
    return slot < scene->site_count || (slot == DERELICT_SLOT && scene_body(scene, slot));
}

static bool target_is_sound(const Ship *ship, const Scene *scene) {
    const Body *body = scene_body(scene, ship->target);
    if (ship->errand == ERRAND_MINE || ship->state == ORR_SHIP_MINING)
        return body && body->kind == ORR_OBJECT_ASTEROIDS;
    if (ship->errand == ERRAND_DOCK) return is_dock(scene, ship->target);
    if (ship->errand == ERRAND_JUMP || is_gate_work(ship->errand))
        return is_gate(scene, ship->target);
    return body || ship->target == NO_INDEX;
}

static bool gateway_is_sound(const Ship *ship, const Scene *scene, int64_t now) {
    const Gateway *gateway = &ship->gateway;
    if (gateway->spent != NO_INDEX && !is_gate(scene, gateway->spent)) return false;
    return gateway->charging == NO_INDEX ||
           (is_gate(scene, gateway->charging) && scene->open & gate_bit(gateway->charging) &&
            gateway->charged_at > now && (ship_is_moving(ship) || ship->state == ORR_SHIP_RESTING));
}

// Work that found no memory to end with is still due.
static bool repair_is_sound(const Ship *ship, const RepairRules *rules, int64_t now) {
    if (!rules->enabled || ship->repair.ore < 0) return false;
    if (!ship_is_repairing(ship)) return ship->state == ORR_SHIP_AUTOPILOT;
    const Duration whole = ship->errand == ERRAND_WAKE ? rules->handshake : rules->unloading;
    return ship->repair.ends >= now && ship->repair.ends - now <= whole.ticks;
}

static bool crossing_is_sound(const Ship *ship, const Galaxy *galaxy, int64_t now) {
    const Crossing *crossing = &ship->crossing;
    if (crossing->lane >= galaxy->lane_count) return false;
    const Lane *lane = &galaxy->lanes[crossing->lane];
    return (lane->a == ship->system || lane->b == ship->system) &&
           crossing->danger <= DANGER_SCALE && crossing->departed <= now &&
           (crossing_hazard_at(galaxy, crossing) <= now
                ? crossing->past_hazard
                : !crossing->past_hazard || ship->on_schedule) &&
           crossing->delay <= (crossing->past_hazard ? galaxy->rules->hazards.delay.ticks : 0) &&
           crossing_ends_at(galaxy, crossing) > now;
}

static bool folding_is_sound(const Ship *ship, const Galaxy *galaxy, int64_t now) {
    const Fold *fold = &ship->fold;
    if (fold->phase == FOLD_NONE) return true;
    return galaxy->rules->fold.enabled && fold_is_sound(fold, &galaxy->rules->fold, now) &&
           ship->fold_to < galaxy->system_count &&
           (ship->fold_to == ship->system) == (fold->phase == FOLD_EMERGING) &&
           ship->errand == ERRAND_NONE && !ship->travelling && ship->gateway.charging == NO_INDEX &&
           (ship->state == ORR_SHIP_RESTING ||
            (ship->state == ORR_SHIP_BRAKING && !fold_is_locked(fold)));
}

const char *ship_fault(const Ship *ship, const Scene *scene, const Galaxy *galaxy, int64_t now) {
    if (!holds_are_sound(ship, now)) return "a ship's holds or hull are impossible";
    if (!motion_is_sound(ship, scene, now))
        return "a ship is outside its tethers or inside a solid, or its motion is impossible";
    if (ship->state == ORR_SHIP_DOCKED ? !is_dock(scene, ship->docked) : ship->docked != NO_INDEX)
        return "a ship's dock is impossible";
    if (!target_is_sound(ship, scene)) return "a ship's target is impossible";
    if (is_gate_work(ship->errand) && !repair_is_sound(ship, &galaxy->rules->gates, now))
        return "a ship's work at a gate is impossible";
    if (!gateway_is_sound(ship, scene, now)) return "a ship's charge is impossible";
    if (!folding_is_sound(ship, galaxy, now)) return "a ship's fold is impossible";
    if (ship->state == ORR_SHIP_CROSSING && !crossing_is_sound(ship, galaxy, now))
        return "a ship's crossing is impossible";
    return NULL;
}
