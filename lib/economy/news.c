#include "economy/news.h"

Lag news_lag(const Timetable *timetable, int64_t ticks) {
    const Step steps = (Step)((ticks + timetable->ticks_per_step - 1) / timetable->ticks_per_step);
    return (Lag){steps / timetable->epoch, steps % timetable->epoch};
}

void news_lay_out(News *news, Markets *markets, const Atlas *atlas, Block *block) {
    const Lag oldest = news_lag(&atlas->timetable, oldest_news_ticks(atlas->rules));
    news->markets = markets;
    news->ticks_per_epoch = atlas->rules->news.epoch.ticks;
    news->depth = oldest.epochs + (oldest.steps > 0) + 1;
    news->ring = block_array(
        block, (uint64_t)news->depth * atlas->tariff.shelves * atlas->ports.count, sizeof(Prices));
    news->editions = block_array(block, atlas->ports.count, sizeof(Edition));
}

// Works a bulletin out from the port's stocks. Each shelf's prices go `stride` after the last's.
static inline void forecast(const News *news, uint32_t port, uint32_t epoch, Prices *prices,
                            size_t stride) {
    const Markets *markets = news->markets;
    const Tariff *tariff = markets->tariff;
    const Shelf *shelves = market_shelves(markets, port);
    Restock spare;
    const Restock *restock = tariff_restock(
        tariff, (uint64_t)(epoch * news->ticks_per_epoch - markets->settled[port]), &spare);
    for (uint32_t shelf = 0; shelf < tariff->shelves; shelf++)
        markets->kernel->forecast(&shelves[shelf], &tariff->curve, restock,
                                  prices + shelf * stride);
}

void news_read(const News *news, uint32_t port, uint32_t epoch, Prices *prices) {
    if (epoch >= news->editions[port].preserved) {
        forecast(news, port, epoch, prices, 1);
        return;
    }
    const Prices *kept = news_slot(news, epoch % news->depth) + port;
    for (size_t shelf = 0; shelf < news->markets->tariff->shelves; shelf++)
        prices[shelf] = kept[shelf * news->markets->port_count];
}

void news_write(News *news, uint32_t first, uint32_t end, uint32_t epoch) {
    const uint32_t oldest = news_oldest(news, epoch), newest_slot = epoch % news->depth;
    for (uint32_t port = first; port < end; port++) {
        Edition *edition = &news->editions[port];
        const uint32_t missing = epoch + 1 - MAX(edition->written, oldest);
        uint32_t slot = newest_slot;
        for (uint32_t age = 0; age < missing; age++) {
            forecast(news, port, epoch - age, news_slot(news, slot) + port,
                     news->markets->port_count);
            slot = (slot ? slot : news->depth) - 1;
        }
        edition->written = epoch + 1;
    }
}

void news_fetch(News *news, uint32_t port, uint32_t epoch) {
    if (epoch < news->editions[port].written) return;
    forecast(news, port, epoch, news_slot(news, epoch % news->depth) + port,
             news->markets->port_count);
}

static void walk_bulletin(const News *news, Prices *prices, Codec *codec) {
    const uint32_t goods = news->markets->tariff->goods;
    for (uint32_t first = 0; first < goods; first += BATCH, prices += news->markets->port_count) {
        const uint32_t count = MIN(BATCH, goods - first);
        codec_array(codec, prices->of, count, sizeof *prices->of);
        bool sound = true;
        for (uint32_t good = 0; codec_reading(codec) && good < count; good++)
            sound &= prices->of[good] > 0.36F && prices->of[good] < 2.72F; // from 1/e to e
        if (!sound) codec_require(codec, false, "a bulletin's price is off the curve");
    }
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
        walk_bulletin(news, news_slot(news, slot) + port, codec);
        slot = slot + 1 < news->depth ? slot + 1 : 0;
    }
}

void news_walk(News *news, uint32_t epoch, Codec *codec) {
    for (uint32_t port = 0; port < news->markets->port_count && codec_ok(codec); port++)
        walk_port(news, port, epoch, codec);
}
