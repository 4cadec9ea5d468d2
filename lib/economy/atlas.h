// Everything about an economy that follows from the galaxy and the rules. Clones share it.
#ifndef ORRERY_ECONOMY_ATLAS_H
#define ORRERY_ECONOMY_ATLAS_H

#include "economy/tariff.h"

// Where one system's survey is in the atlas's arrays.
typedef struct FiledSurvey {
    uint32_t first_route, first_batch;
    SurveyExtent extent;
} FiledSurvey;

typedef struct Atlas {
    References references;
    Allocator allocator;
    const Galaxy *galaxy;
    const Rules *rules;
    Timetable timetable;
    HazardOdds odds;
    Ports ports;
    uint8_t *roles; // by port, then good
    // Each system's survey with the lanes as generated, or NULL where few would ever be used.
    FiledSurvey *surveys;
    TradeRoute *routes;
    Prospects *prospects;
    uint32_t route_count, batch_count;
    Tariff tariff;
} Atlas;

// NULL for want of memory.
const Atlas *atlas_create(const Galaxy *galaxy, const Allocator *allocator);
const Atlas *atlas_share(const Atlas *atlas);
void atlas_release(const Atlas *shared);

static inline Survey atlas_survey(const Atlas *atlas, uint32_t system) {
    const FiledSurvey *filed = &atlas->surveys[system];
    return (Survey){&filed->extent, atlas->routes + filed->first_route,
                    atlas->prospects + filed->first_batch};
}

#endif
