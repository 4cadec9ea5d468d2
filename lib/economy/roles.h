// Which goods each port produces and consumes, as generated.
#ifndef ORRERY_ECONOMY_ROLES_H
#define ORRERY_ECONOMY_ROLES_H

#include "economy/ports.h"

// Fills in a Role for each good.
void port_roles(const Ports *ports, uint32_t port, uint8_t *roles);

#endif
