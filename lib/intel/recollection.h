// What a player's scanners last showed of other ships, and when the player left each system.
// Nothing that happens in a world depends on it.
#ifndef ORRERY_INTEL_RECOLLECTION_H
#define ORRERY_INTEL_RECOLLECTION_H

#include "base/table.h"
#include "intel/glimpse.h"

// The tick in the record of a ship that is a contact now.
#define IN_CONTACT INT64_MAX

typedef struct ShipRecord {
    orr_id id;
    int64_t tick;     // of the last sweep that saw it; a contact's is read by that sweep alone
    uint32_t haunt;   // a warship's system, or NO_INDEX
    uint32_t glimpse; // its place among the glimpses
} ShipRecord;

// Stations and hazards stay where they are, so one of these stands for all of a system's.
typedef struct Parting {
    uint32_t system;
    uint32_t slots; // a bit for each object that the player knew then
    int64_t tick;
} Parting;

typedef struct Recollection {
    // The ships that the latest sweep saw, which need no writing while all is still, and all that
    // are remembered. Each is in the order of its ids, which are too wide to be a Table's keys.
    Table contacts, records;
    Table glimpses; // in no order, as they are too large to be moved for each coming and going
    Table partings;
} Recollection;

static inline ShipRecord *record_at(const Table *records, uint32_t index) {
    return (ShipRecord *)records->records + index;
}

static inline Glimpse *glimpse_of(const Recollection *memory, const ShipRecord *record) {
    return (Glimpse *)memory->glimpses.records + record->glimpse;
}

// Makes room for that many more ships.
static inline bool recollection_reserve(Recollection *memory, const Allocator *allocator,
                                        uint32_t more) {
    const uint64_t most = (uint64_t)memory->glimpses.count + more;
    return table_reserve(&memory->glimpses, allocator, most) &&
           table_reserve(&memory->contacts, allocator, most) &&
           table_reserve(&memory->records, allocator, most);
}

// How a contact or a lost ship was last seen, or NULL.
const Glimpse *last_glimpse(const Recollection *memory, orr_id id);
// Returns whether the ship is a new contact. There must be room.
bool contact_note(Recollection *memory, const Glimpse *glimpse, int64_t now);
// Leaves the contact at that index to its record.
void contact_lose(Recollection *memory, uint32_t index, int64_t last_seen);
// For a ship that has a last glimpse. Returns whether it was a contact.
bool recollection_forget(Recollection *memory, orr_id id);
// Forgets the oldest records, until `most` are left.
void records_trim(Recollection *memory, uint32_t most);

// With `most` noted already it takes the place of the oldest, and otherwise there must be room.
void parting_note(Recollection *memory, Parting parting, uint32_t most);

// A record's orr_blip_age, and its strength.
uint32_t record_age(const FogRules *rules, int64_t ticks);
double record_strength(const FogRules *rules, int64_t ticks);

void recollection_walk(Recollection *memory, const Galaxy *galaxy, const Allocator *allocator,
                       int64_t now, Codec *codec);

#endif
