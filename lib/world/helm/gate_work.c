#include "world/helm/gate_work.h"

#include "world/play/gate_ledger.h"
#include "world/presence/theatres.h"

static orr_status refuse_broken(const World *world, LaneEnd end, orr_error *error) {
    if (gate_ore_missing(world, end) == 0)
        return REFUSE(
            error, ORR_NEEDS_ASSEMBLY,
            "this gate has its ore, but is broken until it is assembled and passes its test");
    return REFUSE(error, ORR_GATE_BROKEN, "this gate is broken: deliver %ld ore to it, %s it",
                  (long)gate_ore_missing(world, end),
                  workshop_is_on(world->rules) ? "assemble it, then wake" : "then wake");
}

// The far gate's state shows from here, but not what has been done to it.
orr_status gate_check_ends(const World *world, uint32_t system, uint32_t slot, orr_error *error) {
    const LaneEnd end = gate_end(world->galaxy, system, slot);
    const uint32_t near = gate_state(world, end), far = gate_state(world, far_end_of(end));
    if (near == ORR_GATE_STATE_BROKEN) return refuse_broken(world, end, error);
    if (near == ORR_GATE_STATE_DORMANT)
        return REFUSE(error, ORR_GATE_DORMANT, "this gate is dormant: wake it");
    if (far == ORR_GATE_STATE_OPERATIONAL) return ORR_OK;
    return REFUSE(error, far == ORR_GATE_STATE_BROKEN ? ORR_FAR_GATE_BROKEN : ORR_FAR_GATE_DORMANT,
                  "the gate at the far end, in system %lu, is %s: get there by another way",
                  lane_other_end(world->galaxy, end.lane, system) + 1UL, gate_state_names[far]);
}

orr_status gate_check_work(const World *world, const Ship *ship, Errand errand, uint32_t slot,
                           orr_result *result, orr_error *error) {
    const LaneEnd end = gate_end(world->galaxy, ship->system, slot);
    const uint32_t state = gate_state(world, end);
    if (state == ORR_GATE_STATE_OPERATIONAL)
        return REFUSE(error, ORR_ALREADY_DONE, "this gate is operational");
    if (state == ORR_GATE_STATE_DORMANT)
        return errand == ERRAND_WAKE
                   ? ORR_OK
                   : REFUSE(error, ORR_GATE_DORMANT, "this gate is dormant, and needs no ore");
    if (gate_ore_missing(world, end) == 0) return refuse_broken(world, end, error);
    if (errand == ERRAND_DELIVER && ship_ore(world->rules, ship) > 0) return ORR_OK;
    if (result) result->missing = gate_ore_missing(world, end);
    if (errand == ERRAND_WAKE) return refuse_broken(world, end, error);
    return REFUSE(error, ORR_NOT_ENOUGH_CARGO, "the ship holds no ore, and the gate needs %ld",
                  (long)gate_ore_missing(world, end));
}

void gate_begin_work(const Helm *helm, Errand errand, uint32_t slot) {
    World *world = helm->world;
    const RepairRules *rules = &world->rules->gates;
    Ship *ship = helm->ship;
    ship->state = ORR_SHIP_RESTING;
    ship->errand = (uint8_t)errand;
    ship->target = slot;
    ship->repair.ends =
        world->tick + (errand == ERRAND_WAKE ? rules->handshake : rules->unloading).ticks;
    world->agenda.next_repair = MIN(world->agenda.next_repair, ship->repair.ends);
    theatre_note_site(world, ship->system);
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_REPAIR_STARTED,
                                .target = helm_object(helm, slot),
                                .amount = ship->repair.ends});
}
