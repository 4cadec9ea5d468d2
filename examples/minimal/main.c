// Makes a world from a seed, runs it for ten days, and prints what its traders did.
#include <orrery/inspect.h>
#include <orrery/orrery.h>

#include <inttypes.h>
#include <stdio.h>

static orr_status run(orr_world *world, orr_error *error) {
    orr_clock clock;
    orr_query query = {.size = sizeof query, .kind = ORR_VIEW_CLOCK};
    orr_status status = orr_world_view(world, 1, &query, &(orr_rows)ORR_ROW(&clock), error);
    if (status != ORR_OK) return status;

    for (int day = 1; day <= 10; day++) {
        status = orr_world_step(world, clock.ticks_per_day, NULL, error);
        if (status != ORR_OK) return status;

        orr_economy_stats economy;
        query.kind = ORR_INSPECT_ECONOMY;
        status = orr_world_inspect(world, &query, &(orr_rows)ORR_ROW(&economy), error);
        if (status != ORR_OK) return status;
        printf("day %2d: %4" PRIu64 " trips, price dispersion %.3f\n", day, economy.trips,
               economy.price_dispersion);
    }
    printf("state hash %016" PRIx64 "\n", orr_world_state_hash(world));
    return ORR_OK;
}

int main(int argc, char **argv) {
    const orr_world_desc desc = {.size = sizeof desc, .seed = argc > 1 ? argv[1] : "andromeda"};
    orr_world *world = NULL;
    orr_error error;
    orr_status status = orr_world_create(&desc, &world, &error);
    if (status == ORR_OK) status = run(world, &error);
    if (status != ORR_OK) fprintf(stderr, "%s\n", error.message);
    orr_world_free(world);
    return status == ORR_OK ? 0 : 1;
}
