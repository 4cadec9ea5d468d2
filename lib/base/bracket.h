// The least and the greatest of some indices. It stands in for the set of them where that only
// spares a search, and usually has one member.
#ifndef ORRERY_BASE_BRACKET_H
#define ORRERY_BASE_BRACKET_H

#include "base/maths.h"

#include <stdbool.h>
#include <stdint.h>

// A zeroed one is empty.
typedef struct Bracket {
    uint32_t first, end;
} Bracket;

#define WHOLE_BRACKET ((Bracket){0, UINT32_MAX})

static inline void bracket_add(Bracket *bracket, uint32_t index) {
    bracket->first = bracket->end ? MIN(bracket->first, index) : index;
    bracket->end = MAX(bracket->end, index + 1);
}

static inline bool bracket_holds(Bracket bracket, uint32_t index) {
    return index >= bracket.first && index < bracket.end;
}

#endif
