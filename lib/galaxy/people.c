#include "galaxy/people.h"

#include "base/id.h"
#include "galaxy/authored.h"
#include "galaxy/sites.h"
#include "galaxy/streams.h"

#include <math.h>

static uint32_t find_rival(const Galaxy *galaxy, uint32_t system, NearestCapital nearest) {
    const NearestCapital next = nearest_capital(galaxy, system, nearest.faction);
    const double lead = sqrt(next.distance_squared) - sqrt(nearest.distance_squared);
    return lead < galaxy->rules->territory.border_width ? next.faction : NO_INDEX;
}

void system_claim(const Galaxy *galaxy, uint32_t system, const Layout *layout, Claim *claim) {
    const TerritoryRules *rules = &galaxy->rules->territory;
    const NearestCapital nearest = nearest_capital(galaxy, system, NO_INDEX);
    const bool is_capital = nearest.distance_squared == 0;
    const double fading = rules->far_strength - rules->near_strength;
    *claim = (Claim){.territory = nearest.faction,
                     .rival = is_capital ? NO_INDEX : find_rival(galaxy, system, nearest),
                     .claimed = is_capital,
                     .strength = rules->near_strength + fading * galaxy_depth(galaxy, system)};
    const AuthoredSystem *listed = authored_sites(galaxy, system);
    Random random = system_stream(galaxy, STREAM_OWNERS, system);
    for (uint32_t i = 0; i < layout->site_count; i++) {
        const Site *site = &layout->sites[i];
        const bool owned = random_chance(&random, claim->strength);
        const bool lost = random_chance(&random, rules->rival_share) && claim->rival != NO_INDEX;
        uint32_t owner = lost ? claim->rival : claim->territory;
        if (!owned) owner = NO_INDEX;
        if (is_capital || site->kind == ORR_OBJECT_HOME) owner = claim->territory;
        if (listed && authored_site(listed, i)->owner != NO_INDEX)
            owner = authored_site(listed, i)->owner;
        claim->owners[i] = site->settlement == ORR_SETTLEMENT_NONE ? NO_INDEX : owner;
        claim->claimed |= claim->owners[i] != NO_INDEX;
    }
}

// Each order of magnitude in the range is as likely as the next.
static int64_t population_at(const SettlementKind *kind, double share) {
    const double fewest = (double)kind->min_population, most = (double)kind->max_population;
    const double people = floor(fewest * maths_exp(share * maths_log(most / fewest)) + 0.5);
    return (int64_t)CLAMP(people, fewest, most);
}

int64_t site_populations(const Galaxy *galaxy, uint32_t system, const Layout *layout,
                         int64_t populations[MAX_SITES]) {
    const SystemRules *rules = &galaxy->rules->systems;
    const AuthoredSystem *listed = authored_sites(galaxy, system);
    Random random = system_stream(galaxy, STREAM_POPULATIONS, system);
    int64_t total = 0;
    for (uint32_t i = 0; i < layout->site_count; i++) {
        const Site *site = &layout->sites[i];
        const double share = random_unit(&random);
        if (listed && authored_site(listed, i)->population)
            populations[i] = authored_site(listed, i)->population;
        else if (site->kind == ORR_OBJECT_HOME)
            populations[i] = rules->home.population;
        else if (site->settlement == ORR_SETTLEMENT_NONE)
            populations[i] = 0;
        else
            populations[i] =
                population_at(settlement_kind(&rules->settlements, site->settlement), share);
        total += populations[i];
    }
    return total;
}
