#include "economy/news.h"

// In an epoch, a trader reads about as many bulletins as this.
enum { PORTS_WORTH_A_TRADER = 16 };

Lag news_lag(const Timetable *timetable, int64_t ticks) {
    const Step steps = (Step)((ticks + timetable->ticks_per_step - 1) / timetable->ticks_per_step);
    return (Lag){steps / timetable->epoch, steps % timetable->epoch};
}

void news_lay_out(News *news, Markets *markets, const Atlas *atlas, Block *block) {
    const Lag oldest = news_lag(&atlas->timetable, oldest_news_ticks(atlas->rules));
    news->markets = markets;
    news->ticks_per_epoch = atlas->rules->news.epoch.ticks;
    news->depth = oldest.epochs + (oldest.steps > 0) + 1;
    const size_t ports = atlas->ports.count, shelves = atlas->tariff.shelves;
    news->busy = (uint64_t)atlas->rules->traders.count * PORTS_WORTH_A_TRADER >= ports;
    news->slot_stride = news->busy ? shelves * ports : shelves;
    news->shelf_stride = news->busy ? ports : 1;
    news->port_stride = news->busy ? 1 : shelves * news->depth;
    news->ring = block_array(block, (uint64_t)news->depth * shelves * ports, sizeof(Prices));
    news->editions = block_array(block, ports, sizeof(Edition));
}

// Writes the `missing` epochs before the latest. It is news_forecast, with all that they share
// worked out once.
static void catch_up(const News *news, uint32_t port, uint32_t latest, uint32_t missing) {
    const Markets markets = *news->markets;
    const News ring = *news;
    const Shelf *shelves = market_shelves(&markets, port);
    int64_t waited = latest * ring.ticks_per_epoch - markets.settled[port];
    for (uint32_t slot = latest % ring.depth; missing > 0; missing--) {
        slot = (slot ? slot : ring.depth) - 1;
        waited -= ring.ticks_per_epoch;
        shelves_forecast(&markets, shelves, waited, news_place(&ring, slot, port),
                         ring.shelf_stride);
    }
}

void news_write(News *news, uint32_t first, uint32_t end, uint32_t epoch) {
    const uint32_t oldest = news_oldest(news, epoch);
    Prices *latest = news_place(news, epoch % news->depth, first);
    for (uint32_t port = first; port < end; port++, latest += news->port_stride) {
        const uint32_t written = news->editions[port].written;
        if (written > epoch) continue;
        if (written < epoch) catch_up(news, port, epoch, epoch - MAX(written, oldest));
        news_forecast(news, port, epoch, latest, news->shelf_stride);
        news->editions[port].written = epoch + 1;
    }
}

void prices_walk(Prices *prices, uint32_t count, Codec *codec) {
    codec_array(codec, prices->of, count, sizeof *prices->of);
    bool sound = true;
    for (uint32_t good = 0; codec_reading(codec) && good < count; good++)
        sound &= prices->of[good] > 0.36F && prices->of[good] < 2.719F; // from 1/e to e
    if (!sound) codec_require(codec, false, "a bulletin's price is off the curve");
}

static void walk_bulletin(const News *news, Prices *prices, Codec *codec) {
    const uint32_t goods = news->markets->tariff->goods;
    for (uint32_t first = 0; first < goods; first += BATCH, prices += news->shelf_stride)
        prices_walk(prices, MIN(BATCH, goods - first), codec);
}

static void walk_port(News *news, uint32_t port, uint32_t epoch, Codec *codec) {
    Edition *edition = &news->editions[port];
    CODEC(codec, edition->preserved);
    if (codec_reading(codec)) {
        const bool sound =
            edition->preserved <= epoch + 1 &&
            edition->preserved * news->ticks_per_epoch >= news->markets->settled[port];
        if (!codec_require(codec, sound, "a port's bulletins don't fit its trades")) return;
        edition->written = edition->preserved;
    }
    uint32_t slot = news_oldest(news, epoch) % news->depth;
    for (uint32_t kept = news_oldest(news, epoch); kept < edition->preserved; kept++) {
        walk_bulletin(news, news_place(news, slot, port), codec);
        slot = slot + 1 < news->depth ? slot + 1 : 0;
    }
}

void news_walk(News *news, uint32_t epoch, Codec *codec) {
    for (uint32_t port = 0; port < news->markets->port_count && codec_ok(codec); port++)
        walk_port(news, port, epoch, codec);
}
