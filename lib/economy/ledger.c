#include "economy/ledger.h"

#include "base/id.h"

void ledgers_lay_out(Ledgers *ledgers, const Atlas *atlas, Block *block) {
    ledgers->port_count = atlas->ports.count;
    ledgers->length = (uint32_t)atlas->rules->markets.ledger_length;
    ledgers->arrivals =
        block_array(block, (uint64_t)ledgers->port_count * ledgers->length, sizeof(Arrival));
    ledgers->places = block_array(block, ledgers->port_count, sizeof(LedgerPlace));
}

Arrival *ledger_entry(const Ledgers *ledgers, uint32_t port, uint32_t entry) {
    const LedgerPlace place = ledgers->places[port];
    const uint32_t back = place.count - entry;
    const uint32_t at = place.next + (back > place.next ? ledgers->length : 0) - back;
    return &ledgers->arrivals[(size_t)port * ledgers->length + at];
}

Step ledger_complete_since(const Ledgers *ledgers, uint32_t port) {
    // In a full ledger, another arrival of the oldest one's step may have been dropped.
    const bool full = ledger_count(ledgers, port) == ledgers->length;
    return full ? ledger_entry(ledgers, port, 0)->step + 1 : 0;
}

static void walk_arrival(Arrival *arrival, const Atlas *atlas, Step now, Codec *codec) {
    CODEC(codec, arrival->trader);
    CODEC(codec, arrival->generation);
    CODEC(codec, arrival->step);
    CODEC(codec, arrival->quantity);
    CODEC(codec, arrival->good);
    if (!codec_reading(codec)) return;
    codec_require(codec,
                  arrival->trader < MAX_TRADERS && arrival->generation <= ID_DETAIL_MASK &&
                      arrival->step <= now && arrival->good < atlas->tariff.goods,
                  "a ledger holds an impossible arrival");
}

void ledgers_walk(Ledgers *ledgers, const Atlas *atlas, Step now, Codec *codec) {
    for (uint32_t port = 0; port < ledgers->port_count; port++) {
        LedgerPlace *place = &ledgers->places[port];
        CODEC(codec, place->count);
        if (!codec_require(codec, place->count <= ledgers->length, "a ledger is too long")) return;
        if (codec_reading(codec)) place->next = (uint8_t)(place->count % ledgers->length);
        for (uint32_t entry = 0; entry < place->count; entry++)
            walk_arrival(ledger_entry(ledgers, port, entry), atlas, now, codec);
    }
}
