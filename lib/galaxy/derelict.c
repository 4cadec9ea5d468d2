#include "galaxy/derelict.h"

#include "galaxy/authored.h"
#include "galaxy/streams.h"

enum { REACHED_BY_LEVEL = 3, PLACES_TRIED = 256 };

static bool is_wanted(const Galaxy *galaxy, uint32_t system, Random *random) {
    const RaidRules *rules = &galaxy->rules->raids;
    const AuthoredSystem *listed = authored_system(galaxy, system);
    if (system == galaxy->home && rules->start_inside) return true;
    if (listed) return listed->derelict;
    return system != galaxy->home && random_chance(random, rules->derelicts.chance);
}

bool may_have_derelict(const Galaxy *galaxy, uint32_t system) {
    Random random = system_stream(galaxy, STREAM_DERELICTS, system);
    return galaxy->rules->raids.enabled && is_wanted(galaxy, system, &random);
}

// The farthest from its planet that leaves all of it, and a berth, inside the tether.
static double farthest(const Rules *rules) {
    const uint32_t level = (uint32_t)MIN(rules->tethers.levels, REACHED_BY_LEVEL);
    const double extent = rules->raids.derelicts.radius + rules->systems.clearance;
    return rules->tethers.enabled ? tether_radius(&rules->tethers, level) - extent : INFINITY;
}

void add_derelict(const Galaxy *galaxy, uint32_t system, uint32_t planet_count, Bodies *bodies) {
    const Rules *rules = galaxy->rules;
    if (!rules->raids.enabled || planet_count == 0) return;
    Random random = system_stream(galaxy, STREAM_DERELICTS, system);
    if (!is_wanted(galaxy, system, &random)) return;
    const DerelictRules *derelicts = &rules->raids.derelicts;
    const double limit = farthest(rules), most = CLAMP(limit, 0, derelicts->distance.max);
    for (int tried = 0; tried < PLACES_TRIED; tried++) {
        const uint32_t planet = random_below(&random, planet_count);
        const Vec2 bearing = maths_direction(TAU * random_unit(&random));
        const double distance = random_between(&random, MIN(derelicts->distance.min, most), most);
        const Vec2 place = vec_along(bodies->items[planet].position, bearing, distance);
        if (!vec_nearer(place, (Vec2){0, 0}, rules->systems.outer_radius) ||
            !bodies_leave_room(&rules->systems, bodies, place, derelicts->radius))
            continue;
        bodies->items[bodies->count++] =
            (Body){place, derelicts->radius, DERELICT_SLOT, planet, ORR_OBJECT_DERELICT};
        return;
    }
}
