#include "economy/course.h"

#include "galaxy/bodies.h"

_Static_assert((int)FIRST_GATE_STOP == FIRST_GATE_SLOT, "a gate's stop is its slot");

// Fills the legs from the last back, as a route is linked.
static void lay_course(TraderCourse *course, const Ports *ports, const TradeRoute *routes,
                       const TradeRoute *route, const Plan *plan) {
    TraderLeg leg = {.to = ports->items[plan->destination].site};
    uint32_t stop = port_stop(ports, route->system, plan->destination);
    course->lanes = route->lanes;
    for (; route->lanes; route = &routes[route->shorter]) {
        leg.system = route->system;
        leg.from = (uint8_t)(FIRST_GATE_SLOT + route->entry_gate);
        leg.steps = legs_from_gate(ports, route->system, route->entry_gate)->to[stop];
        course->legs[route->lanes] = leg;
        stop = FIRST_GATE_STOP + (uint32_t)route->exit_gate;
        leg =
            (TraderLeg){.to = (uint8_t)stop,
                        .lane = galaxy_links(ports->galaxy, route->system)[route->entry_gate].lane,
                        .danger = route->last_danger};
    }
    leg.system = route->system;
    leg.from = ports->items[plan->origin].site;
    leg.steps = legs_from_port(ports, route->system, plan->origin)->to[stop];
    course->legs[0] = leg;
}

bool courses_recall(Courses *courses, const Economy *economy, Surveyor *surveyor,
                    const Plan *plan) {
    const Atlas *atlas = economy->atlas;
    FiledPlan filed;
    if (!plan_recall(&filed, economy, surveyor, plan)) return false;
    courses->filed = plan->filed;
    courses->dock = atlas->timetable.dock;
    courses->lane = atlas->timetable.lane;
    courses->delay = atlas->odds.delayed > 0 ? atlas->timetable.delay : 0;
    courses->stay = atlas->timetable.shortest_trip;
    courses->jitter = atlas->rules->traders.jitter;
    courses->odds = atlas->odds;
    courses->count = filed.tree.count;
    for (uint32_t i = 0; i < filed.tree.count; i++) {
        const Branch *branch = &filed.tree.branches[i];
        courses->items[i].probability = branch->probability;
        lay_course(&courses->items[i], &atlas->ports, filed.survey.routes, branch->route, plan);
    }
    return true;
}

void timeline_of(Timeline *timeline, const Courses *courses, const Fate *fate) {
    const TraderCourse *course = &courses->items[MIN(fate->branch, courses->count - 1)];
    timeline->course = course;
    timeline->count = course->lanes + 1;
    if (fate->destroyed) timeline->count = CLAMP(fate->crossings, 1U, timeline->count);
    Step start = courses->filed + courses->dock;
    for (uint32_t leg = 0; leg < timeline->count; leg++) {
        const Step steps =
            course->legs[leg].steps + (fate->late >> leg & 1U) - (fate->early >> leg & 1U);
        timeline->legs[leg] = (Stint){start, steps};
        start += steps + courses->lane + (fate->delayed >> leg & 1U) * courses->delay;
    }
}

Stage stage_at_origin(const TraderCourse *course) {
    const orr_id port = object_id(course->legs->system, course->legs->from);
    return (Stage){ORR_TRADER_DOCKED, port, port};
}

Stage stage_on_leg(const TraderCourse *course, uint32_t leg) {
    const TraderLeg *flown = &course->legs[leg];
    return (Stage){flown->from == flown->to ? ORR_TRADER_DOCKED : ORR_TRADER_FLYING,
                   object_id(flown->system, flown->from), object_id(flown->system, flown->to)};
}

Stage stage_in_lane(const TraderCourse *course, uint32_t lane) {
    const TraderLeg *before = &course->legs[lane], *after = before + 1;
    return (Stage){ORR_TRADER_FLYING, object_id(before->system, before->to),
                   object_id(after->system, after->from)};
}

Stage stage_after_docking(const TraderCourse *course) {
    const TraderLeg *last = &course->legs[course->lanes];
    const orr_id port = object_id(last->system, last->to);
    return (Stage){ORR_TRADER_MOVED_ON, port, port};
}

static Whereabouts along(Stage stage, uint32_t system, Stint stint, const Instant *now) {
    const bool flying = stage.state == ORR_TRADER_FLYING;
    return (Whereabouts){stage, system, stint, flying ? stint_progress(stint, now) : 0};
}

static Whereabouts whereabouts_of(const Courses *courses, const Fate *fate, const Instant *now) {
    Timeline timeline;
    timeline_of(&timeline, courses, fate);
    const TraderCourse *course = timeline.course;
    const Stint docked = {courses->filed, courses->dock};
    if (stint_holds(docked, now->step))
        return along(stage_at_origin(course), course->legs->system, docked, now);
    for (uint32_t leg = 0; leg < timeline.count; leg++) {
        const Stint flown = timeline.legs[leg];
        if (stint_holds(flown, now->step))
            return along(stage_on_leg(course, leg), course->legs[leg].system, flown, now);
        const Stint crossing = {flown.start + flown.steps,
                                courses->lane + (fate->delayed >> leg & 1U) * courses->delay};
        if (leg < course->lanes && stint_holds(crossing, now->step))
            return along(stage_in_lane(course, leg), NO_INDEX, crossing, now);
    }
    const Stage wreck = {.state = ORR_TRADER_DESTROYED};
    return (Whereabouts){.stage = fate->destroyed ? wreck : stage_after_docking(course),
                         .system = NO_INDEX};
}

Whereabouts locate_trader(const Economy *economy, Surveyor *surveyor, uint32_t slot, int64_t tick) {
    const Trader *trader = &economy->traders.items[slot];
    const Instant now = instant_at(&economy->atlas->timetable, tick);
    Courses courses;
    if (!courses_recall(&courses, economy, surveyor, &trader->plan))
        return (Whereabouts){.stage.state = ORR_TRADER_LOST_TRACK, .system = NO_INDEX};
    return whereabouts_of(&courses, &trader->fate, &now);
}
