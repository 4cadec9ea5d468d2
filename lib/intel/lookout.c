#include "intel/lookout.h"

#include "economy/watching.h"

void lookout_begin_watch(Lookout *lookout, uint32_t system, Step now) {
    if (lookout->watch_count == MAX_WATCHES)
        memmove(lookout->watches, lookout->watches + 1, --lookout->watch_count * sizeof(Watch));
    lookout->watches[lookout->watch_count++] = (Watch){system, now, NEVER};
}

void lookout_end_watch(Lookout *lookout, Step now) {
    lookout->watches[lookout->watch_count - 1].to = now;
}

void lookout_read_ledger(Lookout *lookout, const Economy *economy, uint32_t port, Step now) {
    const Step since = ledger_complete_since(&economy->ledgers, port);
    Reading *last = lookout->reading_count ? &lookout->readings[lookout->reading_count - 1] : NULL;
    if (last && last->port == port && since <= last->until) {
        last->until = now + 1;
        return;
    }
    if (lookout->reading_count == MAX_READINGS)
        memmove(lookout->readings, lookout->readings + 1,
                --lookout->reading_count * sizeof(Reading));
    const Arrival oldest = since ? *ledger_entry(&economy->ledgers, port, 0) : (Arrival){0};
    lookout->readings[lookout->reading_count++] =
        (Reading){port, oldest.step, now + 1, oldest.trader};
}

void lookout_amend(Lookout *lookout, const Economy *economy, uint32_t slot) {
    Track *track = table_find(&lookout->tracks, slot);
    if (!track) return;
    const Trip *current = logbook_latest(&economy->logbook, &economy->traders.items[slot]);
    if (current->generation == track->trip.generation && current->number == track->trip.number)
        track->trip = *current;
}

static void walk_watches(Lookout *lookout, uint32_t systems, Step now, Codec *codec) {
    codec_count(codec, &lookout->watch_count, MAX_WATCHES, 0);
    for (uint32_t i = 0; i < lookout->watch_count; i++) {
        Watch *watch = &lookout->watches[i];
        CODEC(codec, watch->system);
        CODEC(codec, watch->from);
        CODEC(codec, watch->to);
        const bool going_on = watch->to == NEVER && i + 1 == lookout->watch_count;
        codec_require(codec,
                      watch->system < systems && watch->from <= MIN(watch->to, now) &&
                          (watch->to <= now || going_on),
                      "a player's stay in a system is impossible");
    }
}

static void walk_readings(Lookout *lookout, uint32_t ports, Step now, Codec *codec) {
    codec_count(codec, &lookout->reading_count, MAX_READINGS, 0);
    for (uint32_t i = 0; i < lookout->reading_count; i++) {
        Reading *reading = &lookout->readings[i];
        CODEC(codec, reading->port);
        CODEC(codec, reading->from);
        CODEC(codec, reading->until);
        CODEC(codec, reading->first_slot);
        codec_require(codec,
                      reading->port < ports && reading->from < reading->until &&
                          reading->until <= now + 1,
                      "a player's reading of a ledger is impossible");
    }
}

void lookout_walk(Lookout *lookout, Economy *economy, Step now, Codec *codec) {
    CODEC(codec, lookout->dock);
    walk_watches(lookout, economy->atlas->galaxy->system_count, now, codec);
    walk_readings(lookout, economy->atlas->ports.count, now, codec);
    table_walk_keys(&lookout->tracks, &economy->allocator, economy->traders.slots, codec);
    for (uint32_t i = 0; i < lookout->tracks.count; i++) {
        Track *track = table_at(&lookout->tracks, i);
        trip_walk(&track->trip, economy, now, codec);
        CODEC(codec, track->heard_before);
        codec_require(codec, economy->traders.items[track->slot].page && track->heard_before <= now,
                      "what a player knows of a trader is impossible");
    }
}
