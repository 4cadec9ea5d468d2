#include "intel/recollection.h"

// The number of records with a lower id.
static uint32_t place_of(const Table *records, orr_id id) {
    if (!records->count) return 0;
    uint32_t low = 0;
    for (uint32_t span = records->count; span > 1; span -= span / 2)
        low = record_at(records, low + span / 2)->id < id ? low + span / 2 : low;
    return low + (record_at(records, low)->id < id);
}

static bool holds_at(const Table *records, uint32_t place, orr_id id) {
    return place < records->count && record_at(records, place)->id == id;
}

static ShipRecord *find_in(const Table *records, orr_id id) {
    const uint32_t place = place_of(records, id);
    return holds_at(records, place, id) ? record_at(records, place) : NULL;
}

const Glimpse *last_glimpse(const Recollection *memory, orr_id id) {
    const ShipRecord *record = find_in(&memory->records, id);
    return record ? glimpse_of(memory, record) : NULL;
}

static ShipRecord record_of(orr_id id, uint32_t glimpse) {
    return (ShipRecord){.id = id, .haunt = id_index(id, ID_WARSHIP), .glimpse = glimpse};
}

// A ship's record, which is made with a glimpse of its own if it has none.
static ShipRecord *record_for(Recollection *memory, orr_id id) {
    const uint32_t place = place_of(&memory->records, id);
    if (!holds_at(&memory->records, place, id))
        *(ShipRecord *)table_insert(&memory->records, place) =
            record_of(id, memory->glimpses.count++);
    return record_at(&memory->records, place);
}

bool contact_note(Recollection *memory, const Glimpse *glimpse, int64_t now) {
    const uint32_t place = place_of(&memory->contacts, glimpse->id);
    const bool is_new = !holds_at(&memory->contacts, place, glimpse->id);
    if (is_new) {
        ShipRecord *record = record_for(memory, glimpse->id);
        record->tick = IN_CONTACT;
        *(ShipRecord *)table_insert(&memory->contacts, place) = *record;
    }
    ShipRecord *contact = record_at(&memory->contacts, place);
    contact->tick = now;
    glimpse_copy(glimpse_of(memory, contact), glimpse);
    return is_new;
}

void contact_lose(Recollection *memory, uint32_t index, int64_t last_seen) {
    find_in(&memory->records, record_at(&memory->contacts, index)->id)->tick = last_seen;
    table_cut(&memory->contacts, index);
}

// The last glimpse fills the gap.
static void forget_at(Recollection *memory, uint32_t index) {
    const ShipRecord *record = record_at(&memory->records, index);
    const Glimpse *last = table_at(&memory->glimpses, --memory->glimpses.count);
    ShipRecord *moved = find_in(&memory->records, last->id);
    if (moved->tick == IN_CONTACT) find_in(&memory->contacts, last->id)->glimpse = record->glimpse;
    moved->glimpse = record->glimpse;
    if (moved != record) glimpse_copy(glimpse_of(memory, record), last);
    table_cut(&memory->records, index);
}

bool recollection_forget(Recollection *memory, orr_id id) {
    const bool is_contact = find_in(&memory->contacts, id) != NULL;
    forget_at(memory, place_of(&memory->records, id));
    if (is_contact) table_cut(&memory->contacts, place_of(&memory->contacts, id));
    return is_contact;
}

static uint32_t count_lost(const Recollection *memory) {
    return memory->records.count - memory->contacts.count;
}

static uint32_t oldest_of(const Table *records) {
    uint32_t oldest = 0;
    int64_t earliest = INT64_MAX;
    for (uint32_t i = 0; i < records->count; i++) {
        if (record_at(records, i)->tick >= earliest) continue;
        earliest = record_at(records, i)->tick;
        oldest = i;
    }
    return oldest;
}

void records_trim(Recollection *memory, uint32_t most) {
    while (count_lost(memory) > most) forget_at(memory, oldest_of(&memory->records));
}

static uint32_t longest_left(const Table *partings) {
    const Parting *items = partings->records, *oldest = items;
    for (const Parting *parting = items; parting < items + partings->count; parting++)
        if (parting->tick < oldest->tick) oldest = parting;
    return oldest->system;
}

void parting_note(Recollection *memory, Parting parting, uint32_t most) {
    Table *partings = &memory->partings;
    if (most == 0) return;
    if (partings->count == most && !table_find(partings, parting.system))
        table_remove(partings, longest_left(partings));
    *(Parting *)table_put(partings, parting.system) = parting;
}

uint32_t record_age(const FogRules *rules, int64_t ticks) {
    if (ticks < rules->ages.recent.ticks) return ORR_AGE_RECENT;
    if (ticks < rules->ages.minutes.ticks) return ORR_AGE_MINUTES;
    return ticks < rules->ages.hours.ticks ? ORR_AGE_HOURS : ORR_AGE_STALE;
}

double record_strength(const FogRules *rules, int64_t ticks) {
    if (ticks >= rules->fade.ticks) return rules->faded;
    return rules->fresh + (rules->faded - rules->fresh) * (double)ticks / (double)rules->fade.ticks;
}

static void write_glimpses(Recollection *memory, bool contacts, const Galaxy *galaxy,
                           Codec *codec) {
    EACH_RECORD (const ShipRecord, record, &memory->records)
        if ((record->tick == IN_CONTACT) == contacts)
            glimpse_walk(glimpse_of(memory, record), galaxy, codec);
}

static void read_glimpses(Recollection *memory, uint32_t count, bool contacts, const Galaxy *galaxy,
                          Codec *codec) {
    for (orr_id previous = 0; count > 0; count--) {
        Glimpse glimpse = {0};
        glimpse_walk(&glimpse, galaxy, codec);
        const bool in_order = previous < glimpse.id && !last_glimpse(memory, glimpse.id);
        if (!codec_ok(codec) ||
            !codec_require(codec, in_order, "last-known records are out of order"))
            return;
        if (contacts)
            contact_note(memory, &glimpse, 0);
        else
            *glimpse_of(memory, record_for(memory, glimpse.id)) = glimpse;
        previous = glimpse.id;
    }
}

// Those of the contacts, or of the other ships.
static void walk_glimpses(Recollection *memory, bool contacts, const Galaxy *galaxy,
                          const Allocator *allocator, Codec *codec) {
    uint32_t count = contacts ? memory->contacts.count : count_lost(memory);
    codec_count(codec, &count, INT32_MAX, 3 * sizeof(Vec2));
    if (!codec_reading(codec))
        write_glimpses(memory, contacts, galaxy, codec);
    else if (codec_require_memory(codec, recollection_reserve(memory, allocator, count)))
        read_glimpses(memory, count, contacts, galaxy, codec);
}

static void walk_ships(Recollection *memory, const Galaxy *galaxy, const Allocator *allocator,
                       int64_t now, Codec *codec) {
    if (codec_reading(codec))
        memory->contacts.count = memory->records.count = memory->glimpses.count = 0;
    walk_glimpses(memory, true, galaxy, allocator, codec);
    walk_glimpses(memory, false, galaxy, allocator, codec);
    EACH_RECORD (ShipRecord, record, &memory->records) {
        if (record->tick == IN_CONTACT) continue;
        CODEC(codec, record->tick);
        codec_require(codec, record->tick >= 0 && record->tick <= now,
                      "a ship was last seen at an impossible time");
    }
}

void recollection_walk(Recollection *memory, const Galaxy *galaxy, const Allocator *allocator,
                       int64_t now, Codec *codec) {
    const uint32_t most = (uint32_t)galaxy->rules->fog.max_records;
    walk_ships(memory, galaxy, allocator, now, codec);
    table_walk_keys(&memory->partings, allocator, galaxy->system_count, codec);
    for (uint32_t i = 0; i < memory->partings.count; i++) {
        Parting *parting = table_at(&memory->partings, i);
        CODEC(codec, parting->slots);
        CODEC(codec, parting->tick);
        codec_require(codec, parting->tick >= 0 && parting->tick <= now,
                      "a player left a system at an impossible time");
    }
    if (codec_ok(codec))
        codec_require(codec, memory->partings.count <= most && count_lost(memory) <= most,
                      "a player has too many last-known records");
}
