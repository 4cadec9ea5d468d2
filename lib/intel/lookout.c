#include "intel/lookout.h"

#include "economy/watching.h"

// A post stays attended for a while after it is left, so a ship that plies a route pays this once.
void lookout_enter(Lookout *lookout, Economy *economy, uint32_t system, Step now) {
    Post *post = posts_enter(&lookout->posts, system, now);
    if (post->attended) return;
    post->attended = true;
    economy_attend(economy, system, 1);
    economy_page_passers(economy, system);
}

void lookout_attend(const Lookout *lookout, Economy *economy, int change) {
    EACH_RECORD (const Post, post, &lookout->posts)
        if (post->attended) economy_attend(economy, post->system, change);
}

void lookout_forget(Lookout *lookout, Economy *economy, Step now) {
    lookout_attend(lookout, economy, -1);
    posts_forget(&lookout->posts, now);
    lookout_attend(lookout, economy, 1);
    lookout->tracks.count = lookout->ledgers.count = 0;
    lookout->ear.since = lookout->taken = now;
}

void lookout_amend(Lookout *lookout, const Economy *economy, uint32_t slot) {
    Track *track = table_find(&lookout->tracks, slot);
    if (!track) return;
    const Trip *current = logbook_latest(&economy->logbook, &economy->traders.items[slot]);
    if (current->generation == track->trip.generation && current->number == track->trip.number)
        track->trip = *current;
}

void lookout_prune(Lookout *lookout, const Economy *economy, Step now) {
    const Step memory = economy->atlas->timetable.longest_trip + economy->logbook.remembered;
    const Step oldest = now - MIN(now, memory + REVIEW_STEPS);
    posts_prune(&lookout->posts, oldest);
    readings_prune(&lookout->ledgers, oldest);
}

void lookout_walk(Lookout *lookout, Economy *economy, Step now, Codec *codec) {
    CODEC(codec, lookout->ear.since);
    CODEC(codec, lookout->taken);
    codec_require(codec, lookout->ear.since <= now && lookout->taken <= now,
                  "a player has heard news from the future");
    posts_walk(&lookout->posts, economy, now, codec);
    readings_walk(&lookout->ledgers, economy, now, codec);
    table_walk_keys(&lookout->tracks, &economy->allocator, economy->traders.slots, codec);
    for (uint32_t i = 0; i < lookout->tracks.count; i++) {
        Track *track = table_at(&lookout->tracks, i);
        trip_walk(&track->trip, economy, now, codec);
        CODEC(codec, track->heard_before);
        codec_require(codec, economy->traders.items[track->slot].page && track->heard_before <= now,
                      "what a player knows of a trader is impossible");
    }
}
