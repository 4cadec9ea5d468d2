#include "base/event_log.h"

#include "base/maths.h"

bool event_log_reserve(EventLog *log, const Allocator *allocator, uint32_t players,
                       uint32_t ring_size) {
    const uint32_t had = log->room;
    if (!memory_reserve(allocator, &log->rings, &log->room, players, sizeof *log->rings))
        return false;
    for (uint32_t i = had; i < log->room; i++) log->rings[i] = (EventRing){0};
    for (uint32_t i = 0; i < players; i++) {
        EventRing *ring = &log->rings[i];
        if (!memory_reserve(allocator, &ring->slots, &ring->capacity, ring_size, sizeof(orr_event)))
            return false;
    }
    return true;
}

void event_log_free(EventLog *log, const Allocator *allocator) {
    for (uint32_t i = 0; i < log->room; i++) memory_release(allocator, log->rings[i].slots);
    memory_release(allocator, log->rings);
    *log = (EventLog){0};
}

void event_log_add_player(EventLog *log) {
    log->rings[log->players++].told = 0;
}

void event_log_copy(EventLog *log, const EventLog *source) {
    log->players = source->players;
    log->ring_size = source->ring_size;
    for (uint32_t i = 0; i < log->players; i++) {
        const EventRing *ring = &source->rings[i];
        log->rings[i].told = ring->told;
        memcpy(log->rings[i].slots, ring->slots,
               (size_t)MIN(ring->told, log->ring_size) * sizeof(orr_event));
    }
}

// The slot of the event that follows the number `before`.
static orr_event *slot_after(const EventLog *log, uint32_t player, uint64_t before) {
    return &log->rings[player].slots[before % log->ring_size];
}

// The events that a ring still holds are those after this number.
static uint64_t last_dropped(const EventLog *log, uint32_t player) {
    const uint64_t told = log->rings[player].told;
    return told - MIN(told, log->ring_size);
}

static bool is_awaited(const orr_stop *stop, uint32_t player, uint32_t kind) {
    return (!stop->player || stop->player == player + 1) && stop->until[kind];
}

void event_tell(EventLog *log, uint32_t player, const orr_event *event) {
    log->rings[player].stirs++;
    if (log->rings[player].told == MAX_EXACT) return; // only a forged save gets this far
    orr_event *slot = slot_after(log, player, log->rings[player].told);
    *slot = *event;
    slot->sequence = ++log->rings[player].told;
    if (log->stop && !log->stop->event && is_awaited(log->stop, player, event->kind))
        log->stop->event = event->kind;
}

void event_tell_all(EventLog *log, const orr_event *event) {
    for (uint32_t player = 0; player < log->players; player++) event_tell(log, player, event);
}

void event_log_read(const EventLog *log, uint32_t player, uint64_t since, RowSink *rows) {
    const uint64_t dropped = last_dropped(log, player);
    if (since < dropped) {
        const orr_event overflow = {.sequence = dropped,
                                    .tick = slot_after(log, player, dropped)->tick,
                                    .kind = ORR_EVENT_OVERFLOW,
                                    .amount = (int64_t)(dropped - since)};
        EMIT(rows, overflow);
    }
    for (uint64_t at = MAX(since, dropped); at < log->rings[player].told; at++)
        EMIT(rows, *slot_after(log, player, at));
}

static void walk_event(orr_event *event, Codec *codec) {
    CODEC(codec, event->tick);
    CODEC(codec, event->kind);
    CODEC(codec, event->item);
    CODEC(codec, event->player);
    CODEC(codec, event->ship);
    CODEC(codec, event->target);
    CODEC(codec, event->system);
    CODEC(codec, event->amount);
    CODEC(codec, event->total);
    codec_real(codec, &event->x);
    codec_real(codec, &event->y);
    codec_real(codec, &event->value);
}

static void walk_ring(EventLog *log, uint32_t player, int64_t now, Codec *codec) {
    EventRing *ring = &log->rings[player];
    CODEC(codec, ring->told);
    codec_require(codec, ring->told <= MAX_EXACT, "a player has had too many events");
    uint64_t earlier = 0;
    for (uint64_t at = last_dropped(log, player); at < ring->told && codec_ok(codec); at++) {
        orr_event *event = slot_after(log, player, at);
        if (codec_reading(codec)) *event = (orr_event){.sequence = at + 1};
        walk_event(event, codec);
        codec_require(codec, earlier <= event->tick && event->tick <= (uint64_t)now,
                      "events are out of order");
        earlier = event->tick;
    }
}

void event_log_walk(EventLog *log, int64_t now, Codec *codec) {
    for (uint32_t player = 0; player < log->players; player++) walk_ring(log, player, now, codec);
}
