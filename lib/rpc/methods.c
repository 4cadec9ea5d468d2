#include "rpc/methods.h"

#include "base/suggestion.h"
#include "crew/kinds.h"
#include "rpc/arguments.h"
#include "rpc/describe.h"
#include "rpc/piloting.h"
#include "rpc/profiles.h"
#include "rpc/saves.h"
#include "rpc/studies.h"
#include "rpc/tabled.h"
#include "rules/loader/dump.h"
#include "world/dispatch/events.h"
#include "world/dispatch/legal.h"
#include "world/dispatch/registry.h"
#include "world/invariants.h"
#include "world/journal.h"
#include "world/life.h"
#include "world/state_parts.h"
#include "world/step.h"

#define PARAMETER(...) FIELD(Arguments, __VA_ARGS__)

// ---- Time

typedef struct Time {
    uint64_t tick;
    orr_frame frame;
} Time;

#define TICK_RESULT COLUMN(Time, tick, U64, "The ticks that the world has run in all.")

static const Field tick_results[] = {TICK_RESULT, {0}};

static const Field frame_results[] = {
    TICK_RESULT,
    FIELD(Time, "ticks", frame.ticks, U32, "The ticks that this call ran."),
    FIELD(Time, "fraction", frame.fraction, REAL, "How far real time is into the next tick."),
    FIELD(Time, "dropped", frame.dropped, REAL, "The real seconds given up after a stall."),
    {0},
};

static orr_status read_awaited(const Call *call, const cJSON *names, orr_stop *stop) {
    if (!cJSON_IsArray(names))
        return REFUSE(call->error, ORR_INVALID_ARGUMENT, "until must be a list of events' names");
    for (const cJSON *item = names->child; item; item = item->next) {
        const char *name = cJSON_IsString(item) ? item->valuestring : "";
        const EventSpec *event = event_named(name);
        if (!event)
            return REFUSE(call->error, ORR_INVALID_ARGUMENT, "there is no event \"%.64s\"", name);
        stop->until[event->kind] = 1;
    }
    return ORR_OK;
}

static orr_status answer_step(Call *call, const Arguments *arguments) {
    orr_stop stop = {.player = call->player + 1};
    if (arguments->json) TRY(read_awaited(call, arguments->json, &stop));
    Crew crew;
    piloting_muster(call->world, &crew);
    TRY(crew_step(call->world, &crew, arguments->ticks, &stop, call->error));
    json_open(call->json, '{');
    call_write_members(call, tick_results, &(Time){.tick = (uint64_t)call->world->tick});
    if (stop.event) {
        json_put_text(call->json, "event", event_of_kind(stop.event)->name);
    }
    json_close(call->json, '}');
    return ORR_OK;
}

static orr_status answer_advance(Call *call, const Arguments *arguments) {
    Time time = {0};
    Crew crew;
    piloting_muster(call->world, &crew);
    TRY(crew_advance(call->world, &crew, arguments->seconds, arguments->speed, &time.frame,
                     call->error));
    time.tick = (uint64_t)call->world->tick;
    call_write(call, frame_results, &time);
    return ORR_OK;
}

static orr_status answer_reset(Call *call, const Arguments *arguments) {
    TRY(journalled_reset(call->world, arguments->text, call->error));
    memset(call->world->pilots, ORR_PILOT_NONE, sizeof call->world->pilots);
    call_write(call, tick_results, &(Time){0});
    return ORR_OK;
}

// ---- What a world is

typedef struct Hashes {
    uint64_t state_hash, history_hash;
} Hashes;

static const Field hash_results[] = {
    COLUMN(Hashes, state_hash, HASH, "Of everything that can affect the future."),
    COLUMN(Hashes, history_hash, HASH, "Of the truth of traders and markets alone."),
    {0},
};

static orr_status answer_hash(Call *call, const Arguments *arguments) {
    (void)arguments;
    const Hashes hashes = {world_state_hash(call->world), world_history_hash(call->world)};
    call_write(call, hash_results, &hashes);
    return ORR_OK;
}

static const Field verdict_results[] = {
    COLUMN(orr_verdict, ok, BOOL, "Whether every invariant holds."),
    COLUMN(orr_verdict, player, U32, "The player for whom one doesn't, or 0."),
    COLUMN(orr_verdict, invariant, TEXT, "Its name."),
    COLUMN(orr_verdict, message, TEXT, "What is wrong."),
    {0},
};

static orr_status answer_verify(Call *call, const Arguments *arguments) {
    orr_verdict verdict;
    TRY(world_verify(call->world, arguments->quick != 0, &verdict, call->error));
    call_write(call, verdict_results, &verdict);
    return ORR_OK;
}

static const Field seed_results[] = {
    FIELD(World, "seed", seed.text, TEXT, "What decides the galaxy."),
    FIELD(World, "history_seed", history_seed.text, TEXT, "What decides luck in play."),
    {0},
};

static orr_status answer_seeds(Call *call, const Arguments *arguments) {
    (void)arguments;
    call_write(call, seed_results, call->world);
    return ORR_OK;
}

static orr_status answer_rules(Call *call, const Arguments *arguments) {
    const Rules *rules = call->world->rules;
    if (call->caller != ORR_HOST)
        return dump_write_public(rules, arguments->text, call->json, call->error);
    if (arguments->text && *arguments->text)
        return dump_write(rules, arguments->text, call->json, call->error);
    rules_write_json(rules, call->json);
    return ORR_OK;
}

typedef struct Versions {
    char release[ORR_NAME_SIZE];
    uint32_t abi, save, generator, simulation;
} Versions;

static const Field version_results[] = {
    COLUMN(Versions, release, TEXT, "The library's release."),
    COLUMN(Versions, abi, U32, "The version of the C API."),
    COLUMN(Versions, save, U32, "The format that saves are written in."),
    COLUMN(Versions, generator, U32, "The newest galaxy generator."),
    COLUMN(Versions, simulation, U32, "It goes up when a fix changes outcomes."),
    {0},
};

static orr_status answer_version(Call *call, const Arguments *arguments) {
    (void)arguments;
    const Versions versions = {ORRERY_RELEASE, orr_version(ORR_VERSION_ABI),
                               orr_version(ORR_VERSION_SAVE), orr_version(ORR_VERSION_GENERATOR),
                               orr_version(ORR_VERSION_SIMULATION)};
    call_write(call, version_results, &versions);
    return ORR_OK;
}

// ---- A player's events and commands

static void write_event(void *context, const void *row) {
    const Call *call = context;
    const orr_event *event = row;
    const EventSpec *spec = event_of_kind(event->kind);
    json_open(call->json, '{');
    json_put_int(call->json, "sequence", (int64_t)event->sequence);
    json_put_text(call->json, "kind", spec->name);
    json_put_int(call->json, "tick", (int64_t)event->tick);
    call_write_members(call, spec->details, event);
    json_close(call->json, '}');
}

static orr_status answer_events(Call *call, const Arguments *arguments) {
    RowSink rows = rows_to_reader(write_event, call);
    if (arguments->limit) rows.capacity = arguments->limit;
    json_open(call->json, '[');
    event_log_read(&call->world->events, call->player, arguments->since, &rows);
    json_close(call->json, ']');
    return ORR_OK;
}

static orr_status answer_check(Call *call, const Arguments *arguments) {
    const CommandSpec *spec;
    TRY(command_find(arguments->text, &spec, call->error));
    return answer_command(call, spec, arguments->json, false);
}

static void write_command(void *context, const void *row) {
    const Call *call = context;
    const orr_command *command = row;
    json_open(call->json, '{');
    record_write_command(call->json, call->world->rules, command_of_kind(command->kind), command);
    json_close(call->json, '}');
}

static orr_status answer_legal(Call *call, const Arguments *arguments) {
    const CommandSpec *only = NULL;
    if (arguments->text) TRY(command_find(arguments->text, &only, call->error));
    RowSink rows = rows_to_reader(write_command, call);
    json_open(call->json, '[');
    TRY(world_legal(call->world, call->player, only ? only->method.kind : 0, &rows, call->error));
    json_close(call->json, ']');
    return ORR_OK;
}

// ---- The list

static orr_status answer_describe(Call *call, const Arguments *arguments);

static const Builtin builtins[] = {
    {METHOD(FOR_HOST, "step", "Runs whole ticks.",
            .parameters = FIELDS(
                PARAMETER("ticks", ticks, U64, "How many: 1 unless given."),
                PARAMETER("until", json, JSON,
                          "A list of events' names. The step ends after the first tick in which "
                          "the player has one, and the result's `event` names it."))),
     tick_results, answer_step},
    {METHOD(FOR_HOST, "advance", "Runs the ticks that some real time is worth.",
            .parameters =
                FIELDS(PARAMETER("seconds", seconds, REAL, "The real time.", .required = true),
                       PARAMETER("speed", speed, REAL, "0 to pause, or a factor: 1 unless given.",
                                 .max = MAX_SPEED))),
     frame_results, answer_advance},
    {METHOD(FOR_HOST, "reset", "Goes back to tick 0 on the same galaxy.",
            .parameters = FIELDS(PARAMETER("history_seed", text, TEXT, "A new history seed."))),
     tick_results, answer_reset},
    {METHOD(FOR_HOST, "save", "An object whose `save` is the world's save, in base64."), NULL,
     answer_save},
    {METHOD(FOR_HOST, "load", "Replaces the world with a saved one, and gives its `tick`.",
            .parameters =
                FIELDS(PARAMETER("save", text, TEXT, "The save, in base64.", .required = true))),
     NULL, answer_load},
    {METHOD(
         FOR_HOST, "inspect.verify", "Tries every invariant, and names the first that is broken.",
         .parameters =
             FIELDS(PARAMETER("quick", quick, BOOL, "Leaves out saving and loading the world."))),
     verdict_results, answer_verify},
    {METHOD(FOR_HOST, "inspect.summary", "An object with the world's summary as it is now."), NULL,
     answer_summary},
    {METHOD(FOR_HOST, "inspect.measures",
            "An object with the economy's measures as they are now: one row of a series."),
     NULL, answer_measures},
    {METHOD(FOR_HOST, "inspect.set_meters",
            "Records flows or trades from now on, until a `load`. The choice is not saved.",
            .parameters = meter_parameters),
     NULL, answer_set_meters},
    {METHOD(FOR_HOST, "inspect.clear_trades", "Empties the log of trades, once it has been read."),
     NULL, answer_clear_trades},
    {METHOD(FOR_HOST, "inspect.run",
            "Makes one run of a sweep under this world's rules, in a world of its own, and gives "
            "its row. A run that fails says why in the row's `error`.",
            .parameters = run_parameters),
     NULL, answer_run},
    {METHOD(FOR_HOST, "hash", "The world's two hashes."), hash_results, answer_hash},
    {METHOD(FOR_HOST, "seeds", "The world's two seeds."), seed_results, answer_seeds},
    {METHOD(FOR_ALL, "rules",
            "The resolved rules, as a rules file has them. Only the host gets `scenario` and "
            "`schedule`.",
            .parameters = FIELDS(
                PARAMETER("path", text, TEXT, "A key path such as `clock.day`, for that alone."))),
     NULL, answer_rules},
    {METHOD(FOR_ALL, "events",
            "A list of the player's events, each with its `sequence`, `kind`, `tick` and details.",
            .parameters =
                FIELDS(PARAMETER("since", since, U64, "The last `sequence` read."),
                       PARAMETER("limit", limit, U32, "The most to give, or 0 for all."))),
     NULL, answer_events},
    {METHOD(FOR_ALL, "check", "The result or the refusal of a command, without carrying it out.",
            .parameters = FIELDS(PARAMETER("method", text, TEXT, "The command.", .required = true),
                                 PARAMETER("params", json, JSON, "Its parameters."))),
     NULL, answer_check},
    {METHOD(FOR_ALL, "legal",
            "A list of the commands that the player could give now, each as its `method` and "
            "`params`.",
            .parameters =
                FIELDS(PARAMETER("method", text, TEXT, "A command, to list that alone."))),
     NULL, answer_legal},
    {METHOD(FOR_ALL, "set_pilot",
            "Hands the player's ship to a pilot, who flies it during `step` and `advance` until a "
            "`reset`. The choice is not saved.",
            .parameters = FIELDS(PARAMETER("pilot", pilot, ENUM, "Who flies: `none` hands it back.",
                                           .choices = &pilot_choices, .required = true))),
     pilot_results, answer_set_pilot},
    {METHOD(FOR_ALL, "pilot", "Who flies the player's ship."), pilot_results, answer_pilot},
    {METHOD(FOR_ALL, "update_profile",
            "Pays a profile for the player's raids, each once, and changes nothing in the world. "
            "Gives the next `profile`, with its `won`, `lost`, `fastest`, `shards`, `achievements` "
            "and `unlocks`.",
            .parameters = FIELDS(
                PARAMETER("profile", text, TEXT, "The profile in base64, or else a new one."),
                PARAMETER("unlock", unlock, ITEM, "An upgrade to spend shards on afterwards.",
                          .catalog = ORR_CATALOG_UPGRADES))),
     NULL, answer_update_profile},
    {METHOD(FOR_ALL, "apply_profile",
            "Gives `unlock_upgrade` for each of a profile's unlocks that the player lacks.",
            .parameters = FIELDS(
                PARAMETER("profile", text, TEXT, "The profile, in base64.", .required = true))),
     NULL, answer_apply_profile},
    {METHOD(FOR_ALL, "version", "The library's versions."), version_results, answer_version},
    {METHOD(FOR_ALL, "describe", "Every method, event and enum, as data."), NULL, answer_describe},
    END_OF_SPECS,
};

static orr_status answer_describe(Call *call, const Arguments *arguments) {
    (void)arguments;
    describe_api(call->json, builtins);
    return ORR_OK;
}

static orr_status answer_builtin(Call *call, const Builtin *builtin, const cJSON *params) {
    Arguments arguments = {.ticks = 1, .speed = 1};
    TRY(arguments_read(call, &builtin->method, params, &arguments));
    return builtin->answer(call, &arguments);
}

static orr_status refuse_method(const Call *call, const char *name) {
    Suggestion suggestion = {.given = name};
    for (const Builtin *builtin = builtins; builtin->answer; builtin++)
        suggestion_offer(&suggestion, builtin->method.name);
    EACH_VIEW (spec) suggestion_offer(&suggestion, spec->method.name);
    EACH_COMMAND (spec) suggestion_offer(&suggestion, spec->method.name);
    return REFUSE(call->error, ORR_NOT_FOUND, "there is no method \"%.64s\"; %s", name,
                  suggestion_text(&suggestion));
}

orr_status method_answer(Call *call, const char *name, const cJSON *params, bool *exists) {
    *exists = true;
    for (const Builtin *builtin = builtins; builtin->answer; builtin++)
        if (strcmp(builtin->method.name, name) == 0) return answer_builtin(call, builtin, params);
    const ViewSpec *view = view_named(name);
    if (view) return answer_view(call, view, params);
    const CommandSpec *command = command_named(name);
    if (command) return answer_command(call, command, params, true);
    *exists = false;
    return refuse_method(call, name);
}
