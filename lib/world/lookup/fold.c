#include "world/lookup/fold.h"

#include "world/play/raids.h"
#include "world/state/ships.h"

bool has_drive(const World *world, const Ship *ship) {
    const uint32_t capability = world->rules->fold.capability;
    return capability == NO_INDEX || owner_of(world, ship)->progress.capabilities >> capability & 1;
}

orr_status check_drive(const World *world, const Ship *ship, orr_result *result, orr_error *error) {
    TRY(raid_check_aboard(world, ship, error));
    TRY(ship_check_mobile(ship, world->tick, error));
    if (!has_drive(world, ship))
        return REFUSE(error, ORR_NO_FOLD_DRIVE,
                      "the fold drive must be researched and built first");
    if (ship->fold.phase != FOLD_NONE)
        return REFUSE(error, ORR_FOLDING, "the drive is charging already; brake stops it");
    const double lack = world->rules->fold.energy - ship_capacitor(ship, world->tick);
    if (lack <= 0) return ORR_OK;
    result->missing = (int64_t)ceil(lack);
    return REFUSE(error, ORR_CAPACITOR_LOW, "the capacitor holds %lld too little for a fold",
                  (long long)result->missing);
}
