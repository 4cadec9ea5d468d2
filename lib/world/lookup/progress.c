#include "world/lookup/progress.h"

#include "progress/research.h"
#include "world/lookup/map.h"
#include "world/state/ships.h"

uint32_t system_or_own(const World *world, uint32_t player, orr_id id) {
    return id ? id_index(id, ID_SYSTEM) : world->players.items[player].flagship.system;
}

orr_status find_visited(const World *world, uint32_t player, orr_id id, uint32_t *system,
                        orr_error *error) {
    if (id) TRY(find_system(world->galaxy, id, system, error));
    *system = system_or_own(world, player, id);
    if (has_visited(player_knowledge(world, player), *system)) return ORR_OK;
    return REFUSE(error, ORR_NOT_VISITED, "system %llu has not been visited",
                  (unsigned long long)id);
}

orr_status find_unknown_node(const World *world, uint32_t player, const Order *order,
                             uint32_t *system) {
    const ResearchRules *rules = &world->rules->research;
    const uint32_t node = order->command->item - 1;
    const char *label = rules->nodes.items[node].entry.label;
    if (order->command->target && !node_is_per_system(rules, node))
        return REFUSE(order->error, ORR_WRONG_TARGET,
                      "%s is researched once for all systems, so it takes none", label);
    TRY(find_visited(world, player, order->command->target, system, order->error));
    if (is_researched(player_knowledge(world, player), node, *system))
        return REFUSE(order->error, ORR_ALREADY_DONE, "%s is known already", label);
    return ORR_OK;
}

Yard yard_at_dock(const World *world, const Ship *ship) {
    Layout layout;
    system_layout(world->galaxy, ship->system, &layout);
    const bool at_planet = ship->docked < layout.planet_count;
    return (Yard){.system = ship->system,
                  .site = at_planet ? ship->docked : NO_INDEX,
                  .docked = at_planet,
                  .minerals = ship_minerals(ship, world->tick),
                  .credits = owner_of(world, ship)->credits};
}
