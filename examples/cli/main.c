// The orrery command: finds the command that was called, or gives help.
#include "commands.h"
#include "io/json.h"
#include "io/output.h"
#include "io/text.h"
#include "words.h"

#include <orrery/rules.h>

#include <string.h>

#define RUN_OPTIONS                                                                                \
    (WITH(DAYS) | WITH(TICKS) | WITH(PILOT) | WITH(JSON) | WITH(TIMING) | WITH(OUT) | WITH(FLOWS))
#define LOG_OPTIONS                                                                                \
    (WITH(SERIES) | WITH(PRICES) | WITH(TRAFFIC) | WITH(TRADES) | WITH(SERIES_EVERY))
#define SWEEP_OPTIONS (WITH(RESUME) | WITH(SEEDS) | WITH(HISTORIES) | WITH(VARY) | WITH(THREADS))
#define FILE_OPTIONS (WITH(SAVE) | WITH(RECORD) | WITH(HASH_EVERY) | WITH(PROFILE))
#define REPLAY_OPTIONS (WITH(UNTIL) | WITH(SAVE) | WITH(JSON) | WITH(OUT) | WITH(THREADS))
#define GALAXY_OPTIONS (WITH(CONTENTS) | WITH(FORMAT) | WITH(TIMING) | WITH(OUT))

typedef struct Command {
    Usage usage;
    int (*carry_out)(const Options *options);
    const char *purpose;
    const char *example;
} Command;

static const Command commands[] = {
    {{"run", WORLD_OPTIONS | RUN_OPTIONS | FILE_OPTIONS | LOG_OPTIONS, NO_OPERAND},
     command_run,
     "Run a world and print a summary",
     "--seed vega --days 365 --save vega.save"},
    {{"galaxy", WORLD_OPTIONS | GALAXY_OPTIONS, NO_OPERAND},
     command_galaxy,
     "Describe or draw a galaxy",
     "--seed vega --format svg --out vega.svg"},
    {{"sweep", CREATION_OPTIONS | RUN_OPTIONS | SWEEP_OPTIONS | LOG_OPTIONS, NO_OPERAND},
     command_sweep,
     "Run many worlds on all cores, and write a CSV row for each",
     "--seeds 1..100 --vary traders.count=50,200 --out rows.csv"},
    {{"replay", REPLAY_OPTIONS, OPTION_JOURNAL},
     command_replay,
     "Replay a journal, and name the first tick whose hash differs",
     "game.journal --json"},
    {{"rules check", RULES_OPTIONS | WITH(LOAD), OPTION_RULES},
     command_rules_check,
     "Validate a ruleset",
     "my-rules.json"},
    {{"rules dump", RULES_OPTIONS | WITH(LOAD) | WITH(KEY) | WITH(OUT), OPTION_RULES},
     command_rules_dump,
     "Print the resolved rules as JSON",
     "--preset trader --key galaxy"},
    {{"rules schema", WITH(OUT), NO_OPERAND},
     command_rules_schema,
     "Print the JSON Schema of rules files",
     "--out rules.schema.json"},
    {{"profile", RULES_OPTIONS | WITH(LOAD) | WITH(UNLOCK) | WITH(JSON), OPTION_PROFILE},
     command_profile,
     "Show a raider's profile, or spend its shards",
     "me.profile --unlock deflector"},
    {{"serve", WORLD_OPTIONS | FILE_OPTIONS, NO_OPERAND},
     command_serve,
     "Answer JSON-RPC 2.0 on standard input and output, a message a line",
     "--load game.save --save game.save"},
};

static const char *first_word_at(uint32_t index) {
    static const char *const words[] = {"run",   "galaxy",  "sweep", "replay", "rules",
                                        "serve", "profile", "help",  NULL};
    return words[index];
}

static const char *rules_action_at(uint32_t index) {
    static const char *const words[] = {"check", "dump", "schema", NULL};
    return words[index];
}

static void write_overview(FILE *stream) {
    fputs("Orrery simulates a seeded galaxy and its economy.\n\n"
          "Usage: orrery COMMAND [OPTIONS]\n\nCommands:\n",
          stream);
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        fprintf(stream, "  %-13s %s\n", commands[i].usage.name, commands[i].purpose);
    options_write_help(stream, WORLD_OPTIONS);
    fputs("\nPresets:", stream);
    for (uint32_t i = 0; orr_preset_name(i); i++)
        fprintf(stream, "%s %s", i ? "," : "", orr_preset_name(i));
    fputs("\n\n'orrery COMMAND --help' lists a command's options, and 'orrery --version' the "
          "versions.\nThe exit status is 0, 1 for a failure, or 2 for a wrong call.\n",
          stream);
}

static void write_help(const Command *command) {
    static const char *const operands[NO_OPERAND + 1] = {[OPTION_RULES] = " [PATH]...",
                                                         [OPTION_JOURNAL] = " FILE",
                                                         [OPTION_PROFILE] = " FILE",
                                                         [NO_OPERAND] = ""};
    printf("%s.\n\nUsage: orrery %s [OPTIONS]%s\n", command->purpose, command->usage.name,
           operands[command->usage.operand]);
    options_write_help(stdout, command->usage.options);
    printf("\nExample:\n  orrery %s %s\n", command->usage.name, command->example);
}

static void write_version(void) {
    printf("orrery %s (ABI %u, save format %u, generator %u, simulation %u)\n", orr_release(),
           orr_version(ORR_VERSION_ABI), orr_version(ORR_VERSION_SAVE),
           orr_version(ORR_VERSION_GENERATOR), orr_version(ORR_VERSION_SIMULATION));
}

static bool asks_for_help(const char *word) {
    return strcmp(word, "help") == 0 || strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

// The command that `words` start with, or NULL if they only ask what commands there are.
static const Command *find_command(char **words, bool helping) {
    if (!words[0] || asks_for_help(words[0])) return NULL;
    word_choice(words[0], "command", first_word_at);
    const char *action = NULL;
    if (strcmp(words[0], "rules") == 0) {
        if (words[1] ? asks_for_help(words[1]) : helping) return NULL;
        action = words[1] ? words[1] : "";
        word_choice(action, "action for 'rules'", rules_action_at);
    }
    const Command *command = commands;
    while (!text_ends_with(command->usage.name, action ? action : words[0])) command++;
    return command;
}

static int dispatch(int argc, char **argv) {
    const bool helping = asks_for_help(argv[1]);
    const Command *command = find_command(argv + 1 + helping, helping);
    if (!command) {
        write_overview(stdout);
        return STATUS_OK;
    }
    const int skipped = helping + (strchr(command->usage.name, ' ') ? 2 : 1);
    const Options options = options_parse(&command->usage, argc - skipped, argv + skipped);
    int status = STATUS_OK;
    if (helping || options.text[OPTION_HELP])
        write_help(command);
    else
        status = command->carry_out(&options);
    options_free(&options);
    return status;
}

int main(int argc, char **argv) {
    output_setup();
    text_setup();
    json_setup();
    interrupt_setup();

    int status = STATUS_OK;
    if (argc < 2) {
        write_overview(stderr);
        status = STATUS_WRONG_CALL;
    } else if (strcmp(argv[1], "--version") == 0 || strcmp(argv[1], "-V") == 0) {
        write_version();
    } else {
        status = dispatch(argc, argv);
    }
    output_flush(&(Output){.stream = stdout});
    interrupt_deliver();
    return status;
}
