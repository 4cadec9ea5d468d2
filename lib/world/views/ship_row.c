#include "world/views/ship_row.h"

#include "flight/crossing.h"
#include "world/helm/flight.h"
#include "world/views/rows.h"

static const Choices state_choices = CHOICES(
    orr_ship_state, {ORR_SHIP_RESTING, "resting"}, {ORR_SHIP_STEERED, "steered"},
    {ORR_SHIP_BRAKING, "braking"}, {ORR_SHIP_AUTOPILOT, "autopilot"}, {ORR_SHIP_DOCKED, "docked"},
    {ORR_SHIP_MINING, "mining"}, {ORR_SHIP_UNDER_WAY, "under_way"}, {ORR_SHIP_CROSSING, "crossing"},
    {ORR_SHIP_DESTROYED, "destroyed"}, {ORR_SHIP_REPAIRING, "repairing"},
    {ORR_SHIP_CHARGING, "charging"}, {ORR_SHIP_FOLD_CHARGING, "fold_charging"},
    {ORR_SHIP_FOLDING_IN, "folding_in"}, {ORR_SHIP_FOLDING_OUT, "folding_out"});

const RowType ship_row = ROW_TYPE(
    orr_ship, COLUMN(orr_ship, id, ID, "The ship."),
    COLUMN(orr_ship, system, ID, "The system it is in, or the one it left while it is in a lane."),
    COLUMN(orr_ship, x, REAL, "Its distance east of the system's centre."),
    COLUMN(orr_ship, y, REAL, "Its distance south."), COLUMN(orr_ship, vx, REAL, "Its speed east."),
    COLUMN(orr_ship, vy, REAL, "Its speed south."),
    COLUMN(orr_ship, previous_x, REAL, "Its `x` a tick ago, to interpolate from."),
    COLUMN(orr_ship, previous_y, REAL, "Its `y` a tick ago."),
    COLUMN(orr_ship, heading, REAL, "Where its nose points."),
    COLUMN(orr_ship, throttle, REAL, "From 0 to 1, while it is steered."),
    COLUMN(orr_ship, credits, I64, "What its owner holds."),
    COLUMN(orr_ship, minerals, I64, "What is in its mineral hold."),
    COLUMN(orr_ship, cargo, I64, "The units of all goods in its cargo hold."),
    COLUMN(orr_ship, docked, ID, "The planet or station it is docked at, or 0."),
    COLUMN(orr_ship, target, ID, "The object it is flying to, mining or jumping through, or 0."),
    COLUMN(orr_ship, lane, ID, "The lane it is in, or 0."),
    COLUMN(orr_ship, to, ID, "The system at the end of its lane or its fold, or 0."),
    COLUMN(orr_ship, finish_tick, U64,
           "When its hold is full, or its charge, crossing, repair or fold's phase ends, or 0."),
    COLUMN(orr_ship, charge, REAL,
           "How far a gate's charge or a fold's phase has come, from 0 to 1."),
    COLUMN(orr_ship, crossed, REAL, "How much of its lane is behind it, from 0 to 1."),
    COLUMN(orr_ship, map_x, REAL, "Its distance east on the map: at its star, or along its lane."),
    COLUMN(orr_ship, map_y, REAL, "Its distance south on the map."), SPACE_COLUMNS(orr_ship),
    COLUMN(orr_ship, hull, REAL, "What is left of its hull."),
    COLUMN(orr_ship, shields, REAL, "What is left of its shields."),
    COLUMN(orr_ship, max_hull, REAL, "Its hull when whole."),
    COLUMN(orr_ship, max_shields, REAL, "Its shields when whole."),
    COLUMN(orr_ship, radius, REAL, "Its radius."),
    COLUMN(orr_ship, thrust, REAL, "Its acceleration, in px a second squared."),
    COLUMN(orr_ship, speed, REAL, "Its top speed."),
    COLUMN(orr_ship, boost_speed, REAL, "Its top speed on boost, and under the autopilot."),
    COLUMN(orr_ship, mining_rate, REAL, "The minerals that it mines in a second."),
    COLUMN(orr_ship, scanner_range, REAL, "How far it sees."),
    COLUMN(orr_ship, cargo_hold, I64, "The units of goods that it can carry."),
    COLUMN(orr_ship, mineral_hold, I64, "The minerals that it can carry."),
    COLUMN(orr_ship, player, U32, "Its owner."),
    COLUMN(orr_ship, state, ENUM, "What it is doing.", .choices = &state_choices, .required = true),
    COLUMN(orr_ship, boost, BOOL, "Whether it is steered on boost."),
    COLUMN(orr_ship, travelling, BOOL, "Whether it is flying a route."),
    COLUMN(orr_ship, model, ITEM, "Its template, unless it is a flagship.",
           .catalog = ORR_CATALOG_SHIP_TEMPLATES),
    COLUMN(orr_ship, module_slots, U32, "How many modules it can hold."));

static void report_condition(const Ship *ship, int64_t now, orr_ship *row) {
    const ShipStats *stats = &ship->stats;
    row->hull = stats->hull - ship->condition.hull_damage;
    row->shields = ship->state == ORR_SHIP_DESTROYED ? 0 : ship_shields(ship, now);
    row->max_hull = stats->hull;
    row->max_shields = stats->shields;
    row->thrust = stats->thrust;
    row->speed = stats->speed;
    row->boost_speed = stats->boost_speed;
    row->mining_rate = stats->mining_rate;
    row->scanner_range = stats->scanner_range;
    row->cargo_hold = stats->cargo_hold;
    row->mineral_hold = stats->mineral_hold;
}

static void report_activity(const World *world, const Ship *ship, orr_ship *row) {
    const int64_t finish = flight_finish(ship, world->galaxy);
    row->finish_tick = finish == INT64_MAX ? 0 : (uint64_t)finish;
    if (ship->gateway.charging != NO_INDEX) {
        row->state = ORR_SHIP_CHARGING;
        row->target = object_id(ship->system, ship->gateway.charging);
        row->charge = 1 - (double)(finish - world->tick) / (double)world->rules->jumps.charge.ticks;
    }
    if (ship_is_repairing(ship)) {
        row->state = ORR_SHIP_REPAIRING;
        row->finish_tick = (uint64_t)ship->repair.ends;
    }
    if (ship->fold.phase != FOLD_NONE) {
        row->state = fold_ship_state(&ship->fold);
        row->to = system_id(ship->fold_to);
        row->charge = fold_progress(&ship->fold, &world->rules->fold, world->tick);
    }
}

static void report_place(const World *world, const Ship *ship, orr_ship *row) {
    const Galaxy *galaxy = world->galaxy;
    Vec2 map = star_place(galaxy, ship->system);
    Vec2 in_space = galaxy_space_place(galaxy, ship->system, (Vec2){row->x, row->y});
    if (ship->state == ORR_SHIP_CROSSING) {
        row->lane = lane_id(ship->crossing.lane);
        row->to = system_id(lane_other_end(galaxy, ship->crossing.lane, ship->system));
        row->crossed = crossing_share(galaxy, &ship->crossing, world->tick);
        map = crossing_point(galaxy, ship, world->tick);
        in_space = vec_scale(map, world->rules->space.scale);
    }
    row->space_x = in_space.x;
    row->space_y = in_space.y;
    row->map_x = map.x;
    row->map_y = map.y;
}

static void report_motion(const Ship *ship, int64_t tick, orr_ship *row) {
    const Vec2 position = ship_position(ship, tick);
    const Vec2 previous = ship->moved_at == tick ? ship->previous : ship_position(ship, tick - 1);
    const Vec2 velocity = ship_is_riding(ship) && ship->moved_at < tick
                              ? vec_scale(vec_sub(position, previous), ship->ticks_per_second)
                              : ship->velocity;
    row->x = position.x;
    row->y = position.y;
    row->vx = velocity.x;
    row->vy = velocity.y;
    row->previous_x = previous.x;
    row->previous_y = previous.y;
    row->heading = vec_angle(ship->nose);
}

void emit_ship_row(const View *view, const Ship *ship) {
    const World *world = view->world;
    orr_ship row = {.id = ship->id,
                    .system = system_id(ship->system),
                    .throttle = ship->controls.throttle,
                    .credits = owner_of(world, ship)->credits,
                    .minerals = ship_minerals(ship, world->tick),
                    .cargo = ship_cargo(ship),
                    .docked = object_id(ship->system, ship->docked),
                    .target = object_id(ship->system, ship->target),
                    .radius = world->rules->ship.radius,
                    .player = ship_owner(ship) + 1,
                    .state = ship->state,
                    .boost = ship->controls.boost,
                    .travelling = ship->travelling,
                    .model = ship->fitting.model + 1,
                    .module_slots =
                        (uint32_t)template_of(world->rules, ship->fitting.model)->slots};
    report_motion(ship, world->tick, &row);
    report_condition(ship, world->tick, &row);
    report_activity(world, ship, &row);
    report_place(world, ship, &row);
    EMIT(view->rows, row);
}
