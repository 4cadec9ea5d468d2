#include "intel/readings.h"

void readings_add(Table *ledgers, const Economy *economy, uint32_t port, Step now) {
    const Step since = ledger_complete_since(&economy->ledgers, port);
    Readings *readings = table_put(ledgers, port);
    if (readings->count && since <= readings->items[readings->count - 1].until) {
        readings->items[readings->count - 1].until = now + 1;
        return;
    }
    if (readings->count == MAX_READINGS)
        memmove(readings->items, readings->items + 1, --readings->count * sizeof(Reading));
    const Arrival oldest = since ? *ledger_entry(&economy->ledgers, port, 0) : (Arrival){0};
    readings->items[readings->count++] = (Reading){oldest.step, now + 1, oldest.trader};
}

void readings_prune(Table *ledgers, Step oldest) {
    Readings *ports = ledgers->records;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < ledgers->count; i++)
        if (ports[i].items[ports[i].count - 1].until > oldest && kept++ < i)
            ports[kept - 1] = ports[i];
    table_shorten(ledgers, kept);
}

static void walk_port(Readings *readings, Step now, Codec *codec) {
    codec_count(codec, &readings->count, MAX_READINGS, 0);
    bool sound = readings->count > 0;
    for (Reading *at = readings->items; at < readings->items + readings->count; at++) {
        CODEC(codec, at->from);
        CODEC(codec, at->until);
        CODEC(codec, at->first_slot);
        sound = sound && at->from < at->until && at->until <= now + 1;
    }
    codec_require(codec, sound, "a player's reading of a ledger is impossible");
}

void readings_walk(Table *ledgers, const Economy *economy, Step now, Codec *codec) {
    table_walk_keys(ledgers, &economy->allocator, economy->atlas->ports.count, codec);
    for (uint32_t i = 0; i < ledgers->count; i++) walk_port(table_at(ledgers, i), now, codec);
}
