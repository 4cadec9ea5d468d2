#include "galaxy/stats.h"

#include "base/codec.h"

static uint64_t roster_hash(const Galaxy *galaxy) {
    Codec codec;
    codec_start_hashing(&codec);
    double field[] = {galaxy->width, galaxy->height, galaxy->origin.x, galaxy->origin.y};
    uint32_t counts[] = {galaxy->system_count, galaxy->lane_count, galaxy->home};
    codec_array(&codec, field, COUNT_OF(field), sizeof *field);
    codec_array(&codec, counts, COUNT_OF(counts), sizeof *counts);
    for (uint32_t i = 0; i < galaxy->system_count; i++) {
        CODEC(&codec, galaxy->stars[i].x);
        CODEC(&codec, galaxy->stars[i].y);
        CODEC(&codec, galaxy->archetypes[i]);
        codec_bool(&codec, &galaxy->barren[i]);
    }
    for (Lane *lane = galaxy->lanes; lane < galaxy->lanes + galaxy->lane_count; lane++) {
        CODEC(&codec, lane->a);
        CODEC(&codec, lane->b);
        CODEC(&codec, lane->danger);
        codec_bool(&codec, &lane->loop);
    }
    return codec_finish_hash(&codec);
}

// Searches breadth first, so the system reached last is the farthest.
static bool find_longest_route(const Galaxy *galaxy, const Allocator *allocator, uint32_t *jumps) {
    uint32_t *queue = memory_take_zeroed(allocator, galaxy->system_count, 2 * sizeof *queue);
    if (!queue) return false;
    uint32_t *hops = queue + galaxy->system_count, end = 0; // a system's jumps plus 1, once reached
    queue[end++] = galaxy->home;
    hops[galaxy->home] = 1;
    for (uint32_t next = 0; next < end; next++) {
        const uint32_t system = queue[next];
        for (uint32_t gate = 0; gate < galaxy_gate_count(galaxy, system); gate++) {
            const uint32_t to = galaxy_links(galaxy, system)[gate].to;
            if (hops[to]) continue;
            hops[to] = hops[system] + 1;
            queue[end++] = to;
        }
    }
    *jumps = hops[queue[end - 1]] - 1;
    memory_release(allocator, queue);
    return true;
}

bool galaxy_stats(const Galaxy *galaxy, const Allocator *allocator, orr_galaxy_stats *stats) {
    *stats = (orr_galaxy_stats){.hash = roster_hash(galaxy),
                                .systems = galaxy->system_count,
                                .lanes = galaxy->lane_count,
                                .loops = galaxy->lane_count - (galaxy->system_count - 1)};
    for (uint32_t system = 0; system < galaxy->system_count; system++) {
        stats->dead_ends += galaxy_gate_count(galaxy, system) == 1;
        stats->barren += galaxy->barren[system];
    }
    uint64_t danger = 0;
    for (uint32_t lane = 0; lane < galaxy->lane_count; lane++) danger += galaxy->lanes[lane].danger;
    stats->mean_danger = (double)danger / DANGER_SCALE / galaxy->lane_count;
    return find_longest_route(galaxy, allocator, &stats->longest_route);
}

void galaxy_count_types(const Galaxy *galaxy, uint32_t counts[MAX_CLASSES]) {
    memset(counts, 0, MAX_CLASSES * sizeof *counts);
    for (uint32_t system = 0; system < galaxy->system_count; system++)
        counts[galaxy->archetypes[system]]++;
}
