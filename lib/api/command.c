// The functions that take commands, from players and from the host.
#include "base/sized.h"
#include "world/dispatch/dispatch.h"
#include "world/journal.h"
#include "world/turns/players.h"

// Carries a command out on `target`, or only checks it if that is NULL.
static orr_status submit(const World *world, World *target, uint32_t player,
                         const orr_command *command, orr_result *result, orr_error *error) {
    orr_command given;
    TRY(SIZED_READ(orr_command, &given, command, error));
    if (given.reserved || given.reserved_pointer)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "a command's reserved fields must be zero");
    TRY(sized_check(result, "orr_result", error));
    orr_result ours = {0};
    const orr_status status = target ? journalled_command(target, player, &given, &ours, error)
                                     : world_check(world, player, &given, &ours, error);
    sized_write(result, &ours, sizeof ours);
    return status;
}

orr_status orr_world_command(orr_world *world, uint32_t player, const orr_command *command,
                             orr_result *result, orr_error *error) {
    uint32_t index;
    REQUIRE(world, error);
    TRY(player_find(world, player, &index, error));
    return submit(world, world, index, command, result, error);
}

orr_status orr_world_intervene(orr_world *world, const orr_command *command, orr_result *result,
                               orr_error *error) {
    REQUIRE(world, error);
    return submit(world, world, NO_INDEX, command, result, error);
}

orr_status orr_world_check(const orr_world *world, uint32_t caller, const orr_command *command,
                           orr_result *result, orr_error *error) {
    uint32_t index = NO_INDEX;
    REQUIRE(world, error);
    if (caller != ORR_HOST) TRY(player_find(world, caller, &index, error));
    return submit(world, NULL, index, command, result, error);
}
