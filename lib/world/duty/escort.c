#include "world/duty/escort.h"

#include "flight/escort.h"
#include "world/duty/passage.h"
#include "world/helm/flight.h"
#include "world/presence/presence.h"

// An escort that sets out within so many spacings of its leader goes no faster than it.
enum { IN_COMPANY = 16 };

static Stop anywhere_in(uint32_t system) {
    return (Stop){.system = system, .slot = NO_INDEX};
}

static Stop beyond_lane(const World *world, uint32_t system, uint32_t lane) {
    return anywhere_in(lane_other_end(world->galaxy, lane, system));
}

static Stop beside(const World *world, const Duty *duty, uint32_t system, Leader at_rest) {
    return (Stop){system, NO_INDEX, true,
                  escort_station(&at_rest, duty->station, world->rules->fleets.spacing)};
}

static Leader at_end_of(const Ship *leader, Vec2 from, Vec2 to) {
    const bool turns = !vec_nearer(from, to, SKIN);
    return (Leader){.position = to, .nose = turns ? vec_unit(vec_sub(to, from)) : leader->nose};
}

static bool is_flying_a_way(const World *world, const Ship *leader) {
    return leader->on_schedule && duty_of(world, leader)->stage == STAGE_UNDER_WAY;
}

// The place beside a leader holds for a whole way, unless that ends in too short a stretch to show
// how the leader will face.
static bool aim_will_hold(const FleetWay *way) {
    const Stretch *last = &way->stretches[way->count - 1];
    return !vec_nearer(way->count > 1 ? last[-1].to : way->origin.point, last->to, SKIN);
}

static Stop aim_by_schedule(const World *world, const Duty *duty, const Ship *leader) {
    const FleetWay *way = duty_way(duty_of(world, leader));
    const Locus before = way_place(way, world->galaxy, way->count - 1);
    const Stretch *last = &way->stretches[way->count - 1];
    if (last->lane != NO_INDEX) return beyond_lane(world, before.system, last->lane);
    return beside(world, duty, before.system, at_end_of(leader, before.point, last->to));
}

static Stop aim(const World *world, const Duty *duty, const Ship *leader) {
    const Path *path = &leader->course.path;
    const uint32_t gate = leader->errand == ERRAND_JUMP ? leader->target : leader->gateway.charging;
    if (is_flying_a_way(world, leader)) return aim_by_schedule(world, duty, leader);
    if (leader->state == ORR_SHIP_CROSSING)
        return beyond_lane(world, leader->system, leader->crossing.lane);
    if (gate != NO_INDEX)
        return anywhere_in(galaxy_links(world->galaxy, leader->system)[gate - FIRST_GATE_SLOT].to);
    const uint32_t points = leader->state == ORR_SHIP_AUTOPILOT ? path->count : 0;
    const Vec2 here = ship_position(leader, world->tick);
    return beside(world, duty, leader->system,
                  at_end_of(leader, points > 1 ? path->points[points - 2] : here,
                            points ? path->points[points - 1] : here));
}

static bool are_alike(const Stop *a, const Stop *b, double spacing) {
    return a->system == b->system && a->at_point == b->at_point &&
           (!a->at_point || vec_nearer(a->point, b->point, spacing / 4));
}

static bool must_be_steered(const Ship *ship, const Ship *leader) {
    return ship_whereabouts(leader) == ship->system &&
           (leader->state == ORR_SHIP_STEERED || leader->state == ORR_SHIP_BRAKING);
}

static void take_controls(const Helm *helm, Duty *duty) {
    const Vec2 velocity = helm->ship->velocity;
    helm_leave_schedule(helm);
    helm->ship->velocity = velocity;
    helm_stand_down(helm);
    duty->stage = STAGE_FLOWN;
    duty->until = 0;
    duty_forget_ways(duty);
    presence_note(helm->world, helm->ship);
}

// Behind a leader that plies a route, it makes for the same two places, and so has its ways ready.
static void make_for(const Helm *helm, Duty *duty, const Ship *leader, Stop stop) {
    const World *world = helm->world;
    const double spacing = world->rules->fleets.spacing;
    if (duty->stage != STAGE_FLOWN && are_alike(&stop, &duty->stops[duty->bound_for], spacing))
        return;
    duty_way(duty)->planned &= !duty_way(duty)->stale;
    duty->bound_for = duty->bound_for == SOURCE ? SINK : SOURCE;
    if (!are_alike(&stop, &duty->stops[duty->bound_for], spacing)) {
        duty->stops[duty->bound_for] = stop;
        duty_way(duty)->planned = false;
    }
    passage_start(helm, duty);
    const bool in_company =
        ship_whereabouts(leader) == helm->ship->system &&
        vec_nearer(ship_position(leader, world->tick), helm->ship->position, IN_COMPANY * spacing);
    const Duty *leaders = duty_of(world, leader);
    duty->pace = in_company ? leader->stats.boost_speed : 0;
    duty->goal = leader->on_schedule ? leaders->goal : ORR_ROUTE_FEWEST_JUMPS;
}

void escort_review(const Helm *helm, Duty *duty) {
    const World *world = helm->world;
    const Ship *leader = ship_with_id(world, duty->leader);
    duty->aimed_for = 0;
    if (ship_whereabouts(helm->ship) == NO_INDEX) return; // it looks again as it comes out
    if (!leader || leader->state == ORR_SHIP_DESTROYED) {
        helm_end_travel(helm, ORR_SHIP_LOST);
        helm_stand_down(helm);
    } else if (must_be_steered(helm->ship, leader)) {
        if (duty->stage != STAGE_FLOWN) take_controls(helm, duty);
    } else {
        make_for(helm, duty, leader, aim(world, duty, leader));
        if (is_flying_a_way(world, leader) && aim_will_hold(duty_way(duty_of(world, leader))))
            duty->aimed_for = duty_of(world, leader)->set_out_at;
    }
}

void escort_follow(const Helm *helm, Duty *duty) {
    const World *world = helm->world;
    const Ship *leader = duty->aimed_for ? ship_with_id(world, duty->leader) : NULL;
    if (!leader || !is_flying_a_way(world, leader) ||
        duty_of(world, leader)->set_out_at != duty->aimed_for)
        escort_review(helm, duty);
}

static void steer(const Helm *helm, const Duty *duty, const Ship *leader) {
    Ship *ship = helm->ship;
    const double seconds = helm->flight.seconds;
    // The leader may have had its turn in this tick, and the escort has yet to.
    const bool ahead = leader->moved_at == helm->world->tick;
    const Leader lead = {ahead ? leader->previous : ship_position(leader, helm->world->tick - 1),
                         leader->velocity, leader->nose};
    const Follower follower = {ship->position, ship->stats.thrust, ship->stats.boost_speed,
                               seconds};
    const Vec2 wanted =
        escort_steer(&lead, &follower, duty->station, helm->world->rules->fleets.spacing);
    match_velocity(ship, wanted, ship->stats.thrust * seconds);
    if (!vec_nearer(ship->velocity, (Vec2){0, 0}, SKIN)) ship->nose = vec_unit(ship->velocity);
    ship->state = ORR_SHIP_STEERED;
    ship->controls = (Controls){.boost = true};
}

void escort_fly(const Helm *helm, Duty *duty) {
    escort_review(helm, duty);
    if (!duty->kind || duty->stage != STAGE_FLOWN) return;
    const bool was_astir = ship_is_astir(helm->ship);
    if (helm->ship->state != ORR_SHIP_CROSSING)
        steer(helm, duty, ship_with_id(helm->world, duty->leader));
    if (!was_astir) presence_note(helm->world, helm->ship);
    flight_run(helm);
}
