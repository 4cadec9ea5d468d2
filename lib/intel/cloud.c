#include "intel/cloud.h"

// One course's pass. `before` holds the masses by when they start the current leg or lane, counted
// from `earliest`, and `after` by when they end it.
typedef struct Pass {
    Cloud *cloud;
    const Courses *courses;
    const Instant *now;
    uint32_t awaited;
    Constraints constraints;
    Mass *before, *after;
    uint32_t width;
    Step earliest;
    double total; // the chance of the evidence, over the courses so far
} Pass;

static void add_part(Cloud *cloud, Stage stage, uint32_t bins, double progress, double mass) {
    if (mass <= 0) return;
    if (stage.state != ORR_TRADER_FLYING) progress = 0;
    const uint32_t bin = (uint32_t)(progress * bins);
    for (Part *part = cloud->parts + cloud->part_count; part-- > cloud->parts;) {
        if (part->bin != bin || part->stage.from != stage.from || part->stage.to != stage.to ||
            part->stage.state != stage.state)
            continue;
        part->start = MIN(part->start, progress);
        part->end = MAX(part->end, progress);
        part->mass += mass;
        return;
    }
    cloud->parts[cloud->part_count++] = (Part){stage, bin, progress, progress, mass};
}

// Notes the masses in `before` that reach `object` later than now.
static void add_comings(const Pass *pass, orr_id object) {
    Cloud *cloud = pass->cloud;
    for (uint32_t at = 0; at < pass->width; at++) {
        const Coming coming = {object, pass->earliest + at, pass->before[at].all};
        if (coming.step <= pass->now->step || coming.mass <= 0) continue;
        Coming *same = cloud->comings, *end = same + cloud->coming_count;
        while (same < end && (same->object != object || same->step != coming.step)) same++;
        if (same < end)
            same->mass += coming.mass;
        else
            cloud->comings[cloud->coming_count++] = coming;
    }
}

static void flow(Mass *to, Mass from, double chance, double laden_chance) {
    to->all += from.all * chance;
    to->laden += from.laden * laden_chance;
}

static void begin_stage(Pass *pass, uint32_t widening) {
    memset(pass->after, 0, (pass->width + widening) * sizeof(Mass));
}

static void end_stage(Pass *pass, uint32_t widening, Step shortest) {
    Mass *spare = pass->before;
    pass->before = pass->after;
    pass->after = spare;
    pass->width += widening;
    pass->earliest += shortest;
}

// No evidence is about the future, so a mass that is under way now needs no later correction.
static void fly_leg(Pass *pass, uint32_t leg) {
    const Constraints *constraints = &pass->constraints;
    const TraderLeg planned = constraints->course->legs[leg];
    const bool may_be_here = leg >= constraints->reached;
    const bool free = !constraints->sightings[leg] && !constraints->posts[leg];
    const Stage stage = stage_on_leg(constraints->course, leg);
    begin_stage(pass, JITTERS - 1);
    for (uint32_t jitter = 0; jitter < JITTERS; jitter++) {
        const double chance = jitter_chance(pass->courses, jitter);
        for (uint32_t at = 0; at < pass->width; at++) {
            const Stint stint = jittered(&planned, pass->earliest + at, jitter);
            if (!free && !leg_is_allowed(constraints, leg, stint)) continue;
            flow(&pass->after[at + jitter], pass->before[at], chance, chance);
            if (stint_holds(stint, pass->now->step) && may_be_here)
                add_part(pass->cloud, stage, planned.steps, stint_progress(stint, pass->now),
                         pass->before[at].all * chance);
        }
    }
    end_stage(pass, JITTERS - 1, planned.steps - 1U);
}

// A doomed ship spends a lane's usual time in it, and is a wreck from then on.
static void note_crossing(Pass *pass, uint32_t lane, const HazardChances *chances) {
    const Courses *courses = pass->courses;
    const Stage stage = stage_in_lane(pass->constraints.course, lane);
    const double undelayed = 1 - chances->of[HAZARD_DELAYED];
    double wrecked = 0;
    for (uint32_t at = 0; at < pass->width; at++) {
        const double mass = pass->before[at].all;
        const Stint prompt = {pass->earliest + at, courses->lane};
        const Stint slow = {prompt.start, courses->lane + courses->delay};
        pass->total += mass * chances->of[HAZARD_DESTROYED];
        if (prompt.start + prompt.steps <= pass->now->step) wrecked += mass;
        if (!stint_holds(slow, pass->now->step)) continue;
        if (stint_holds(prompt, pass->now->step))
            add_part(pass->cloud, stage, courses->lane, stint_progress(prompt, pass->now),
                     mass * undelayed);
        add_part(pass->cloud, stage, courses->lane, stint_progress(slow, pass->now),
                 mass * chances->of[HAZARD_DELAYED]);
    }
    add_part(pass->cloud, (Stage){.state = ORR_TRADER_DESTROYED}, 1, 0,
             wrecked * chances->of[HAZARD_DESTROYED]);
}

static void cross_lane(Pass *pass, uint32_t lane) {
    const Courses *courses = pass->courses;
    const HazardChances chances = hazard_chances(courses, &pass->constraints.course->legs[lane]);
    const double safe = chances.of[HAZARD_NONE], slow = chances.of[HAZARD_DELAYED];
    if (lane >= pass->constraints.reached) note_crossing(pass, lane, &chances);
    begin_stage(pass, courses->delay);
    for (uint32_t at = 0; at < pass->width; at++) {
        flow(&pass->after[at], pass->before[at], safe + chances.of[HAZARD_CARGO_LOST], safe);
        flow(&pass->after[at + courses->delay], pass->before[at], slow, slow);
    }
    end_stage(pass, courses->delay, courses->lane);
}

static void dock(Pass *pass) {
    Cloud *cloud = pass->cloud;
    double docked = 0;
    for (uint32_t at = 0; at < pass->width; at++) {
        const Step step = pass->earliest + at;
        if (!docking_is_allowed(&pass->constraints, pass->courses, step))
            pass->before[at] = (Mass){0, 0};
        const Mass mass = pass->before[at];
        pass->total += mass.all;
        if (step <= pass->now->step) {
            docked += mass.all;
        } else if (mass.all > 0) {
            cloud->delivery += mass.laden;
            cloud->earliest = cloud->earliest ? MIN(cloud->earliest, step) : step;
            cloud->latest = MAX(cloud->latest, step);
        }
    }
    add_part(cloud, stage_after_docking(pass->constraints.course), 1, 0, docked);
}

static void follow_course(Pass *pass, const TraderCourse *course) {
    const Courses *courses = pass->courses;
    pass->before[0] = (Mass){course->probability, course->probability};
    pass->width = 1;
    pass->earliest = courses->filed + courses->dock;
    if (pass->now->step < pass->earliest)
        add_part(pass->cloud, stage_at_origin(course), 1, 0, course->probability);
    for (uint32_t leg = 0; leg <= course->lanes; leg++) {
        if (leg > 0) cross_lane(pass, leg - 1);
        if (leg > pass->constraints.reached && course->legs[leg].system == pass->awaited)
            add_comings(pass, stage_on_leg(course, leg).from);
        fly_leg(pass, leg);
    }
    dock(pass);
    if (course->legs[course->lanes].system == pass->awaited)
        add_comings(pass, stage_after_docking(course).to);
}

static bool make_room(Cloud *cloud, const Courses *courses, uint64_t width) {
    uint64_t bins = 3; // docked, moved on and destroyed
    for (const TraderCourse *course = courses->items; course < courses->items + courses->count;
         course++)
        for (uint32_t leg = 0; leg <= course->lanes; leg++)
            bins += course->legs[leg].steps + courses->lane;
    const Allocator *allocator = cloud->allocator;
    return memory_reserve(allocator, &cloud->parts, &cloud->part_room, bins, sizeof(Part)) &&
           memory_reserve(allocator, &cloud->comings, &cloud->coming_room, 2 * width * MAX_ROUTES,
                          sizeof(Coming)) &&
           memory_reserve(allocator, &cloud->masses, &cloud->mass_room, 2 * width, sizeof(Mass));
}

static void clear(Cloud *cloud) {
    cloud->part_count = cloud->coming_count = 0;
    cloud->delivery = 0;
    cloud->earliest = cloud->latest = 0;
}

// Only an intervention can make the evidence impossible.
static void normalise(Cloud *cloud, double total) {
    if (total <= 0 || cloud->part_count == 0) {
        clear(cloud);
        add_part(cloud, (Stage){.state = ORR_TRADER_LOST_TRACK}, 1, 0, 1);
        return;
    }
    for (uint32_t i = 0; i < cloud->part_count; i++)
        cloud->parts[i].mass = MIN(cloud->parts[i].mass / total, 1);
    for (uint32_t i = 0; i < cloud->coming_count; i++)
        cloud->comings[i].mass = MIN(cloud->comings[i].mass / total, 1);
    cloud->delivery = MIN(cloud->delivery / total, 1);
}

bool cloud_work_out(Cloud *cloud, const Courses *courses, const Evidence *evidence,
                    const Instant *now, uint32_t awaited) {
    const uint32_t width = lattice_width(courses);
    if (!make_room(cloud, courses, width)) return false;
    clear(cloud);
    Pass pass; // its constraints are large, so it isn't zeroed
    pass.cloud = cloud;
    pass.courses = courses;
    pass.now = now;
    pass.awaited = awaited;
    pass.before = cloud->masses;
    pass.after = cloud->masses + width;
    pass.total = 0;
    for (uint32_t i = 0; i < courses->count; i++)
        if (constraints_on(&pass.constraints, evidence, courses, &courses->items[i]))
            follow_course(&pass, &courses->items[i]);
    normalise(cloud, pass.total);
    return true;
}

void cloud_free(Cloud *cloud) {
    memory_release(cloud->allocator, cloud->parts);
    memory_release(cloud->allocator, cloud->comings);
    memory_release(cloud->allocator, cloud->masses);
}
