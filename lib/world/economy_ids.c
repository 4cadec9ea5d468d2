#include "world/economy_ids.h"

#include <orrery/economy.h>

_Static_assert((int)ORR_ROLE_NEUTRAL == ROLE_NEUTRAL && (int)ORR_ROLE_PRODUCER == ROLE_PRODUCER &&
                   (int)ORR_ROLE_CONSUMER == ROLE_CONSUMER,
               "a Role is an orr_role");

const Choices role_choices =
    CHOICES(orr_role, {ORR_ROLE_NEUTRAL, "neutral"}, {ORR_ROLE_PRODUCER, "producer"},
            {ORR_ROLE_CONSUMER, "consumer"});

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
