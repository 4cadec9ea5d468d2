// It scores a few directions by what would hit the drone on each, and takes the best.
#include "skirmish.h"

#include <math.h>

#define HORIZON 0.45 // the seconds that it looks ahead
#define RANGE 190.0  // the px that it likes to keep from its target
#define LEEWAY 10.0  // the px by which it likes a shot to miss
#define DIAGONAL 0.70710678

typedef struct Point {
    double x, y;
} Point;

static double span(double x, double y) {
    return sqrt(x * x + y * y);
}

// How near the origin a point comes that starts at `from` and moves by `way`.
static double nearest_pass(Point from, Point way) {
    const double squared = way.x * way.x + way.y * way.y;
    const double share = squared > 0 ? -(from.x * way.x + from.y * way.y) / squared : 0;
    const double kept = share < 0 ? 0 : share > 1 ? 1 : share;
    return span(from.x + way.x * kept, from.y + way.y * kept);
}

bool is_screened(const Boarding *boarding, double x, double y, double margin) {
    const orr_raid *drone = &boarding->drone;
    EACH_THING (pillar, ORR_THING_PILLAR, boarding)
        if (nearest_pass((Point){drone->x - pillar->x, drone->y - pillar->y},
                         (Point){x - drone->x, y - drone->y}) < pillar->radius + margin)
            return true;
    return false;
}

// The nearest enemy, and one in plain sight if there is any.
static const orr_thing *pick_target(const Boarding *boarding) {
    const orr_raid *drone = &boarding->drone;
    const orr_thing *target = NULL;
    double least = INFINITY;
    EACH_THING (enemy, ORR_THING_ENEMY, boarding) {
        const double cost = span(enemy->x - drone->x, enemy->y - drone->y) +
                            (is_screened(boarding, enemy->x, enemy->y, 0) ? 1e4 : 0);
        if (cost >= least) continue;
        least = cost;
        target = enemy;
    }
    return target;
}

// The damage that the drone can expect if it holds a direction.
static double danger_along(const Boarding *boarding, Point way) {
    const orr_raid *drone = &boarding->drone;
    double danger = 0;
    for (const orr_thing *thing = boarding->things; thing < boarding->things + boarding->count;
         thing++) {
        if (thing->kind != ORR_THING_ENEMY && thing->kind != ORR_THING_ENEMY_SHOT) continue;
        const Point closing = {(thing->vx - way.x * drone->speed) * HORIZON,
                               (thing->vy - way.y * drone->speed) * HORIZON};
        if (nearest_pass((Point){thing->x - drone->x, thing->y - drone->y}, closing) <
            thing->radius + drone->radius + LEEWAY)
            danger += thing->damage;
    }
    return danger;
}

// In the same units as the danger.
static double awkwardness(const Boarding *boarding, const orr_thing *target, Point way) {
    const orr_raid *drone = &boarding->drone;
    const Point end = {drone->x + way.x * drone->speed * HORIZON,
                       drone->y + way.y * drone->speed * HORIZON};
    const double beyond = span(end.x, end.y) - 0.8 * drone->room_radius;
    const double gap = span(target->x - end.x, target->y - end.y);
    const bool hidden = is_screened(boarding, target->x, target->y, LEEWAY);
    const bool moves = way.x != 0 || way.y != 0;
    return fabs(gap - (hidden ? 0 : RANGE)) / 60 + (beyond > 0 ? beyond / 10 : 0) +
           (moves && is_screened(boarding, end.x, end.y, drone->radius - 1) ? 6 : 0) +
           (hidden && !moves ? 4 : 0);
}

static Point best_way(Cockpit *cockpit, const Boarding *boarding, const orr_thing *target) {
    static const Point ways[] = {{0, 0},
                                 {1, 0},
                                 {0, 1},
                                 {-1, 0},
                                 {0, -1},
                                 {DIAGONAL, DIAGONAL},
                                 {-DIAGONAL, DIAGONAL},
                                 {-DIAGONAL, -DIAGONAL},
                                 {DIAGONAL, -DIAGONAL}};
    Point best = ways[0];
    double least = INFINITY;
    for (const Point *way = ways; way < ways + sizeof ways / sizeof *ways; way++) {
        const double cost = danger_along(boarding, *way) + awkwardness(boarding, target, *way) +
                            cockpit_roll(cockpit, 100) / 100.0;
        if (cost >= least) continue;
        least = cost;
        best = *way;
    }
    return best;
}

void skirmish(Cockpit *cockpit, const Boarding *boarding) {
    const orr_raid *drone = &boarding->drone;
    const orr_thing *target = pick_target(boarding);
    if (!target) return;
    const Point gap = {target->x - drone->x, target->y - drone->y};
    const double distance = span(gap.x, gap.y), flight = distance / drone->shot_speed;
    const double lead = flight < 1 ? flight : 1;
    cockpit_order(cockpit, ORDER(ORR_DRONE_AIM, .x = gap.x + target->vx * lead,
                                 .y = gap.y + target->vy * lead));
    if (!(drone->marks & ORR_MARK_FIRING))
        cockpit_order(cockpit, ORDER(ORR_DRONE_FIRE, .option = 1));
    const Point way = best_way(cockpit, boarding, target);
    cockpit_order(cockpit, ORDER(ORR_DRONE_MOVE, .x = way.x, .y = way.y));
    if (drone->marks & ORR_MARK_STAGGERED) return;
    if (drone->ability_wait == 0 && distance < drone->ability_range)
        cockpit_order(cockpit, ORDER(ORR_DRONE_ABILITY));
    else if (drone->dash_wait == 0 && danger_along(boarding, way) > 0)
        cockpit_order(cockpit, ORDER(ORR_DRONE_DASH));
}
