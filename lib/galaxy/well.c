#include "galaxy/well.h"

#include "galaxy/authored.h"
#include "galaxy/looks.h"
#include "galaxy/streams.h"

Well system_well(const Galaxy *galaxy, uint32_t system) {
    const Rules *rules = galaxy->rules;
    const BlackHoleRules *holes = &rules->black_holes;
    if (!holes->enabled ||
        !rules->star_classes.items[system_suns(galaxy, system).star_class].black_hole)
        return (Well){0, 0};
    Random random = system_stream(galaxy, STREAM_HORIZONS, system);
    const double drawn = random_within(&random, holes->horizon);
    const AuthoredSystem *listed = authored_system(galaxy, system);
    const double horizon = listed && listed->horizon > 0
                               ? listed->horizon
                               : MIN(drawn, rules->systems.core_radius / holes->well);
    return (Well){horizon, horizon * holes->well};
}
