#include "world/duty/passage.h"

#include "flight/crossing.h"
#include "world/duty/work.h"
#include "world/helm/flight.h"
#include "world/play/progress.h"
#include "world/presence/presence.h"
#include "world/presence/sweeps.h"
#include "world/presence/theatres.h"

Terrain terrain_for(const World *world, const Ship *ship) {
    return (Terrain){ship, player_knowledge(world, ship_owner(ship))};
}

// ---- Planning

static void await_plan(const Helm *helm, Duty *duty) {
    duty->stage = STAGE_PLANNING;
    duty->until = helm->world->tick + 1;
    duty->obstacle = ORR_OK;
    duty->next = 0;
    FleetWay *way = duty_way(duty);
    way->planned = !way->stale && way_starts_at(way, helm->ship);
    owner_of(helm->world, helm->ship)->fleet.planning |= !way->planned;
}

void passage_start(const Helm *helm, Duty *duty) {
    Ship *ship = helm->ship;
    if (!ship->on_schedule) {
        helm_leave(helm);
        ship->gateway = (Gateway){.pulling = NO_INDEX, .charging = NO_INDEX, .spent = NO_INDEX};
        ship->velocity = (Vec2){0, 0};
        ship->state = ORR_SHIP_RESTING;
        ship->passing = NO_INDEX;
        ship->nudged_at = INT64_MAX;
        ship->on_schedule = true;
    }
    ship_halt(ship, helm->world->tick);
    await_plan(helm, duty);
}

bool passage_plan(const World *world, const Ship *ship, Duty *duty) {
    if (duty->stage != STAGE_PLANNING || duty->obstacle || duty_way(duty)->planned) return true;
    const Terrain terrain = terrain_for(world, ship);
    const orr_status status =
        way_plan(duty_way(duty), &terrain, (Locus){ship->system, ship->position},
                 &duty->stops[duty->bound_for], duty->goal, &world->host.allocator, NULL);
    if (status == ORR_OUT_OF_MEMORY) return false;
    duty->obstacle = (uint32_t)status;
    return true;
}

// A ship in a lane is committed to it, and is reviewed again as it comes out.
void passage_review(const Helm *helm, Duty *duty) {
    duty_forget_ways(duty);
    if (duty->stage == STAGE_PLANNING) owner_of(helm->world, helm->ship)->fleet.planning = true;
    const Terrain terrain = terrain_for(helm->world, helm->ship);
    FleetWay *way = duty_way(duty);
    if (helm->ship->state == ORR_SHIP_CROSSING) {
        if (way_is_open(way, &terrain, duty->next + 1)) return;
        way->count = duty->next + 1;
        way->complete = false;
    } else if (duty->stage == STAGE_UNDER_WAY
                   ? !way_is_open(way, &terrain, duty->next)
                   : helm->ship->state == ORR_SHIP_RESTING && !place_is_open(&terrain)) {
        helm_leave_schedule(helm); // which moves it out of a gate that has closed
        passage_start(helm, duty);
    }
}

// ---- Moving

// It takes as long as the autopilot would: time is lost in getting up to speed and in stopping, and
// a gate has to charge. The ship's speed is even, though.
static void time_stretch(const Helm *helm, FleetWay *way, uint32_t index) {
    Stretch *stretch = &way->stretches[index];
    const bool last = index + 1 == way->count, jumps = !last && stretch[1].lane != NO_INDEX;
    const int rests = (index == 0 || stretch[-1].lane != NO_INDEX) + (last || jumps);
    stretch->length = vec_length(vec_sub(stretch->to, helm->ship->position));
    const double seconds =
        stretch->length * stretch->drag / way->speed + rests * way->speed / (2 * way->thrust);
    const double ticks = MIN(seconds * helm->ship->ticks_per_second, MAX_EXACT);
    stretch->ticks = 1 + (int64_t)ticks + (jumps ? helm->world->rules->jumps.charge.ticks : 0);
}

// The ship's next stretch, which is timed anew only if the ship is faster or slower than last time.
static const Stretch *timed_stretch(const Helm *helm, const Duty *duty) {
    FleetWay *way = duty_way(duty);
    const ShipStats *stats = &helm->ship->stats;
    const double speed = duty->pace > 0 ? MIN(duty->pace, stats->boost_speed) : stats->boost_speed;
    if (way->speed != speed || way->thrust != stats->thrust) {
        way->speed = speed;
        way->thrust = stats->thrust;
        for (uint32_t i = 0; i < way->count; i++) way->stretches[i].ticks = 0;
    }
    if (!way->stretches[duty->next].ticks) time_stretch(helm, way, duty->next);
    return &way->stretches[duty->next];
}

static void fly_stretch(const Helm *helm, Duty *duty) {
    Ship *ship = helm->ship;
    const Stretch *stretch = timed_stretch(helm, duty);
    const Vec2 line = vec_sub(stretch->to, ship->position);
    if (stretch->length > SKIN) ship->nose = vec_scale(line, 1 / stretch->length);
    ship->velocity = vec_scale(line, ship->ticks_per_second / (double)stretch->ticks);
    ship->state = ORR_SHIP_UNDER_WAY;
    ship->moved_at = helm->world->tick;
    duty->until = helm->world->tick + stretch->ticks;
}

static void enter_lane(const Helm *helm, Duty *duty, Stretch *stretch) {
    World *world = helm->world;
    Ship *ship = helm->ship;
    flight_enter_lane(helm, stretch->lane);
    if (!stretch->ticks)
        stretch->ticks = crossing_ends_at(world->galaxy, &ship->crossing) - world->tick;
    ship->crossing.past_hazard =
        crossing_hazard(world->rules, world->history_seed.key, ship) == HAZARD_NONE;
    duty->until = ship->crossing.past_hazard ? world->tick + stretch->ticks
                                             : crossing_hazard_at(world->galaxy, &ship->crossing);
    presence_note_berth(world, ship);
}

static void arrive(const Helm *helm, Duty *duty) {
    Stop *stop = &duty->stops[duty->bound_for];
    FleetWay *way = duty_way(duty);
    way->scouted = true;
    way->planned = !way->stale;
    if (stop->slot != NO_INDEX) {
        stop->at_point = true;
        stop->point = helm->ship->position;
    }
    work_begin(helm, duty);
}

// For a ship that is at rest, at the start of the stretch `next`.
static void go_on(const Helm *helm, Duty *duty) {
    FleetWay *way = duty_way(duty);
    Stretch *stretch = &way->stretches[duty->next];
    duty->stage = STAGE_UNDER_WAY;
    if (duty->next == way->count)
        (way->complete ? arrive : await_plan)(helm, duty);
    else if (stretch->lane == NO_INDEX)
        fly_stretch(helm, duty);
    else
        enter_lane(helm, duty, stretch);
}

static void set_out(const Helm *helm, Duty *duty) {
    duty->next = 0;
    duty->set_out_at = helm->world->tick;
    (way_starts_at(duty_way(duty), helm->ship) ? go_on : await_plan)(helm, duty);
}

static void end_stretch(const Helm *helm, const FleetWay *way, const Stretch *stretch) {
    World *world = helm->world;
    Ship *ship = helm->ship;
    if (!way->scouted) {
        Bodies bodies;
        find_bodies(world->galaxy, ship->system, &bodies);
        progress_on_move(world, ship, &bodies, ship->position, stretch->to);
    }
    ship->previous = vec_along(stretch->to, ship->velocity, -helm->flight.seconds);
    ship->position = stretch->to;
    ship->moved_at = world->tick;
    ship->velocity = (Vec2){0, 0};
    ship->state = ORR_SHIP_RESTING;
}

static void leave_lane(const Helm *helm, Duty *duty, Vec2 to) {
    World *world = helm->world;
    Ship *ship = helm->ship;
    const uint32_t lane = ship->crossing.lane;
    if (ship->moored) duty_forget_ways(duty); // they may pass through the tether that it now loses
    ship_put(ship, lane_other_end(world->galaxy, lane, ship->system), to);
    if (duty_way(duty)->scouted)
        progress_see_lanes(world, ship);
    else
        progress_on_arrival(world, ship, ship->system, lane);
    presence_note_berth(world, ship);
}

static void meet_hazard(const Helm *helm, Duty *duty) {
    flight_run(helm);
    duty->until = flight_next_due(helm->ship, helm->world->galaxy, helm->world->tick);
}

static void pass_on(const Helm *helm, Duty *duty) {
    const FleetWay *way = duty_way(duty);
    const Stretch *stretch = &way->stretches[duty->next++];
    if (stretch->lane == NO_INDEX)
        end_stretch(helm, way, stretch);
    else
        leave_lane(helm, duty, stretch->to);
    go_on(helm, duty);
}

void passage_run(const Helm *helm, Duty *duty) {
    const Ship *ship = helm->ship;
    const bool crossing = ship->state == ORR_SHIP_CROSSING;
    if (crossing && !ship->crossing.past_hazard)
        meet_hazard(helm, duty);
    else if (duty->stage == STAGE_UNDER_WAY)
        pass_on(helm, duty);
    else if (duty->obstacle)
        helm_end_travel(helm, (orr_status)duty->obstacle);
    else if (duty->stage == STAGE_PLANNING || work_finish(helm, duty))
        set_out(helm, duty);
    sweeps_note_course(helm->world, theatres_note(helm->world, ship), ship, crossing);
}
