#include "probe.h"

#include <math.h>

// In px.
#define EDGE 8.0         // a probe ends this far inside the tethers
#define SHORTEST 100.0   // a shorter one isn't worth flying
#define UNTETHERED 1.0e5 // how far one goes where there are no tethers

typedef struct Way {
    double east, south;
} Way;

typedef struct Tethers {
    orr_tether items[MOST_OBJECTS];
    size_t count;
} Tethers;

// A unit vector that has the same bits on every platform, as libm's sine would not: a tiny turn,
// doubled again and again.
static Way way_of(double angle) {
    enum { DOUBLINGS = 10 };
    const double turn = angle / (1 << DOUBLINGS);
    Way way = {1 - turn * turn / 2, turn - turn * turn * turn / 6};
    for (int i = 0; i < DOUBLINGS; i++)
        way = (Way){way.east * way.east - way.south * way.south, 2 * way.east * way.south};
    return way;
}

static double dot(Way a, Way b) {
    return a.east * b.east + a.south * b.south;
}

// How far the ship can fly straight, from disc to overlapping disc.
static double free_run(const orr_ship *ship, const Tethers *tethers, Way way) {
    double run = tethers->count ? 0 : UNTETHERED;
    for (size_t pass = 0; pass < tethers->count; pass++) {
        const double before = run;
        for (const orr_tether *disc = tethers->items; disc < tethers->items + tethers->count;
             disc++) {
            const Way centre = {disc->x - ship->x, disc->y - ship->y};
            const double middle = dot(centre, way);
            const double squared =
                disc->radius * disc->radius - dot(centre, centre) + middle * middle;
            if (squared > 0 && middle - sqrt(squared) <= run + EDGE)
                run = fmax(run, middle + sqrt(squared));
        }
        if (run == before) break;
    }
    return run - EDGE;
}

bool probe_has_failed(const Cockpit *cockpit) {
    return just_happened(cockpit, EVENT(ARRIVED) | EVENT(UNREACHABLE));
}

// The least turn is quickest, and out of a gate it points at the gate's planet.
static size_t straightest(const orr_ship *ship, const orr_echo *echoes, size_t count) {
    const Way nose = way_of(ship->heading);
    size_t best = 0;
    for (size_t i = 1; i < count; i++)
        if (dot(way_of(echoes[i].bearing), nose) > dot(way_of(echoes[best].bearing), nose))
            best = i;
    return best;
}

static bool fly(Cockpit *cockpit, Way way, double distance) {
    const orr_ship *ship = &cockpit->ship;
    return distance > SHORTEST &&
           cockpit_try(cockpit, ORDER(ORR_FLY_TO, .x = ship->x + way.east * distance,
                                      .y = ship->y + way.south * distance));
}

// A bearing tells no distance, and a pilot can't recall which it has tried. So after a failure the
// dice choose, and no object in reach is passed over for good.
bool probe(Cockpit *cockpit) {
    const orr_ship *ship = &cockpit->ship;
    orr_echo echoes[MOST_OBJECTS];
    const size_t count = READ_ROWS(cockpit, echoes, ORR_VIEW_SCAN);
    if (count == 0) return false;
    Tethers tethers;
    tethers.count = READ_ROWS(cockpit, tethers.items, ORR_VIEW_TETHERS);
    const size_t first = probe_has_failed(cockpit) ? cockpit_roll(cockpit, count + 1)
                                                   : straightest(ship, echoes, count);
    for (size_t i = 0; i < count && first < count; i++) {
        const Way way = way_of(echoes[(first + i) % count].bearing);
        if (fly(cockpit, way, free_run(ship, &tethers, way))) return true;
    }
    // Bearings can all lead out, or to and fro along one chord, so at times look from elsewhere.
    for (int tries = 0; tries < 32; tries++) {
        const Way way = way_of(cockpit_roll(cockpit, 628) / 100.0);
        if (fly(cockpit, way, free_run(ship, &tethers, way))) return true;
    }
    return false;
}
