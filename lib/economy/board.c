#include "economy/board.h"

void board_walk(Board *board, const Atlas *atlas, Codec *codec) {
    codec_count(codec, &board->count, BOARD_LINES, 0);
    for (uint32_t at = 0; at < board->count; at++) {
        Departure *line = &board->lines[at];
        CODEC(codec, line->port);
        CODEC(codec, line->until);
        CODEC(codec, line->total);
        CODEC(codec, line->good);
        codec_require(codec,
                      line->port < atlas->ports.count && line->good < atlas->tariff.goods &&
                          line->total <= MAX_STOCK_CAP,
                      "a departures board holds an impossible line");
    }
}
