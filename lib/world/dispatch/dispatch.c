#include "world/dispatch/dispatch.h"

#include "world/dispatch/registry.h"
#include "world/play/clouds.h"
#include "world/play/gate_ledger.h"
#include "world/spec/parameters.h"
#include "world/turns/players.h"
#include "world/turns/turns.h"

#include <inttypes.h>

const Choices module_choices =
    CHOICES(module, {MODULE_ECONOMY, "economy"}, {MODULE_CLOUDS, "clouds"},
            {MODULE_COMBAT, "combat"}, {MODULE_FOG, "fog"}, {MODULE_MINING, "mining"},
            {MODULE_FLEETS, "fleets"}, {MODULE_RAIDS, "raids"}, {MODULE_ORBITS, "orbits"},
            {MODULE_FOLD, "fold"}, {MODULE_DISCOVERY, "discovery"}, {MODULE_RESEARCH, "research"},
            {MODULE_BUILDS, "builds"}, {MODULE_GATES, "gates"}, {MODULE_WORKSHOP, "workshop"},
            {MODULE_SWITCH, "master_switch"}, {MODULE_REPUTATION, "reputation"});

// The members that parameters can be carried in.
#define SLOT(Struct, member, TYPE) COLUMN(Struct, member, TYPE, "")

static const Field *const query_slots =
    FIELDS(SLOT(orr_query, target, ID), SLOT(orr_query, origin, ID), SLOT(orr_query, item, U32),
           SLOT(orr_query, option, U32), SLOT(orr_query, amount, I64), SLOT(orr_query, value, REAL),
           QUERY_AREA);

static const Field *const command_slots =
    FIELDS(SLOT(orr_command, ship, ID), SLOT(orr_command, target, ID), SLOT(orr_command, item, U32),
           SLOT(orr_command, option, U32), SLOT(orr_command, amount, I64),
           SLOT(orr_command, x, REAL), SLOT(orr_command, y, REAL), SLOT(orr_command, value, REAL),
           SLOT(orr_command, destination, ID), SLOT(orr_command, player, U32));

static bool module_is_on(const World *world, Module module) {
    switch (module) {
    case MODULE_ECONOMY: return world->economy != NULL;
    case MODULE_CLOUDS: return clouds_are_on(world);
    case MODULE_COMBAT: return world->rules->combat.enabled;
    case MODULE_FOG: return world->rules->fog.enabled;
    case MODULE_FLEETS: return world->rules->fleets.enabled;
    case MODULE_RAIDS: return world->rules->raids.enabled;
    case MODULE_MINING: return world->rules->mining.enabled;
    case MODULE_WORKSHOP: return workshop_is_on(world->rules);
    case MODULE_SWITCH: return world->rules->master_switch.enabled;
    case MODULE_GATES: return world->rules->gates.enabled;
    case MODULE_ORBITS: return world->rules->orbits.enabled;
    case MODULE_FOLD: return world->rules->fold.enabled;
    case MODULE_REPUTATION: return world->rules->reputation.enabled;
    case MODULE_DISCOVERY: return world->rules->discovery.enabled;
    case MODULE_RESEARCH: return world->rules->research.enabled;
    case MODULE_BUILDS: return world->rules->builds.enabled;
    default: return true;
    }
}

static orr_status refuse_stray(const Method *method, const char *member, orr_error *error) {
    return REFUSE(error, ORR_INVALID_ARGUMENT, "%s doesn't read `%s`, which must be zero",
                  method->name, member);
}

static orr_status check_call(const World *world, uint32_t player, const Method *method,
                             const Field *slots, const void *record, orr_error *error) {
    if (is_for_host(method) != (player == NO_INDEX))
        return REFUSE(error, ORR_FORBIDDEN, "%s is for %s alone", method->name,
                      is_for_host(method) ? "the host" : "players");
    if (!module_is_on(world, method->module))
        return REFUSE(error, ORR_MODULE_OFF, "%s needs the %s, which the rules switch off",
                      method->name, choice_valued(&module_choices, method->module)->name);
    const Field *stray = stray_field(slots, method->parameters, record);
    if (stray) return refuse_stray(method, stray->member, error);
    return parameters_check(method->parameters, record, world->rules, error);
}

static orr_status refuse_kind(const char *what, uint32_t kind, orr_error *error) {
    return REFUSE(error, ORR_INVALID_ARGUMENT, "this release has no %s of kind %" PRIu32, what,
                  kind);
}

orr_status world_view(const World *world, uint32_t player, const orr_query *query, RowSink *rows,
                      orr_error *error) {
    const ViewSpec *spec = view_of_kind(query->kind);
    if (!spec) return refuse_kind("view", query->kind, error);
    TRY(check_call(world, player, &spec->method, query_slots, query, error));
    return spec->fill(&(View){world, player, query, rows, error});
}

static orr_status check_text(const Method *method, orr_command *command, orr_error *error) {
    const Field *parameter = field_at(method->parameters, offsetof(orr_command, text));
    if (!parameter)
        return command->text || command->length ? refuse_stray(method, "text", error) : ORR_OK;
    if (command->text && !command->length) command->length = strlen(command->text);
    return parameter_check_text(parameter, command->text, command->length, error);
}

orr_status world_check(const World *world, uint32_t player, orr_command *command,
                       orr_result *result, orr_error *error) {
    const CommandSpec *spec = command_of_kind(command->kind);
    if (!spec) return refuse_kind("command", command->kind, error);
    TRY(check_call(world, player, &spec->method, command_slots, command, error));
    TRY(check_text(&spec->method, command, error));
    if (command->player) TRY(player_find(world, command->player, &(uint32_t){0}, error));
    return spec->check ? spec->check(world, &(Order){player, command, result, error}) : ORR_OK;
}

orr_status world_carry_out(World *world, uint32_t player, const orr_command *command,
                           orr_result *result, orr_error *error) {
    if (!turns_reserve(world, player)) return OUT_OF_MEMORY(error, "a player's records");
    TRY(command_of_kind(command->kind)->run(world, &(Order){player, command, result, error}));
    turns_settle(world, player);
    (void)turns_mend_routes(world); // the command stands even if this must wait for memory
    return ORR_OK;
}

orr_status world_command(World *world, uint32_t player, orr_command *command, orr_result *result,
                         orr_error *error) {
    TRY(world_check(world, player, command, result, error));
    return world_carry_out(world, player, command, result, error);
}
