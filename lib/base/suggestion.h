// What to tell somebody who gave a name that doesn't exist.
#ifndef ORRERY_BASE_SUGGESTION_H
#define ORRERY_BASE_SUGGESTION_H

#include <stddef.h>

// Start with (Suggestion){.given = ...}, and offer every name that does exist.
typedef struct Suggestion {
    const char *given;
    const char *nearest; // NULL while none is near enough to be what was meant
    size_t distance;
    char text[240];
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *name);
// Either `did you mean "x"?` or `the choices are x, y, z`. Call it once.
const char *suggestion_text(Suggestion *suggestion);

#endif
