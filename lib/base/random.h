// Keyed randomness. A draw depends on its key alone, never on what was drawn before elsewhere.
#ifndef ORRERY_BASE_RANDOM_H
#define ORRERY_BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

#define RANDOM_STRIDE UINT64_C(0x9e3779b97f4a7c15)

// Names what a stream is for, so that two modules can't pick the same number by accident.
#define PURPOSE(a, b, c, d) ((uint32_t)(a) << 24 | (uint32_t)(b) << 16 | (uint32_t)(c) << 8 | (d))

// SplitMix64's finaliser: a bijection in which every bit affects every other.
static inline uint64_t random_mix(uint64_t bits) {
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

// The draw numbered `index` under a key. It serves as a key in its turn.
static inline uint64_t random_at(uint64_t key, uint64_t index) {
    return random_mix(key + (index + 1) * RANDOM_STRIDE);
}

// Turns random bits into a number in [0, 1).
static inline double random_to_unit(uint64_t bits) {
    return (double)(int64_t)(bits >> 11) * 0x1p-53;
}

// Turns the upper 32 random bits into a number in [0, bound).
static inline uint32_t random_to_index(uint64_t bits, uint32_t bound) {
    return (uint32_t)((bits >> 32) * bound >> 32);
}

// A stream of draws. C leaves the order of operands open, so take one draw a statement.
typedef struct Random {
    uint64_t state;
} Random;

static inline Random random_stream(uint64_t seed_key, uint32_t purpose, uint64_t id) {
    return (Random){random_at(random_at(seed_key, purpose), id)};
}

static inline uint64_t random_bits(Random *random) {
    random->state += RANDOM_STRIDE;
    return random_mix(random->state);
}

static inline double random_unit(Random *random) {
    return random_to_unit(random_bits(random));
}

static inline double random_between(Random *random, double low, double high) {
    return low + (high - low) * random_unit(random);
}

static inline uint32_t random_below(Random *random, uint32_t bound) {
    return random_to_index(random_bits(random), bound);
}

static inline bool random_chance(Random *random, double probability) {
    return random_unit(random) < probability;
}

// Picks an index with odds in proportion to its weight. At least one weight must be positive.
static inline uint32_t random_weighted(Random *random, const double *weights, uint32_t count) {
    double total = 0;
    for (uint32_t i = 0; i < count; i++) total += weights[i];
    const double mark = random_unit(random) * total;
    double reached = 0;
    uint32_t passed = 0;
    for (uint32_t i = 0; i + 1 < count; i++) {
        reached += weights[i];
        passed += reached <= mark;
    }
    return passed;
}

#endif
