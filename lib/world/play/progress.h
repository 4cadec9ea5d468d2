// What flight and trade tell a player's progress, and ask of it. Players count from 0.
#ifndef ORRERY_WORLD_PLAY_PROGRESS_H
#define ORRERY_WORLD_PLAY_PROGRESS_H

#include "world/state/ships.h"

Career player_career(World *world, uint32_t player);

// Makes room for a player who knows that many systems to find one more, and to hear of `lanes`.
bool progress_make_room(Progress *progress, const Allocator *allocator, uint32_t systems,
                        const LaneLog *lanes);
// Comes before any tick or command that may add records, so that nothing below can fail.
bool progress_reserve(World *world, uint32_t player);
// Whether the route must be plotted again, which turns_mend_routes sees to.
static inline bool progress_awaits_route(const World *world, uint32_t player) {
    return world->players.items[player].progress.itinerary.stale;
}

// False for want of memory.
bool progress_plot_again(World *world, uint32_t player);
// For a new player, whose ship is at home and whose table of systems has room for one.
void progress_start(World *world, uint32_t player);

// A ship has moved in a straight line through its system, which has these bodies.
void progress_on_move(World *world, const Ship *ship, const Bodies *bodies, Vec2 from, Vec2 to);
// False if no move among these bodies gives progress_on_move anything to do.
bool progress_minds_moves(const World *world, const Ship *ship, const Bodies *bodies);
// A ship now stands in `system`, having come by `lane` or, with NO_INDEX, by other means.
void progress_on_arrival(World *world, const Ship *ship, uint32_t system, uint32_t lane);
// News comes to the flagship alone, but a fleet ship reports on the lanes of the system that it is
// in. Arriving and listening include this.
void progress_see_lanes(World *world, const Ship *ship);
// Does nothing to a player who has lost already.
void progress_lose(World *world, uint32_t player);
void progress_on_respawn(World *world, uint32_t player);
// The player hears whatever has reached their ship of changes to lanes.
void progress_listen(World *world, uint32_t player);

// The next tick at which progress_run_due has work, or INT64_MAX.
static inline int64_t progress_next_due(const World *world, uint32_t player) {
    const Progress *progress = &world->players.items[player].progress;
    const int64_t project = MIN(progress->research.finish, progress->build.finish);
    const int64_t route = progress->itinerary.stale ? world->tick + 1 : NEVER_DUE;
    return MIN(MIN(project, route), progress->next_news);
}

void progress_run_due(World *world, uint32_t player);
// Completes the objectives that are met.
void progress_review(World *world, uint32_t player);

// For a slot that is in use.
bool progress_knows(const World *world, uint32_t player, uint32_t system, uint32_t slot);
// Gives an object that is undiscovered the same refusal as one that doesn't exist. The host, as
// the player NO_INDEX, knows them all.
orr_status progress_find_body(const World *world, uint32_t player, orr_id id, Body *body,
                              orr_error *error);
// Without its modules. Research and builds improve the flagship alone.
ShipStats progress_ship_stats(const World *world, const Ship *ship);

// `goal` is an orr_route_goal. The check looks for the route, so it too can run out of memory.
orr_status progress_check_destination(const World *world, uint32_t player, uint32_t system,
                                      uint32_t goal, orr_error *error);
orr_status progress_set_destination(World *world, uint32_t player, uint32_t system, uint32_t goal,
                                    orr_error *error);
// The gate, counted from 0, that the route leaves the flagship's system by, or NO_INDEX without a
// route. It may be undiscovered, or lack its key.
uint32_t progress_next_gate(const World *world, uint32_t player);
// The same for the route that progress_set_destination would plot.
orr_status progress_first_gate(const World *world, uint32_t player, uint32_t system, uint32_t goal,
                               uint32_t *gate, orr_error *error);

void progress_walk_players(World *world, Codec *codec);

#endif
