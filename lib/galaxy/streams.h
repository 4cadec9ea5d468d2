// The random streams of systems' contents. Each kind of content has its own, so that a new kind,
// or a change to the rules of one, leaves the draws of the others as they were.
#ifndef ORRERY_GALAXY_STREAMS_H
#define ORRERY_GALAXY_STREAMS_H

#include "base/random.h"
#include "galaxy/galaxy.h"

typedef enum Stream {
    STREAM_SITE_COUNTS = PURPOSE('s', 'i', 't', 'e'),
    STREAM_PLANETS = PURPOSE('p', 'l', 'n', 't'),
    STREAM_STATIONS = PURPOSE('s', 't', 't', 'n'),
    STREAM_SETTLEMENTS = PURPOSE('s', 'e', 't', 'l'),
    STREAM_POLYGON = PURPOSE('p', 'o', 'l', 'y'),
    STREAM_CLUSTERS = PURPOSE('r', 'o', 'c', 'k'),
    STREAM_DERELICTS = PURPOSE('h', 'u', 'l', 'k'),
    STREAM_SUNS = PURPOSE('s', 'u', 'n', 's'),
    STREAM_MOONS = PURPOSE('m', 'o', 'o', 'n'),
    STREAM_HORIZONS = PURPOSE('h', 'o', 'l', 'e'),
    STREAM_DRIFTS = PURPOSE('d', 'r', 'f', 't'),
    STREAM_ORBITS = PURPOSE('o', 'r', 'b', 't'),
    STREAM_FACES = PURPOSE('f', 'a', 'c', 'e'),
    STREAM_POPULATIONS = PURPOSE('f', 'o', 'l', 'k'),
    STREAM_CAPITALS = PURPOSE('c', 'a', 'p', 'l'),
    STREAM_OWNERS = PURPOSE('o', 'w', 'n', 'r'),
    STREAM_GALAXY_NAME = PURPOSE('n', 'g', 'a', 'l'),
    STREAM_STAR_NAMES = PURPOSE('n', 's', 't', 'r'),
    STREAM_SITE_NAMES = PURPOSE('n', 's', 'i', 't'),
    STREAM_SHIP_NAME = PURPOSE('n', 's', 'h', 'p'),
    STREAM_PILOT_NAME = PURPOSE('n', 'p', 'l', 't')
} Stream;

static inline Random system_stream(const Galaxy *galaxy, Stream stream, uint32_t system) {
    return random_stream(galaxy->key, stream, system);
}

static inline double random_within(Random *random, Extent extent) {
    return random_between(random, extent.min, extent.max);
}

#endif
