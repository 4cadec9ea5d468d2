#include "world/lookup/economy.h"

#include "galaxy/names.h"

orr_status find_port(const Economy *economy, orr_id id, uint32_t *port, orr_error *error) {
    *port = port_of_id(&economy->atlas->ports, id);
    if (*port != NO_INDEX) return ORR_OK;
    return REFUSE(error, ORR_NOT_FOUND, "%llu is not a port", (unsigned long long)id);
}

orr_status find_trader(const Economy *economy, orr_id id, uint32_t *slot, orr_error *error) {
    *slot = trader_of_id(&economy->traders, id);
    if (*slot != NO_INDEX) return ORR_OK;
    return REFUSE(error, ORR_NOT_FOUND, "%llu is not a living trader", (unsigned long long)id);
}

orr_status refuse_port(orr_id id, orr_error *error) {
    return REFUSE(error, ORR_NOT_FOUND, "%llu is not a known port", (unsigned long long)id);
}

orr_status find_party(const Galaxy *galaxy, orr_id id, Party *port, orr_error *error) {
    const uint32_t system = id_index(id, ID_OBJECT);
    if (system >= galaxy->system_count || id_detail(id) >= MAX_SITES) return refuse_port(id, error);
    *port = port_party(system, id_detail(id));
    return party_exists(galaxy, *port) ? ORR_OK : refuse_port(id, error);
}

uint32_t name_trader(const Economy *economy, orr_id trader, char *ship, char *pilot) {
    const uint64_t key = trader_key(economy->identity_key, trader);
    ship_name(economy->atlas->rules, key, ship);
    pilot_name(economy->atlas->rules, key, pilot);
    return trader_faction(economy->atlas->rules, key) + 1;
}
