#include "economy/roles.h"

#include "base/random.h"
#include "galaxy/authored.h"

#include <string.h>

// How much likelier than elsewhere a port is to produce a good, and less likely to consume it.
static double lean_of(const Good *good, const Port *port, enum orr_zone zone) {
    const double by_class =
        port->planet_class == NO_PLANET ? good->station_lean : good->sources[port->planet_class];
    return by_class + good->far_lean * ((int)zone - ORR_ZONE_MIDDLE);
}

static uint32_t rank_of(const double *aptitudes, uint32_t count, uint32_t good) {
    uint32_t rank = 0;
    for (uint32_t other = 0; other < good; other++) rank += aptitudes[other] >= aptitudes[good];
    for (uint32_t other = good + 1; other < count; other++)
        rank += aptitudes[other] > aptitudes[good];
    return rank;
}

static void draw_roles(const Ports *ports, uint32_t port, uint8_t *roles) {
    const Galaxy *galaxy = ports->galaxy;
    const Goods *goods = &galaxy->rules->goods;
    const Port *place = &ports->items[port];
    const enum orr_zone zone = zone_at_depth(galaxy_depth(galaxy, place->system));
    Random random = random_stream(galaxy->key, PURPOSE('r', 'o', 'l', 'e'), port_id(ports, port));

    // Shares that don't divide the goods evenly are rounded at random, so one good still has
    // producers and consumers.
    const RoleRules *rules = galaxy->rules->markets.roles;
    const uint32_t producing = (uint32_t)rules[ROLE_PRODUCER].share;
    const uint32_t not_consuming = producing + (uint32_t)rules[ROLE_NEUTRAL].share;
    const uint32_t shares = not_consuming + (uint32_t)rules[ROLE_CONSUMER].share;
    const uint32_t rounding = random_below(&random, shares);
    const uint32_t first_neutral = (goods->count * producing + rounding) / shares;
    const uint32_t first_consumed = (goods->count * not_consuming + rounding) / shares;

    double aptitudes[MAX_GOODS];
    for (uint32_t good = 0; good < goods->count; good++)
        aptitudes[good] = random_unit(&random) + lean_of(&goods->items[good], place, zone);
    for (uint32_t good = 0; good < goods->count; good++) {
        const uint32_t rank = rank_of(aptitudes, goods->count, good);
        const Role unless_produced = rank < first_consumed ? ROLE_NEUTRAL : ROLE_CONSUMER;
        roles[good] = (uint8_t)(rank < first_neutral ? ROLE_PRODUCER : unless_produced);
    }
}

void port_roles(const Ports *ports, uint32_t port, uint8_t *roles) {
    const Port *place = &ports->items[port];
    const AuthoredSystem *system = authored_sites(ports->galaxy, place->system);
    const AuthoredSite *site = system ? authored_site(system, place->site) : NULL;
    if (!site || site->produces.count + site->consumes.count == 0) {
        draw_roles(ports, port, roles);
        return;
    }
    memset(roles, ROLE_NEUTRAL, ports->galaxy->rules->goods.count);
    for (uint32_t i = 0; i < site->produces.count; i++)
        roles[site->produces.items[i]] = ROLE_PRODUCER;
    for (uint32_t i = 0; i < site->consumes.count; i++)
        roles[site->consumes.items[i]] = ROLE_CONSUMER;
}
