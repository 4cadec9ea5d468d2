// The order to fold.
#include "world/helm/fold.h"
#include "world/lookup/fold.h"
#include "world/lookup/map.h"
#include "world/lookup/ship.h"
#include "world/spec/topics.h"

static orr_status check_fold(const World *world, const Order *order) {
    const Ship *ship;
    uint32_t system;
    TRY(find_ordered_ship(world, order, &ship));
    TRY(find_system(world->galaxy, order->command->target, &system, order->error));
    TRY(check_drive(world, ship, order->result, order->error));
    TRY(ship_check_elsewhere(ship, system, order->error));
    const double excess =
        stars_apart(world->galaxy, ship->system, system) - world->rules->fold.range;
    if (excess <= 0) return ORR_OK;
    order->result->missing = (int64_t)ceil(excess * world->rules->space.scale);
    return REFUSE(order->error, ORR_BEYOND_FOLD_RANGE,
                  "system %lu is %lld px beyond the fold drive's range", system + 1UL,
                  (long long)order->result->missing);
}

static orr_status fold(World *world, const Order *order) {
    const Helm helm = helm_of(world, ordered_ship(world, order));
    fold_start(&helm, id_index(order->command->target, ID_SYSTEM));
    return ORR_OK;
}

const CommandSpec fold_commands[] = {
    {METHOD(ORR_FOLD, "fold", "Charges the fold drive, and folds to a star without a lane.",
            .module = MODULE_FOLD,
            .parameters = FIELDS(ARGUMENT("target", target, ID,
                                          "A system in range, visited or not.", .required = true),
                                 ACTING_SHIP)),
     .targets = TARGETS_IN_FOLD, .check = check_fold, .run = fold},
    END_OF_SPECS,
};
