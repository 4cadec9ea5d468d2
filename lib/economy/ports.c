#include "economy/ports.h"

#include "base/id.h"

#include <math.h>

typedef struct Stops {
    uint32_t count;
    Vec2 positions[MAX_STOPS];
    uint8_t numbers[MAX_STOPS];
} Stops;

static void add_stop(Stops *stops, Vec2 position, uint32_t number) {
    stops->positions[stops->count] = position;
    stops->numbers[stops->count++] = (uint8_t)number;
}

static void time_legs(const Rules *rules, const Stops *stops, Legs *legs) {
    for (uint32_t a = 0; a < stops->count; a++) {
        legs[a] = (Legs){{0}};
        for (uint32_t b = 0; b <= a; b++) {
            const double dx = stops->positions[a].x - stops->positions[b].x;
            const double dy = stops->positions[a].y - stops->positions[b].y;
            const uint8_t steps = (uint8_t)leg_steps(rules, sqrt(dx * dx + dy * dy));
            legs[a].to[stops->numbers[b]] = legs[b].to[stops->numbers[a]] = steps;
        }
    }
}

// There must be room for a full system.
static void add_system(Ports *ports, uint32_t system) {
    Layout layout;
    system_layout(ports->galaxy, system, &layout);
    Legs *legs = &ports->legs[ports->galaxy->first_link[system] + ports->count];
    Stops stops;
    stops.count = 0;
    for (uint32_t slot = 0; slot < layout.site_count; slot++) {
        const Site *site = &layout.sites[slot];
        if (!site_is_port(site)) continue;
        const uint8_t planet = site->kind == ORR_OBJECT_STATION ? NO_PLANET : site->planet_class;
        ports->items[ports->count++] = (Port){system, (uint8_t)slot, planet};
        add_stop(&stops, site->position, stops.count);
        ports->stops[system][slot] = (uint8_t)stops.count;
    }
    for (uint32_t gate = 0; gate < layout.gate_count; gate++)
        add_stop(&stops, layout.gates[gate].position, FIRST_GATE_STOP + gate);
    time_legs(ports->galaxy->rules, &stops, legs);
    ports->first[system + 1] = ports->count;
}

bool ports_build(Ports *ports, const Galaxy *galaxy, const Allocator *allocator) {
    *ports = (Ports){.galaxy = galaxy};
    ports->first = memory_take_zeroed(allocator, galaxy->system_count + 1, sizeof *ports->first);
    ports->stops = memory_take_zeroed(allocator, galaxy->system_count, sizeof *ports->stops);
    if (!ports->first || !ports->stops) return false;
    const uint64_t gates = galaxy->first_link[galaxy->system_count];
    const uint64_t likely_ports = 3 * (uint64_t)galaxy->system_count;
    uint32_t port_room = 0, leg_room = 0;
    for (uint32_t system = 0; system < galaxy->system_count; system++) {
        const uint64_t wanted = MAX(likely_ports, ports->count + MAX_SITES);
        if (!memory_reserve(allocator, &ports->items, &port_room, wanted, sizeof(Port)) ||
            !memory_reserve(allocator, &ports->legs, &leg_room, wanted + gates, sizeof(Legs)))
            return false;
        add_system(ports, system);
    }
    return true;
}

void ports_free(Ports *ports, const Allocator *allocator) {
    memory_release(allocator, ports->first);
    memory_release(allocator, ports->stops);
    memory_release(allocator, ports->items);
    memory_release(allocator, ports->legs);
}

orr_id port_id(const Ports *ports, uint32_t port) {
    return id_pack(ID_OBJECT, ports->items[port].system, ports->items[port].site);
}

uint32_t port_of_id(const Ports *ports, orr_id id) {
    const uint32_t system = id_index(id, ID_OBJECT);
    if (system >= ports->galaxy->system_count || id_detail(id) >= MAX_SITES) return NO_INDEX;
    const uint32_t stop = ports->stops[system][id_detail(id)];
    return stop ? ports->first[system] + stop - 1 : NO_INDEX;
}
