#include "armoury.h"

#include "voyage.h"

#include <string.h>

enum { WEAPONS_WANTED = 2 };

// 0, which every command refuses, if the rules have no such entry.
static uint32_t entry_named(Cockpit *cockpit, uint32_t catalog, const char *key) {
    Sheet entries;
    READ_SHEET(&entries, cockpit, orr_content, ORR_VIEW_CONTENT, .option = catalog);
    orr_content entry;
    for (size_t i = 0; sheet_row(&entries, i, &entry); i++)
        if (strcmp(entry.key, key) == 0) return entry.item;
    return 0;
}

// It spends half of its credits at most, so that it can go on trading.
static bool buy(Cockpit *cockpit, const orr_command *purchase) {
    orr_result quote = {.size = sizeof quote};
    const orr_status status =
        orr_world_check(cockpit->world, cockpit->pilot->player, purchase, &quote, NULL);
    return cockpit_accepts(cockpit, status) && quote.total <= cockpit->ship.credits / 2 &&
           cockpit_give(cockpit, purchase);
}

static void fit_one(Cockpit *cockpit, const char *key) {
    const uint32_t module = entry_named(cockpit, ORR_CATALOG_MODULES, key);
    if (!cockpit_may(cockpit, ORDER(ORR_UNFIT, .item = module)))
        buy(cockpit, ORDER(ORR_FIT, .item = module));
}

bool is_fully_armed(Cockpit *cockpit) {
    orr_weapon weapons[WEAPONS_WANTED];
    return READ_ROWS(cockpit, weapons, ORR_VIEW_WEAPONS) == WEAPONS_WANTED;
}

// 0 if it has none, or has lost it.
static orr_id find_escort(Cockpit *cockpit) {
    orr_ship fleet[2];
    const size_t count = READ_ROWS(cockpit, fleet, ORR_VIEW_FLEET);
    return count == 2 && fleet[1].state != ORR_SHIP_DESTROYED ? fleet[1].id : 0;
}

static void keep_an_escort(Cockpit *cockpit) {
    if (!find_escort(cockpit))
        buy(cockpit, ORDER(ORR_BUY_SHIP,
                           .item = entry_named(cockpit, ORR_CATALOG_SHIP_TEMPLATES, "corvette")));
    const orr_id escort = find_escort(cockpit);
    if (!escort) return;
    cockpit_try(cockpit, ORDER(ORR_OVERHAUL, .ship = escort));
    orr_standing_order order;
    if (!READ_ROW(cockpit, &order, ORR_VIEW_STANDING_ORDERS))
        cockpit_try(cockpit, ORDER(ORR_ESCORT, .ship = escort));
}

void visit_armoury(Cockpit *cockpit) {
    if (!cockpit->ship.docked) return;
    cockpit_try(cockpit, ORDER(ORR_OVERHAUL));
    fit_one(cockpit, "battle_scanner");
    fit_one(cockpit, "shield_generator");
    const uint32_t gun = entry_named(cockpit, ORR_CATALOG_MODULES, "mass_driver");
    while (!is_fully_armed(cockpit))
        if (!buy(cockpit, ORDER(ORR_FIT, .item = gun))) return;
    keep_an_escort(cockpit);
}

bool seek_overhaul(Cockpit *cockpit, const orr_arms *arms) {
    if (!arms->overhaul_price || arms->overhaul_price > cockpit->ship.credits) return false;
    EACH_OBJECT (object, cockpit)
        if (object->port && object->id != cockpit->ship.docked &&
            set_off(cockpit, ORR_DOCK, object))
            return true;
    return false;
}
