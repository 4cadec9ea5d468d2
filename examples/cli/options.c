#include "options.h"

#include "words.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { OPERAND = 1, FIRST_CODE = 256, MANY = 10000000, HELP_COLUMN = 24 };

static const struct {
    const char *name;
    const char *value; // what help calls it, or NULL for a switch
    const char *help;
    uint64_t least, most; // of a whole number; both 0 for text
} table[OPTION_COUNT] = {
    [OPTION_DAYS] = {"days", "D",
                     "game days to run (" DEFAULT_DAYS "; up to " DEFAULT_PILOT_DAYS " to win in)",
                     0, 0},
    [OPTION_TICKS] = {"ticks", "T", "ticks to run, in place of --days", 0, COUNT_LIMIT},
    [OPTION_PILOT] =
        {"pilot", "NAME",
         "who flies: auto, explorer, fighter, merchant, naive_merchant, raider or random (none)", 0,
         0},
    [OPTION_SEEDS] = {"seeds", "SEEDS", "a range 1..100, a list a,b,c, or a file of lines", 0, 0},
    [OPTION_HISTORIES] = {"histories", "N", "runs of each galaxy, with different luck", 1, MANY},
    [OPTION_VARY] = {"vary", "KEY=A,B,C", "try each value of a rule; may repeat", 0, 0},
    [OPTION_RESUME] = {"resume", NULL, "keep the rows that --out has, and add the rest", 0, 0},
    [OPTION_FLOWS] = {"flows", NULL, "add lane traffic and each good's volume to the results", 0,
                      0},
    [OPTION_SERIES] = {"series", "PATH",
                       "write the economy's daily measures as CSV; for a sweep, to a folder", 0, 0},
    [OPTION_PRICES] = {"prices", "PATH", "the same for each good at each port", 0, 0},
    [OPTION_TRAFFIC] = {"traffic", "PATH", "the same for each lane", 0, 0},
    [OPTION_TRADES] = {"trades", "PATH", "the same for every trade", 0, 0},
    [OPTION_SERIES_EVERY] = {"series-every", "T", "ticks between the samples of a series (a day)",
                             1, COUNT_LIMIT},
    [OPTION_CONTENTS] = {"contents", NULL, "add planets, stations, gates and asteroids", 0, 0},
    [OPTION_FORMAT] = {"format", "NAME", "text, json, svg, dot or none (text)", 0, 0},
    [OPTION_KEY] = {"key", "PATH", "print one part, such as galaxy.systems", 0, 0},
    [OPTION_JOURNAL] = {"journal", "FILE", "the journal to replay", 0, 0},
    [OPTION_UNTIL] = {"until", "T", "stop at that tick, before its commands", 1, COUNT_LIMIT},
    [OPTION_RECORD] = {"record", "FILE", "write a journal, for 'orrery replay'", 0, 0},
    [OPTION_HASH_EVERY] = {"hash-every", "T", "ticks between the journal's hashes (a day)", 1,
                           COUNT_LIMIT},
    [OPTION_SAVE] = {"save", "FILE", "save the world at the end", 0, 0},
    [OPTION_PROFILE] = {"profile", "FILE", "a raider's profile, which raids pay shards to", 0, 0},
    [OPTION_UNLOCK] = {"unlock", "KEY", "spend shards on that upgrade", 0, 0},
    [OPTION_OUT] = {"out", "FILE", "write there, not to standard output", 0, 0},
    [OPTION_JSON] = {"json", NULL, "print JSON, one line for each run", 0, 0},
    [OPTION_TIMING] = {"timing", NULL, "add the time taken", 0, 0},
    [OPTION_HELP] = {"help", NULL, "print this help", 0, 0},
    [OPTION_SEED] = {"seed", "TEXT", "decides the galaxy (" DEFAULT_SEED ")", 0, 0},
    [OPTION_HISTORY_SEED] = {"history-seed", "TEXT", "decides luck in play (the seed)", 0, 0},
    [OPTION_PRESET] = {"preset", "NAME", "the rules to start from (frontier)", 0, 0},
    [OPTION_RULES] = {"rules", "PATH", "overlay a JSON file or a folder; may repeat", 0, 0},
    [OPTION_SET] = {"set", "KEY=VALUE", "change one rule, after the files; may repeat", 0, 0},
    [OPTION_SYSTEMS] = {"systems", "N", "short for --set galaxy.systems=N", 2, MANY},
    [OPTION_TRADERS] = {"traders", "N", "short for --set traders.count=N", 0, MANY},
    [OPTION_PLAYERS] = {"players", "N", "the number of players (1)", 1, 256},
    [OPTION_THREADS] = {"threads", "N", "the most threads to use; changes no result", 1, 256},
    [OPTION_LOAD] = {"load", "SAVE", "start from a saved world", 0, 0},
};

static const struct {
    Option option;
    OptionSet excluded;
    const char *reason;
} conflicts[] = {
    {OPTION_LOAD, CREATION_OPTIONS, "a save holds its own seeds, rules and players"},
    {OPTION_TICKS, WITH(DAYS), "give the length once"},
    {OPTION_SEEDS, WITH(SEED), "put every seed in --seeds"},
};

static bool has(OptionSet set, Option option) {
    return set >> option & 1;
}

static const char *name_at(uint32_t index) {
    return index < OPTION_COUNT ? table[index].name : NULL;
}

static Option named(const char *name) {
    Option option = 0;
    while (option < OPTION_COUNT && strcmp(name, table[option].name) != 0) option++;
    return option;
}

// The option that a word such as --seed=a spells out. getopt_long() also takes abbreviations, which
// the next new option could make ambiguous.
static Option spelled_by(const char *word, const Usage *usage) {
    const size_t dashes = strspn(word, "-");
    const int length = (int)strcspn(word, "=");
    char name[64];
    snprintf(name, sizeof name, "%.*s", length - (int)dashes, word + dashes);
    const Option option = named(name);
    if (dashes == 2 && has(usage->options | WITH(HELP), option)) return option;

    const char *nearest = word_nearest(name, name_at);
    if (nearest && has(usage->options | WITH(HELP), named(nearest)))
        wrong_call("unknown option '%.*s'; did you mean --%s?", length, word, nearest);
    wrong_call("'%s' has no option '%.*s'; see 'orrery %s --help'", usage->name, length, word,
               usage->name);
}

static void take(Options *options, Option option, const char *value) {
    const char *name = table[option].name;
    if (table[option].value && !*value) wrong_call("--%s was given an empty value", name);
    if (table[option].most)
        options->count[option] = word_count(value, name, table[option].least, table[option].most);
    if (table[option].value && strchr(table[option].value, '=') && !strchr(value + 1, '='))
        wrong_call("--%s needs %s, not '%s'", name, table[option].value, value);
    options->text[option] = value;
    LIST_ADD(&options->arguments, Argument) = (Argument){option, value};
}

static void take_operand(Options *options, const Usage *usage, const char *word) {
    if (usage->operand == NO_OPERAND || options->text[OPTION_JOURNAL] ||
        (usage->operand == OPTION_PROFILE && options->text[OPTION_PROFILE]))
        wrong_call("unexpected argument '%s'; see 'orrery %s --help'", word, usage->name);
    take(options, usage->operand, word);
}

static void take_word(Options *options, const Usage *usage, const char *word, int code) {
    const Option option = strcmp(word, "-h") == 0 ? OPTION_HELP : spelled_by(word, usage);
    if (code == ':') wrong_call("%s needs a value: %s %s", word, word, table[option].value);
    if (code == '?') wrong_call("--%s takes no value", table[option].name);
    take(options, option, table[option].value ? optarg : "");
}

static void refuse_conflicts(const Options *options) {
    for (size_t i = 0; i < COUNT_OF(conflicts); i++) {
        if (!options->text[conflicts[i].option]) continue;
        for (Option other = 0; other < OPTION_COUNT; other++)
            if (options->text[other] && has(conflicts[i].excluded, other))
                wrong_call("--%s can't be used with --%s: %s", table[conflicts[i].option].name,
                           table[other].name, conflicts[i].reason);
    }
}

Options options_parse(const Usage *usage, int argc, char **argv) {
    struct option known[OPTION_COUNT + 1] = {{0}};
    for (int i = 0; i < OPTION_COUNT; i++)
        known[i] = (struct option){table[i].name, table[i].value ? required_argument : no_argument,
                                   NULL, FIRST_CODE + i};
    Options options = {0};
    for (;;) {
        const char *word = argv[optind];
        const int code = getopt_long(argc, argv, "-:h", known, NULL); // in order, and silently
        if (code == -1) break;
        if (code == OPERAND)
            take_operand(&options, usage, word);
        else
            take_word(&options, usage, word, code);
    }
    while (optind < argc) take_operand(&options, usage, argv[optind++]);
    refuse_conflicts(&options);
    return options;
}

void options_free(const Options *options) {
    free(options->arguments.items);
}

const char *options_text_or(const Options *options, Option option, const char *fallback) {
    return options->text[option] ? options->text[option] : fallback;
}

static void write_section(FILE *stream, const char *title, OptionSet set) {
    if (set) fprintf(stream, "\n%s:\n", title);
    for (Option option = 0; option < OPTION_COUNT; option++) {
        if (!has(set, option)) continue;
        const char *value = table[option].value;
        const int used = fprintf(stream, "  --%s %s", table[option].name, value ? value : "");
        fprintf(stream, "%*s%s\n", HELP_COLUMN - used, "", table[option].help);
    }
}

void options_write_help(FILE *stream, OptionSet set) {
    write_section(stream, "Options", set & ~WORLD_OPTIONS);
    write_section(stream, "World options", set & WORLD_OPTIONS);
}
