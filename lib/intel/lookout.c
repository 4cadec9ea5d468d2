#include "intel/lookout.h"

#include "economy/watching.h"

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
