#include "world/dispatch/schedule.h"

#include "base/suggestion.h"
#include "world/dispatch/dispatch.h"
#include "world/dispatch/landmarks.h"
#include "world/dispatch/registry.h"
#include "world/play/clouds.h"
#include "world/play/trade.h"
#include "world/spec/json_arguments.h"
#include "world/spec/parameters.h"
#include "world/state/agenda.h"
#include "world/turns/gate_repairs.h"
#include "world/turns/turns.h"

// An entry on its way to being a command.
typedef struct Draft {
    const Rules *rules;
    const World *world; // NULL while there are only rules, and landmarks can't be found yet
    orr_error *error;
    cJSON *params; // holds the command's text
    orr_command command;
} Draft;

static orr_status find_intervention(const char *name, const CommandSpec **found, orr_error *error) {
    *found = command_named(name);
    if (*found && is_for_host(&(*found)->method)) return ORR_OK;
    Suggestion suggestion = {.given = name};
    EACH_COMMAND (spec)
        if (is_for_host(&spec->method)) suggestion_offer(&suggestion, spec->method.name);
    return REFUSE(error, ORR_INVALID_ARGUMENT, "\"%s\" is not an intervention; %s", name,
                  suggestion_text(&suggestion));
}

static orr_status read_argument(Draft *draft, const Method *method, const cJSON *argument) {
    const Field *field = field_named(method->parameters, argument->string);
    if (!field) return json_argument_refuse(method, argument->string, NULL, draft->error);
    if (field->type != FIELD_ID || !cJSON_IsObject(argument))
        return json_argument_read(draft->rules, field, argument, &draft->command, draft->error);
    Landmark landmark;
    orr_id id = system_id(0);
    TRY(landmark_read(draft->rules, argument, &landmark, draft->error));
    if (draft->world) TRY(landmark_find(draft->world, &landmark, &id, draft->error));
    field_set_whole(field, &draft->command, id);
    return ORR_OK;
}

// The caller deletes `params`, whatever the outcome.
static orr_status draft_command(Draft *draft, const Scheduled *entry) {
    const Allocator *allocator =
        draft->world ? &draft->world->host.allocator : &draft->rules->arena.allocator;
    const CommandSpec *spec;
    TRY(find_intervention(entry->method, &spec, draft->error));
    TRY(json_parse(entry->params, strlen(entry->params), allocator, &draft->params, draft->error));
    draft->command = (orr_command){.size = sizeof(orr_command), .kind = spec->method.kind};
    for (const cJSON *argument = draft->params->child; argument; argument = argument->next)
        TRY(read_argument(draft, &spec->method, argument));
    TRY(json_arguments_require(&spec->method, draft->params, draft->error));
    return parameters_check(spec->method.parameters, &draft->command, draft->rules, draft->error);
}

static bool comes_and_goes(orr_id id) {
    return id_index(id, ID_TRADER) != NO_INDEX || id_index(id, ID_SHIP) != NO_INDEX;
}

// Tries a command on the new world, and passes over refusals that time may lift.
static orr_status rehearse(Draft *draft) {
    orr_command *command = &draft->command;
    const orr_status status =
        world_check(draft->world, NO_INDEX, command, &(orr_result){0}, draft->error);
    switch (status) {
    case ORR_INVALID_ARGUMENT:
    case ORR_MODULE_OFF:
    case ORR_WRONG_TARGET:
    case ORR_OUT_OF_MEMORY: return status;
    case ORR_NOT_FOUND:
    case ORR_LIMIT_EXCEEDED:
        return comes_and_goes(command->target) || command->ship ? ORR_OK : status;
    default: return ORR_OK;
    }
}

static orr_status check_entries(const Rules *rules, const World *world, orr_error *error) {
    for (uint32_t i = 0; i < rules->schedule.count; i++) {
        const Scheduled *entry = &rules->schedule.items[i];
        if (world && !entry->enabled) continue;
        orr_error cause;
        Draft draft = {.rules = rules, .world = world, .error = &cause};
        orr_status status = draft_command(&draft, entry);
        if (status == ORR_OK && world) status = rehearse(&draft);
        cJSON_Delete(draft.params);
        if (status != ORR_OK)
            return REFUSE(error, status == ORR_OUT_OF_MEMORY ? status : ORR_BAD_RULES,
                          "schedule.%s: %s", entry->entry.key, cause.message);
    }
    return ORR_OK;
}

orr_status schedule_check_rules(const Rules *rules, orr_error *error) {
    return check_entries(rules, NULL, error);
}

orr_status schedule_check_world(const World *world, orr_error *error) {
    return check_entries(world->rules, world, error);
}

static orr_status carry_out(World *world, const Scheduled *entry) {
    Draft draft = {.rules = world->rules, .world = world};
    orr_status status = draft_command(&draft, entry);
    if (status == ORR_OK)
        status = world_command(world, NO_INDEX, &draft.command, &(orr_result){0}, NULL);
    cJSON_Delete(draft.params);
    return status;
}

bool agenda_run(World *world) {
    Agenda *agenda = &world->agenda;
    if (agenda->next_cutoff <= world->tick) {
        if (!trade_note_news(world) || !clouds_note_news(world)) return false;
        agenda_watch_lanes(world);
    }
    if (agenda->next_repair <= world->tick && !repairs_run_due(world)) return false;
    while (agenda->next_tick <= world->tick) {
        if (!turns_mend_routes(world)) return false;
        const orr_status status =
            carry_out(world, &world->rules->schedule.items[agenda->next_entry]);
        if (status == ORR_OUT_OF_MEMORY) return false;
        agenda_close_entry(world, status);
    }
    return true;
}
