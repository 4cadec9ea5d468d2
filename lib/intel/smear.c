#include "intel/smear.h"

// NULL if the object is not a gate.
static const Link *link_of(const Galaxy *galaxy, orr_id object) {
    const uint32_t slot = id_detail(object);
    if (slot < FIRST_GATE_SLOT) return NULL;
    return &galaxy_links(galaxy, id_index(object, ID_OBJECT))[slot - FIRST_GATE_SLOT];
}

// Puts the stretch from `start` to `end`, cut to [0, 1], in one third of a lane.
static Smear in_third(uint32_t lane, uint32_t from, uint32_t to, int third, double start,
                      double end) {
    return (Smear){lane, from, to, (third + CLAMP(start, 0, 1)) / 3,
                   (third + CLAMP(end, 0, 1)) / 3};
}

Smear smear_of(const Galaxy *galaxy, const Part *part) {
    const uint32_t system = id_index(part->stage.from, ID_OBJECT);
    const Link *in = link_of(galaxy, part->stage.from), *out = link_of(galaxy, part->stage.to);
    if (in && id_index(part->stage.to, ID_OBJECT) != system)
        return in_third(in->lane, system, in->to, 1, part->start, part->end);
    // A leg from gate to gate passes the star half way.
    const double scale = in && out ? 2 : 1;
    const double start = part->start * scale, end = part->end * scale;
    if (in && (!out || start + end < 2)) return in_third(in->lane, in->to, system, 2, start, end);
    if (out) return in_third(out->lane, system, out->to, 0, start - (scale - 1), end - (scale - 1));
    return (Smear){NO_INDEX, system, system, 0, 0};
}
