#include "galaxy/capitals.h"

#include "base/id.h"
#include "galaxy/streams.h"
#include "geometry/vec.h"

#include <float.h>

NearestCapital nearest_capital(const Galaxy *galaxy, uint32_t system, uint32_t except) {
    const Vec2 place = star_place(galaxy, system);
    NearestCapital nearest = {NO_INDEX, DBL_MAX};
    for (uint32_t faction = 0; faction < galaxy->capitals.count; faction++) {
        const Vec2 gap = vec_sub(galaxy->capitals.places[faction], place);
        const double distance_squared = vec_dot(gap, gap);
        if (faction != except && distance_squared < nearest.distance_squared)
            nearest = (NearestCapital){faction, distance_squared};
    }
    return nearest;
}

uint32_t territory_of(const Galaxy *galaxy, uint32_t system) {
    return nearest_capital(galaxy, system, NO_INDEX).faction;
}

// Of several systems that are neither barren nor capitals, the farthest from the capitals so far.
static uint32_t choose_capital(const Galaxy *galaxy, uint32_t faction) {
    const IndexList *listed = &galaxy->rules->scenario.capitals;
    if (galaxy->authored && faction < listed->count) return listed->items[faction];
    Random random = random_stream(galaxy->key, STREAM_CAPITALS, faction);
    uint32_t best = NO_INDEX;
    double best_room = 0;
    for (int32_t i = 0; i < galaxy->rules->territory.capital_candidates; i++) {
        uint32_t system = random_below(&random, galaxy->system_count);
        double room = 0;
        for (uint32_t left = galaxy->system_count; left > 0 && room == 0; left--) {
            system = system + 1 < galaxy->system_count ? system + 1 : 0;
            if (!galaxy->barren[system])
                room = nearest_capital(galaxy, system, NO_INDEX).distance_squared;
        }
        if (room == 0) return NO_INDEX;
        if (room > best_room) {
            best = system;
            best_room = room;
        }
    }
    return best;
}

void place_capitals(Galaxy *galaxy) {
    Capitals *capitals = &galaxy->capitals;
    for (capitals->count = 0; capitals->count < galaxy->rules->factions.count; capitals->count++) {
        const uint32_t system = choose_capital(galaxy, capitals->count);
        if (system == NO_INDEX) return;
        capitals->systems[capitals->count] = system;
        capitals->places[capitals->count] = star_place(galaxy, system);
    }
}
