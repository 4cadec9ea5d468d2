// The host's hand in a player's progress.
#include "progress/objectives.h"
#include "progress/research.h"
#include "progress/visits.h"
#include "world/lookup/map.h"
#include "world/lookup/progress.h"
#include "world/play/progress.h"
#include "world/spec/topics.h"

static Career career_named(World *world, const Order *order) {
    return player_career(world, concerned_player(order) - 1);
}

static orr_status check_objective(const World *world, const Order *order) {
    const uint32_t objective = order->command->item - 1;
    const uint32_t player = concerned_player(order) - 1;
    if (!objective_is_done(&world->players.items[player].progress, objective)) return ORR_OK;
    return REFUSE(order->error, ORR_ALREADY_DONE, "%s is complete already",
                  world->rules->objectives.items[objective].entry.label);
}

static orr_status complete_objective(World *world, const Order *order) {
    const Career career = career_named(world, order);
    objective_complete(&career, order->command->item - 1);
    return ORR_OK;
}

static orr_status check_grant(const World *world, const Order *order) {
    uint32_t system;
    return find_unknown_node(world, concerned_player(order) - 1, order, &system);
}

static orr_status grant_research(World *world, const Order *order) {
    const Career career = career_named(world, order);
    research_grant(&career, order->command->item - 1,
                   system_or_own(world, career.player, order->command->target));
    return ORR_OK;
}

static bool names_object(const Order *order) {
    return id_index(order->command->target, ID_OBJECT) != NO_INDEX;
}

static orr_status check_reveal(const World *world, const Order *order) {
    const orr_id id = order->command->target;
    uint32_t system;
    Body body;
    return names_object(order) ? progress_find_body(world, NO_INDEX, id, &body, order->error)
                               : find_system(world->galaxy, id, &system, order->error);
}

static orr_status reveal(World *world, const Order *order) {
    const Career career = career_named(world, order);
    const orr_id id = order->command->target;
    const uint32_t system = id_index(id, names_object(order) ? ID_OBJECT : ID_SYSTEM);
    if (!progress_reserve(world, career.player))
        return OUT_OF_MEMORY(order->error, "a player's chart");
    reveal_system(&career, system, names_object(order) ? id_detail(id) : NO_INDEX);
    return ORR_OK;
}

const CommandSpec progress_host_commands[] = {
    {METHOD(ORR_COMPLETE_OBJECTIVE, "inspect.complete_objective",
            "Completes a player's objective, whatever it requires.",
            .parameters = FIELDS(WHOM, ARGUMENT("objective", item, ITEM, "The objective.",
                                                AN_OBJECTIVE, .required = true))),
     .check = check_objective, .run = complete_objective},
    {METHOD(ORR_GRANT_RESEARCH, "inspect.grant_research",
            "Makes a node known to a player, with all that it requires.",
            .parameters = FIELDS(WHOM, ARGUMENT_NODE), .module = MODULE_RESEARCH),
     .check = check_grant, .run = grant_research},
    {METHOD(ORR_REVEAL, "inspect.reveal", "Has a player discover objects. It is not a visit.",
            .parameters = FIELDS(WHOM, ARGUMENT("target", target, ID,
                                                "An object, or a system for all of its objects.",
                                                .required = true)),
            .module = MODULE_DISCOVERY),
     .check = check_reveal, .run = reveal},
    END_OF_SPECS,
};
