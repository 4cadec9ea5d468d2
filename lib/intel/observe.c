#include "intel/observe.h"

static bool is_watched(const Evidence *evidence, uint32_t system, Stint stint) {
    return post_watched(table_find(evidence->posts, system), stint, evidence->now);
}

// Returns whether the ship was seen during one stint in one system, and notes if it vanished there.
static bool look_at(Evidence *evidence, const Trip *trip, uint32_t system, Stint stint) {
    const Step end = stint.start + stint.steps;
    if (trip->cut >= end) return is_watched(evidence, system, stint);
    if (trip->cut < stint.start) return false;
    const Stint present = {stint.start, trip->cut + 1 - stint.start};
    const Stint missing = {trip->cut, end - trip->cut};
    const bool seen = is_watched(evidence, system, present);
    evidence->vanished |= seen && is_watched(evidence, system, missing);
    return seen;
}

// Fills in the posts and sightings. Returns whether the ship was seen at all, docked included.
static bool look(Evidence *evidence, const Lookout *lookout, Step now, const Trip *trip,
                 const Courses *courses) {
    evidence->posts = &lookout->posts;
    evidence->now = now;
    evidence->sighting_count = 0;
    evidence->vanished = false;
    Timeline timeline;
    timeline_of(&timeline, courses, &trip->fate);
    const TraderLeg *legs = timeline.course->legs;
    for (uint32_t leg = 0; leg < timeline.count; leg++)
        if (look_at(evidence, trip, legs[leg].system, timeline.legs[leg]))
            evidence->sightings[evidence->sighting_count++] =
                (Sighting){legs[leg].system, legs[leg].from, legs[leg].to, timeline.legs[leg]};
    const bool at_origin =
        look_at(evidence, trip, legs->system, (Stint){courses->filed, courses->dock});
    return at_origin || evidence->sighting_count > 0;
}

bool was_seen(const Lookout *lookout, Step now, const Trip *trip, const Courses *courses) {
    Evidence evidence;
    return look(&evidence, lookout, now, trip, courses);
}

static void read_ledgers(Evidence *evidence, const Lookout *lookout, const Track *track) {
    const Trip *trip = &track->trip;
    evidence->absence_count = 0;
    evidence->cargo = CARGO_UNKNOWN;
    const Readings *readings = table_find(&lookout->ledgers, trip->plan.destination);
    for (uint32_t i = 0; readings && i < readings->count; i++) {
        const Reading *reading = &readings->items[i];
        if (reading->until <= trip->plan.filed) continue;
        const Step from = reading->from + (track->slot < reading->first_slot);
        if (!has_docked_in(trip, from, reading->until)) {
            evidence->absences[evidence->absence_count++] = (Stint){from, reading->until - from};
            continue;
        }
        evidence->has_docked = true;
        // An attack is no branch of a plan, so its loss says nothing about which was taken.
        if (trip->plan.quantity && !(trip->fate.lost & LOST_TO_ATTACK))
            evidence->cargo = trip->fate.lost ? CARGO_GONE : CARGO_DELIVERED;
    }
}

void observe(Evidence *evidence, const Lookout *lookout, Step now, const Track *track,
             const Courses *courses) {
    const Trip *trip = &track->trip;
    look(evidence, lookout, now, trip, courses);
    evidence->has_docked = has_docked_in(trip, 0, track->heard_before);
    read_ledgers(evidence, lookout, track);
    // News and ledgers both say when a ship docked.
    evidence->docks_from = evidence->has_docked ? trip->ends : track->heard_before;
    evidence->docks_until = evidence->has_docked ? trip->ends + 1 : NEVER;
}
