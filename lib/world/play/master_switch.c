#include "world/play/master_switch.h"

#include "world/play/gate_ledger.h"
#include "world/state/ships.h"
#include "world/state/tell.h"

static uint32_t first_state(const Galaxy *galaxy, LaneEnd end) {
    return gate_state_on(galaxy->lanes[end.lane].gates, end.side);
}

// NOLINTBEGIN(bugprone-macro-parentheses): it declares the variable
#define EACH_WIRED_GATE(end, galaxy)                                                               \
    for (LaneEnd end = {0}; end.lane < (galaxy)->lane_count;                                       \
         end = (LaneEnd){end.lane + end.side, !end.side})                                          \
        if (first_state(galaxy, end) != ORR_GATE_STATE_OPERATIONAL)
// NOLINTEND(bugprone-macro-parentheses)

static uint32_t switch_system(const World *world) {
    const uint32_t system = world->rules->master_switch.system;
    return system == NO_INDEX ? world->galaxy->home : system;
}

static uint32_t switch_slot(const World *world) {
    return (uint32_t)world->rules->master_switch.site - 1;
}

// Everyone is told of the switch, so it names players: a ship is for scanners to show.
static uint32_t player_number_of(orr_id ship) {
    return ship ? id_plain_index(ship) + 1 : 0;
}

orr_master_switch switch_report(const World *world) {
    const MasterSwitch *master = &world->master;
    orr_master_switch row = {.system = system_id(switch_system(world)),
                             .site = object_id(switch_system(world), switch_slot(world)),
                             .holder = player_number_of(master->holder),
                             .state = ORR_SWITCH_STATE_THROWN,
                             .resets = master->resets};
    EACH_WIRED_GATE (end, world->galaxy) {
        row.gates++;
        row.gates_left += gate_state(world, end) != ORR_GATE_STATE_OPERATIONAL;
    }
    if (!master->thrown) {
        row.state = row.gates_left ? ORR_SWITCH_STATE_UNARMED : ORR_SWITCH_STATE_ARMED;
    } else if (master->holder || world->tick < master->cools_at) {
        row.state = master->holder ? ORR_SWITCH_STATE_HELD : ORR_SWITCH_STATE_COOLING;
        row.finish_tick = (uint64_t)(master->holder ? master->resets_at : master->cools_at);
    }
    return row;
}

bool switch_is_at_dock_of(const World *world, const Ship *ship) {
    return ship->system == switch_system(world) && ship->docked == switch_slot(world);
}

static void announce(World *world, uint32_t kind, orr_id ship, int64_t finish) {
    tell_everybody(world,
                   (orr_event){.kind = kind, .player = player_number_of(ship), .amount = finish});
}

void switch_throw(World *world, const Ship *ship) {
    MasterSwitch *master = &world->master;
    master->thrown = true;
    master->cools_at = world->tick + world->rules->master_switch.cooldown.ticks;
    announce(world, ORR_EVENT_SWITCH_THROWN, ship->id, master->cools_at);
    for (uint32_t player = 0; player < world->players.count; player++)
        world->players.items[player].progress.saw_throw = true;
}

void switch_hold(World *world, const Ship *ship) {
    MasterSwitch *master = &world->master;
    master->holder = ship->id;
    master->resets_at = world->tick + world->rules->master_switch.hold.ticks;
    world->agenda.next_repair = MIN(world->agenda.next_repair, master->resets_at);
    announce(world, ORR_EVENT_SWITCH_HELD, ship->id, master->resets_at);
}

void switch_release(World *world, const Ship *ship) {
    if (world->master.holder != ship->id) return;
    world->master.holder = 0;
    announce(world, ORR_EVENT_SWITCH_RELEASED, ship->id, 0);
}

bool switch_reset(World *world) {
    MasterSwitch *master = &world->master;
    const uint32_t gates = switch_report(world).gates;
    EACH_WIRED_GATE (end, world->galaxy)
        if (!gate_reserve_among(world, end, gates)) return false;
    announce(world, ORR_EVENT_SWITCH_RESET, master->holder, 0);
    *master = (MasterSwitch){.resets = master->resets + (master->resets < UINT32_MAX)};
    EACH_WIRED_GATE (end, world->galaxy)
        gate_set_state(world, end, first_state(world->galaxy, end));
    return true;
}

// A hold that found no memory to end with is still due.
static bool hold_is_possible(const World *world) {
    const MasterSwitch *master = &world->master;
    const Ship *ship = ship_with_id(world, master->holder);
    return ship && switch_is_at_dock_of(world, ship) && master->cools_at <= world->tick &&
           master->resets_at >= world->tick &&
           master->resets_at - world->tick <= world->rules->master_switch.hold.ticks;
}

void switch_walk(World *world, Codec *codec) {
    MasterSwitch *master = &world->master;
    if (!world->rules->master_switch.enabled) return;
    CODEC(codec, master->resets);
    codec_bool(codec, &master->thrown);
    if (!master->thrown) return;
    CODEC(codec, master->cools_at);
    CODEC(codec, master->holder);
    if (master->holder) CODEC(codec, master->resets_at);
    codec_require(codec,
                  master->cools_at >= 0 &&
                      master->cools_at <=
                          world->tick + world->rules->master_switch.cooldown.ticks &&
                      (!master->holder || hold_is_possible(world)),
                  "the master switch is impossible");
}
