// Moves a point through a space for one step, sliding along whatever it meets.
#ifndef ORRERY_GEOMETRY_SWEEP_H
#define ORRERY_GEOMETRY_SWEEP_H

#include "geometry/space.h"

enum { MAX_CONTACTS = 4 };

typedef struct Contact {
    Vec2 point;     // on the surface
    Vec2 normal;    // a unit vector into what blocks: out of the zone, or toward a solid's centre
    double speed;   // along the normal, as it struck
    uint32_t index; // of the zone or the solid
    bool boundary;  // true for a zone's rim, false for a solid
} Contact;

typedef struct Sweep {
    Vec2 position, velocity;
    uint32_t contact_count;
    Contact contacts[MAX_CONTACTS]; // in the order met, each surface once
} Sweep;

// At a contact the point loses the part of its velocity along the normal, and slides for the rest
// of the step as far as the straight line from `position` to its end stays allowed. A point that
// starts inside a solid or outside the zones can move back, but no further astray.
void sweep_move(const Space *space, Vec2 position, Vec2 velocity, double seconds, Sweep *sweep);

#endif
