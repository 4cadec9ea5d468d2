// Prices and dice change with every tick, so a pilot that decided whenever it was asked would play
// differently for each caller. It decides only at moments that the world itself marks.
#include "turn.h"

#include "fighter.h"
#include "raider.h"
#include "strategies.h"
#include "works.h"

enum { RETHINK_SECONDS = 2 };

static const uint64_t cues =
    EVENT(ARRIVED) | EVENT(UNREACHABLE) | EVENT(ORDER_FAILED) | EVENT(DOCKED) |
    EVENT(MINING_STARTED) | EVENT(MINING_STOPPED) | EVENT(HOLD_FULL) | EVENT(ENTERED_SYSTEM) |
    EVENT(TRAVEL_ENDED) | EVENT(CHARGE_CLEARED) | EVENT(RESPAWNED) | EVENT(DISCOVERED) |
    EVENT(RESEARCH_DONE) | EVENT(BUILD_DONE) | EVENT(OBJECTIVE_DONE) | EVENT(WON) | EVENT(LOST);

void pilot_add_cues(orr_stop *stop) {
    for (uint32_t kind = 0; cues >> kind; kind++) stop->until[kind] |= cues >> kind & 1;
    // These leave the ship idle, to decide at its next rethink.
    stop->until[ORR_EVENT_ORE_DELIVERED] = stop->until[ORR_EVENT_GATE_WOKEN] = 1;
}

// For a pilot that needs only its cues. A step of any length could pass the end of the clock.
static uint64_t a_long_wait(const Cockpit *cockpit) {
    return cockpit->clock.ticks_per_day;
}

// Whether the ship has an order that ends with a cue.
static bool is_busy(const orr_ship *ship) {
    return ship->state != ORR_SHIP_RESTING && ship->state != ORR_SHIP_DOCKED &&
           ship->state != ORR_SHIP_STEERED;
}

static uint64_t ticks_since_rethink(const Cockpit *cockpit) {
    return cockpit->clock.tick % ((uint64_t)RETHINK_SECONDS * cockpit->clock.ticks_per_second);
}

static bool is_time_to_decide(const Cockpit *cockpit) {
    const orr_ship *ship = &cockpit->ship;
    if (ship->state == ORR_SHIP_STEERED) return true; // somebody else was flying
    if (ship->state == ORR_SHIP_MINING) return just_happened(cockpit, cues);
    if (ship->state == ORR_SHIP_AUTOPILOT) // a probe ends with a find
        return !ship->target && just_happened(cockpit, EVENT(DISCOVERED));
    return !is_busy(ship) && (ticks_since_rethink(cockpit) == 0 || just_happened(cockpit, cues));
}

// A ship can't leave while its drone is out, so every strategy sees a raid through.
static uint64_t follow_strategy(Cockpit *cockpit, bool (*decide)(Cockpit *)) {
    const uint64_t wait = fly_drone(cockpit);
    if (wait) return wait;
    keep_researching(cockpit);
    if (is_time_to_decide(cockpit)) {
        cockpit_look_around(cockpit);
        decide(cockpit);
        if (cockpit->ship.state == ORR_SHIP_STEERED) cockpit_try(cockpit, ORDER(ORR_BRAKE));
    }
    if (is_busy(&cockpit->ship)) return a_long_wait(cockpit);
    return (uint64_t)RETHINK_SECONDS * cockpit->clock.ticks_per_second -
           ticks_since_rethink(cockpit);
}

static uint64_t play_fighter(Cockpit *cockpit) {
    keep_researching(cockpit);
    const uint64_t wait = fight(cockpit) ? UINT64_MAX : follow_strategy(cockpit, campaign);
    const uint64_t look = ticks_until_lookout(cockpit);
    return look < wait ? look : wait;
}

// Returns the ticks that the pilot can be left alone for.
static uint64_t play(Cockpit *cockpit) {
    switch (cockpit->pilot->kind) {
    case ORR_PILOT_AUTO: return follow_strategy(cockpit, pursue_objectives);
    case ORR_PILOT_EXPLORER: return follow_strategy(cockpit, explore);
    case ORR_PILOT_MERCHANT:
    case ORR_PILOT_NAIVE_MERCHANT: return follow_strategy(cockpit, make_money);
    case ORR_PILOT_RAIDER: return follow_strategy(cockpit, seek_derelicts);
    case ORR_PILOT_FIGHTER: return play_fighter(cockpit);
    case ORR_PILOT_RANDOM: return act_at_random(cockpit);
    default: return a_long_wait(cockpit);
    }
}

static bool is_over(Cockpit *cockpit) {
    if (cockpit->career.lost || !cockpit->career.won) return cockpit->career.lost;
    return cockpit->pilot->kind != ORR_PILOT_AUTO || !victory_lap(cockpit);
}

void pilot_note_finish(orr_world *world, orr_pilot *pilot) {
    Cockpit cockpit = {.world = world, .pilot = pilot};
    cockpit_enter(&cockpit);
    pilot->finished = is_over(&cockpit);
}

orr_status pilot_take_turn(orr_world *world, orr_pilot *pilot, uint64_t *wait) {
    Cockpit cockpit = {.world = world, .pilot = pilot};
    cockpit_enter(&cockpit);
    const bool idle = cockpit.status != ORR_OK || is_over(&cockpit);
    *wait = idle ? a_long_wait(&cockpit) : play(&cockpit);
    pilot->finished = is_over(&cockpit);
    return cockpit.status;
}
