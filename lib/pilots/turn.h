// One turn of one pilot.
#ifndef ORRERY_PILOTS_TURN_H
#define ORRERY_PILOTS_TURN_H

#include <orrery/pilots.h>

// Has a step end at the events that call for a pilot's turn.
void pilot_add_cues(orr_stop *stop);

// The pilot's kind and player are real ones. `wait` gets the most ticks that it can be left alone
// for without a cue. It can only run out of memory.
orr_status pilot_take_turn(orr_world *world, orr_pilot *pilot, uint64_t *wait);

void pilot_note_finish(orr_world *world, orr_pilot *pilot);

#endif
