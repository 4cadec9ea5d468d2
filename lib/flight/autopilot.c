#include "flight/autopilot.h"

// A ship this near to a waypoint, in px, is at it.
#define AT_WAYPOINT 1e-4

typedef struct Chart {
    Space space;
    Disc solids[MAX_SOLIDS];
    uint32_t target; // the solid whose rim to fly to, or NO_INDEX
} Chart;

// A ship within this many standoffs of a drifting cluster has reached it.
#define NEAR_ENOUGH 2

static bool is_near(const Flight *flight, Disc disc, Vec2 point) {
    return disc_holds(disc_grown(disc, NEAR_ENOUGH * flight->rules->flight.standoff), point);
}

// A `roomy` chart gives a wide berth to every drift and well that the way needn't enter. A cluster
// that is passing through the ship is on no chart.
static void draw_chart(const Flight *flight, bool roomy, Chart *chart) {
    const Scene *scene = flight->scene;
    const Ship *ship = flight->ship;
    chart->space = (Space){scene->zones, chart->solids, scene->zone_count, 0};
    chart->target = NO_INDEX;
    for (uint32_t i = 0; i < scene->solid_count; i++) {
        const uint32_t slot = scene->solid_slots[i];
        if (!(ship->course.avoided >> slot & 1)) continue;
        Disc solid = scene_wide_solid(scene, i);
        if (!roomy || is_near(flight, solid, ship->position) ||
            (ship->target == NO_INDEX && is_near(flight, solid, ship->course.goal)))
            solid = scene_solid_at(scene, i, flight->now);
        if (slot == ship->passing && disc_depth(solid, ship->position) > 0) continue;
        if (slot == ship->target) chart->target = chart->space.solid_count;
        chart->solids[chart->space.solid_count++] = solid;
    }
}

// The point of the zones that is nearest to the ordered goal.
static Vec2 goal_within_zones(const Scene *scene, Vec2 goal) {
    const Disc zone = scene->zones[discs_deepest(scene->zones, scene->zone_count, goal)];
    if (disc_depth(zone, goal) >= 2 * SKIN) return goal;
    return vec_along(zone.centre, disc_normal(zone, goal), zone.radius - 2 * SKIN);
}

// Where to stop when the target is no solid's rim. A point inside a solid makes that the target.
static Vec2 find_goal(const Flight *flight, Chart *chart) {
    const Ship *ship = flight->ship;
    const Body *body = scene_body(flight->scene, ship->target);
    if (body && ship->errand == ERRAND_JUMP) return body->position;
    if (body && ship->passing == ship->target) return ship->position;
    if (body)
        return berth_beside(flight->rules, body, vec_unit(vec_sub(ship->position, body->position)));
    const Vec2 goal = goal_within_zones(flight->scene, ship->course.goal);
    for (uint32_t i = 0; i < chart->space.solid_count; i++)
        if (disc_holds(disc_grown(chart->solids[i], SKIN), goal)) chart->target = i;
    return goal;
}

static bool plot_on_chart(const Flight *flight, bool roomy) {
    Path *path = &flight->ship->course.path;
    const Vec2 from = flight->ship->position;
    const double standoff = flight->rules->flight.standoff, margin = standoff / 2;
    Chart chart;
    draw_chart(flight, roomy, &chart);
    const Vec2 goal = find_goal(flight, &chart);
    if (chart.target == NO_INDEX) return path_to_point(&chart.space, from, goal, margin, path);
    return path_to_rim(&chart.space, from, chart.target, standoff, margin, path);
}

static void plot(const Flight *flight) {
    const Scene *scene = flight->scene;
    Course *course = &flight->ship->course;
    course->halting = false;
    course->next = course->path.count = 0;
    if (course->plots == MAX_PLOTS) return;
    course->plots++;
    if (!plot_on_chart(flight, true) && (scene->drifter_count || scene->well.radius > 0))
        plot_on_chart(flight, false);
}

void autopilot_engage(const Flight *flight, uint32_t known) {
    flight->ship->state = ORR_SHIP_AUTOPILOT;
    flight->ship->course.avoided = known;
    flight->ship->course.plots = 0;
    plot(flight);
}

static bool is_in_the_way(const Ship *ship, Disc solid) {
    const Space alone = {.solids = &solid, .solid_count = 1};
    const Path *path = &ship->course.path;
    Vec2 from = ship->position;
    for (uint32_t i = ship->course.next; i < path->count; from = path->points[i++])
        if (!space_allows(&alone, path->points[i], SKIN) ||
            !space_clear(&alone, from, path->points[i], SKIN))
            return true;
    return false;
}

void autopilot_learn(const Flight *flight, uint32_t known) {
    const Scene *scene = flight->scene;
    Course *course = &flight->ship->course;
    const uint32_t news = known & ~course->avoided;
    course->avoided |= known;
    for (uint32_t i = 0; i < scene->solid_count && !course->halting; i++)
        if (news >> scene->solid_slots[i] & 1 && is_in_the_way(flight->ship, scene->solids[i])) {
            plot(flight);
            return;
        }
}

// The speed for this tick from which braking in whole ticks gives `final` after `distance`.
static double braking_speed(const Flight *flight, double distance, double final) {
    const double thrust = flight->ship->stats.thrust, half = thrust * flight->seconds / 2;
    return sqrt(final * final + 2 * thrust * distance + half * half) - half;
}

// The speed at which thrust could round the next waypoint within the standoff, and still stop at
// the one after.
static double corner_speed(const Flight *flight, Vec2 heading) {
    const Course *course = &flight->ship->course;
    if (course->next + 1 == course->path.count) return 0;
    const Vec2 *corner = &course->path.points[course->next];
    const Vec2 onward = vec_sub(corner[1], corner[0]);
    const double half_cosine = sqrt(MAX(1 + vec_dot(heading, vec_unit(onward)), 0) / 2);
    const double radius = flight->rules->flight.standoff * half_cosine / MAX(1 - half_cosine, 1e-9);
    const double turning = sqrt(flight->ship->stats.thrust * radius);
    const double stopping = braking_speed(flight, vec_length(onward), 0);
    return MIN(turning, stopping);
}

// A course to a drifting cluster may end short of it, and then another closes the gap.
static Passage end_course(const Flight *flight) {
    Ship *ship = flight->ship;
    const Drifter *drifter = scene_drifter(flight->scene, ship->target);
    if (!drifter || is_near(flight, drifter_at(drifter, flight->now), ship->position))
        return PASSAGE_ARRIVED;
    ship->course.halting = true;
    return PASSAGE_UNDER_WAY;
}

// A tick never cuts a corner, so the line between two ticks' positions is the ship's true path.
static Passage pass_waypoint(const Flight *flight, double speed) {
    Ship *ship = flight->ship;
    Course *course = &ship->course;
    ship->velocity = (Vec2){0, 0};
    if (course->next + 1 == course->path.count) return end_course(flight);
    ship->nose = vec_unit(vec_sub(course->path.points[++course->next], ship->position));
    ship->velocity = vec_scale(ship->nose, speed);
    return PASSAGE_UNDER_WAY;
}

// From rest a ship keeps exactly to its plot, so whatever it has struck, it stops and plots again.
static void halt(const Flight *flight, const Sweep *sweep) {
    Course *course = &flight->ship->course;
    course->halting = true;
    for (uint32_t i = 0; i < sweep->contact_count; i++)
        if (!sweep->contacts[i].boundary)
            course->avoided |= 1U << flight->scene->solid_slots[sweep->contacts[i].index];
}

typedef struct Aim {
    Vec2 way; // to the waypoint
    double distance, corner, wanted;
} Aim;

// Turns the ship to its waypoint, and fires the engine for a tick.
static inline Aim take_aim(const Flight *flight, Vec2 waypoint) {
    Ship *ship = flight->ship;
    const Vec2 way = vec_sub(waypoint, ship->position);
    const double distance = vec_length(way);
    if (distance > AT_WAYPOINT) ship->nose = vec_scale(way, 1 / distance);
    const double corner = corner_speed(flight, ship->nose);
    const double safe = braking_speed(flight, distance, corner);
    const double wanted = MIN(MAX(safe, corner), ship->stats.boost_speed);
    match_velocity(ship, vec_scale(ship->nose, wanted), ship->stats.thrust * flight->seconds);
    return (Aim){way, distance, corner, wanted};
}

static Passage follow_leg(const Flight *flight, Sweep *sweep) {
    Ship *ship = flight->ship;
    const Vec2 waypoint = ship->course.path.points[ship->course.next];
    const Aim aim = take_aim(flight, waypoint);
    heed_well(flight, ship->stats.boost_speed);
    const double change = ship->stats.thrust * flight->seconds;
    const double speed = vec_length(ship->velocity);
    const bool lands =
        speed * flight->seconds + AT_WAYPOINT >= aim.distance && speed <= aim.wanted + change;
    if (lands) ship->velocity = aim.way;
    motion_coast(flight, lands ? 1 : flight->seconds, sweep);
    if (lands && vec_nearer(ship->position, waypoint, 2 * AT_WAYPOINT))
        return pass_waypoint(flight, MIN(speed, aim.corner));
    if (lands) ship->velocity = (Vec2){0, 0};
    if (lands || sweep->contact_count) halt(flight, sweep);
    return PASSAGE_UNDER_WAY;
}

Passage autopilot_fly(const Flight *flight, Sweep *sweep) {
    Course *course = &flight->ship->course;
    if (course->halting && is_still(flight->ship)) plot(flight);
    if (course->path.count > 0 && !course->halting) return follow_leg(flight, sweep);
    motion_brake(flight, sweep);
    return course->path.count > 0 ? PASSAGE_UNDER_WAY : PASSAGE_UNREACHABLE;
}

int64_t autopilot_cruise(const Flight *flight, int64_t most) {
    Ship *ship = flight->ship;
    if (ship->course.path.count == 0 || ship->course.halting) return 0;
    const Vec2 waypoint = ship->course.path.points[ship->course.next];
    // No tick takes it farther than this.
    const double stride =
        MAX(vec_length(ship->velocity), ship->stats.boost_speed) * flight->seconds + 1;
    int64_t ticks = 0;
    for (; ticks < most && !vec_nearer(ship->position, waypoint, stride) &&
           motion_has_room(flight, stride);
         ticks++) {
        take_aim(flight, waypoint);
        ship->previous = ship->position;
        ship->position = vec_along(ship->position, ship->velocity, flight->seconds);
    }
    return ticks;
}
