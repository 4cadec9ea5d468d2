// What a player's ships can see of other ships now. Every view, command and event that could tell
// of a ship that isn't the player's own, or a trader, asks here.
#ifndef ORRERY_WORLD_PRESENCE_SIGHT_H
#define ORRERY_WORLD_PRESENCE_SIGHT_H

#include "world/state/world.h"

#include <orrery/clouds.h>

// Whether one of the player's ships has that spot in the range of its scanner.
bool sight_reaches(const World *world, uint32_t player, uint32_t system, Vec2 position);

// The same for the owner of a ship, and another ship in its system, which may be a trader.
bool ship_sees(const World *world, const Ship *ship, orr_id other, Vec2 position);
// The pack's leader if the ship's owner sees it, or else 0.
orr_id seen_leader(const World *world, const Pack *pack, const Ship *ship);

typedef struct Garrison {
    uint32_t system, ships;
} Garrison;

// All the systems where the player has ships, as a table whose records are in `room`.
Table find_garrisons(const World *world, uint32_t player, Garrison room[MAX_SHIPS]);

// One ship's scanner.
typedef struct Eye {
    orr_id ship;
    uint32_t system;
    uint32_t tiers; // orr_scan_tier flags
    Vec2 position;
    double range;
    bool moving;
} Eye;

// All of a player's. The first `keen` show more than a ship's identity.
typedef struct Sight {
    const World *world;
    uint32_t player;
    uint32_t count, keen;
    Eye eyes[MAX_SHIPS];
} Sight;

void sight_open(Sight *sight, const World *world, uint32_t player);

typedef void (*GlimpseReader)(void *context, const Glimpse *glimpse, const Eye *eye);

// Hands over each ship in sight, with an eye that sees it.
void sight_scan(const Sight *sight, GlimpseReader read, void *context);
// The same for other players' ships alone. Returns whether the next tick's scan might differ,
// though nothing had called for a sweep in between.
bool sight_scan_ships(const Sight *sight, GlimpseReader read, void *context);
// The same for the warships of one flashpoint. Returns the first tick at which a scan might differ.
int64_t sight_scan_warships(const World *world, uint32_t player, const Flashpoint *spot,
                            GlimpseReader read, void *context);

// The first tick at which a ship's own motion might bring a warship into its range, or out.
int64_t sight_first_crossing(const World *world, const Flashpoint *spot, const Ship *ship);
// Whether one is in its range now.
bool sight_has_warship(const World *world, const Flashpoint *spot, const Ship *ship);

// False unless the id is of a ship that sight_scan would hand over.
bool sight_glimpse(const Sight *sight, orr_id id, Glimpse *glimpse);

// A trader that is in sight. Its hold reads as it was loaded, and it has no modules to show.
void sight_trader(const Sight *sight, const orr_sighting *seen, Glimpse *glimpse);

#endif
