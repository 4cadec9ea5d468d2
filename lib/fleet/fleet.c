#include "fleet/fleet.h"

bool fleet_reserve(Fleet *fleet, const Allocator *allocator, uint32_t ships) {
    return table_reserve(&fleet->ships, allocator, ships) &&
           table_reserve(&fleet->dues, allocator, 2ULL * ships);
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
    while (fleet->dues.count < 2 * place) table_insert(&fleet->dues, fleet->dues.count);
    FleetShip *member = table_put(&fleet->ships, place);
    memset(member, 0, sizeof *member);
    member->place = place;
    member->ship.id = id;
    return member;
}

void fleet_set_due(Fleet *fleet, uint32_t place, int64_t tick) {
    FleetDue *nodes = fleet->dues.records;
    uint64_t turn = tick == INT64_MAX ? UINT64_MAX : (uint64_t)tick * MAX_SHIPS + place;
    for (size_t node = fleet->ships.count + place - 1; node > 1; node /= 2) {
        nodes[node] = turn;
        turn = MIN(turn, nodes[node ^ 1]);
    }
    fleet->due = turn == UINT64_MAX ? INT64_MAX : (int64_t)(turn / MAX_SHIPS);
    fleet->first = (uint32_t)(turn % MAX_SHIPS);
}
