// The spec of every event.
#ifndef ORRERY_WORLD_SPEC_EVENTS_H
#define ORRERY_WORLD_SPEC_EVENTS_H

#include "world/spec/spec.h"

extern const EventSpec event_specs[];
extern const RowType event_row;

// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares the variable
#define EACH_EVENT(spec) for (const EventSpec *spec = event_specs; spec->name; spec++)

// NULL if there is none.
const EventSpec *event_of_kind(uint32_t kind);
const EventSpec *event_named(const char *name);

// Whether every event in a world's rings is one that its spec allows.
bool events_are_sound(const World *world);

#endif
