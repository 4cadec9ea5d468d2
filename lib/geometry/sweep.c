#include "geometry/sweep.h"

// A direction this close to a solid's tangent is the tangent, but for rounding.
#define GRAZE 1e-12

// A straight stretch of the step, and what ends it early.
typedef struct Leg {
    Vec2 end;
    double share; // of the length that was wanted
    bool blocked;
    Contact contact;
} Leg;

static const Disc *surface_of(const Space *space, const Contact *contact) {
    return (contact->boundary ? space->zones : space->solids) + contact->index;
}

static Leg run_leg(const Space *space, Vec2 from, Vec2 to, bool mind_zones) {
    const Vec2 direction = vec_unit(vec_sub(to, from));
    const double length = vec_distance(from, to);
    Contact contact = {.boundary = true};
    double open = length;
    if (mind_zones && space->zone_count > 0) {
        const Reach reach =
            discs_reach(space->zones, space->zone_count, SKIN, from, direction, length);
        open = MIN(reach.distance, length);
        contact.index = reach.disc;
    }
    for (uint32_t i = 0; i < space->solid_count; i++) {
        const Disc solid = disc_grown(space->solids[i], SKIN);
        double enter, leave;
        if (!disc_chord(solid, from, direction, &enter, &leave)) continue;
        if (enter >= open || enter + leave <= GRAZE * solid.radius) continue;
        open = MAX(enter, 0);
        contact = (Contact){.index = i};
    }
    if (open >= length) return (Leg){.end = to, .share = 1};
    const Vec2 end = vec_along(from, direction, open);
    const Disc surface = *surface_of(space, &contact);
    const Vec2 outward = disc_normal(surface, end);
    contact.point = vec_along(surface.centre, outward, surface.radius);
    contact.normal = contact.boundary ? outward : vec_scale(outward, -1);
    return (Leg){end, open / length, true, contact};
}

// A zone's tangent leaves it at once, so a slide along its rim follows a chord.
static Vec2 bend_into(Disc zone, Vec2 from, Vec2 to) {
    const double radius = MAX(zone.radius - SKIN, vec_distance(from, zone.centre) - SKIN);
    if (vec_nearer(to, zone.centre, radius)) return to;
    return vec_along(zone.centre, disc_normal(zone, to), radius);
}

static Vec2 slide(Vec2 velocity, Vec2 normal) {
    const double into = vec_dot(velocity, normal);
    if (into <= 0) return velocity;
    const Vec2 tangent = {-normal.y, normal.x};
    return vec_scale(tangent, vec_dot(velocity, tangent));
}

static bool same_surface(const Contact *a, const Contact *b) {
    return a->boundary == b->boundary && a->index == b->index;
}

static void note_contact(Sweep *sweep, Contact contact) {
    contact.speed = vec_dot(sweep->velocity, contact.normal);
    if (contact.speed <= 0) return;
    for (uint32_t i = 0; i < sweep->contact_count; i++)
        if (same_surface(&sweep->contacts[i], &contact)) return;
    sweep->contacts[sweep->contact_count++] = contact;
}

// Between two surfaces at once, the point slides along the second if the first lets it.
static Vec2 slide_in_wedge(Vec2 velocity, const Contact *first, const Contact *second) {
    const Vec2 slid = slide(velocity, second->normal);
    return vec_dot(slid, first->normal) > 0 ? (Vec2){0, 0} : slid;
}

void sweep_move(const Space *space, Vec2 position, Vec2 velocity, double seconds, Sweep *sweep) {
    sweep->position = position;
    sweep->velocity = velocity;
    sweep->contact_count = 0;
    Contact last = {0};
    Vec2 before_last = velocity;
    for (uint32_t i = 0; i < MAX_CONTACTS; i++) {
        const Vec2 from = sweep->position;
        Vec2 to = vec_along(from, sweep->velocity, seconds);
        if (to.x == from.x && to.y == from.y) return;
        if (last.boundary) to = bend_into(*surface_of(space, &last), from, to);
        const Leg leg = run_leg(space, from, to, !last.boundary);
        const bool bent = from.x != position.x || from.y != position.y;
        if (bent && !space_clear(space, position, leg.end, SKIN / 2)) return;
        sweep->position = leg.end;
        if (!leg.blocked) return;
        note_contact(sweep, leg.contact);
        const bool wedged =
            i > 0 && !same_surface(&last, &leg.contact) && vec_nearer(from, leg.end, SKIN);
        if (!wedged) before_last = sweep->velocity;
        sweep->velocity = wedged ? slide_in_wedge(before_last, &last, &leg.contact)
                                 : slide(before_last, leg.contact.normal);
        last = leg.contact;
        seconds *= 1 - leg.share;
    }
}
