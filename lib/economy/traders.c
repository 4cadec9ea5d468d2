#include "economy/traders.h"

static void lay_out(Traders *traders) {
    traders->items = block_array(&traders->block, traders->capacity, sizeof(Trader));
    traders->dues = block_array(&traders->block, traders->capacity, sizeof(Due));
    traders->inbound =
        block_array(&traders->block, traders->systems + traders->capacity, sizeof(Inbound));
    // Collecting the docks writes one place past the last.
    traders->order = block_array(&traders->block, traders->capacity + 1, sizeof(uint64_t));
    traders->spare_order = block_array(&traders->block, traders->capacity + 1, sizeof(uint64_t));
}

bool traders_reserve(Traders *traders, const Allocator *allocator, uint32_t capacity) {
    if (traders->items && capacity <= traders->capacity) return true;
    Traders grown = {.systems = traders->systems,
                     .capacity = MAX(capacity, traders->capacity + traders->capacity / 2)};
    lay_out(&grown);
    if (!block_allocate(&grown.block, allocator)) return false;
    lay_out(&grown);
    block_favour_huge_pages(&grown.block, allocator);
    if (traders->items) traders_copy(&grown, traders);
    block_release(&traders->block, allocator);
    *traders = grown;
    return true;
}

void traders_clear(Traders *traders) {
    traders->slots = 0;
    for (uint32_t system = 0; system < traders->systems; system++)
        traders->inbound[system] = (Inbound){system, system};
}

void traders_copy(Traders *traders, const Traders *source) {
    traders->slots = source->slots;
    memcpy(traders->items, source->items, source->slots * sizeof(Trader));
    memcpy(traders->dues, source->dues, source->slots * sizeof(Due));
    memcpy(traders->inbound, source->inbound, (source->systems + source->slots) * sizeof(Inbound));
}

uint32_t trader_faction(const Rules *rules, uint64_t key) {
    const uint64_t bits = random_at(key, PURPOSE('f', 'l', 'a', 'g'));
    return rules->factions.count ? random_to_index(bits, rules->factions.count) : NO_INDEX;
}

uint32_t trader_of_id(const Traders *traders, orr_id id) {
    const uint32_t slot = id_index(id, ID_TRADER);
    if (slot >= traders->slots || slot_is_vacant(traders, slot)) return NO_INDEX;
    return traders->items[slot].generation == id_detail(id) ? slot : NO_INDEX;
}

static bool is_sound_plan(const Plan *plan, const Atlas *atlas, Step now) {
    return plan->origin < atlas->ports.count && plan->destination < atlas->ports.count &&
           plan->filed <= now && plan->good < atlas->tariff.goods && plan->quantity <= MAX_HOLD &&
           plan->expected >= 0 && plan->expected <= plan->quantity * STOCK_UNIT &&
           plan->group < atlas->rules->traders.groups.count;
}

void plan_walk(Plan *plan, const Atlas *atlas, Step now, Codec *codec) {
    CODEC(codec, plan->origin);
    CODEC(codec, plan->destination);
    CODEC(codec, plan->filed);
    CODEC(codec, plan->expected);
    CODEC(codec, plan->quantity);
    CODEC(codec, plan->good);
    CODEC(codec, plan->group);
    if (codec_reading(codec))
        codec_require(codec, is_sound_plan(plan, atlas, now), "a trader's plan is impossible");
}

void fate_walk(Fate *fate, Codec *codec) {
    CODEC(codec, fate->exposure);
    CODEC(codec, fate->early);
    CODEC(codec, fate->late);
    CODEC(codec, fate->delayed);
    CODEC(codec, fate->lost);
    CODEC(codec, fate->branch);
    CODEC(codec, fate->crossings);
    codec_bool(codec, &fate->destroyed);
}

static bool is_sound(const Trader *trader, Step due, const Atlas *atlas, Step now) {
    return due > now && due - trader->plan.filed <= atlas->timetable.longest_trip &&
           trader->credits >= 0 && trader->credits <= MAX_EXACT && trader->cargo_cost >= 0 &&
           trader->cargo_cost <= MAX_EXACT;
}

static void walk_slot(Trader *trader, Due *due, const Atlas *atlas, Step now, Codec *codec) {
    CODEC(codec, trader->generation);
    CODEC(codec, due->step);
    codec_require(codec, trader->generation <= ID_DETAIL_MASK, "a trader's id is out of range");
    if (due->step == NEVER) return;
    CODEC(codec, trader->trip);
    CODEC(codec, trader->credits);
    CODEC(codec, trader->cargo_cost);
    plan_walk(&trader->plan, atlas, now, codec);
    fate_walk(&trader->fate, codec);
    if (codec_reading(codec) &&
        codec_require(codec, is_sound(trader, due->step, atlas, now), "a trader is impossible"))
        due->system = atlas->ports.items[trader->plan.destination].system;
}

void traders_walk(Traders *traders, const Atlas *atlas, const Allocator *allocator, Step now,
                  Codec *codec) {
    uint32_t slots = traders->slots;
    codec_count(codec, &slots, MAX_TRADERS, sizeof(uint32_t) + sizeof(Step));
    if (codec_reading(codec)) {
        if (!codec_require_memory(codec, traders_reserve(traders, allocator, slots))) return;
        traders_clear(traders);
        traders->slots = slots;
        memset(traders->items, 0, slots * sizeof(Trader));
        memset(traders->dues, 0, slots * sizeof(Due));
    }
    for (uint32_t slot = 0; slot < slots && codec_ok(codec); slot++)
        walk_slot(&traders->items[slot], &traders->dues[slot], atlas, now, codec);
}
