#include "intel/outlook.h"

#include "intel/observe.h"

void outlook_take(Outlook *outlook, const Economy *economy, const Lookout *lookout,
                  Surveyor *surveyor, int64_t tick) {
    const Atlas *atlas = economy->atlas;
    const NewsRules *news = &atlas->rules->news;
    outlook->economy = economy;
    outlook->lookout = lookout;
    outlook->surveyor = surveyor;
    outlook->now = instant_at(&atlas->timetable, tick);
    outlook->ear = lookout->ear.open ? &lookout->ear : NULL;
    if (!outlook->ear) return;
    // A plan goes out with its port's next bulletin.
    for (int32_t hops = 0; hops <= news->reach; hops++) {
        const int64_t sent = MAX(tick - hops * news->delay.ticks, 0);
        outlook->heard_before[hops] = (Step)(sent / news->epoch.ticks) * atlas->timetable.epoch;
    }
    earshot_find(&outlook->earshot, atlas->galaxy, economy->lanes, outlook->ear->system, tick,
                 (uint32_t)news->reach);
}

// The player has heard of any plan filed at a trip's destination before this step.
static Step heard_before(const Outlook *outlook, const Trip *trip) {
    if (!outlook->ear) return 0;
    const Port *port = &outlook->economy->atlas->ports.items[trip->plan.destination];
    const uint32_t hops = earshot_hops(&outlook->earshot, port->system);
    return hops == OUT_OF_EARSHOT ? 0 : outlook->heard_before[hops];
}

// Older news than the horizon says that a ship has left, but no longer where to.
static bool is_heard_next(const Outlook *outlook, const Trip *known, Step heard, const Trip *trip) {
    return trip->generation == known->generation && trip->number == known->number + 1 &&
           trip->plan.filed < heard && outlook->ear &&
           trip->plan.filed + outlook->economy->logbook.horizon >= outlook->ear->since;
}

// Most trips pass nowhere that the player has been, which is far quicker to tell than their times.
static bool may_have_met(const Outlook *outlook, const Trip *trip) {
    const TradeRoute *routes;
    const TradeRoute *route =
        route_recall(outlook->economy, outlook->surveyor, &trip->plan, trip->fate.branch, &routes);
    for (; route; route = route->lanes ? &routes[route->shorter] : NULL)
        if (post_since(&outlook->lookout->posts, route->system, trip->plan.filed)) return true;
    return false;
}

// A player with many posts sees most trips begin, which is quicker to tell again.
static bool is_newly_seen(const Outlook *outlook, const Trip *trip) {
    const Economy *economy = outlook->economy;
    const uint32_t origin = economy->atlas->ports.items[trip->plan.origin].system;
    if (!economy->logbook.attention[origin].near) return false;
    const Post *post = table_find(&outlook->lookout->posts, origin);
    if (post_watched(post, (Stint){trip->plan.filed, 1}, outlook->now.step)) return true;
    if (!may_have_met(outlook, trip)) return false;
    Courses courses;
    return courses_recall(&courses, economy, outlook->surveyor, &trip->plan) &&
           was_seen(outlook->lookout, outlook->now.step, trip, &courses);
}

static bool is_later(const Trip *trip, const Trip *known) {
    if (trip->plan.filed != known->plan.filed) return trip->plan.filed > known->plan.filed;
    return trip->generation > known->generation;
}

// A track ends by the clock and never by its outcome, or wrecks would drop out of the count.
static bool is_remembered(const Outlook *outlook, const Trip *trip) {
    return outlook->now.step <= trip->latest + outlook->economy->logbook.remembered;
}

// The latest trip that a player knows of on a page, as it is read.
typedef struct Thread {
    const Trip *known; // or NULL
    Step heard;
    uint32_t next; // the place of the first trip after it
} Thread;

// A page runs from old to new, and only its last few trips can be news.
static uint32_t first_of_interest(const Outlook *outlook, uint32_t page, const Trip *known) {
    const Logbook *logbook = &outlook->economy->logbook;
    uint32_t place = logbook->pages[page].count;
    for (; place > 0; place--) {
        const Trip *trip = logbook_trip(logbook, page, place - 1);
        if (known ? !is_later(trip, known) : trip->ends <= outlook->lookout->taken) break;
    }
    return place;
}

static Thread thread_at(const Outlook *outlook, uint32_t page, uint32_t place) {
    const Trip *trip = logbook_trip(&outlook->economy->logbook, page, place);
    return (Thread){trip, heard_before(outlook, trip), place + 1};
}

static void follow_news(const Outlook *outlook, uint32_t page, Thread *thread) {
    const Logbook *logbook = &outlook->economy->logbook;
    while (thread->next < logbook->pages[page].count &&
           is_heard_next(outlook, thread->known, thread->heard,
                         logbook_trip(logbook, page, thread->next)))
        *thread = thread_at(outlook, page, thread->next);
}

// Only the last trip that was seen matters, so the page is read from its end.
static void follow_sightings(const Outlook *outlook, uint32_t page, Thread *thread) {
    const Logbook *logbook = &outlook->economy->logbook;
    for (uint32_t place = logbook->pages[page].count; place-- > thread->next;) {
        const Trip *trip = logbook_trip(logbook, page, place);
        if (trip->ends <= outlook->lookout->taken || !is_newly_seen(outlook, trip)) continue;
        *thread = thread_at(outlook, page, place);
        follow_news(outlook, page, thread);
        return;
    }
}

// Brings the stored track of a page's slot, or NULL, up to date. False if the player now has none.
static bool advance(const Outlook *outlook, uint32_t page, const Track *stored, Track *track) {
    Thread thread = {.known = stored ? &stored->trip : NULL};
    thread.next = first_of_interest(outlook, page, thread.known);
    if (stored) {
        const Step heard = heard_before(outlook, &stored->trip);
        thread.heard = MAX(heard, stored->heard_before);
        follow_news(outlook, page, &thread);
    }
    follow_sightings(outlook, page, &thread);
    if (!thread.known || !is_remembered(outlook, thread.known)) return false;
    *track = bare_track(outlook->economy->logbook.pages[page].slot, thread.known);
    track->heard_before = thread.heard;
    return true;
}

bool outlook_track(const Outlook *outlook, uint32_t page, Track *track) {
    const uint32_t slot = outlook->economy->logbook.pages[page].slot;
    return advance(outlook, page, table_find(&outlook->lookout->tracks, slot), track);
}

// Every track has a page, and both are in the order of their slots, so a slot's track is the `next`
// one or none.
static Track *stored_track(const Lookout *lookout, uint32_t next, uint32_t slot) {
    Track *track = next < lookout->tracks.count ? table_at(&lookout->tracks, next) : NULL;
    return track && track->slot == slot ? track : NULL;
}

// Returns whether the page has a track now.
static bool store_track(const Outlook *outlook, Lookout *lookout, uint32_t page, Track *stored) {
    const uint32_t slot = outlook->economy->logbook.pages[page].slot;
    Track track;
    if (!advance(outlook, page, stored, &track)) {
        if (stored) table_remove(&lookout->tracks, slot);
        return false;
    }
    if (!stored) stored = table_put(&lookout->tracks, slot);
    *stored = track;
    return true;
}

void outlook_store(const Outlook *outlook, Lookout *lookout) {
    const Logbook *logbook = &outlook->economy->logbook;
    for (uint32_t at = 0, next = 0; at < logbook->count; at++) {
        const uint32_t page = logbook->order[at];
        Track *stored = stored_track(lookout, next, logbook->pages[page].slot);
        next += store_track(outlook, lookout, page, stored);
    }
    lookout->taken = outlook->now.step;
}

// The news of an old trip has had time to come from anywhere in earshot.
static bool are_all_heard(const Outlook *outlook, uint32_t page, uint32_t first, uint32_t end) {
    const Logbook *logbook = &outlook->economy->logbook;
    const Atlas *atlas = outlook->economy->atlas;
    if (!outlook->ear ||
        logbook_trip(logbook, page, first)->plan.filed + logbook->horizon < outlook->ear->since)
        return false;
    if (outlook->earshot.count == atlas->galaxy->system_count) return true;
    for (uint32_t place = first; place < end; place++) {
        const Port *origin = &atlas->ports.items[logbook_trip(logbook, page, place)->plan.origin];
        if (earshot_hops(&outlook->earshot, origin->system) == OUT_OF_EARSHOT) return false;
    }
    return true;
}

// Moves a track past its page's old trips if all were heard of, and leaves the newer for later.
// False if that isn't enough to keep it right, and it must be advanced in full.
static bool skim(const Outlook *outlook, uint32_t page, Track *track) {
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

void outlook_review(const Outlook *outlook, Lookout *lookout, Page *pages) {
    const Logbook *logbook = &outlook->economy->logbook;
    for (uint32_t at = 0, next = 0; at < logbook->count; at++) {
        const uint32_t page = logbook->order[at];
        Track *stored = stored_track(lookout, next, pages[page].slot);
        const bool followed =
            (stored && skim(outlook, page, stored)) || store_track(outlook, lookout, page, stored);
        pages[page].wanted |= followed;
        next += followed;
    }
}
