#include "rpc/piloting.h"

#include "crew/kinds.h"

void piloting_muster(const World *world, Crew *crew) {
    crew->count = 0;
    crew->ends_when_finished = false;
    for (uint32_t player = 0; player < world->players.count; player++)
        if (world->pilots[player] != ORR_PILOT_NONE)
            crew->pilots[crew->count++] =
                (orr_pilot){.kind = world->pilots[player], .player = player + 1};
}

const Field pilot_results[] = {
    FIELD(orr_pilot, "pilot", kind, ENUM, "Who flies.", .choices = &pilot_choices),
    {0},
};

orr_status answer_pilot(Call *call, const Arguments *arguments) {
    (void)arguments;
    call_write(call, pilot_results, &(orr_pilot){.kind = call->world->pilots[call->player]});
    return ORR_OK;
}

orr_status answer_set_pilot(Call *call, const Arguments *arguments) {
    call->world->pilots[call->player] = (uint8_t)arguments->pilot;
    return answer_pilot(call, arguments);
}
