#include "intel/evidence.h"

bool constraints_on(Constraints *constraints, const Evidence *evidence, const Courses *courses,
                    const TraderCourse *course) {
    constraints->evidence = evidence;
    constraints->course = course;
    constraints->reached = 0;
    uint32_t explained = 0;
    for (uint32_t at = 0; at <= course->lanes; at++) {
        const TraderLeg *leg = &course->legs[at];
        constraints->sightings[at] = NULL;
        constraints->posts[at] = post_since(evidence->posts, leg->system, courses->filed);
        for (uint32_t i = 0; i < evidence->sighting_count; i++) {
            const Sighting *seen = &evidence->sightings[i];
            if (seen->system != leg->system || seen->from != leg->from || seen->to != leg->to)
                continue;
            constraints->sightings[at] = seen;
            constraints->reached = at;
            explained++;
        }
    }
    if (evidence->has_docked) constraints->reached = course->lanes + 1;
    return explained == evidence->sighting_count && !evidence->vanished;
}

HazardChances hazard_chances(const Courses *courses, const TraderLeg *leg) {
    HazardChances chances = {{[HAZARD_DESTROYED] = courses->odds.destroyed * leg->danger,
                              [HAZARD_CARGO_LOST] = courses->odds.cargo_lost * leg->danger,
                              [HAZARD_DELAYED] = courses->odds.delayed * leg->danger}};
    const double any =
        chances.of[HAZARD_DESTROYED] + chances.of[HAZARD_CARGO_LOST] + chances.of[HAZARD_DELAYED];
    chances.of[HAZARD_NONE] = MAX(1 - any, 0);
    return chances;
}

static uint32_t width_after(uint32_t lanes, Step delay) {
    return lanes * (JITTERS - 1 + delay) + JITTERS;
}

uint32_t lattice_width(const Courses *courses) {
    uint32_t lanes = 0;
    for (uint32_t i = 0; i < courses->count; i++) lanes = MAX(lanes, courses->items[i].lanes);
    return width_after(lanes, courses->delay);
}

uint32_t widest_lattice(const Timetable *timetable) {
    return width_after(timetable->range, timetable->delay);
}
