// One turn of one pilot.
#ifndef ORRERY_PILOTS_TURN_H
#define ORRERY_PILOTS_TURN_H

#include <orrery/pilots.h>

// The pilot's kind and player are real ones. Fills in `wake`, and can only run out of memory.
orr_status pilot_take_turn(orr_world *world, orr_pilot *pilot, orr_stop *wake);

void pilot_note_finish(orr_world *world, orr_pilot *pilot);

#endif
