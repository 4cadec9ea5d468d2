#include "fleet/fleet.h"

bool fleet_reserve(Fleet *fleet, const Allocator *allocator, uint32_t ships) {
    return table_reserve(&fleet->ships, allocator, ships) &&
           table_reserve(&fleet->dues, allocator, ships);
}

orr_id fleet_next_id(const Fleet *fleet, uint32_t player, uint32_t most) {
    for (uint32_t place = 1; place <= fleet->ships.count; place++) {
        const Ship *ship = &fleet_ship(fleet, place)->ship;
        const uint32_t heir = id_detail(ship->id) + MAX_SHIPS;
        if (ship->state == ORR_SHIP_DESTROYED && heir <= ID_DETAIL_MASK)
            return id_pack(ID_SHIP, player, heir);
    }
    return fleet->ships.count < most ? id_pack(ID_SHIP, player, fleet->ships.count + 1) : 0;
}

FleetShip *fleet_add(Fleet *fleet, orr_id id) {
    const uint32_t place = id_detail(id) % MAX_SHIPS;
    table_put(&fleet->dues, place);
    FleetShip *member = table_put(&fleet->ships, place);
    memset(member, 0, sizeof *member);
    member->place = place;
    member->ship.id = id;
    return member;
}

void fleet_find_first_due(Fleet *fleet) {
    int64_t first = INT64_MAX;
    for (uint32_t place = 1; place <= fleet->dues.count; place++)
        first = MIN(first, *fleet_due(fleet, place));
    fleet->due = first;
}
