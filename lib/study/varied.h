// The settings that a sweep varies: their rules, and their columns.
#ifndef ORRERY_STUDY_VARIED_H
#define ORRERY_STUDY_VARIED_H

#include "base/arena.h"
#include "study/row.h"

#include <orrery/rules.h>

typedef struct Setting {
    const char *key, *value;
    CellType type;
} Setting;

typedef struct Varied {
    Setting *items;
    uint32_t count;
} Varied;

// Copies texts such as "news.delay=15" into the arena.
orr_status varied_read(Varied *varied, Arena *arena, const char *const *texts, uint32_t count,
                       orr_error *error);

// Makes the rules of `desc`, which is optional, with those texts on top.
orr_status varied_rules(const orr_rules_desc *desc, Arena *arena, const char *const *texts,
                        uint32_t count, orr_rules **rules, orr_error *error);

void varied_write(const Varied *varied, Row *row);

#endif
