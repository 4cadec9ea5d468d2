// The immutable table of ports, and of the flights between them and the gates.
#ifndef ORRERY_ECONOMY_PORTS_H
#define ORRERY_ECONOMY_PORTS_H

#include "economy/timetable.h"
#include "galaxy/layout.h"

// A stop is somewhere that a leg starts or ends. A system's ports are its stops from 0, and its
// gates are its stops from FIRST_GATE_STOP.
enum { FIRST_GATE_STOP = MAX_SITES, MAX_STOPS = FIRST_GATE_STOP + MAX_GATES };

typedef struct Port {
    uint32_t system;
    uint8_t site;
    uint8_t planet_class; // or NO_PLANET
} Port;

enum { NO_PLANET = UINT8_MAX };

// The steps from one stop to each of the others.
typedef struct Legs {
    uint8_t to[MAX_STOPS];
} Legs;

typedef struct Ports {
    const Galaxy *galaxy;
    uint32_t count;
    uint32_t *first;             // for each system, and one more
    uint8_t (*stops)[MAX_SITES]; // for each system and site: its stop plus 1, or 0 unless a port
    Port *items;
    Legs *legs; // for each system, a row for each port and then for each gate
} Ports;

bool ports_build(Ports *ports, const Galaxy *galaxy, const Allocator *allocator);
void ports_free(Ports *ports, const Allocator *allocator);

orr_id port_id(const Ports *ports, uint32_t port);
// NO_INDEX unless the id is a port's.
uint32_t port_of_id(const Ports *ports, orr_id id);

static inline uint32_t port_stop(const Ports *ports, uint32_t system, uint32_t port) {
    return port - ports->first[system];
}

static inline const Legs *legs_from_port(const Ports *ports, uint32_t system, uint32_t port) {
    return &ports->legs[ports->galaxy->first_link[system] + port];
}

static inline const Legs *legs_from_gate(const Ports *ports, uint32_t system, uint32_t gate) {
    return &ports->legs[ports->galaxy->first_link[system] + ports->first[system + 1] + gate];
}

#endif
