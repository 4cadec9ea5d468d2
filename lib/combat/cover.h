// What stops shots in a system, and what warships fly round: planets, stations and a black hole.
#ifndef ORRERY_COMBAT_COVER_H
#define ORRERY_COMBAT_COVER_H

#include "galaxy/layout.h"
#include "galaxy/well.h"
#include "geometry/disc.h"

typedef struct Cover {
    Well well;
    uint32_t wall_count;
    Disc walls[MAX_SITES + 1];
} Cover;

void cover_survey(Cover *cover, const Galaxy *galaxy, uint32_t system, const Layout *layout);

// A place near `point` where a ship is clear of the walls, and within the system's bounds.
Vec2 cover_clear(const Cover *cover, const Rules *rules, Vec2 point);

#endif
