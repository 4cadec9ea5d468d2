// The shapes that rule values take in C. All their memory belongs to the ruleset.
#ifndef ORRERY_RULES_CONTENT_H
#define ORRERY_RULES_CONTENT_H

#include <stdbool.h>
#include <stdint.h>

// Written in seconds, and rounded to whole ticks.
typedef struct Duration {
    double seconds;
    int64_t ticks;
} Duration;

// The first member of every catalog entry. The key and the label are shorter than ORR_NAME_SIZE.
typedef struct Entry {
    const char *key;
    const char *label;
    const char *meta; // the host's own JSON object, or NULL
} Entry;

// A JSON array of `Type`, or a catalog: a JSON object of named entries, in the order written.
#define LIST_OF(Type)                                                                              \
    struct {                                                                                       \
        const Type *items;                                                                         \
        uint32_t count;                                                                            \
    }

typedef const char *Text;
typedef LIST_OF(Text) TextList;
typedef LIST_OF(double) RealList;
typedef LIST_OF(int32_t) IntList;
typedef LIST_OF(uint32_t) IndexList;

// A JSON object of numbers keyed by another catalog's names: one number for each of its entries.
typedef const double *Weights;

#endif
