// Working out what a player has seen and heard.
#include "intel/lookout.h"

#include "economy/plans.h"

void outlook_take(Outlook *outlook, const Economy *economy, const Lookout *lookout,
                  Surveyor *surveyor, int64_t tick) {
    const Atlas *atlas = economy->atlas;
    const NewsRules *news = &atlas->rules->news;
    outlook->economy = economy;
    outlook->lookout = lookout;
    outlook->surveyor = surveyor;
    outlook->now = instant_at(&atlas->timetable, tick);
    outlook->watch = lookout_watch(lookout);
    if (!outlook->watch) return;
    // A plan goes out with its port's next bulletin.
    for (int32_t hops = 0; hops <= news->reach; hops++) {
        const int64_t sent = MAX(tick - hops * news->delay.ticks, 0);
        outlook->heard_before[hops] = (Step)(sent / news->epoch.ticks) * atlas->timetable.epoch;
    }
    earshot_find(&outlook->earshot, atlas->galaxy, economy->lanes, outlook->watch->system, tick,
                 (uint32_t)news->reach);
}

// The player has heard of any plan filed at a trip's destination before this step.
static Step heard_before(const Outlook *outlook, const Trip *trip) {
    if (!outlook->watch) return 0;
    const Port *port = &outlook->economy->atlas->ports.items[trip->plan.destination];
    const uint32_t hops = earshot_hops(&outlook->earshot, port->system);
    return hops == OUT_OF_EARSHOT ? 0 : outlook->heard_before[hops];
}

// Older news than the horizon says that a ship has left, but no longer where to.
static bool is_heard_next(const Outlook *outlook, const Trip *known, Step heard, const Trip *trip) {
    return trip->generation == known->generation && trip->number == known->number + 1 &&
           trip->plan.filed < heard && outlook->watch &&
           trip->plan.filed + outlook->economy->logbook.horizon >= outlook->watch->from;
}

static bool is_watched(const Watch *watches, uint32_t count, uint32_t system, Stint stint) {
    for (const Watch *watch = watches; watch < watches + count; watch++)
        if (watch->system == system && watch_overlaps(watch, stint)) return true;
    return false;
}

// Notes one stint in one system. Returns whether the ship was seen in it.
static bool look_at(Evidence *evidence, const Trip *trip, uint32_t system, Stint stint) {
    if (stint.start > trip->cut) return false;
    const Step end = stint.start + stint.steps;
    if (trip->cut < end) {
        const Stint missing = {trip->cut, end - trip->cut};
        stint.steps = trip->cut + 1 - stint.start;
        evidence->vanished |= is_watched(evidence->watches, evidence->watch_count, system, stint) &&
                              is_watched(evidence->watches, evidence->watch_count, system, missing);
    }
    return is_watched(evidence->watches, evidence->watch_count, system, stint);
}

// Fills in the watches and sightings. Returns whether the ship was seen at all, docked included.
static bool look(Evidence *evidence, const Outlook *outlook, const Trip *trip,
                 const Courses *courses) {
    const Lookout *lookout = outlook->lookout;
    evidence->watch_count = evidence->sighting_count = 0;
    evidence->vanished = false;
    for (const Watch *watch = lookout->watches; watch < lookout->watches + lookout->watch_count;
         watch++)
        if (watch->to >= trip->plan.filed)
            evidence->watches[evidence->watch_count++] =
                (Watch){watch->system, watch->from, MIN(watch->to, outlook->now.step)};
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

static bool was_in_since(const Lookout *lookout, uint32_t system, Step since) {
    for (uint32_t i = lookout->watch_count; i-- > 0 && lookout->watches[i].to >= since;)
        if (lookout->watches[i].system == system) return true;
    return false;
}

// Most trips pass nowhere that the player has been, which is far quicker to tell than their times.
static bool may_have_met(const Outlook *outlook, const Trip *trip) {
    const TradeRoute *routes;
    const TradeRoute *route =
        route_recall(outlook->economy, outlook->surveyor, &trip->plan, trip->fate.branch, &routes);
    for (; route; route = route->lanes ? &routes[route->shorter] : NULL)
        if (was_in_since(outlook->lookout, route->system, trip->plan.filed)) return true;
    return false;
}

// Whatever was seen before the current watch is in the tracks already.
static bool is_newly_seen(const Outlook *outlook, const Trip *trip) {
    const Economy *economy = outlook->economy;
    const uint32_t origin = economy->atlas->ports.items[trip->plan.origin].system;
    if (!outlook->watch || trip->ends <= outlook->watch->from ||
        !economy->logbook.attention[origin].near || !may_have_met(outlook, trip))
        return false;
    Courses courses;
    Evidence evidence;
    return courses_recall(&courses, economy, outlook->surveyor, &trip->plan) &&
           look(&evidence, outlook, trip, &courses);
}

static bool is_later(const Trip *trip, const Trip *known) {
    if (trip->plan.filed != known->plan.filed) return trip->plan.filed > known->plan.filed;
    return trip->generation > known->generation;
}

// A track ends by the clock and never by its outcome, or wrecks would drop out of the count.
static bool is_remembered(const Outlook *outlook, const Trip *trip) {
    return outlook->now.step <= trip->latest + outlook->economy->logbook.remembered;
}

// A page runs from old to new, and only its last few trips can be news.
static uint32_t first_of_interest(const Outlook *outlook, uint32_t page, const Trip *known) {
    const Logbook *logbook = &outlook->economy->logbook;
    uint32_t place = logbook->pages[page].count;
    for (; outlook->watch && place > 0; place--) {
        const Trip *trip = logbook_trip(logbook, page, place - 1);
        if (known ? !is_later(trip, known) : trip->ends <= outlook->watch->from) break;
    }
    return place;
}

bool outlook_advance(const Outlook *outlook, uint32_t page, const Track *stored, Track *track) {
    const Logbook *logbook = &outlook->economy->logbook;
    const Trip *known = stored ? &stored->trip : NULL;
    Step heard = known ? heard_before(outlook, known) : 0;
    if (stored) heard = MAX(heard, stored->heard_before);
    for (uint32_t place = first_of_interest(outlook, page, known);
         place < logbook->pages[page].count; place++) {
        const Trip *trip = logbook_trip(logbook, page, place);
        if (known && !is_later(trip, known)) continue;
        if (!(known && is_heard_next(outlook, known, heard, trip)) && !is_newly_seen(outlook, trip))
            continue;
        known = trip;
        heard = heard_before(outlook, trip);
    }
    if (!known || !is_remembered(outlook, known)) return false;
    *track =
        stored && known == &stored->trip ? *stored : bare_track(logbook->pages[page].slot, known);
    track->heard_before = heard;
    return true;
}

// The news of an old trip has had time to come from anywhere in earshot.
static bool are_all_heard(const Outlook *outlook, uint32_t page, uint32_t first, uint32_t end) {
    const Logbook *logbook = &outlook->economy->logbook;
    const Atlas *atlas = outlook->economy->atlas;
    if (!outlook->watch ||
        logbook_trip(logbook, page, first)->plan.filed + logbook->horizon < outlook->watch->from)
        return false;
    if (outlook->earshot.count == atlas->galaxy->system_count) return true;
    for (uint32_t place = first; place < end; place++) {
        const Port *origin = &atlas->ports.items[logbook_trip(logbook, page, place)->plan.origin];
        if (earshot_hops(&outlook->earshot, origin->system) == OUT_OF_EARSHOT) return false;
    }
    return true;
}

bool outlook_skim(const Outlook *outlook, uint32_t page, Track *track) {
    const Logbook *logbook = &outlook->economy->logbook;
    const uint32_t old = logbook->pages[page].old;
    const Trip *last = old ? logbook_trip(logbook, page, old - 1) : NULL;
    if (last && is_later(last, &track->trip)) {
        const uint32_t skipped = last->number - track->trip.number;
        if (last->generation != track->trip.generation || skipped > old ||
            !are_all_heard(outlook, page, old - skipped, old))
            return false;
        *track = bare_track(track->slot, last);
    }
    return is_remembered(outlook, &track->trip);
}

static void read_ledgers(Evidence *evidence, const Lookout *lookout, const Trip *trip) {
    evidence->absence_count = 0;
    evidence->cargo = CARGO_UNKNOWN;
    for (const Reading *reading = lookout->readings;
         reading < lookout->readings + lookout->reading_count; reading++) {
        if (reading->port != trip->plan.destination || reading->until <= trip->plan.filed) continue;
        if (!has_docked_in(trip, reading->from, reading->until)) {
            evidence->absences[evidence->absence_count++] =
                (Stint){reading->from, reading->until - reading->from};
            continue;
        }
        evidence->has_docked = true;
        if (trip->plan.quantity) evidence->cargo = trip->fate.lost ? CARGO_GONE : CARGO_DELIVERED;
    }
}

void observe(Evidence *evidence, const Outlook *outlook, const Track *track,
             const Courses *courses) {
    const Trip *trip = &track->trip;
    look(evidence, outlook, trip, courses);
    evidence->stay = courses->dock + outlook->economy->atlas->timetable.least_leg - 1;
    evidence->has_docked = has_docked_in(trip, 0, track->heard_before);
    read_ledgers(evidence, outlook->lookout, trip);
    // News and ledgers both say when a ship docked.
    evidence->docks_from = evidence->has_docked ? trip->ends : track->heard_before;
    evidence->docks_until = evidence->has_docked ? trip->ends + 1 : NEVER;
}
