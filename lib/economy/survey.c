#include "economy/survey.h"

void surveyor_init(Surveyor *surveyor, const Ports *ports, const Timetable *timetable) {
    surveyor->ports = ports;
    surveyor->timetable = timetable;
    surveyor->odds = hazard_odds(&ports->galaxy->rules->hazards);
}

// A closure stops plans at once, but a lane that reopens is used only where that has been heard.
static LaneState lane_for_planning(const Surveyor *surveyor, uint32_t lane) {
    const Galaxy *galaxy = surveyor->ports->galaxy;
    if (!surveyor->lanes) return lane_as_generated(galaxy, lane);
    LaneState state = lane_state_at(surveyor->lanes, galaxy, lane, surveyor->tick);
    state.closures |=
        earshot_lane(&surveyor->earshot, galaxy, surveyor->lanes, lane, surveyor->tick).closures;
    return state;
}

static bool passes_through(const TradeRoute *routes, uint32_t route, uint32_t system) {
    for (; route; route = routes[route].shorter)
        if (routes[route].system == system) return true;
    return routes[0].system == system;
}

static TradeRoute extended(const Surveyor *surveyor, uint32_t shorter, uint32_t gate,
                           uint16_t danger) {
    const Ports *ports = surveyor->ports;
    const TradeRoute *start = &surveyor->routes[shorter];
    const Link link = galaxy_links(ports->galaxy, start->system)[gate];
    const Step between_gates =
        shorter
            ? legs_from_gate(ports, start->system, start->entry_gate)->to[FIRST_GATE_STOP + gate]
            : 0;
    return (TradeRoute){
        .system = link.to,
        .chance = (float)(start->chance * hazard_safe_chance(&surveyor->odds, danger)),
        .danger = start->danger + danger,
        .last_danger = danger,
        .steps = (uint16_t)(start->steps + between_gates + surveyor->timetable->lane),
        .shorter = (uint16_t)shorter,
        .lanes = (uint8_t)(start->lanes + 1),
        .first_gate = shorter ? start->first_gate : (uint8_t)gate,
        .exit_gate = (uint8_t)gate,
        .entry_gate = (uint8_t)galaxy_gate_of(ports->galaxy, link.to, link.lane),
    };
}

// The link that should point to one more route to `system`, or NULL if there is no room for it.
static uint16_t *next_route_link(Surveyor *surveyor, uint32_t system) {
    uint32_t place = 0;
    while (place < surveyor->system_count && surveyor->systems[place] != system) place++;
    if (place == MAX_SURVEYED_SYSTEMS) return NULL;
    if (place == surveyor->system_count) {
        surveyor->systems[surveyor->system_count++] = system;
        return &surveyor->first_routes[place];
    }
    uint16_t *link = &surveyor->first_routes[place];
    uint32_t known = 0;
    for (; *link; known++) link = &surveyor->routes[*link].alternative;
    return known < MAX_ROUTES ? link : NULL;
}

static void extend_by_every_gate(Surveyor *surveyor, uint32_t route) {
    const Galaxy *galaxy = surveyor->ports->galaxy;
    const uint32_t system = surveyor->routes[route].system;
    const Link *links = galaxy_links(galaxy, system);
    for (uint32_t gate = 0; gate < galaxy_gate_count(galaxy, system); gate++) {
        if (passes_through(surveyor->routes, surveyor->routes[route].shorter, links[gate].to))
            continue;
        const LaneState lane = lane_for_planning(surveyor, links[gate].lane);
        if (lane.closures & ORR_CLOSED_TO_SHIPS) {
            surveyor->met_closure = true;
            continue;
        }
        uint16_t *link = next_route_link(surveyor, links[gate].to);
        if (!link) continue;
        *link = (uint16_t)surveyor->route_count;
        surveyor->routes[surveyor->route_count++] = extended(surveyor, route, gate, lane.danger);
    }
}

// Breadth first, so each system gets the routes with the fewest lanes.
static void find_routes(Surveyor *surveyor, uint32_t system) {
    surveyor->routes[0] = (TradeRoute){.system = system, .chance = 1};
    surveyor->systems[0] = system;
    surveyor->first_routes[0] = 0;
    surveyor->met_closure = false;
    surveyor->route_count = surveyor->system_count = 1;
    for (uint32_t route = 0; route < surveyor->route_count; route++)
        if (surveyor->routes[route].lanes < surveyor->timetable->range)
            extend_by_every_gate(surveyor, route);
}

static void add_prospects(Surveyor *surveyor, uint16_t first_route) {
    const Ports *ports = surveyor->ports;
    const TradeRoute *route = &surveyor->routes[first_route];
    const uint32_t system = route->system;
    const bool listened = surveyor->lanes || surveyor->met_closure;
    const uint32_t hops = listened ? earshot_hops(&surveyor->earshot, system) : route->lanes;
    const bool heard = hops != OUT_OF_EARSHOT;
    const Legs *last_legs = legs_from_gate(ports, system, route->entry_gate);
    for (uint32_t port = ports->first[system]; port < ports->first[system + 1]; port++) {
        Prospects *batch = &surveyor->prospects[surveyor->prospect_count / BATCH];
        const uint32_t at = surveyor->prospect_count++ % BATCH;
        const uint32_t stop = port_stop(ports, system, port);
        const Step onward = first_route ? route->steps + last_legs->to[stop] : 0;
        if (at == 0) memset(batch, 0, sizeof *batch);
        batch->port[at] = port;
        batch->chance[at] = heard ? route->chance : 0;
        batch->steps[at] = (uint16_t)(surveyor->timetable->dock + onward);
        batch->route[at] = first_route;
        batch->via[at] =
            (uint8_t)(first_route ? FIRST_GATE_STOP + (uint32_t)route->first_gate : stop);
        batch->hops[at] = heard ? (uint8_t)hops : 0;
    }
    if (heard) surveyor->extent.most_hops = MAX(surveyor->extent.most_hops, (uint16_t)hops);
}

static void list_prospects(Surveyor *surveyor) {
    surveyor->prospect_count = 0;
    surveyor->extent.most_hops = 0;
    uint32_t place = 0;
    for (uint32_t lanes = 0; lanes <= MAX_RANGE; lanes++) {
        while (place < surveyor->system_count &&
               surveyor->routes[surveyor->first_routes[place]].lanes == lanes)
            add_prospects(surveyor, surveyor->first_routes[place++]);
        surveyor->extent.within[lanes] = (uint16_t)surveyor->prospect_count;
    }
}

// Unless news is cut off somewhere, none from a port in range comes by a longer way than a ship.
static void listen_around(Surveyor *surveyor, uint32_t system) {
    const Galaxy *galaxy = surveyor->ports->galaxy;
    Earshot *earshot = &surveyor->earshot;
    const int64_t tick = surveyor->tick;
    earshot_find(earshot, galaxy, surveyor->lanes, system, tick, surveyor->timetable->range);
    if (earshot->blocked)
        earshot_find(earshot, galaxy, surveyor->lanes, system, tick,
                     (uint32_t)galaxy->rules->news.reach);
}

Survey survey_make(Surveyor *surveyor, uint32_t system, const LaneLog *lanes, int64_t tick) {
    surveyor->lanes = lanes;
    surveyor->tick = tick;
    if (lanes) listen_around(surveyor, system);
    find_routes(surveyor, system);
    if (!lanes && surveyor->met_closure) // news passes dead gates, and so has the shorter way
        earshot_find(&surveyor->earshot, surveyor->ports->galaxy, &(LaneLog){0}, system, tick,
                     surveyor->timetable->range);
    list_prospects(surveyor);
    return (Survey){&surveyor->extent, surveyor->routes, surveyor->prospects};
}

uint32_t prospect_of_port(const Survey *survey, uint32_t count, uint32_t port) {
    uint32_t prospect = 0;
    while (prospect < count && prospect_port(survey, prospect) != port) prospect++;
    return prospect;
}
