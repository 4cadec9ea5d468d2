// What a pilot sees and does in one turn: a player's views and commands.
#ifndef ORRERY_PILOTS_COCKPIT_H
#define ORRERY_PILOTS_COCKPIT_H

#include <orrery/orrery.h>

#include <stdbool.h>
#include <stddef.h>

// The most that the rules allow in one system.
enum { MOST_OBJECTS = 27, MOST_GATES = 8, MOST_PORTS = 8 };

enum { MOST_GOODS = 64 };

typedef struct Cockpit {
    orr_world *world;
    orr_pilot *pilot;
    orr_status status; // once memory has run out, nothing more is read or done
    uint64_t dice;

    orr_clock clock;
    orr_ship ship; // these two are read again after each command
    orr_career career;
    orr_object objects[MOST_OBJECTS]; // the discovered ones, after cockpit_look_around
    size_t object_count;
} Cockpit;

// Reads the clock, the ship and the career.
void cockpit_enter(Cockpit *cockpit);
void cockpit_look_around(Cockpit *cockpit);

// NOLINTBEGIN(bugprone-macro-parentheses): they declare the variable
#define EACH_OBJECT(object, cockpit)                                                               \
    for (const orr_object *object = (cockpit)->objects;                                            \
         object < (cockpit)->objects + (cockpit)->object_count; object++)
// NOLINTEND(bugprone-macro-parentheses)

// These take the kind and then any other fields.
#define QUESTION(...) (&(orr_query){.size = sizeof(orr_query), .kind = __VA_ARGS__})
#define ORDER(...) (&(orr_command){.size = sizeof(orr_command), .kind = __VA_ARGS__})

// Gives the number of rows read. A view that is refused, as when its module is off, has none.
size_t cockpit_read(Cockpit *cockpit, const orr_query *query, orr_rows rows);
#define READ_ROWS(cockpit, array, ...)                                                             \
    cockpit_read(cockpit, QUESTION(__VA_ARGS__), (orr_rows)ORR_ROWS(array))
#define READ_ROW(cockpit, row, ...)                                                                \
    cockpit_read(cockpit, QUESTION(__VA_ARGS__), (orr_rows)ORR_ROW(row))

// Rows without their labels and descriptions, so that the longest table fits a small stack.
typedef struct Sheet {
    size_t count, stride;
    unsigned char bytes[256 * offsetof(orr_research, label)];
} Sheet;

void sheet_read(Sheet *sheet, Cockpit *cockpit, const orr_query *query, size_t stride);
#define READ_SHEET(sheet, cockpit, Row, ...)                                                       \
    sheet_read(sheet, cockpit, QUESTION(__VA_ARGS__), offsetof(Row, label))
// Copies out one row, or returns false past the last.
bool sheet_row(const Sheet *sheet, size_t index, void *row);

// Whether one of a set of events befell the player in this very tick. Their kinds are below 64.
bool just_happened(const Cockpit *cockpit, uint64_t events);
#define EVENT(name) (UINT64_C(1) << ORR_EVENT_##name)
bool just_arrived_at(const Cockpit *cockpit, orr_id object);

// Whether a call succeeded. A lack of memory ends the turn.
bool cockpit_accepts(Cockpit *cockpit, orr_status status);

bool cockpit_may(Cockpit *cockpit, const orr_command *command);
// Gives a command that leaves the ship and the career as they are, and tallies it.
bool cockpit_order(Cockpit *cockpit, const orr_command *command);
// The same for any command.
bool cockpit_give(Cockpit *cockpit, const orr_command *command);
// Gives a command only if it would be accepted.
bool cockpit_try(Cockpit *cockpit, const orr_command *command);

// Dice that depend on the pilot's seed, its player, the tick, and what is stirred in.
void cockpit_stir(Cockpit *cockpit, uint64_t bits);
uint32_t cockpit_roll(Cockpit *cockpit, size_t sides);

#endif
