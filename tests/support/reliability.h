// How often statements came true, by the tenth of the probability range that they were given.
#ifndef ORRERY_TESTS_RELIABILITY_H
#define ORRERY_TESTS_RELIABILITY_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { TENTHS = 10, FULL_TENTH = 10000 };

typedef struct Tenth {
    uint32_t count, came_true;
    double stated; // the sum of the probabilities
} Tenth;

typedef struct Reliability {
    Tenth tenths[TENTHS];
} Reliability;

static inline uint32_t tenth_of(double probability) {
    return probability < 1 ? (uint32_t)(probability * TENTHS) : TENTHS - 1;
}

void reliability_add(Reliability *reliability, double probability, bool came_true);
uint32_t fewest_samples(const Reliability *reliability);
uint32_t all_samples(const Reliability *reliability);
// The widest gap between stated and observed frequency, in points.
double worst_gap(const Reliability *reliability);
// Whether each tenth is within 2 points, or four standard errors if it isn't full.
bool is_calibrated(const Reliability *reliability);

// Draws one reliability diagram for each of `count`, in rows of three, as SVG.
void draw_reliability(FILE *out, const Reliability *panels, const char *const *titles, int count);

#endif
