#include "world/duty/audit.h"

#include "world/duty/passage.h"
#include "world/helm/flight.h"
#include "world/play/progress.h"

// In px. It allows for rounding along a stretch.
#define SLACK 1e-4

static bool is_known(const World *world, const Ship *ship, const Stop *stop, uint32_t kinds) {
    Body body;
    return stop_exists(stop) && stop->slot <= ID_DETAIL_MASK &&
           progress_find_body(world, ship_owner(ship), object_id(stop->system, stop->slot), &body,
                              NULL) == ORR_OK &&
           kinds >> body.kind & 1;
}

static bool stops_are_sound(const World *world, const Ship *ship, const Duty *duty) {
    const Stop *source = &duty->stops[SOURCE], *sink = &duty->stops[SINK];
    if (!stop_exists(&duty->stops[duty->bound_for])) return false;
    switch (duty->kind) {
    case ORR_ORDER_MINE_AND_DELIVER:
        return is_known(world, ship, source, 1 << ORR_OBJECT_ASTEROIDS) &&
               is_known(world, ship, sink, DOCKS);
    case ORR_ORDER_HAUL:
        return world->rules->economy.enabled && is_known(world, ship, source, DOCKS) &&
               is_known(world, ship, sink, DOCKS);
    case ORR_ORDER_REPAIR_GATE:
        return world->rules->gates.enabled && is_known(world, ship, sink, 1 << ORR_OBJECT_GATE) &&
               (!stop_exists(source) ||
                (world->rules->economy.enabled && is_known(world, ship, source, DOCKS)));
    case ORR_ORDER_ESCORT:
        return duty->stage != STAGE_WORKING && source->slot == NO_INDEX && sink->slot == NO_INDEX;
    default:
        return duty->bound_for == SOURCE && duty->stage != STAGE_WORKING &&
               (source->slot == NO_INDEX || is_known(world, ship, source, UINT32_MAX));
    }
}

static bool ways_are_sound(const World *world, const Ship *ship, const Duty *duty) {
    const Terrain terrain = terrain_for(world, ship);
    for (uint32_t i = 0; i < STOP_COUNT; i++) {
        const FleetWay *way = &duty->ways[i];
        if (!way->planned) continue;
        const bool flown = duty->stage == STAGE_UNDER_WAY && i == duty->bound_for;
        const uint32_t first = flown ? duty->next + (ship->state == ORR_SHIP_CROSSING) : 0;
        if (first > way->count || !way_is_open(way, &terrain, first) ||
            (way->complete &&
             way_place(way, world->galaxy, way->count).system != duty->stops[i].system))
            return false;
        for (uint32_t done = 0; way->scouted && done <= way->count; done++)
            if (!has_visited(terrain.known, way_place(way, world->galaxy, done).system))
                return false;
    }
    return true;
}

static bool is_on_its_way(const World *world, const Ship *ship, const Duty *duty) {
    const FleetWay *way = duty_way(duty);
    if (!way->planned || duty->next >= way->count) return false;
    const Locus from = way_place(way, world->galaxy, duty->next);
    const Stretch *stretch = &way->stretches[duty->next];
    if (from.system != ship->system) return false;
    if (stretch->lane != NO_INDEX)
        return ship->state == ORR_SHIP_CROSSING && ship->crossing.lane == stretch->lane &&
               duty->until == flight_next_due(ship, world->galaxy, world->tick);
    return ship->state == ORR_SHIP_UNDER_WAY && ship->moved_at <= world->tick &&
           vec_nearer(ship->position, from.point, SLACK) &&
           vec_nearer(ship_position(ship, duty->until), stretch->to, SLACK);
}

static bool is_at_its_stop(const Ship *ship, const Duty *duty) {
    const Stop *stop = &duty->stops[duty->bound_for];
    if (ship->system != stop->system) return false;
    if (ship_is_repairing(ship)) return duty->until > ship->repair.ends;
    if (ship->state == ORR_SHIP_MINING) return duty->until == ship_full_at(ship);
    return ship->state == ORR_SHIP_RESTING || ship->docked == stop->slot;
}

static bool stage_is_sound(const World *world, const Ship *ship, const Duty *duty) {
    if (duty->stage == STAGE_FLOWN)
        return duty->kind == ORR_ORDER_ESCORT && ship->state != ORR_SHIP_DESTROYED;
    if (duty->until <= world->tick ||
        (duty->until > 2 * MAX_EXACT) != (duty->stage == STAGE_IDLE) ||
        (duty->stage == STAGE_IDLE && duty->until != INT64_MAX) ||
        (duty->obstacle && duty->stage != STAGE_PLANNING) || ship->travelling ||
        ship->gateway.charging != NO_INDEX || ship->fold.phase != FOLD_NONE ||
        (ship->errand != ERRAND_NONE && !(ship_is_repairing(ship) && duty->stage == STAGE_WORKING)))
        return false;
    if (duty->stage == STAGE_UNDER_WAY) return is_on_its_way(world, ship, duty);
    if (duty->stage == STAGE_PLANNING) return ship->state == ORR_SHIP_RESTING;
    return ship_whereabouts(ship) != NO_INDEX && ship->state != ORR_SHIP_UNDER_WAY &&
           is_at_its_stop(ship, duty);
}

const char *duty_fault(const World *world, const Ship *ship) {
    const Duty *duty = duty_of(world, ship);
    if (ship->on_schedule != (duty->kind && duty->stage != STAGE_FLOWN))
        return "a ship's schedule doesn't go with its order";
    if (!duty->kind) return NULL;
    if (duty->kind == ORR_ORDER_ESCORT
            ? id_index(duty->leader, ID_SHIP) != ship_owner(ship) || duty->leader == ship->id
            : duty->leader != 0)
        return "an escort's leader is impossible";
    if (!stops_are_sound(world, ship, duty)) return "a standing order's stop is impossible";
    if (!stage_is_sound(world, ship, duty)) return "a ship is not where its standing order has it";
    return ways_are_sound(world, ship, duty) ? NULL : "a ship's way can't be flown";
}
