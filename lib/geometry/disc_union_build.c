// Finds the boundary by cutting out of each rim what the other discs cover. Places on a rim are
// bearings: they grow with the angle, from 0 to 4 in a full turn, and need no trigonometry.
#include "geometry/disc_union.h"

#include <string.h>

#define FULL_TURN 4.0
// Where three rims meet in a point, rounding can leave a span this short, even deep in the union.
#define SLIVER 1e-11

typedef struct Span {
    double start, end;
} Span;

// What is still exposed of one rim, in order. Each other disc adds at most one span.
typedef struct Rim {
    uint32_t count;
    Span spans[MAX_UNION_DISCS];
} Rim;

static double bearing_of(Vec2 direction) {
    const double east = direction.x / (fabs(direction.x) + fabs(direction.y));
    return direction.y >= 0 ? 1 - east : 3 + east;
}

static Vec2 direction_of(double bearing) {
    if (bearing >= FULL_TURN) bearing -= FULL_TURN;
    const double east = bearing <= 2 ? 1 - bearing : bearing - 3, rest = 1 - fabs(east);
    return vec_unit((Vec2){east, bearing <= 2 ? rest : -rest});
}

static void cut(Rim *rim, double start, double end) {
    Span *spans = rim->spans;
    uint32_t first = 0;
    while (first < rim->count && spans[first].end <= start) first++;
    uint32_t past = first;
    while (past < rim->count && spans[past].start < end) past++;
    if (past == first || start == end) return;
    const Span before = {spans[first].start, start}, after = {end, spans[past - 1].end};
    const uint32_t keep_before = before.start < before.end, keep_after = after.start < after.end;
    const uint32_t next = first + keep_before + keep_after;
    if (next != past) memmove(spans + next, spans + past, (rim->count - past) * sizeof *spans);
    rim->count = rim->count - past + next;
    if (keep_before) spans[first] = before;
    if (keep_after) spans[next - 1] = after;
}

static void cut_between(Rim *rim, const Vec2 ends[2], Vec2 toward_cover) {
    const double start = bearing_of(ends[0]), end = bearing_of(ends[1]);
    const double covered = end - start + (end < start ? FULL_TURN : 0);
    // Rounding can swap the ends of a cover that is next to nothing, or next to everything.
    const bool minor = vec_dot(ends[0], toward_cover) > 0;
    if (minor && covered > 3) return;
    if (!minor && covered < 1) {
        rim->count = 0;
    } else if (start <= end) {
        cut(rim, start, end);
    } else {
        cut(rim, 0, end);
        cut(rim, start, FULL_TURN);
    }
}

static void expose(Rim *rim, const Disc *discs, uint32_t count, uint32_t index) {
    const Disc own = discs[index];
    rim->count = 1;
    rim->spans[0] = (Span){0, FULL_TURN};
    for (uint32_t i = 0; i < count && rim->count > 0; i++) {
        Vec2 ends[2];
        const Overlap overlap = disc_overlap(own, discs[i], ends);
        if (overlap == DISCS_CROSS)
            cut_between(rim, ends, vec_sub(discs[i].centre, own.centre));
        else if (overlap == DISCS_NESTED &&
                 (i < index ? own.radius <= discs[i].radius : own.radius < discs[i].radius))
            rim->count = 0;
    }
}

// Makes one span of the two that meet at bearing 0.
static void join_across_east(Rim *rim) {
    if (rim->count < 2 || rim->spans[0].start > 0) return;
    const Span last = rim->spans[rim->count - 1];
    if (last.end < FULL_TURN) return;
    rim->spans[0] = (Span){last.start, rim->spans[0].end + FULL_TURN};
    rim->count--;
}

DiscUnion union_build(const Disc *discs, uint32_t count, Arc *arcs) {
    Rim rim;
    uint32_t arc_count = 0;
    for (uint32_t disc = 0; disc < count; disc++) {
        expose(&rim, discs, count, disc);
        join_across_east(&rim);
        for (uint32_t i = 0; i < rim.count && arc_count < ARCS_PER_DISC * count; i++) {
            const Span span = rim.spans[i];
            if (span.end - span.start < SLIVER) continue;
            arcs[arc_count++] = (Arc){direction_of(span.start), direction_of(span.end), disc,
                                      span.end - span.start > FULL_TURN / 2};
        }
    }
    return (DiscUnion){discs, arcs, count, arc_count};
}
