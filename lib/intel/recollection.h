// What a player's scanners last showed of other ships, and when the player left each system.
// Nothing that happens in a world depends on it.
#ifndef ORRERY_INTEL_RECOLLECTION_H
#define ORRERY_INTEL_RECOLLECTION_H

#include "base/table.h"
#include "intel/glimpse.h"

// The tick of a contact that the latest sweep saw, which thus needs no writing while all is still.
#define IN_SIGHT INT64_MAX

typedef struct ShipRecord {
    int64_t tick;  // of the last sweep that saw it
    int64_t swept; // the same while it is IN_SIGHT; not saved, as only that sweep reads it
    Glimpse glimpse;
} ShipRecord;

// Stations and hazards stay where they are, so one of these stands for all of a system's.
typedef struct Parting {
    uint32_t system;
    uint32_t slots; // a bit for each object that the player knew then
    int64_t tick;
} Parting;

typedef struct Recollection {
    Table records; // in the order of their ids, which are too wide to be a Table's keys
    Table partings;
} Recollection;

static inline ShipRecord *record_at(const Recollection *memory, uint32_t index) {
    return (ShipRecord *)memory->records.records + index;
}

// NULL if there is none.
const ShipRecord *record_find(const Recollection *memory, orr_id id);
// The same, but a missing one is added, zeroed but for its id. There must be room.
ShipRecord *record_put(Recollection *memory, orr_id id);
void record_remove(Recollection *memory, const ShipRecord *record);
// Forgets the oldest of the lost contacts, until `most` are left.
void records_trim(Recollection *memory, uint32_t most);

// With `most` noted already it takes the place of the oldest, and otherwise there must be room.
void parting_note(Recollection *memory, Parting parting, uint32_t most);

// A record's orr_blip_age, and its strength.
uint32_t record_age(const FogRules *rules, int64_t ticks);
double record_strength(const FogRules *rules, int64_t ticks);

void recollection_walk(Recollection *memory, const Galaxy *galaxy, const Allocator *allocator,
                       int64_t now, Codec *codec);

#endif
