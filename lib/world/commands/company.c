// What players show each other: looks and emotes.
#include "world/spec/choices.h"
#include "world/spec/topics.h"
#include "world/state/tell.h"
#include "world/turns/players.h"

static orr_status set_look(World *world, const Order *order) {
    world->players.items[order->player].look =
        (Livery){.shape = order->command->option, .hue = (uint32_t)order->command->amount};
    players_tell_of(world, ORR_EVENT_LOOK_CHANGED, order->player);
    return ORR_OK;
}

static orr_status emote(World *world, const Order *order) {
    tell_everybody(world, (orr_event){.kind = ORR_EVENT_EMOTED,
                                      .item = order->command->option,
                                      .player = order->player + 1});
    return ORR_OK;
}

const CommandSpec company_commands[] = {
    {METHOD(ORR_SET_LOOK, "set_look", "Sets how the player's ships are drawn.",
            .parameters =
                FIELDS(ARGUMENT("shape", option, ENUM, "Their outline.", .choices = &shape_choices),
                       ARGUMENT("hue", amount, I64, "Their colour, in degrees from red.",
                                .max = MAX_HUE))),
     .run = set_look},
    {METHOD(ORR_EMOTE, "emote", "Signals to every player.",
            .parameters = FIELDS(ARGUMENT("emote", option, ENUM, "The signal.",
                                          .choices = &emote_choices, .required = true))),
     .run = emote},
    END_OF_SPECS,
};
