// Lists the commands that a player could give now, by trying candidates from what they know.
#ifndef ORRERY_WORLD_DISPATCH_LEGAL_H
#define ORRERY_WORLD_DISPATCH_LEGAL_H

#include "world/spec/spec.h"

// Emits an orr_command for each, of one kind or, for 0, of all.
orr_status world_legal(const World *world, uint32_t player, uint32_t kind, RowSink *rows,
                       orr_error *error);

#endif
