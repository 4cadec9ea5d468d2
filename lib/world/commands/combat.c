// A player's orders to their weapons, scanners and repair crews.
#include "world/lookup/combat.h"
#include "combat/tactics.h"
#include "world/battle/trader_attacks.h"
#include "world/presence/theatres.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"
#include "world/state/tell.h"

#include <inttypes.h>

static orr_status check_attack(const World *world, const Order *order) {
    const Ship *ship;
    Stranger target;
    TRY(find_parties(world, order, &ship, &target));
    if (fitting_reach(world->rules, &ship->fitting) == 0)
        return REFUSE(order->error, ORR_UNARMED, "the ship has no weapon: fit one at a port");
    if (ship_is_sheltered(ship))
        return REFUSE(order->error, ORR_SHELTERED, "a docked ship can't fire: undock first");
    if (target.sheltered)
        return REFUSE(order->error, ORR_SHELTERED, "the target is docked, or in a fold");
    return ORR_OK;
}

static orr_status attack(World *world, const Order *order) {
    const Ship *ship;
    Stranger target;
    TRY(find_parties(world, order, &ship, &target));
    if (target.trader.trader && !prey_mark(world, &target.trader))
        return OUT_OF_MEMORY(order->error, "a trader under fire");
    Arms *arms = &ordered_ship(world, order)->arms;
    arms_aim(arms, order->command->target, order->command->option, false);
    arms->holding_fire = false;
    return ORR_OK;
}

static orr_status check_intact(const World *world, const Order *order) {
    const Ship *ship;
    return find_intact_ship(world, order, &ship);
}

static orr_status cease_fire(World *world, const Order *order) {
    Arms *arms = &ordered_ship(world, order)->arms;
    arms_aim(arms, 0, ORR_AIM_HULL, false);
    arms->holding_fire = order->command->option != 0;
    return ORR_OK;
}

// ---- Scans

static uint32_t ordered_probe(const World *world, const Order *order) {
    if (order->command->option) return order->command->option;
    const uint32_t tiers = fitting_scan_tiers(world->rules, &ordered_ship(world, order)->fitting);
    return tiers == SCAN_BATTLE ? ORR_SCANNER_BATTLE : ORR_SCANNER_HOLD;
}

static orr_status check_scan(const World *world, const Order *order) {
    const Ship *ship;
    Stranger target;
    TRY(find_parties(world, order, &ship, &target));
    const bool battle = ordered_probe(world, order) == ORR_SCANNER_BATTLE;
    if (!(fitting_scan_tiers(world->rules, &ship->fitting) & (battle ? SCAN_BATTLE : SCAN_CARGO)))
        return REFUSE(order->error, ORR_NO_SCANNER, "the ship has no %s scanner",
                      battle ? "battle" : "cargo");
    const double gap =
        vec_distance(ship_position(ship, world->tick), target.position) - ship->stats.scanner_range;
    if (gap <= 0) return ORR_OK;
    order->result->missing = (int64_t)ceil(gap);
    return REFUSE(order->error, ORR_BEYOND_SCANNER,
                  "the target is %" PRId64 " px beyond the ship's own scanner",
                  order->result->missing);
}

// A hold's worth, or a ship's firepower.
static double appraise(const World *world, const Stranger *target, orr_id id, uint32_t tier) {
    const Rules *rules = world->rules;
    if (target->ship)
        return tier == ORR_SCANNER_BATTLE ? fitting_firepower(rules, &target->ship->fitting)
                                          : cargo_worth(rules, target->ship);
    if (target->pack) {
        const Warship *ship = &target->pack->ships[warship_member(id)];
        return tier == ORR_SCANNER_BATTLE
                   ? fitting_firepower(rules, &warship_template(rules, ship)->fitting)
                   : 0;
    }
    const Traders *traders = &world->economy->traders;
    const Plan *plan = &traders->items[trader_of_id(traders, id)].plan;
    return tier == ORR_SCANNER_BATTLE ? 0 : plan->quantity * rules->goods.items[plan->good].price;
}

static orr_status scan(World *world, const Order *order) {
    const orr_command *command = order->command;
    const uint32_t probe = ordered_probe(world, order);
    const Ship *ship;
    Stranger target;
    TRY(find_parties(world, order, &ship, &target));
    const Doctrine *doctrine = target.pack ? pack_doctrine(world->rules, target.pack) : NULL;
    const bool read = !doctrine || doctrine->scans != SCANS_UNKNOWN;
    tell_owner(world, ship,
               (orr_event){.kind = ORR_EVENT_SCANNED,
                           .item = read ? probe : 0,
                           .target = command->target,
                           .value = read ? appraise(world, &target, command->target, probe) : 0});
    if (doctrine && doctrine->resents_scans && probe == ORR_SCANNER_BATTLE) {
        pack_provoke(target.pack, ship->id);
        theatre_wake(world, ship->system);
    }
    return ORR_OK;
}

// ---- Repairs

static orr_status check_overhaul(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_present_ship(world, order, &ship));
    if (ship->state != ORR_SHIP_DOCKED)
        return REFUSE(order->error, ORR_NOT_DOCKED, "the ship must be docked for an overhaul");
    if (ship->condition.hull_damage + ship->condition.armour_damage == 0)
        return REFUSE(order->error, ORR_ALREADY_DONE, "the ship's hull and armour are whole");
    order->result->total = overhaul_price(world->rules, ship);
    order->result->missing = MAX(order->result->total - owner_of(world, ship)->credits, 0);
    if (!order->result->missing) return ORR_OK;
    return REFUSE(order->error, ORR_NOT_ENOUGH_CREDITS,
                  "the overhaul needs %" PRId64 " more credits", order->result->missing);
}

static orr_status overhaul(World *world, const Order *order) {
    Ship *ship = ordered_ship(world, order);
    owner_of(world, ship)->credits -= order->result->total;
    condition_mend(&ship->condition);
    return ORR_OK;
}

const CommandSpec combat_commands[] = {
    {METHOD(ORR_ATTACK, "attack",
            "Fires at a ship whenever it is in range, until it is destroyed or out of sight. The "
            "ship flies on as it was ordered.",
            .module = MODULE_COMBAT,
            .parameters = FIELDS(OTHER_SHIP("A warship, a trader or another player's ship."),
                                 ARGUMENT("aim", option, ENUM, "What to aim at, or else the hull.",
                                          .choices = &aim_choices),
                                 ACTING_SHIP)),
     .targets = TARGETS_IN_SIGHT, .check = check_attack, .run = attack},
    {METHOD(ORR_CEASE_FIRE, "cease_fire", "Drops a ship's target.", .module = MODULE_COMBAT,
            .parameters = FIELDS(ARGUMENT("hold", option, BOOL,
                                          "Whether a fleet ship is not even to defend itself."),
                                 ACTING_SHIP)),
     .check = check_intact, .run = cease_fire},
    {METHOD(
         ORR_SCAN_SHIP, "scan_ship",
         "Probes a ship, for what its hold is worth or for its firepower. Some warships resent a "
         "battle scan.",
         .module = MODULE_COMBAT,
         .parameters =
             FIELDS(OTHER_SHIP("A ship within the ship's own scanner range."),
                    ARGUMENT("scanner", option, ENUM,
                             "The scanner, or else a cargo scanner unless it has only the other.",
                             .choices = &scanner_choices),
                    ACTING_SHIP)),
     .targets = TARGETS_IN_SIGHT, .check = check_scan, .run = scan},
    {METHOD(ORR_OVERHAUL, "overhaul", "Mends a docked ship's hull and armour.",
            .module = MODULE_COMBAT, .parameters = FIELDS(ACTING_SHIP)),
     .results = FIELDS(RESULT("total", total, I64, "The credits paid.")), .check = check_overhaul,
     .run = overhaul},
    END_OF_SPECS,
};
