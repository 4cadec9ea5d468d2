// Buying ships at ports, and fitting them with modules.
#include "world/helm/helm.h"
#include "world/lookup/ship.h"
#include "world/play/progress.h"
#include "world/play/quay.h"
#include "world/spec/topics.h"

#include <inttypes.h>

static orr_status check_at_port(const World *world, const Order *order) {
    const Ship *ship;
    Quay quay;
    TRY(find_ordered_ship(world, order, &ship));
    return quay_find(world, ship, &quay, order->error);
}

static orr_status check_price(const World *world, const Order *order, const Entry *entry,
                              bool for_sale, int64_t price) {
    if (!for_sale) return REFUSE(order->error, ORR_NOT_FOR_SALE, "no port sells %s", entry->label);
    const int64_t credits = world->players.items[order->player].credits;
    order->result->total = price;
    if (price <= credits) return ORR_OK;
    order->result->missing = price - credits;
    return REFUSE(order->error, ORR_NOT_ENOUGH_CREDITS, "%s needs %" PRId64 " more credits",
                  entry->label, price - credits);
}

// ---- Ships

static orr_status check_berth(const World *world, const Order *order) {
    const Ship *ship = ordered_ship(world, order);
    const int32_t most = world->rules->fleets.max_ships;
    order->result->id =
        fleet_next_id(&owner_of(world, ship)->fleet, ship_owner(ship), (uint32_t)most);
    if (order->result->id) return ORR_OK;
    return REFUSE(order->error, ORR_FLEET_FULL, "a fleet holds at most %" PRId32 " ships", most);
}

static orr_status check_buy_ship(const World *world, const Order *order) {
    const ShipTemplate *model = template_of(world->rules, order->command->item - 1);
    TRY(check_at_port(world, order));
    TRY(check_price(world, order, &model->entry, model->for_sale, model->price));
    return check_berth(world, order);
}

static orr_status check_give_ship(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_present_ship(world, order, &ship));
    return check_berth(world, order);
}

// The new ship takes the place of the one that ordered it, and its dock if it has one.
static orr_status commission(World *world, const Order *order) {
    Player *owner = owner_of(world, ordered_ship(world, order));
    if (!fleet_reserve(&owner->fleet, &world->host.allocator, owner->fleet.ships.count + 1))
        return OUT_OF_MEMORY(order->error, "a ship");
    const Ship *buyer = ordered_ship(world, order);
    const Helm helm = helm_of(world, &fleet_add(&owner->fleet, order->result->id)->ship);
    owner->credits -= order->result->total;
    ship_launch(helm.ship, world->rules);
    helm.ship->fitting = fitting_new(world->rules, order->command->item - 1);
    helm_tell(&helm, (orr_event){.kind = ORR_EVENT_SHIP_JOINED,
                                 .item = order->command->item,
                                 .total = order->result->total});
    helm_enter(&helm, buyer->system, ship_position(buyer, world->tick), NO_INDEX);
    helm.ship->docked = buyer->docked;
    if (buyer->docked != NO_INDEX) helm.ship->state = ORR_SHIP_DOCKED;
    return ORR_OK;
}

// ---- Modules

static const ShipModule *ordered_module(const World *world, const Order *order) {
    return &world->rules->modules.items[order->command->item - 1];
}

static orr_status check_fit(const World *world, const Order *order) {
    const ShipModule *module = ordered_module(world, order);
    TRY(check_at_port(world, order));
    const Fitting *fitting = &ordered_ship(world, order)->fitting;
    const int32_t slots = template_of(world->rules, fitting->model)->slots;
    if (fitting->count == (uint32_t)slots)
        return REFUSE(order->error, ORR_NO_SLOT, "the ship's %" PRId32 " slots are taken", slots);
    return check_price(world, order, &module->entry, module->for_sale, module->price);
}

static orr_status check_unfit(const World *world, const Order *order) {
    const ShipModule *module = ordered_module(world, order);
    TRY(check_at_port(world, order));
    const Ship *ship = ordered_ship(world, order);
    Fitting fitting = ship->fitting;
    if (!fitting_take_out(&fitting, order->command->item - 1))
        return REFUSE(order->error, ORR_NOT_FITTED, "the ship has no %s", module->entry.label);
    const ShipStats bare = progress_ship_stats(world, ship);
    const ShipStats stats = fitting_stats(world->rules, &fitting, &bare);
    const int32_t spilt =
        MAX(ship_cargo(ship) - stats.cargo_hold, ship->minerals - stats.mineral_hold);
    if (spilt > 0) {
        order->result->missing = spilt;
        return REFUSE(order->error, ORR_HOLD_FULL,
                      "without %s, %" PRId32 " units would have no room", module->entry.label,
                      spilt);
    }
    order->result->total = (int64_t)((double)module->price * world->rules->fleets.resale);
    if (order->result->total <= MAX_EXACT - owner_of(world, ship)->credits) return ORR_OK;
    return REFUSE(order->error, ORR_CREDITS_FULL, "the player's credits would pass 2^53 - 1");
}

static orr_status change_fitting(World *world, const Order *order) {
    const Helm helm = helm_of(world, ordered_ship(world, order));
    Ship *ship = helm.ship;
    const bool adding = order->command->kind == ORR_FIT;
    const int64_t total = order->result->total;
    ship_drain(ship, world->tick, 0); // what has recovered so far did so at the old rates
    if (adding)
        ship->fitting.modules[ship->fitting.count++] = (uint8_t)(order->command->item - 1);
    else
        fitting_take_out(&ship->fitting, order->command->item - 1);
    owner_of(world, ship)->credits += adding ? -total : total;
    helm_fit_stats(&helm);
    condition_fit(&ship->condition, &ship->stats);
    helm_tell(&helm, (orr_event){.kind = adding ? ORR_EVENT_FITTED : ORR_EVENT_UNFITTED,
                                 .item = order->command->item,
                                 .total = total});
    return ORR_OK;
}

#define TEMPLATE                                                                                   \
    ARGUMENT("model", item, ITEM, "Its template.", .catalog = ORR_CATALOG_SHIP_TEMPLATES,          \
             .required = true)
#define MODULE_FOR_SHIP                                                                            \
    FIELDS(ARGUMENT("module", item, ITEM, "The module.", .catalog = ORR_CATALOG_MODULES,           \
                    .required = true),                                                             \
           ACTING_SHIP)
#define NEW_SHIP RESULT("ship", id, ID, "The new ship.")
#define PAID RESULT("total", total, I64, "The credits paid.")

const CommandSpec shipyard_commands[] = {
    {METHOD(ORR_BUY_SHIP, "buy_ship", "Buys a ship at a port, where it starts docked.",
            .module = MODULE_FLEETS, .parameters = FIELDS(TEMPLATE, ACTING_SHIP)),
     .results = FIELDS(NEW_SHIP, PAID), .check = check_buy_ship, .run = commission},
    {METHOD(ORR_FIT, "fit", "Buys a module at a port, and fits it in a free slot.",
            .module = MODULE_ECONOMY, .parameters = MODULE_FOR_SHIP),
     .results = FIELDS(PAID), .check = check_fit, .run = change_fitting},
    {METHOD(ORR_UNFIT, "unfit", "Takes a module out at a port, and sells it.",
            .module = MODULE_ECONOMY, .parameters = MODULE_FOR_SHIP),
     .results = FIELDS(RESULT("total", total, I64, "The credits received.")), .check = check_unfit,
     .run = change_fitting},
    {METHOD(ORR_GIVE_SHIP, "inspect.give_ship", "Gives a player a ship, where one of theirs is.",
            .module = MODULE_FLEETS, .parameters = FIELDS(TEMPLATE, ANY_SHIP)),
     .results = FIELDS(NEW_SHIP), .check = check_give_ship, .run = commission},
    END_OF_SPECS,
};
