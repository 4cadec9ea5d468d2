// How a view, a command or an event is described, once, for every face of the API. views/core.c and
// commands/core.c are examples, and registry.c lists the arrays of specs.
//
// Before a spec's functions are called, the player exists, the module is on, every field that isn't
// a parameter is zero, and every parameter is finite, in range, and a real choice or catalog entry.
// Only ids are left to look up.
#ifndef ORRERY_WORLD_SPEC_SPEC_H
#define ORRERY_WORLD_SPEC_SPEC_H

#include "base/field.h"
#include "world/state/world.h"

#include <orrery/inspect.h>

// Kinds from here up are the host's, and their methods are named "inspect.*".
enum { FIRST_HOST_KIND = 1000 };

// A part of the rules that can be switched off.
typedef enum Module {
    MODULE_NONE,
    MODULE_ECONOMY,
    MODULE_CLOUDS,
    MODULE_FOG,
    MODULE_COMBAT,
    MODULE_MINING,
    MODULE_GATES,
    MODULE_WORKSHOP,
    MODULE_SWITCH,
    MODULE_ORBITS,
    MODULE_FOLD,
    MODULE_FLEETS,
    MODULE_RAIDS,
    MODULE_DISCOVERY,
    MODULE_RESEARCH,
    MODULE_BUILDS,
    MODULE_REPUTATION
} Module;

// What views and commands have in common.
typedef struct Method {
    uint32_t kind;
    const char *name; // in JSON-RPC
    const char *doc;
    const Field *parameters;
    Module module;
} Method;

static inline bool is_for_host(const Method *method) {
    return method->kind >= FIRST_HOST_KIND;
}

// After the doc come .parameters and .module, if it has them.
#define METHOD(of_kind, json_name, ...)                                                            \
    .method = {.kind = (of_kind), .name = (json_name), .doc = __VA_ARGS__}

// clang-format off
#define END_OF_SPECS {.method = {0}}
// clang-format on

// ---- Views

// A public struct. Its fields cover every byte, in order.
typedef struct RowType {
    const char *name;
    size_t size;
    const Field *fields;
} RowType;

// clang-format off
#define ROW_TYPE(Struct, ...) {#Struct, sizeof(Struct), FIELDS(__VA_ARGS__)}
// clang-format on
#define COLUMN(Struct, member, ...) FIELD(Struct, #member, member, __VA_ARGS__)
#define PADDING(Struct, member) COLUMN(Struct, member, PADDING, "0.")

// A member of orr_query, under its name in JSON.
#define QUERY(...) FIELD(orr_query, __VA_ARGS__)
#define QUERY_AREA                                                                                 \
    QUERY("left", left, REAL, "The area's west edge. With all four at 0, it is everything."),      \
        QUERY("top", top, REAL, "Its north edge."), QUERY("right", right, REAL, "Its east edge."), \
        QUERY("bottom", bottom, REAL, "Its south edge.")

typedef struct View {
    const World *world;
    uint32_t player; // from 0, or NO_INDEX for the inspector
    const orr_query *query;
    RowSink *rows;
    orr_error *error;
} View;

// An array of them ends with END_OF_SPECS.
typedef struct ViewSpec {
    Method method;
    const RowType *row;
    orr_status (*fill)(const View *view);
    // If it is set, JSON makes one object of the rows that agree in their first `outer_fields`, and
    // gives it the rest of each row in a list of this name.
    const char *nested;
    uint32_t outer_fields;
    bool single; // it always has one row, so JSON shows an object and not a list
} ViewSpec;

// ---- Commands

// A member of orr_command or of orr_result, under its name in JSON.
#define ARGUMENT(...) FIELD(orr_command, __VA_ARGS__)
#define RESULT(...) FIELD(orr_result, __VA_ARGS__)

typedef struct Order {
    uint32_t player;            // from 0, or NO_INDEX for the host
    const orr_command *command; // its text is `length` bytes of UTF-8, and need not end in a NUL
    orr_result *result;         // zeroed, and never NULL
    orr_error *error;
} Order;

#define WHOM                                                                                       \
    ARGUMENT("player", player, U32, "The player's number, or else 1.", .min = 1, .max = MAX_PLAYERS)

// The number of the player whom an intervention concerns. One that takes WHOM has a real one.
static inline uint32_t concerned_player(const Order *order) {
    return order->command->player ? order->command->player : 1;
}

// Where the list of legal commands looks for the `target` of a player's command.
typedef enum Targets {
    TARGETS_NONE,
    TARGETS_DISCOVERED, // the objects that they have discovered in their ship's system
    TARGETS_VISITED,    // the systems that they have been in
    TARGETS_FLEET,      // their own ships
    TARGETS_IN_SIGHT,   // the other ships that they see
    TARGETS_IN_FOLD,    // the systems that are in range of a fold
    TARGETS_SYSTEMS     // any system
} Targets;

// An array of them ends with END_OF_SPECS.
typedef struct CommandSpec {
    Method method;
    Targets targets;
    const Field *results;
    // Makes every refusal and fills the result. NULL if the table's own checks are enough.
    orr_status (*check)(const World *world, const Order *order);
    // Follows a check that passed. It can only run out of memory, and then changes nothing.
    orr_status (*run)(World *world, const Order *order);
} CommandSpec;

// ---- Events

// A member of orr_event, under its name in JSON.
#define DETAIL(...) FIELD(orr_event, __VA_ARGS__)

// The array of them ends with {0}.
typedef struct EventSpec {
    uint32_t kind;
    const char *name;
    const char *doc;
    const Field *details;
} EventSpec;

#endif
