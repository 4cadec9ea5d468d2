// What one player has to go on about one trip, and what that allows. Belief reads nothing else.
#ifndef ORRERY_INTEL_EVIDENCE_H
#define ORRERY_INTEL_EVIDENCE_H

#include "intel/posts.h"
#include "intel/readings.h"

// Seeing a ship on a leg shows its speed too, and so the whole of that leg.
typedef struct Sighting {
    uint32_t system;
    uint8_t from, to;
    Stint stint;
} Sighting;

typedef enum CargoNews { CARGO_UNKNOWN, CARGO_DELIVERED, CARGO_GONE } CargoNews;

typedef struct Evidence {
    // In a watched system, a ship that wasn't sighted wasn't there.
    const Table *posts;
    Step now;
    uint32_t sighting_count;
    Sighting sightings[MAX_RANGE + 1];
    // If it docks at all, it is from `docks_from` up to `docks_until`, and in none of the stints
    // for which a ledger doesn't list it.
    Step docks_from, docks_until;
    uint32_t absence_count;
    Stint absences[MAX_READINGS];
    bool has_docked;
    CargoNews cargo;
    bool vanished; // from under the player's eyes
} Evidence;

// The evidence, as it bears on one course.
typedef struct Constraints {
    const Evidence *evidence;
    const TraderCourse *course;
    // A ship can't be on an earlier leg than this, or wrecked before it. It is past the last leg if
    // the ship has docked.
    uint32_t reached;
    const Sighting *sightings[MAX_COURSE_LANES + 1];
    const Post *posts[MAX_COURSE_LANES + 1]; // NULL where a leg has not been watched
} Constraints;

// False if what was seen rules the course out.
bool constraints_on(Constraints *constraints, const Evidence *evidence, const Courses *courses,
                    const TraderCourse *course);

static inline bool goes_unseen(const Constraints *constraints, uint32_t leg, Stint stint) {
    return !post_watched(constraints->posts[leg], stint, constraints->evidence->now);
}

static inline bool leg_is_allowed(const Constraints *constraints, uint32_t leg, Stint stint) {
    const Sighting *seen = constraints->sightings[leg];
    if (!seen) return goes_unseen(constraints, leg, stint);
    return stint.start == seen->stint.start && stint.steps == seen->stint.steps;
}

// Had the ship been seen after docking, the player would be following its next trip instead.
static inline bool docking_is_allowed(const Constraints *constraints, const Courses *courses,
                                      Step step) {
    const Evidence *evidence = constraints->evidence;
    for (uint32_t i = 0; i < evidence->absence_count; i++)
        if (stint_holds(evidence->absences[i], step)) return false;
    return step >= evidence->docks_from && step < evidence->docks_until &&
           goes_unseen(constraints, constraints->course->lanes, (Stint){step, courses->stay});
}

enum { JITTERS = 3, HAZARDS = HAZARD_NONE + 1 };

// The chance of a leg being early (0), on time (1) or late (2).
static inline double jitter_chance(const Courses *courses, uint32_t jitter) {
    return jitter == 1 ? 1 - 2 * courses->jitter : courses->jitter;
}

static inline Stint jittered(const TraderLeg *leg, Step start, uint32_t jitter) {
    return (Stint){start, leg->steps - 1U + jitter};
}

typedef struct HazardChances {
    double of[HAZARDS];
} HazardChances;

HazardChances hazard_chances(const Courses *courses, const TraderLeg *leg);

// Both passes index a leg's start by the steps since the earliest that it could be. This is how
// many such steps there are after the last leg of the longest course.
uint32_t lattice_width(const Courses *courses);
// The most that it is for any plan.
uint32_t widest_lattice(const Timetable *timetable);

#endif
