// The functions of measures.h.
#include "api/host.h"
#include "economy/state.h"

orr_status orr_world_set_meters(orr_world *world, uint32_t meters, orr_error *error) {
    REQUIRE(world, error);
    TRY(flags_check(meters, ORR_METER_FLOWS | ORR_METER_TRADES, error));
    Economy *economy = world->economy;
    if (economy && !meter_set(&economy->meter, meters, economy->atlas, &economy->allocator))
        return OUT_OF_MEMORY(error, "the meters");
    return ORR_OK;
}

void orr_world_clear_trades(orr_world *world) {
    if (world && world->economy) world->economy->meter.deal_count = 0;
}
