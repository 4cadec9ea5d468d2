#include "world/turns/gate_repairs.h"

#include "world/helm/errands.h"
#include "world/helm/gate_work.h"
#include "world/play/gate_ledger.h"
#include "world/play/master_switch.h"
#include "world/turns/turns.h"

// NULL if no ship is at work.
static Ship *first_to_finish(const World *world) {
    Ship *first = NULL;
    for (uint32_t player = 0; player < world->players.count; player++)
        EACH_SHIP (ship, &world->players.items[player])
            if (ship_is_repairing(ship) && (!first || ship->repair.ends < first->repair.ends))
                first = ship;
    return first;
}

static orr_status check_order(const World *world, const Ship *ship) {
    return gate_check_work(world, ship, ship->errand, ship->target, NULL, NULL);
}

static void drop_work(Ship *ship) {
    ship->errand = ERRAND_NONE;
    ship->target = NO_INDEX;
}

void repairs_call_off(World *world) {
    for (uint32_t player = 0; player < world->players.count; player++)
        EACH_SHIP (ship, &world->players.items[player]) {
            const orr_status status =
                is_gate_work(ship->errand) ? check_order(world, ship) : ORR_OK;
            if (status == ORR_OK) continue;
            const Helm helm = helm_of(world, ship);
            if (ship->on_schedule) // its order goes on to whatever the gate needs next
                drop_work(ship);
            else
                errand_fail(&helm, status);
        }
}

static void unload(const Helm *helm, orr_id gate, LaneEnd end) {
    World *world = helm->world;
    Ship *ship = helm->ship;
    const int32_t missing = gate_ore_missing(world, end);
    const int32_t most = ship->repair.ore ? MIN(ship->repair.ore, missing) : missing;
    const int32_t ore = MIN(most, ship_ore(world->rules, ship));
    ship->cargo[world->rules->economy.ore] -= ore;
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_ORE_DELIVERED,
                                .target = gate,
                                .item = (uint32_t)(missing - ore),
                                .amount = ore});
    gate_add_ore(world, end, ore);
}

static void wake(const Helm *helm, orr_id gate, LaneEnd end) {
    uint32_t *woken = &owner_of(helm->world, helm->ship)->progress.gates_woken;
    *woken += *woken < UINT32_MAX;
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_GATE_WOKEN, .target = gate});
    gate_set_state(helm->world, end, ORR_GATE_STATE_OPERATIONAL);
}

static bool finish(World *world, Ship *ship) {
    const LaneEnd end = gate_end(world->galaxy, ship->system, ship->target);
    if (!turns_reserve(world, NO_INDEX) || !gate_reserve(world, end)) return false;
    const Helm helm = helm_of(world, ship);
    if (check_order(world, ship) == ORR_OK) { // its ore may have been taken meanwhile
        const orr_id gate = helm_object(&helm, ship->target);
        const bool wakes = ship->errand == ERRAND_WAKE;
        drop_work(ship);
        (wakes ? wake : unload)(&helm, gate, end);
    }
    repairs_call_off(world);
    turns_settle(world, NO_INDEX);
    return true;
}

static bool reset(World *world) {
    if (!turns_reserve(world, NO_INDEX) || !switch_reset(world)) return false;
    repairs_call_off(world);
    turns_settle(world, NO_INDEX);
    return true;
}

// Returns the ship that is first to finish.
static Ship *find_next_due(World *world) {
    Ship *ship = first_to_finish(world);
    const int64_t work = ship ? ship->repair.ends : INT64_MAX,
                  hold = switch_next_due(&world->master);
    world->agenda.next_repair = MIN(work, hold);
    return ship;
}

bool repairs_run_due(World *world) {
    for (;;) {
        const bool mended = turns_mend_routes(world);
        Ship *ship = find_next_due(world);
        if (!mended || world->agenda.next_repair > world->tick) return mended;
        if (!(ship && ship->repair.ends <= world->tick ? finish(world, ship) : reset(world)))
            return false;
    }
}

void repairs_walk(World *world, Codec *codec) {
    if (!world->rules->gates.enabled) return;
    gate_ledger_walk(world, codec);
    switch_walk(world, codec);
    if (codec_reading(codec) && codec_ok(codec)) find_next_due(world);
}
