#include "flight/ship.h"

int32_t ship_cargo(const Ship *ship) {
    int32_t units = 0;
    for (uint32_t good = 0; good < MAX_GOODS; good++) units += ship->cargo[good];
    return units;
}

int32_t ship_minerals(const Ship *ship, int64_t now) {
    (void)now;
    return ship->minerals;
}

void ship_add_minerals(Ship *ship, int64_t now, int32_t amount) {
    ship->minerals = ship_minerals(ship, now) + amount;
}
