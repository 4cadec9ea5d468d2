// All that the API shows of a player's ship.
#ifndef ORRERY_WORLD_VIEWS_SHIP_ROW_H
#define ORRERY_WORLD_VIEWS_SHIP_ROW_H

#include "world/spec/spec.h"

extern const RowType ship_row;

void emit_ship_row(const View *view, const Ship *ship);

#endif
