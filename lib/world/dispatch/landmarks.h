// Names for ids that hold in any galaxy, such as {"system": 3, "port": 1}.
#ifndef ORRERY_WORLD_DISPATCH_LANDMARKS_H
#define ORRERY_WORLD_DISPATCH_LANDMARKS_H

#include "world/state/world.h"

// All count from 1, and are 0 when left out.
typedef struct Landmark {
    uint32_t system; // or else the home system
    uint32_t port, site, lane, gate;
    uint32_t producer, consumer; // goods
    uint32_t trader, ship;
} Landmark;

orr_status landmark_read(const Rules *rules, const cJSON *object, Landmark *landmark,
                         orr_error *error);
orr_status landmark_find(const World *world, const Landmark *landmark, orr_id *id,
                         orr_error *error);

#endif
