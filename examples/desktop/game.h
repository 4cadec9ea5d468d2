// A world, and the little that a frontend keeps beside it.
#ifndef DESKTOP_GAME_H
#define DESKTOP_GAME_H

#include <orrery/orrery.h>

#include <SDL.h>
#include <stdbool.h>

enum { PLAYER = 1, LOG_LINES = 5, LINE_SIZE = 640, VIEW_KINDS = 256 };

typedef struct {
    orr_world *world;
    const char *save_file;
    double speed;    // game seconds in a real one
    orr_pilot pilot; // of kind ORR_PILOT_NONE while the player flies
    orr_clock clock;
    orr_ship ship;
    double fraction;     // how far this frame is into the next tick
    uint64_t last_event; // the cursor into the player's events
    char log[LOG_LINES][LINE_SIZE];
    orr_rows tables[VIEW_KINDS]; // one array for each kind of view, so a frame allocates nothing
} Game;

bool game_start(Game *game, const char *seed, const char *preset, orr_error *error);
void game_free(Game *game);

// Replaces the world, and owns the new one.
void game_adopt(Game *game, orr_world *world);

// Runs the ticks that a frame's real time is worth.
void game_advance(Game *game, double seconds);

// Gives a command, and logs its refusal.
void game_order(Game *game, orr_command command);

// Adds a line to the log on screen and on standard output.
void game_say(Game *game, const char *format, ...) SDL_PRINTF_VARARG_FUNC(2);

// Reads a whole view, or no rows if it is refused. They last until that kind is read again.
orr_rows game_table(Game *game, orr_query query, size_t stride);

// Copies the first row of a view into `row`, or zeroes it and returns false.
bool game_row(const Game *game, orr_query query, void *row, size_t size);

orr_content game_content(Game *game, enum orr_catalog catalog, uint32_t item);

// Loops `row` over a view, as in EACH_ROW(orr_star, star, game, .kind = ORR_VIEW_STARS).
// NOLINTBEGIN(bugprone-macro-parentheses): `type` and `row` are parts of a declaration
#define EACH_ROW(type, row, game, ...)                                                             \
    for (orr_rows row##_rows = game_table(game, (orr_query){__VA_ARGS__}, sizeof(type));           \
         row##_rows.count; row##_rows.count = 0)                                                   \
        for (const type *row = row##_rows.data, *row##_end = row + row##_rows.count;               \
             row < row##_end; row++)
// NOLINTEND(bugprone-macro-parentheses)

#define READ_ROW(row, game, ...) game_row(game, (orr_query){__VA_ARGS__}, row, sizeof *(row))

#endif
