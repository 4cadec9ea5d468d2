#include "world/battle/events.h"

#include "flight/presence.h"
#include "world/presence/sight.h"
#include "world/presence/sweeps.h"
#include "world/state/ships.h"
#include "world/state/tell.h"

void tell_deed(World *world, const Pack *pack, Deed deed) {
    Ship *ship = ship_with_id(world, pack->target);
    orr_event event = {.target = seen_leader(world, pack, ship)};
    switch (deed) {
    case DEED_DEMAND:
        event.kind = ORR_EVENT_HAILED;
        event.item = ORR_ANSWER_DEMAND;
        event.amount = pack_tribute(world->rules, pack, ship, NULL);
        break;
    case DEED_ASSAULT: event.kind = ORR_EVENT_ENGAGED; break;
    case DEED_GRAPPLE:
        event.kind = ORR_EVENT_GRAPPLED;
        event.amount = pack->deadline;
        break;
    default: event.kind = ORR_EVENT_CAPTURED;
    }
    tell_owner(world, ship, event);
}

static void tell_victim(World *world, const Hit *hit) {
    Ship *ship = hit->victim->body;
    const bool seen = hit->from && ship_sees(world, ship, hit->shooter, hit->from->position);
    tell_owner(world, ship,
               (orr_event){.kind = ORR_EVENT_DAMAGED,
                           .target = seen ? hit->shooter : 0,
                           .value = hit->damage});
    if (hit->disabled)
        tell_owner(
            world, ship,
            (orr_event){.kind = ORR_EVENT_DISABLED,
                        .item = hit->disabled,
                        .amount = ship->condition.disabled_until[subsystem_at(hit->disabled)]});
}

void tell_hit(World *world, uint32_t system, const Hit *hit) {
    const Fighter *victim = hit->victim;
    if (victim->side != NO_PLAYERS_SIDE) tell_victim(world, hit);
    Ship *shooter = ship_with_id(world, hit->shooter);
    if (shooter && ship_whereabouts(shooter) == system &&
        ship_sees(world, shooter, victim->id, victim->position))
        tell_owner(world, shooter,
                   (orr_event){.kind = ORR_EVENT_HIT,
                               .item = hit->disabled,
                               .target = victim->id,
                               .x = hit->point.x,
                               .y = hit->point.y,
                               .value = hit->damage});
}

void tell_wreck(World *world, uint32_t system, const Fighter *wreck) {
    const orr_event event = {.kind = ORR_EVENT_WRECKED,
                             .target = wreck->id,
                             .system = system_id(system),
                             .x = wreck->position.x,
                             .y = wreck->position.y};
    for (uint32_t player = 0; player < world->players.count; player++)
        if (sight_reaches(world, player, system, wreck->position))
            tell_player(world, player, event);
    sweeps_note_wreck(world, wreck->id, system, wreck->position);
}
