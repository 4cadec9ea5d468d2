#include "world/invariants.h"

#include "base/utf8.h"
#include "economy/state.h"
#include "world/life.h"
#include "world/player_invariants.h"
#include "world/presence/combat_audit.h"
#include "world/save.h"
#include "world/state/ships.h"
#include "world/state_parts.h"

#include <inttypes.h>

// ---- The economy

static orr_status check_stocks(const World *world, orr_error *error) {
    if (!world->economy) return ORR_OK;
    const Markets *markets = &world->economy->markets;
    for (uint32_t port = 0; port < markets->port_count; port++)
        for (uint32_t good = 0; good < markets->tariff->goods; good++) {
            const int32_t stock = *stock_of(market_shelves(markets, port), good);
            if (stock < 0 || stock > markets->tariff->curve.cap)
                return BROKEN(error, "a port's stock of %s is below 0 or past the cap",
                              world->rules->goods.items[good].entry.key);
        }
    return ORR_OK;
}

// `sums` starts zeroed, with a place for each port and good.
static bool pending_adds_up(const Economy *economy, int64_t *sums) {
    const Markets *markets = &economy->markets;
    const size_t goods = markets->tariff->goods;
    for (uint32_t slot = 0; slot < economy->traders.slots; slot++) {
        const Plan *plan = &economy->traders.items[slot].plan;
        if (!slot_is_vacant(&economy->traders, slot))
            sums[plan->destination * goods + plan->good] += plan->expected;
    }
    for (uint32_t port = 0; port < markets->port_count; port++)
        for (uint32_t good = 0; good < goods; good++)
            if (*pending_of(market_shelves(markets, port), good) != sums[port * goods + good])
                return false;
    return true;
}

static orr_status check_pending(const World *world, orr_error *error) {
    if (!world->economy) return ORR_OK;
    const Markets *markets = &world->economy->markets;
    const Allocator *allocator = &world->host.allocator;
    int64_t *sums = memory_take_zeroed(
        allocator, (uint64_t)markets->port_count * markets->tariff->goods, sizeof *sums);
    if (!sums) return OUT_OF_MEMORY(error, "the sums of cargo");
    const bool sound = pending_adds_up(world->economy, sums);
    memory_release(allocator, sums);
    return sound ? ORR_OK
                 : BROKEN(error, "the cargo that a port awaits is not the sum of the plans");
}

static orr_status check_traders(const World *world, orr_error *error) {
    if (!world->economy) return ORR_OK;
    const Traders *traders = &world->economy->traders;
    const int64_t step = world->tick / world->economy->atlas->timetable.ticks_per_step;
    for (uint32_t slot = 0; slot < traders->slots; slot++)
        if (!slot_is_vacant(traders, slot) &&
            (traders->dues[slot].step <= step || traders->items[slot].credits < 0))
            return BROKEN(error, "trader %" PRIu64 " is overdue or in debt",
                          trader_id(traders, slot));
    return ORR_OK;
}

// ---- Fights

static orr_status check_combat(const World *world, orr_error *error) {
    const char *fault = combat_fault(world);
    return fault ? BROKEN(error, "%s", fault) : ORR_OK;
}

// ---- All the rest, which loading validates

static orr_status check_reload(const World *world, orr_error *error) {
    uint64_t length;
    unsigned char *blob = world_save_copy(world, &world->host.allocator, &length);
    if (!blob) return OUT_OF_MEMORY(error, "a save");
    World *loaded = NULL;
    Host host = world->host;
    host.progress = NULL; // or a cancelled load would count as a broken invariant
    orr_status status = world_load(blob, length, &host, &loaded, error);
    if (status == ORR_OK && world_state_hash(loaded) != world_state_hash(world))
        status = BROKEN(error, "its save loads as another state");
    world_free(loaded);
    memory_release(&world->host.allocator, blob);
    return status;
}

// ---- The list

typedef struct Invariant {
    const char *name;
    orr_status (*of_world)(const World *world, orr_error *error);
    orr_status (*of_player)(const World *world, uint32_t player, orr_error *error);
    orr_status (*of_ship)(const World *world, const Ship *ship, orr_error *error);
} Invariant;

static const Invariant invariants[] = {
    {"stocks", .of_world = check_stocks},          {"pending_cargo", .of_world = check_pending},
    {"traders", .of_world = check_traders},        {"credits", .of_player = invariant_credits},
    {"holds", .of_ship = invariant_holds},         {"tethers", .of_ship = invariant_tethers},
    {"solids", .of_ship = invariant_solids},       {"ship", .of_ship = invariant_ship},
    {"progress", .of_player = invariant_progress}, {"combat", .of_world = check_combat},
    {"reload", .of_world = check_reload},
};

static orr_status try_on_player(const World *world, const Invariant *invariant, uint32_t player,
                                orr_error *cause) {
    if (invariant->of_player) return invariant->of_player(world, player, cause);
    EACH_SHIP (ship, &world->players.items[player]) TRY(invariant->of_ship(world, ship, cause));
    return ORR_OK;
}

// Leaves the number of the player that it fails for in `number`.
static orr_status try_invariant(const World *world, const Invariant *invariant, uint32_t *number,
                                orr_error *cause) {
    if (invariant->of_world) return invariant->of_world(world, cause);
    for (*number = 1; *number <= world->players.count; ++*number)
        TRY(try_on_player(world, invariant, *number - 1, cause));
    return ORR_OK;
}

orr_status world_verify(const World *world, bool quick, orr_verdict *verdict, orr_error *error) {
    *verdict = (orr_verdict){.ok = 1};
    for (size_t i = 0; i < COUNT_OF(invariants) && verdict->ok; i++) {
        if (quick && invariants[i].of_world == check_reload) continue;
        uint32_t player = 0;
        orr_error cause;
        const orr_status status = try_invariant(world, &invariants[i], &player, &cause);
        if (status == ORR_OUT_OF_MEMORY) return OUT_OF_MEMORY(error, "the invariants");
        if (status == ORR_OK) continue;
        *verdict = (orr_verdict){.player = player};
        COPY_TEXT(verdict->invariant, invariants[i].name);
        COPY_TEXT(verdict->message, cause.message);
    }
    return ORR_OK;
}
