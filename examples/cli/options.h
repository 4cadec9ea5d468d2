// The one table of options, which feeds both parsing and help.
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "io/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef enum Option {
    OPTION_DAYS,
    OPTION_TICKS,
    OPTION_PILOT,
    OPTION_SEEDS,
    OPTION_HISTORIES,
    OPTION_VARY,
    OPTION_RESUME,
    OPTION_FLOWS,
    OPTION_SERIES, // these four are in the order of LogKind
    OPTION_PRICES,
    OPTION_TRAFFIC,
    OPTION_TRADES,
    OPTION_SERIES_EVERY,
    OPTION_CONTENTS,
    OPTION_FORMAT,
    OPTION_KEY,
    OPTION_JOURNAL,
    OPTION_UNTIL,
    OPTION_RECORD,
    OPTION_HASH_EVERY,
    OPTION_SAVE,
    OPTION_PROFILE,
    OPTION_UNLOCK,
    OPTION_OUT,
    OPTION_JSON,
    OPTION_TIMING,
    OPTION_HELP,
    OPTION_SEED, // the world options start here
    OPTION_HISTORY_SEED,
    OPTION_PRESET,
    OPTION_RULES,
    OPTION_SET,
    OPTION_SYSTEMS,
    OPTION_TRADERS,
    OPTION_PLAYERS,
    OPTION_THREADS,
    OPTION_LOAD,
    OPTION_COUNT
} Option;

typedef uint64_t OptionSet;
#define WITH(name) ((OptionSet)1 << OPTION_##name)
#define RULES_OPTIONS (WITH(PRESET) | WITH(RULES) | WITH(SET) | WITH(SYSTEMS) | WITH(TRADERS))
#define CREATION_OPTIONS (RULES_OPTIONS | WITH(SEED) | WITH(HISTORY_SEED) | WITH(PLAYERS))
#define WORLD_OPTIONS (CREATION_OPTIONS | WITH(THREADS) | WITH(LOAD))

#define DEFAULT_SEED "andromeda"
#define DEFAULT_DAYS "100"
#define DEFAULT_PILOT_DAYS "5000"

typedef struct Argument {
    Option option;
    const char *value;
} Argument;

typedef struct Options {
    const char *text[OPTION_COUNT]; // the last value given, "" for a switch, or NULL
    uint64_t count[OPTION_COUNT];   // the same for an option that takes a whole number, or 0
    List arguments;                 // every Argument in order, for the options that repeat
} Options;

#define NO_OPERAND OPTION_COUNT

// What a command takes.
typedef struct Usage {
    const char *name;
    OptionSet options;
    Option operand; // what a bare word is the value of, or NO_OPERAND
} Usage;

// Reads argv[1] onwards. Anything amiss is a wrong call.
Options options_parse(const Usage *usage, int argc, char **argv);
void options_free(const Options *options);

const char *options_text_or(const Options *options, Option option, const char *fallback);

void options_write_help(FILE *stream, OptionSet set);

#endif
