// Prices and dice change with every tick, so a pilot that decided whenever it was asked would play
// differently for each caller. It decides only at moments that the world itself marks.
#include "turn.h"

#include "strategies.h"
#include "works.h"

enum { RETHINK_SECONDS = 2, RECENT_EVENTS = 64 };

#define UNTIL_WOKEN ((UINT64_C(1) << 53) - 1)
#define BIT(event) (UINT64_C(1) << ORR_EVENT_##event)

// All are below 64, so they fit the first word of a mask.
static const uint64_t cues = BIT(ARRIVED) | BIT(UNREACHABLE) | BIT(ORDER_FAILED) | BIT(DOCKED) |
                             BIT(MINING_STARTED) | BIT(MINING_STOPPED) | BIT(HOLD_FULL) |
                             BIT(ENTERED_SYSTEM) | BIT(TRAVEL_ENDED) | BIT(RESPAWNED) |
                             BIT(DISCOVERED) | BIT(RESEARCH_DONE) | BIT(BUILD_DONE) |
                             BIT(OBJECTIVE_DONE) | BIT(WON) | BIT(LOST);

// Whether one of `events` befell the player in this very tick.
static bool just_happened(const Cockpit *cockpit, uint64_t events) {
    orr_event recent[RECENT_EVENTS];
    orr_rows rows = ORR_ROW(recent);
    orr_world_events(cockpit->world, cockpit->pilot->player, 0, &rows, NULL);
    if (rows.count == 0) return false;
    const uint64_t last = recent[0].sequence + rows.total - 1;
    rows = (orr_rows)ORR_ROWS(recent);
    orr_world_events(cockpit->world, cockpit->pilot->player,
                     last > RECENT_EVENTS ? last - RECENT_EVENTS : 0, &rows, NULL);
    for (const orr_event *event = recent; event < recent + rows.count; event++)
        if (event->tick == cockpit->clock.tick && event->kind < 64 && events >> event->kind & 1)
            return true;
    return false;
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
        return !ship->target && just_happened(cockpit, BIT(DISCOVERED));
    return !is_busy(ship) && (ticks_since_rethink(cockpit) == 0 || just_happened(cockpit, cues));
}

static uint64_t follow_strategy(Cockpit *cockpit, bool (*decide)(Cockpit *)) {
    keep_researching(cockpit);
    if (is_time_to_decide(cockpit)) {
        cockpit_look_around(cockpit);
        decide(cockpit);
        if (cockpit->ship.state == ORR_SHIP_STEERED) cockpit_try(cockpit, ORDER(ORR_BRAKE));
    }
    if (is_busy(&cockpit->ship)) return UNTIL_WOKEN;
    return (uint64_t)RETHINK_SECONDS * cockpit->clock.ticks_per_second -
           ticks_since_rethink(cockpit);
}

// Returns the ticks that the pilot can be left alone for.
static uint64_t play(Cockpit *cockpit) {
    switch (cockpit->pilot->kind) {
    case ORR_PILOT_AUTO: return follow_strategy(cockpit, pursue_objectives);
    case ORR_PILOT_EXPLORER: return follow_strategy(cockpit, explore);
    case ORR_PILOT_MERCHANT: return follow_strategy(cockpit, make_money);
    case ORR_PILOT_RANDOM: return act_at_random(cockpit);
    default: return UNTIL_WOKEN;
    }
}

static bool is_over(const orr_career *career) {
    return career->won || career->lost;
}

void pilot_note_finish(const orr_world *world, orr_pilot *pilot) {
    orr_career career = {0};
    orr_world_view(world, pilot->player, QUESTION(ORR_VIEW_CAREER), &(orr_rows)ORR_ROW(&career),
                   NULL);
    pilot->finished = is_over(&career);
}

orr_status pilot_take_turn(orr_world *world, orr_pilot *pilot, orr_stop *wake) {
    Cockpit cockpit = {.world = world, .pilot = pilot};
    cockpit_enter(&cockpit);
    const bool idle = cockpit.status != ORR_OK || is_over(&cockpit.career);
    *wake = (orr_stop){.size = sizeof *wake,
                       .player = pilot->player,
                       .events = {cues},
                       .ticks = idle ? UNTIL_WOKEN : play(&cockpit)};
    pilot->finished = is_over(&cockpit.career);
    return cockpit.status;
}
