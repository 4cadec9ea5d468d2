#include "intel/recollection.h"

// The number of contacts with a lower id.
static uint32_t place_of(const Recollection *memory, orr_id id) {
    uint32_t low = 0, high = memory->records.count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (record_at(memory, middle)->glimpse.id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool holds_at(const Recollection *memory, uint32_t place, orr_id id) {
    return place < memory->records.count && record_at(memory, place)->glimpse.id == id;
}

const ShipRecord *record_find(const Recollection *memory, orr_id id) {
    const uint32_t place = place_of(memory, id);
    return holds_at(memory, place, id) ? record_at(memory, place) : NULL;
}

ShipRecord *record_put(Recollection *memory, orr_id id) {
    const uint32_t place = place_of(memory, id);
    ShipRecord *record = record_at(memory, place);
    if (holds_at(memory, place, id)) return record;
    memmove(record + 1, record, (memory->records.count++ - place) * sizeof *record);
    *record = (ShipRecord){.glimpse.id = id};
    return record;
}

static uint32_t lost_count(const Recollection *memory) {
    uint32_t lost = 0;
    for (uint32_t i = 0; i < memory->records.count; i++)
        lost += record_at(memory, i)->tick != IN_SIGHT;
    return lost;
}

void record_remove(Recollection *memory, const ShipRecord *record) {
    const uint32_t place = (uint32_t)(record - record_at(memory, 0));
    memmove(record_at(memory, place), record + 1,
            (--memory->records.count - place) * sizeof *record);
}

void records_trim(Recollection *memory, uint32_t most) {
    if (memory->records.count <= most) return;
    for (uint32_t lost = lost_count(memory); lost > most; lost--) {
        const ShipRecord *oldest = record_at(memory, 0);
        for (uint32_t i = 1; i < memory->records.count; i++)
            if (record_at(memory, i)->tick < oldest->tick) oldest = record_at(memory, i);
        record_remove(memory, oldest);
    }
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

static void walk_records(Recollection *memory, const Galaxy *galaxy, const Allocator *allocator,
                         int64_t now, Codec *codec) {
    uint32_t count = memory->records.count;
    codec_count(codec, &count, UINT32_MAX, 3 * sizeof(Vec2));
    if (codec_reading(codec)) {
        if (!codec_require_memory(codec, table_reserve(&memory->records, allocator, count))) return;
        memory->records.count = count;
    }
    for (uint32_t i = 0; i < count && codec_ok(codec); i++) {
        ShipRecord *record = record_at(memory, i);
        if (codec_reading(codec)) *record = (ShipRecord){0};
        CODEC(codec, record->tick);
        glimpse_walk(&record->glimpse, galaxy, codec);
        codec_require(codec,
                      (record->tick == IN_SIGHT || (record->tick >= 0 && record->tick <= now)) &&
                          (i == 0 || record[-1].glimpse.id < record->glimpse.id),
                      "a last-known record is out of time or out of order");
    }
}

void recollection_walk(Recollection *memory, const Galaxy *galaxy, const Allocator *allocator,
                       int64_t now, Codec *codec) {
    const uint32_t most = (uint32_t)galaxy->rules->fog.max_records;
    walk_records(memory, galaxy, allocator, now, codec);
    table_walk_keys(&memory->partings, allocator, galaxy->system_count, codec);
    for (uint32_t i = 0; i < memory->partings.count; i++) {
        Parting *parting = table_at(&memory->partings, i);
        CODEC(codec, parting->slots);
        CODEC(codec, parting->tick);
        codec_require(codec, parting->tick >= 0 && parting->tick <= now,
                      "a player left a system at an impossible time");
    }
    if (codec_ok(codec))
        codec_require(codec, memory->partings.count <= most && lost_count(memory) <= most,
                      "a player has too many last-known records");
}
