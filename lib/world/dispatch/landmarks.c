#include "world/dispatch/landmarks.h"

#include "galaxy/bodies.h"
#include "intel/ways.h"
#include "world/spec/json_arguments.h"

#define NUMBER(member, most) FIELD(Landmark, #member, member, U32, "", .min = 1, .max = (most))
#define GOOD(member) FIELD(Landmark, #member, member, ITEM, "", .catalog = ORR_CATALOG_GOODS)

static const Method landmark_shape = {
    .name = "a place",
    .parameters =
        FIELDS(NUMBER(system, MAX_SYSTEMS), NUMBER(port, MAX_SITES), NUMBER(site, MAX_SITES),
               NUMBER(lane, MAX_GATES), NUMBER(gate, MAX_GATES), GOOD(producer), GOOD(consumer),
               NUMBER(trader, MAX_TRADERS), NUMBER(ship, MAX_PLAYERS))};

static orr_status check_landmark(const Rules *rules, const Landmark *mark, orr_error *error) {
    const int moving = !!mark->trader + !!mark->ship;
    const int fixed = !!mark->port + !!mark->site + !!mark->lane + !!mark->gate + !!mark->producer +
                      !!mark->consumer;
    if (moving + fixed > 1 || (moving && mark->system))
        return REFUSE(error, ORR_INVALID_ARGUMENT,
                      "a place takes a system and one of port, site, lane, gate, producer and "
                      "consumer, or else a trader or a ship alone");
    if (mark->system > (uint32_t)rules->galaxy.systems)
        return REFUSE(error, ORR_NOT_FOUND, "there is no system %lu: they run from 1 to %ld",
                      (unsigned long)mark->system, (long)rules->galaxy.systems);
    return ORR_OK;
}

orr_status landmark_read(const Rules *rules, const cJSON *object, Landmark *landmark,
                         orr_error *error) {
    *landmark = (Landmark){0};
    for (const cJSON *member = object->child; member; member = member->next) {
        const Field *named = field_named(landmark_shape.parameters, member->string);
        if (!named) return json_argument_refuse(&landmark_shape, member->string, NULL, error);
        Field field = *named;
        field.required = true; // which refuses a 0
        TRY(json_argument_read(rules, &field, member, landmark, error));
    }
    return check_landmark(rules, landmark, error);
}

static orr_status refuse_absent(uint32_t system, const char *what, uint32_t number, uint32_t count,
                                orr_error *error) {
    return REFUSE(error, ORR_NOT_FOUND, "system %lu has no %s %lu, as it has %lu", system + 1UL,
                  what, (unsigned long)number, (unsigned long)count);
}

static orr_status find_site(const Galaxy *galaxy, uint32_t system, const Landmark *mark, orr_id *id,
                            orr_error *error) {
    const uint32_t number = mark->port ? mark->port : mark->site;
    Layout layout;
    system_layout(galaxy, system, &layout);
    uint32_t count = 0;
    for (uint32_t site = 0; site < layout.site_count; site++) {
        *id = object_id(system, site);
        if ((mark->site || site_is_port(&layout.sites[site])) && ++count == number) return ORR_OK;
    }
    return refuse_absent(system, mark->port ? "port" : "site", number, count, error);
}

static orr_status find_lane_or_gate(const Galaxy *galaxy, uint32_t system, const Landmark *mark,
                                    orr_id *id, orr_error *error) {
    const uint32_t number = mark->lane ? mark->lane : mark->gate;
    const uint32_t count = galaxy_gate_count(galaxy, system);
    if (number > count)
        return refuse_absent(system, mark->lane ? "lane" : "gate", number, count, error);
    *id = mark->gate ? object_id(system, FIRST_GATE_SLOT + number - 1)
                     : lane_id(galaxy_links(galaxy, system)[number - 1].lane);
    return ORR_OK;
}

static LaneState open_lane(const void *context, uint32_t lane) {
    (void)context;
    (void)lane;
    return (LaneState){0};
}

static orr_id first_with_role(const Atlas *atlas, const Ways *ways, uint32_t good, Role role) {
    const Ports *ports = &atlas->ports;
    for (const Way *way = ways->items; way < ways->items + ways->count; way++)
        for (uint32_t port = ports->first[way->system]; port < ports->first[way->system + 1];
             port++)
            if (atlas->roles[(size_t)port * atlas->tariff.goods + good] == role)
                return port_id(ports, port);
    return 0;
}

// It goes by the roles and lanes that the galaxy began with, so that an entry which reopens a mine
// names the same port as the one that closed it.
static orr_status find_nearest(const World *world, uint32_t system, const Landmark *mark,
                               orr_id *id, orr_error *error) {
    enum { SEARCHED_SYSTEMS = 1024 };
    const uint32_t good = (mark->producer ? mark->producer : mark->consumer) - 1;
    const WayQuery query = {system, NO_INDEX, SEARCHED_SYSTEMS, {.read = open_lane}};
    Ways ways = {0};
    const bool searched = ways_find(&ways, world->galaxy, &query, &world->host.allocator);
    *id = searched ? first_with_role(world->economy->atlas, &ways, good,
                                     mark->producer ? ROLE_PRODUCER : ROLE_CONSUMER)
                   : 0;
    memory_release(&world->host.allocator, ways.items);
    if (!searched) return OUT_OF_MEMORY(error, "a search of the lanes");
    if (*id) return ORR_OK;
    return REFUSE(error, ORR_NOT_FOUND, "no port near system %lu %s %s", system + 1UL,
                  mark->producer ? "produces" : "consumes",
                  world->rules->goods.items[good].entry.key);
}

// A slot that is empty gives an id that the intervention refuses.
static orr_id trader_in_slot(const Traders *traders, uint32_t slot) {
    return slot < traders->slots ? trader_id(traders, slot) : id_pack(ID_TRADER, slot, 0);
}

orr_status landmark_find(const World *world, const Landmark *landmark, orr_id *id,
                         orr_error *error) {
    const uint32_t system = landmark->system ? landmark->system - 1 : world->galaxy->home;
    const bool by_role = landmark->producer || landmark->consumer;
    if ((by_role || landmark->trader) && !world->economy)
        return REFUSE(error, ORR_MODULE_OFF, "it needs the economy, which the rules switch off");
    if (by_role) return find_nearest(world, system, landmark, id, error);
    if (landmark->lane || landmark->gate)
        return find_lane_or_gate(world->galaxy, system, landmark, id, error);
    if (landmark->port || landmark->site)
        return find_site(world->galaxy, system, landmark, id, error);
    *id = landmark->trader ? trader_in_slot(&world->economy->traders, landmark->trader - 1)
          : landmark->ship ? flagship_id(landmark->ship - 1)
                           : system_id(system);
    return ORR_OK;
}
