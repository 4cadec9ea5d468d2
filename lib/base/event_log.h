// The sink that modules tell events to: a bounded ring for each player.
#ifndef ORRERY_BASE_EVENT_LOG_H
#define ORRERY_BASE_EVENT_LOG_H

#include "base/codec.h"
#include "base/memory.h"
#include "base/row_sink.h"

#include <orrery/event.h>

typedef struct EventRing {
    orr_event *slots; // event number n is at (n - 1) % ring_size
    uint32_t capacity;
    uint32_t stirs; // goes up with each event, also once their numbers have run out; not saved
    uint64_t told;  // the number of the latest event
} EventRing;

// A zeroed one has no players.
typedef struct EventLog {
    EventRing *rings; // those past `players` are spare, and may still have their slots
    uint32_t players, room;
    uint32_t ring_size;
    orr_stop *stop; // during a step that waits for events; the first to come is noted in it
} EventLog;

// Makes room for that many players and rings, so that nothing below has to allocate.
bool event_log_reserve(EventLog *log, const Allocator *allocator, uint32_t players,
                       uint32_t ring_size);
void event_log_free(EventLog *log, const Allocator *allocator);

void event_log_add_player(EventLog *log);
void event_log_copy(EventLog *log, const EventLog *source);

// The caller fills all of the event but its `sequence`.
void event_tell(EventLog *log, uint32_t player, const orr_event *event);
void event_tell_all(EventLog *log, const orr_event *event);

// Emits a player's events after the number `since`, led by an overflow if some are gone.
void event_log_read(const EventLog *log, uint32_t player, uint64_t since, RowSink *rows);

// To load, walk a log that has its players already.
void event_log_walk(EventLog *log, int64_t now, Codec *codec);

#endif
