#include "world/lookup/combat.h"

#include "flight/presence.h"
#include "world/lookup/sightings.h"
#include "world/presence/sight.h"

// Leaves `system` as it is if there is no such ship.
static orr_status locate(const View *view, orr_id id, Stranger *stranger, uint32_t *system) {
    const World *world = view->world;
    *stranger = (Stranger){combat_pack_of(&world->combat, id), .ship = ship_with_id(world, id)};
    if (stranger->pack) {
        *system = stranger->pack->system;
        stranger->position = stranger->pack->ships[warship_member(id)].position;
        stranger->sheltered = warship_is_folding(stranger->pack, warship_member(id));
    } else if (stranger->ship) {
        *system = ship_whereabouts(stranger->ship);
        stranger->position = ship_position(stranger->ship, world->tick);
        stranger->sheltered = ship_is_sheltered(stranger->ship);
    } else {
        TRY(find_sighting(view, id, &stranger->trader));
        if (stranger->trader.trader) *system = id_index(stranger->trader.from, ID_OBJECT);
        stranger->position = (Vec2){stranger->trader.x, stranger->trader.y};
        stranger->sheltered = stranger->trader.state != ORR_TRADER_FLYING;
    }
    return ORR_OK;
}

orr_status find_stranger(const World *world, const Ship *ship, orr_id id, Stranger *stranger,
                         orr_error *error) {
    const uint32_t player = ship_owner(ship);
    uint32_t system = NO_INDEX;
    TRY(locate(&(View){.world = world, .player = player, .error = error}, id, stranger, &system));
    if (stranger->ship && ship_owner(stranger->ship) == player)
        return REFUSE(error, ORR_WRONG_TARGET, "%llu is one of the player's own ships",
                      (unsigned long long)id);
    if (!stranger->trader.trader && !sight_reaches(world, player, system, stranger->position))
        return REFUSE(error, ORR_NOT_FOUND, "%llu is not a ship in sight", (unsigned long long)id);
    if (system == ship_whereabouts(ship)) return ORR_OK;
    return REFUSE(error, ORR_OTHER_SYSTEM, "%llu is in another system than the ship",
                  (unsigned long long)id);
}

orr_status find_parties(const World *world, const Order *order, const Ship **ship,
                        Stranger *stranger) {
    TRY(find_present_ship(world, order, ship));
    return find_stranger(world, *ship, order->command->target, stranger, order->error);
}
