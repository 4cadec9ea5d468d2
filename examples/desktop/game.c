#include "game.h"

#include <stdio.h>
#include <stdlib.h>

bool game_start(Game *game, const char *seed, const char *preset, orr_error *error) {
    orr_rules *rules;
    if (orr_rules_create(&(orr_rules_desc){.size = sizeof(orr_rules_desc), .preset = preset},
                         &rules, error) != ORR_OK)
        return false;

    orr_world *world;
    const orr_world_desc desc = {.size = sizeof desc, .seed = seed, .rules = rules};
    const orr_status status = orr_world_create(&desc, &world, error);
    orr_rules_free(rules); // the world holds on to them
    if (status != ORR_OK) return false;

    game->speed = 1;
    game->pilot = (orr_pilot){.size = sizeof game->pilot, .player = PLAYER};
    game_adopt(game, world);
    return true;
}

void game_free(Game *game) {
    orr_world_free(game->world);
    for (int kind = 0; kind < VIEW_KINDS; kind++) free(game->tables[kind].data);
}

static void look(Game *game) {
    READ_ROW(&game->clock, game, .kind = ORR_VIEW_CLOCK);
    READ_ROW(&game->ship, game, .kind = ORR_VIEW_SHIP);
}

void game_adopt(Game *game, orr_world *world) {
    orr_world_free(game->world);
    game->world = world;
    look(game);
    game->last_event = game->clock.last_event; // a save's events have been told already
}

void game_advance(Game *game, double seconds) {
    orr_frame frame = {.size = sizeof frame};
    orr_error error;
    if (orr_pilots_advance(game->world, &game->pilot, 1, seconds, game->speed, &frame, &error)) {
        game_say(game, "%s", error.message);
        game->speed = 0;
    }
    game->fraction = frame.fraction;
    look(game);
}

void game_order(Game *game, orr_command command) {
    orr_error error;
    command.size = sizeof command;
    if (orr_world_command(game->world, PLAYER, &command, NULL, &error) != ORR_OK)
        game_say(game, "%s", error.message);
}

void game_say(Game *game, const char *format, ...) {
    SDL_memmove(game->log[1], game->log[0], sizeof game->log - LINE_SIZE);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(game->log[0], LINE_SIZE, format, arguments);
    va_end(arguments);
    puts(game->log[0]);
    (void)fflush(stdout);
}

orr_rows game_table(Game *game, orr_query query, size_t stride) {
    orr_rows *rows = &game->tables[query.kind];
    rows->stride = stride;
    query.size = sizeof query;
    while (orr_world_view(game->world, PLAYER, &query, rows, NULL) == ORR_OK) {
        if (rows->count == rows->total) return *rows;
        void *grown = realloc(rows->data, 2 * rows->total * stride);
        if (!grown) return *rows; // draw what fits
        rows->data = grown;
        rows->capacity = 2 * rows->total;
    }
    return (orr_rows){0};
}

bool game_row(const Game *game, orr_query query, void *row, size_t size) {
    orr_rows rows = {.stride = size, .capacity = 1, .data = row};
    query.size = sizeof query;
    SDL_memset(row, 0, size);
    return orr_world_view(game->world, PLAYER, &query, &rows, NULL) == ORR_OK && rows.count;
}

orr_content game_content(Game *game, enum orr_catalog catalog, uint32_t item) {
    EACH_ROW (orr_content, entry, game, .kind = ORR_VIEW_CONTENT, .option = catalog)
        if (entry->item == item) return *entry;
    return (orr_content){0};
}
