#include "economy/timetable.h"

#include "base/maths.h"

static Step steps_in(const Rules *rules, Duration duration) {
    return (Step)(duration.ticks / rules->economy.step.ticks);
}

Timetable timetable_of(const Rules *rules) {
    const TraderRules *traders = &rules->traders;
    Timetable table = {
        .ticks_per_step = rules->economy.step.ticks,
        .epoch = steps_in(rules, rules->news.epoch),
        .dock = steps_in(rules, traders->dock_time),
        .lane = steps_in(rules, traders->lane_time),
        .delay = rules->hazards.enabled ? steps_in(rules, rules->hazards.delay) : 0,
        .least_leg = (Step)traders->min_leg_steps,
        .board_memory = steps_in(rules, traders->board_memory),
    };
    for (uint32_t group = 0; group < traders->groups.count; group++)
        table.range = MAX(table.range, (uint32_t)traders->groups.items[group].range);
    table.shortest_trip = table.dock + table.least_leg - 1;
    table.shortest_crossing = table.shortest_trip + table.lane + table.least_leg - 1;
    table.longest_trip = table.dock + (table.range + 1) * (MAX_LEG_STEPS + 1) +
                         table.range * (table.lane + table.delay);
    return table;
}

Moment moment_at(const Timetable *timetable, int64_t tick) {
    const Step step = (Step)(tick / timetable->ticks_per_step);
    return (Moment){tick, step, step / timetable->epoch, step % timetable->epoch};
}

Step leg_steps(const Rules *rules, double length) {
    const double steps = length / (rules->traders.speed * rules->economy.step.seconds) + 0.5;
    return (Step)CLAMP(steps, rules->traders.min_leg_steps, MAX_LEG_STEPS);
}
