#include "world/lookup/sightings.h"

#include "base/sort.h"
#include "economy/watching.h"
#include "world/lookup/economy.h"
#include "world/state/ships.h"

static Vec2 position_of(const Layout *layout, orr_id object) {
    const uint32_t slot = id_detail(object);
    return slot < FIRST_GATE_SLOT ? layout->sites[slot].position
                                  : layout->gates[slot - FIRST_GATE_SLOT].position;
}

static orr_sighting sighting_of(const View *view, const Layout *layout, uint32_t slot,
                                const Whereabouts *at) {
    const Economy *economy = view->world->economy;
    const Trader *trader = &economy->traders.items[slot];
    const Vec2 from = position_of(layout, at->stage.from), to = position_of(layout, at->stage.to);
    const double seconds = (double)tick_of_step(&economy->atlas->timetable, at->stint.steps) /
                           view->world->rules->clock.ticks_per_second;
    orr_sighting row = {.trader = trader_id(&economy->traders, slot),
                        .from = at->stage.from,
                        .to = at->stage.to,
                        .progress = at->progress,
                        .trip = trader->trip,
                        .state = at->stage.state,
                        .x = from.x + (to.x - from.x) * at->progress,
                        .y = from.y + (to.y - from.y) * at->progress,
                        .vx = (to.x - from.x) / seconds,
                        .vy = (to.y - from.y) / seconds,
                        .group = trader->plan.group + 1U};
    row.faction = name_trader(economy, row.trader, row.name, row.pilot);
    return row;
}

static orr_status read_sightings(const View *view, Surveyor *surveyor, uint32_t system,
                                 SightingReader read, void *context) {
    const Economy *economy = view->world->economy;
    const uint32_t count = traders_near(economy, &surveyor->earshot, system, NULL);
    uint64_t *slots = memory_take(&view->world->host.allocator, count, sizeof *slots);
    if (!slots) return OUT_OF_MEMORY(view->error, "the traders in range");
    traders_near(economy, &surveyor->earshot, system, slots);
    sort_ascending(slots, count);
    Layout layout;
    system_layout(view->world->galaxy, system, &layout);
    for (uint32_t i = 0; i < count; i++) {
        const Whereabouts at =
            locate_trader(economy, surveyor, (uint32_t)slots[i], view->world->tick);
        if (at.system != system) continue;
        const orr_sighting sighting = sighting_of(view, &layout, (uint32_t)slots[i], &at);
        read(view, &sighting, context);
    }
    memory_release(&view->world->host.allocator, slots);
    return ORR_OK;
}

orr_status each_sighting(const View *view, uint32_t system, SightingReader read, void *context) {
    const World *world = view->world;
    Surveyor *surveyor = surveyor_take(world->economy, &world->host.allocator);
    if (!surveyor) return OUT_OF_MEMORY(view->error, "reading plans");
    const orr_status status = read_sightings(view, surveyor, system, read, context);
    memory_release(&world->host.allocator, surveyor);
    return status;
}

orr_status find_whereabouts(const View *view, uint32_t slot, Whereabouts *at) {
    const World *world = view->world;
    Surveyor *surveyor = surveyor_take(world->economy, &world->host.allocator);
    if (!surveyor) return OUT_OF_MEMORY(view->error, "reading a plan");
    *at = locate_trader(world->economy, surveyor, slot, world->tick);
    memory_release(&world->host.allocator, surveyor);
    return ORR_OK;
}

orr_status find_sighting(const View *view, orr_id trader, orr_sighting *sighting) {
    const World *world = view->world;
    *sighting = (orr_sighting){0};
    const uint32_t slot =
        world->economy ? trader_of_id(&world->economy->traders, trader) : NO_INDEX;
    if (slot == NO_INDEX) return ORR_OK;
    Whereabouts at;
    TRY(find_whereabouts(view, slot, &at));
    if (!is_present(world, view->player, at.system)) return ORR_OK;
    Layout layout;
    system_layout(world->galaxy, at.system, &layout);
    *sighting = sighting_of(view, &layout, slot, &at);
    return ORR_OK;
}
