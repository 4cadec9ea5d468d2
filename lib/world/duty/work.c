#include "world/duty/work.h"

#include "world/helm/gate_work.h"
#include "world/play/deals.h"
#include "world/play/gate_ledger.h"
#include "world/play/master_switch.h"
#include "world/play/trade.h"
#include "world/presence/presence.h"

static void work_until(Duty *duty, int64_t tick) {
    duty->stage = tick == INT64_MAX ? STAGE_IDLE : STAGE_WORKING;
    duty->until = tick;
}

// ---- At a dock

// The largest purchase that the stock, the hold, the credits and the order's price allow.
static Deal largest_purchase(const Helm *helm, const Duty *duty, Quay *quay, uint32_t good,
                             int64_t wanted) {
    const int64_t credits = owner_of(helm->world, helm->ship)->credits;
    const int64_t stock = *stock_of(quay->shelves, good) / STOCK_UNIT;
    int64_t most = MIN(MIN(wanted, stock), cargo_room(helm->ship));
    Deal best = {0};
    for (int64_t units = most; best.units < most; units = (best.units + most + 1) / 2) {
        const Deal deal = deal_priced(quay, good, true, units);
        const bool dear =
            duty->max_price > 0 && (double)deal.total > duty->max_price * (double)units;
        if (dear || deal.total > credits)
            most = units - 1;
        else
            best = deal;
    }
    return best;
}

static void buy(const Helm *helm, const Duty *duty, uint32_t good, int64_t wanted) {
    Quay quay;
    if (quay_find(helm->world, helm->ship, &quay, NULL) != ORR_OK) return;
    const Deal deal = largest_purchase(helm, duty, &quay, good, wanted);
    if (deal.units) deal_make(helm->world, helm->ship, &quay, deal);
}

static void sell_all(const Helm *helm, uint32_t good) {
    Ship *ship = helm->ship;
    Quay quay;
    if (!ship->cargo[good] || quay_find(helm->world, ship, &quay, NULL) != ORR_OK) return;
    const Deal deal = deal_priced(&quay, good, false, ship->cargo[good]);
    if (deal.total <= MAX_EXACT - owner_of(helm->world, ship)->credits)
        deal_make(helm->world, ship, &quay, deal);
}

// Builds are paid for in minerals, so a flagship at the same dock has the first claim on them.
static void supply_flagship(const Helm *helm) {
    Ship *ship = helm->ship, *flagship = &owner_of(helm->world, ship)->flagship;
    if (flagship->system != ship->system || flagship->docked != ship->docked) return;
    const int32_t amount = MIN(ship->minerals, flagship->stats.mineral_hold - flagship->minerals);
    if (amount == 0) return;
    ship_add_minerals(ship, helm->world->tick, -amount);
    ship_add_minerals(flagship, helm->world->tick, amount);
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_MINERALS_DELIVERED,
                                .target = flagship->id,
                                .amount = amount});
}

static void deliver_minerals(const Helm *helm) {
    World *world = helm->world;
    supply_flagship(helm);
    if (!world->economy || docked_port(world, helm->ship) == NO_INDEX) return;
    const int64_t ore = refinable_ore(world, helm->ship);
    if (ore) deal_refine(world, helm->ship, (int32_t)ore);
    sell_all(helm, world->rules->economy.ore);
}

static LaneEnd gate_to_repair(const World *world, const Duty *duty) {
    return gate_end(world->galaxy, duty->stops[SINK].system, duty->stops[SINK].slot);
}

// The ore that the gate needs beyond what the ship holds.
static int32_t ore_to_fetch(const Helm *helm, const Duty *duty) {
    return duty->ore_missing - ship_ore(helm->world->rules, helm->ship);
}

static void trade(const Helm *helm, const Duty *duty) {
    if (duty->kind == ORR_ORDER_MINE_AND_DELIVER)
        deliver_minerals(helm);
    else if (duty->kind == ORR_ORDER_REPAIR_GATE)
        buy(helm, duty, helm->world->rules->economy.ore, ore_to_fetch(helm, duty));
    else if (duty->bound_for == SOURCE)
        buy(helm, duty, duty->good, MAX_SHIP_HOLD);
    else
        sell_all(helm, duty->good);
}

// Business is done as the call ends, on one of the economy's steps, for which restocking is
// tabulated.
static void stay_docked(const Helm *helm, Duty *duty) {
    const World *world = helm->world;
    const int64_t step = world->economy ? world->economy->atlas->timetable.ticks_per_step : 1;
    const int64_t soonest = world->tick + world->rules->fleets.turnaround.ticks;
    work_until(duty, (soonest + step - 1) / step * step);
}

static void call_at_dock(const Helm *helm, Duty *duty, uint32_t site) {
    Ship *ship = helm->ship;
    const orr_status status =
        trade_check_dock(helm->world, helm->player, ship->system, site, NULL, NULL);
    if (status != ORR_OK) {
        helm_end_travel(helm, status);
        return;
    }
    ship->state = ORR_SHIP_DOCKED;
    ship->docked = site;
    presence_note_berth(helm->world, ship);
    stay_docked(helm, duty);
}

// Whether the call has done enough for the trip to the other stop to be worth making.
static bool is_ready_to_leave(const Helm *helm, const Duty *duty) {
    const Ship *ship = helm->ship;
    if (duty->kind == ORR_ORDER_MINE_AND_DELIVER) return ship->minerals < ship->stats.mineral_hold;
    if (duty->kind == ORR_ORDER_REPAIR_GATE) return ship_ore(helm->world->rules, ship) > 0;
    return duty->bound_for == SINK || ship->cargo[duty->good] > 0;
}

// ---- Elsewhere

static void mine(const Helm *helm, Duty *duty, uint32_t cluster) {
    Ship *ship = helm->ship;
    const int64_t now = helm->world->tick;
    ship_add_minerals(ship, now, 0);
    if (ship->minerals == ship->stats.mineral_hold) {
        work_until(duty, now + 1);
        return;
    }
    ship->state = ORR_SHIP_MINING;
    ship->target = cluster;
    work_until(duty, ship_full_at(ship));
}

// The work ends after all turns of its last tick, so the ship looks again in the next.
static void repair(const Helm *helm, Duty *duty, uint32_t slot) {
    const World *world = helm->world;
    const LaneEnd end = gate_to_repair(world, duty);
    const uint32_t state = gate_state(world, end);
    const bool broken = state == ORR_GATE_STATE_BROKEN;
    const Errand errand = broken ? ERRAND_DELIVER : ERRAND_WAKE;
    const orr_status status = gate_check_work(world, helm->ship, errand, slot, NULL, NULL);
    duty->ore_missing = gate_ore_missing(world, end);
    if (status == ORR_OK) {
        helm->ship->repair.ore = 0;
        gate_begin_work(helm, errand, slot);
        work_until(duty, helm->ship->repair.ends + 1);
    } else if (status == ORR_NOT_ENOUGH_CARGO && stop_exists(&duty->stops[SOURCE])) {
        work_until(duty, world->tick + 1);
    } else {
        helm_end_travel(helm, state == ORR_GATE_STATE_OPERATIONAL ? ORR_OK : status);
    }
}

static bool must_fetch_ore(const Helm *helm, Duty *duty) {
    duty->ore_missing = gate_ore_missing(helm->world, gate_to_repair(helm->world, duty));
    return duty->ore_missing > 0 && ship_ore(helm->world->rules, helm->ship) == 0 &&
           stop_exists(&duty->stops[SOURCE]);
}

static void keep_watch(const Helm *helm, Duty *duty, uint32_t slot) {
    helm_tell(helm, (orr_event){.kind = ORR_EVENT_ARRIVED,
                                .target = helm_object(helm, slot),
                                .x = helm->ship->position.x,
                                .y = helm->ship->position.y});
    work_until(duty, INT64_MAX);
}

// ---- Any stop

void work_begin(const Helm *helm, Duty *duty) {
    const uint32_t slot = duty->stops[duty->bound_for].slot;
    if (duty->kind == ORR_ORDER_TRAVEL)
        helm_end_travel(helm, ORR_OK);
    else if (duty->kind == ORR_ORDER_ESCORT)
        work_until(duty, INT64_MAX);
    else if (duty->kind == ORR_ORDER_KEEP_WATCH)
        keep_watch(helm, duty, slot);
    else if (slot >= FIRST_CLUSTER_SLOT)
        mine(helm, duty, slot);
    else if (slot >= FIRST_GATE_SLOT)
        repair(helm, duty, slot);
    else
        call_at_dock(helm, duty, slot);
}

static bool end_call(const Helm *helm, Duty *duty) {
    Ship *ship = helm->ship;
    trade(helm, duty);
    if (!is_ready_to_leave(helm, duty)) {
        stay_docked(helm, duty);
        return false;
    }
    trade_on_undock(helm->world, ship);
    switch_release(helm->world, ship);
    ship->state = ORR_SHIP_RESTING;
    ship->docked = NO_INDEX;
    presence_note_berth(helm->world, ship);
    return true;
}

bool work_finish(const Helm *helm, Duty *duty) {
    Ship *ship = helm->ship;
    if (ship->docked != NO_INDEX) {
        if (!end_call(helm, duty)) return false;
    } else if (duty->kind == ORR_ORDER_REPAIR_GATE && !must_fetch_ore(helm, duty)) {
        work_begin(helm, duty);
        return false;
    }
    ship_add_minerals(ship, helm->world->tick, 0);
    ship->state = ORR_SHIP_RESTING;
    ship->target = NO_INDEX;
    duty->bound_for = duty->bound_for == SOURCE ? SINK : SOURCE;
    return true;
}
