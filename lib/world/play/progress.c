#include "world/play/progress.h"

#include "progress/builds.h"
#include "progress/discovery.h"
#include "progress/gains.h"
#include "progress/hearsay.h"
#include "progress/itinerary.h"
#include "progress/objectives.h"
#include "progress/research.h"
#include "progress/visits.h"
#include "progress/walk.h"
#include "world/state/ships.h"

static const Ship *flagship_of(const World *world, uint32_t player) {
    return &world->players.items[player].flagship;
}

Career player_career(World *world, uint32_t player) {
    Player *owner = &world->players.items[player];
    return (Career){&owner->progress, world->galaxy, world->tick,
                    &world->events,   player,        &owner->refit};
}

static void follow_route(World *world, uint32_t player) {
    const Career career = player_career(world, player);
    itinerary_follow(&career, flagship_of(world, player)->system);
}

bool progress_make_room(Progress *progress, const Allocator *allocator, uint32_t systems,
                        const LaneLog *lanes) {
    return table_reserve(&progress->systems, allocator, systems + 1U) &&
           hearsay_reserve(progress, allocator, lanes->count);
}

bool progress_reserve(World *world, uint32_t player) {
    Player *owner = &world->players.items[player];
    // Each of their ships may come to a new system.
    const uint32_t systems = owner->progress.systems.count + fleet_room(&owner->fleet);
    return progress_make_room(&owner->progress, &world->host.allocator, systems, &world->lanes);
}

bool progress_plot_again(World *world, uint32_t player) {
    const Career career = player_career(world, player);
    return itinerary_mend(&career, flagship_of(world, player)->system, &world->host.allocator);
}

void progress_start(World *world, uint32_t player) {
    Career career = player_career(world, player);
    Progress *progress = career.progress;
    career.events = NULL;
    progress->research = progress->build = NO_PROJECT;
    progress->itinerary.destination = NO_INDEX;
    // One who joins late catches up with the news on the next tick.
    progress->next_news = world->lanes.count ? world->tick + 1 : NEVER_DUE;
    visit_system(&career, world->galaxy->home);
    look_around(&career, world->galaxy->home, flagship_of(world, player)->position, 0);
    build_home(&career);
    progress_review(world, player);
}

void progress_on_move(World *world, const Ship *ship, const Bodies *bodies, Vec2 from, Vec2 to) {
    const Career career = player_career(world, ship_owner(ship));
    discover_along(&career, ship->system, bodies, from, to);
    if (world->rules->has_spot_objective) progress_review(world, career.player);
}

bool progress_minds_moves(const World *world, const Ship *ship, const Bodies *bodies) {
    const uint32_t found = known_slots(player_knowledge(world, ship_owner(ship)), ship->system);
    for (uint32_t i = 0; found != UINT32_MAX && i < bodies->count; i++)
        if (!(found >> bodies->items[i].slot & 1)) return true;
    return world->rules->has_spot_objective;
}

// Ships on standing orders plan their ways again by what is heard.
static bool hear_of_lanes(const World *world, const Career *career, uint32_t system) {
    const bool changed = hear_news(career, &world->lanes, system);
    *career->refit |= changed && world->players.items[career->player].fleet.ships.count > 0;
    return changed;
}

void progress_see_lanes(World *world, const Ship *ship) {
    const Career career = player_career(world, ship_owner(ship));
    if (!see_lanes(&career, &world->lanes, ship_whereabouts(ship))) return;
    *career.refit = true;
    if (ship_whereabouts(flagship_of(world, career.player)) != NO_INDEX)
        follow_route(world, career.player);
}

void progress_on_arrival(World *world, const Ship *ship, uint32_t system, uint32_t lane) {
    const Career career = player_career(world, ship_owner(ship));
    visit_system(&career, system);
    uint32_t slot = NO_INDEX;
    if (lane != NO_INDEX) {
        const uint32_t gate = galaxy_gate_of(world->galaxy, system, lane);
        SystemRecord *record = table_find(&career.progress->systems, system);
        record->travelled |= (uint8_t)(1U << gate);
        slot = FIRST_GATE_SLOT + gate;
    }
    look_around(&career, ship->system, ship->position, slot);
    if (is_flagship(ship)) {
        hear_of_lanes(world, &career, system);
        follow_route(world, career.player);
    } else {
        progress_see_lanes(world, ship);
    }
}

void progress_lose(World *world, uint32_t player) {
    const Career career = player_career(world, player);
    itinerary_clear(&career);
    if (career.progress->lost) return;
    career.progress->lost = true;
    career_tell(&career, (orr_event){.kind = ORR_EVENT_LOST});
}

void progress_on_respawn(World *world, uint32_t player) {
    world->players.items[player].progress.lost = false;
}

void progress_listen(World *world, uint32_t player) {
    const Career career = player_career(world, player);
    if (hear_of_lanes(world, &career, ship_whereabouts(flagship_of(world, player))))
        follow_route(world, player);
    EACH_SHIP (ship, &world->players.items[player])
        if (!is_flagship(ship)) progress_see_lanes(world, ship);
}

void progress_run_due(World *world, uint32_t player) {
    const Career career = player_career(world, player);
    research_run_due(&career);
    build_run_due(&career);
    if (career.progress->next_news <= world->tick) progress_listen(world, player);
}

void progress_review(World *world, uint32_t player) {
    const Career career = player_career(world, player);
    objectives_review(&career, flagship_of(world, player), world->players.items[player].credits);
}

bool progress_knows(const World *world, uint32_t player, uint32_t system, uint32_t slot) {
    return knows_slot(player_knowledge(world, player), system, slot);
}

orr_status progress_find_body(const World *world, uint32_t player, orr_id id, Body *body,
                              orr_error *error) {
    const uint32_t system = id_index(id, ID_OBJECT), slot = id_detail(id);
    Bodies bodies;
    bodies.count = 0;
    if (system < world->galaxy->system_count &&
        (player == NO_INDEX || progress_knows(world, player, system, slot)))
        find_bodies(world->galaxy, system, &bodies);
    for (uint32_t i = 0; i < bodies.count; i++) {
        *body = bodies.items[i];
        if (body->slot == slot) return ORR_OK;
    }
    return REFUSE(error, ORR_NOT_FOUND, "%llu is not a known object", (unsigned long long)id);
}

ShipStats progress_ship_stats(const World *world, const Ship *ship) {
    if (!is_flagship(ship)) return template_of(world->rules, ship->fitting.model)->stats;
    const Outfit outfit = outfit_of(player_knowledge(world, ship_owner(ship)));
    return outfit_stats(&outfit);
}

orr_status progress_first_gate(const World *world, uint32_t player, uint32_t system, uint32_t goal,
                               uint32_t *gate, orr_error *error) {
    const Ship *ship = flagship_of(world, player);
    TRY(ship_check_present(ship, error));
    TRY(ship_check_elsewhere(ship, system, error));
    Route route;
    TRY(itinerary_find(player_knowledge(world, player), ship->system, system, goal,
                       &world->host.allocator, &route, error));
    *gate = galaxy_gate_of(world->galaxy, ship->system, route.hops[1].lane);
    memory_release(&world->host.allocator, route.hops);
    return ORR_OK;
}

orr_status progress_check_destination(const World *world, uint32_t player, uint32_t system,
                                      uint32_t goal, orr_error *error) {
    uint32_t gate;
    return progress_first_gate(world, player, system, goal, &gate, error);
}

orr_status progress_set_destination(World *world, uint32_t player, uint32_t system, uint32_t goal,
                                    orr_error *error) {
    const Career career = player_career(world, player);
    return itinerary_plot(&career, flagship_of(world, player)->system, system, goal,
                          &world->host.allocator, error);
}

uint32_t progress_next_gate(const World *world, uint32_t player) {
    const uint32_t lane = itinerary_lane(&world->players.items[player].progress.itinerary, 0);
    return galaxy_gate_of(world->galaxy, flagship_of(world, player)->system, lane);
}

void progress_walk_players(World *world, Codec *codec) {
    for (uint32_t player = 0; player < world->players.count && codec_ok(codec); player++) {
        Progress *progress = &world->players.items[player].progress;
        progress_walk(progress, world->galaxy, world->tick, &world->host.allocator, codec);
        if (codec_reading(codec))
            codec_require(codec, hearsay_fits_log(progress, &world->lanes),
                          "a player has heard of a change that never was");
    }
}
