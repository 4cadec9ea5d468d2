#include "economy/markets.h"

void markets_lay_out(Markets *markets, const Atlas *atlas, const Kernel *kernel, Block *block) {
    const uint64_t ports = atlas->ports.count;
    markets->tariff = &atlas->tariff;
    markets->kernel = kernel;
    markets->port_count = atlas->ports.count;
    markets->shelves = block_array(block, ports * atlas->tariff.shelves, sizeof(Shelf));
    markets->settled = block_array(block, ports, sizeof *markets->settled);
}

void markets_start(Markets *markets, const Atlas *atlas) {
    const uint8_t *role = atlas->roles;
    for (uint32_t port = 0; port < markets->port_count; port++) {
        Shelf *shelves = market_shelves(markets, port);
        for (uint32_t good = 0; good < markets->tariff->goods; good++, role++) {
            *role_of(shelves, good) = *role;
            *stock_of(shelves, good) = markets->tariff->curve.targets[*role];
        }
    }
}

void market_read(const Markets *markets, uint32_t port, int64_t tick, Shelf *shelves) {
    Markets copy = *markets;
    int64_t settled = markets->settled[port];
    copy.shelves = shelves;
    copy.settled = &settled;
    memcpy(shelves, market_shelves(markets, port), markets->tariff->shelves * sizeof *shelves);
    market_settle(&copy, 0, tick);
}

static void walk_shelf(Shelf *shelf, uint32_t goods, int32_t cap, Codec *codec) {
    codec_array(codec, shelf->stock, goods, sizeof *shelf->stock);
    codec_bytes(codec, shelf->role, goods);
    for (uint32_t good = 0; codec_reading(codec) && good < goods; good++)
        codec_require(codec,
                      shelf->stock[good] >= 0 && shelf->stock[good] <= cap &&
                          shelf->role[good] < ROLE_COUNT,
                      "a market's stock or role is out of range");
}

void markets_walk(Markets *markets, int64_t now, Codec *codec) {
    const Tariff *tariff = markets->tariff;
    codec_array(codec, markets->settled, markets->port_count, sizeof *markets->settled);
    for (uint32_t port = 0; port < markets->port_count && codec_ok(codec); port++) {
        codec_require(codec, markets->settled[port] >= 0 && markets->settled[port] <= now,
                      "a market's last trade is not in the past");
        Shelf *shelves = market_shelves(markets, port);
        for (uint32_t first = 0; first < tariff->goods; first += BATCH)
            walk_shelf(&shelves[first / BATCH], MIN(BATCH, tariff->goods - first),
                       tariff->curve.cap, codec);
    }
}
