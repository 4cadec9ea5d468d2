#include "combat/combat.h"

typedef struct CombatTable {
    uint32_t offset, record_size;
} CombatTable;

// Those whose records are flat.
static const CombatTable tables[] = {
    {offsetof(Combat, theatres), sizeof(Theatre)},
    {offsetof(Combat, flashpoints), sizeof(Flashpoint)},
    {offsetof(Combat, scars), sizeof(Scar)},
    {offsetof(Combat, shots), sizeof(Shot)},
    {offsetof(Combat, prey), sizeof(Prey)},
    {offsetof(Combat, reports), sizeof(AttackReport)},
};

static Table *table_of(const Combat *combat, size_t index) {
    return (Table *)((const char *)combat + tables[index].offset);
}

static Pack *pack_at(const Combat *combat, uint32_t index) {
    return (Pack *)combat->packs.records + index;
}

void combat_init(Combat *combat) {
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        table_of(combat, i)->record_size = tables[i].record_size;
    combat->packs.record_size = sizeof(Pack);
    combat->rolls.record_size = sizeof(Roll);
    combat_clear(combat);
}

void combat_clear(Combat *combat) {
    for (size_t i = 0; i < COUNT_OF(tables); i++) table_of(combat, i)->count = 0;
    combat->packs.count = combat->host_packs = combat->most_warships = 0;
    combat->musters = (Musters){.next = INT64_MAX, .next_period = INT64_MAX};
    combat->due = INT64_MAX;
}

void combat_free(Combat *combat, const Allocator *allocator) {
    for (size_t i = 0; i < COUNT_OF(tables); i++) table_free(table_of(combat, i), allocator);
    while (combat->hangars) memory_release(allocator, pack_at(combat, --combat->hangars)->ships);
    table_free(&combat->packs, allocator);
    table_free(&combat->rolls, allocator);
    fray_free(&combat->room, allocator);
}

bool combat_build_hangars(Combat *combat, const Allocator *allocator, uint64_t packs) {
    if (!table_reserve(&combat->packs, allocator, packs)) return false;
    for (; combat->hangars < combat->packs.capacity; combat->hangars++) {
        Pack *spare = pack_at(combat, combat->hangars);
        spare->ships = memory_take(allocator, MAX_PACK, sizeof *spare->ships);
        if (!spare->ships) return false;
    }
    return true;
}

bool combat_reserve_like(Combat *combat, const Allocator *allocator, const Combat *source) {
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        if (!table_reserve(table_of(combat, i), allocator, table_of(source, i)->count))
            return false;
    return combat_build_hangars(combat, allocator, source->packs.count) &&
           table_reserve(&combat->scars, allocator, source->scars.count + source->packs.count);
}

static void copy_pack(Pack *pack, const Pack *source) {
    Warship *ships = memcpy(pack->ships, source->ships, source->size * sizeof *ships);
    *pack = *source;
    pack->ships = ships;
}

void combat_copy(Combat *combat, const Combat *source) {
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        table_copy(table_of(combat, i), table_of(source, i));
    combat->packs.count = source->packs.count;
    for (uint32_t i = 0; i < source->packs.count; i++)
        copy_pack(pack_at(combat, i), pack_at(source, i));
    combat->host_packs = source->host_packs;
    combat->musters = source->musters;
    combat->due = source->due;
}

static uint64_t pack_order(uint32_t system, uint32_t tag) {
    return (uint64_t)system << 32 | tag;
}

// The number of packs that come before that one.
static uint32_t pack_place(const Combat *combat, uint32_t system, uint32_t tag) {
    if (!combat->packs.count) return 0;
    const uint64_t order = pack_order(system, tag);
    const Pack *packs = combat->packs.records, *low = packs;
    for (uint32_t span = combat->packs.count; span > 1; span -= span / 2) {
        const Pack *middle = low + span / 2;
        low = pack_order(middle->system, middle->tag) < order ? middle : low;
    }
    return (uint32_t)(low - packs) + (pack_order(low->system, low->tag) < order);
}

// The first of that system whose tag is no less.
static Pack *pack_from(const Combat *combat, uint32_t system, uint32_t tag) {
    const uint32_t place = pack_place(combat, system, tag);
    Pack *pack = place < combat->packs.count ? table_at(&combat->packs, place) : NULL;
    return pack && pack->system == system ? pack : NULL;
}

Pack *combat_first_pack(const Combat *combat, uint32_t system) {
    return pack_from(combat, system, 0);
}

Pack *combat_find_pack(const Combat *combat, uint32_t system, uint32_t tag) {
    Pack *pack = pack_from(combat, system, tag);
    return pack && pack->tag == tag ? pack : NULL;
}

Pack *combat_pack_of(const Combat *combat, orr_id warship) {
    Pack *pack =
        combat_find_pack(combat, id_index(warship, ID_WARSHIP), id_detail(warship) / MAX_PACK);
    const uint32_t member = warship_member(warship);
    return pack && member < pack->size && !(pack->lost >> member & 1) ? pack : NULL;
}

Flashpoint *combat_add_flashpoint(Combat *combat, uint32_t system) {
    Flashpoint *spot = table_put(&combat->flashpoints, system);
    spot->due = spot->sweep_due = INT64_MAX;
    spot->first_pack = pack_place(combat, system, 0);
    return spot;
}

static void shift_packs_after(Combat *combat, uint32_t system, int32_t by) {
    EACH_RECORD (Flashpoint, spot, &combat->flashpoints)
        if (spot->system > system) spot->first_pack += (uint32_t)by;
}

Pack *combat_insert_pack(Combat *combat, uint32_t index) {
    Warship *hangar = pack_at(combat, combat->packs.count)->ships;
    Pack *pack = table_insert(&combat->packs, index);
    pack->ships = hangar;
    return pack;
}

Pack *combat_add_pack(Combat *combat, uint32_t system, uint32_t tag) {
    Pack *pack = combat_insert_pack(combat, pack_place(combat, system, tag));
    pack->system = system;
    pack->tag = tag;
    shift_packs_after(combat, system, 1);
    return pack;
}

void combat_disband(Combat *combat, const Rules *rules, Pack *pack, int64_t now) {
    for (uint32_t i = combat->scars.count; i-- > 0;) {
        const Scar *scar = table_at(&combat->scars, i);
        if (scar->expires <= now || (scar->system == pack->system && scar->tag == pack->tag))
            table_cut(&combat->scars, i);
    }
    const bool gone = pack->stance == ORR_STANCE_LEAVING || pack_is_broken_up(rules, pack);
    const Scar scar = {pack->system, pack->tag, gone ? UINT32_MAX : pack->lost, pack->expires};
    if (scar.lost && scar.expires > now && pack->tag / HOST_TAGS != HOST_TABLE)
        *(Scar *)table_insert(&combat->scars, combat->scars.count) = scar;
    shift_packs_after(combat, pack->system, -1);
    Warship *hangar = pack->ships;
    table_cut(&combat->packs, (uint32_t)(pack - pack_at(combat, 0)));
    pack_at(combat, combat->packs.count)->ships = hangar;
}

uint32_t combat_losses(const Combat *combat, uint32_t system, uint32_t tag, int64_t now) {
    EACH_RECORD (const Scar, scar, &combat->scars)
        if (scar->system == system && scar->tag == tag && scar->expires > now) return scar->lost;
    return 0;
}

bool combat_has_fire_in(const Combat *combat, uint32_t system) {
    EACH_RECORD (const Shot, shot, &combat->shots)
        if (shot->place == system) return true;
    EACH_RECORD (const Prey, prey, &combat->prey)
        if (prey->system == system) return true;
    return false;
}

bool combat_is_at_peace(const Combat *combat, uint32_t system) {
    EACH_PACK (pack, combat, system)
        if (!pack_is_idle(pack)) return false;
    return !combat_has_fire_in(combat, system);
}

// Each record starts with its system.
static void drop_all_in(Table *table, uint32_t system) {
    for (uint32_t i = table->count; i-- > 0;)
        if (*(const uint32_t *)table_at(table, i) == system) table_cut(table, i);
}

void combat_close_theatre(Combat *combat, const Rules *rules, uint32_t system, int64_t now) {
    for (Pack *pack; (pack = combat_first_pack(combat, system));)
        combat_disband(combat, rules, pack, now);
    drop_all_in(&combat->shots, system);
    drop_all_in(&combat->prey, system);
    table_remove(&combat->flashpoints, system);
    table_remove(&combat->theatres, system);
}
