#include "rpc/methods.h"

#include "base/suggestion.h"
#include "crew/kinds.h"
#include "rpc/arguments.h"
#include "rpc/describe.h"
#include "rpc/facts.h"
#include "rpc/piloting.h"
#include "rpc/playing.h"
#include "rpc/profiles.h"
#include "rpc/saves.h"
#include "rpc/stepping.h"
#include "rpc/studies.h"
#include "rpc/tabled.h"
#include "world/dispatch/registry.h"
#include "world/step.h"

#define PARAMETER(...) FIELD(Arguments, __VA_ARGS__)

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
