// A small game with a key of every type, so that the loader is tested apart from today's content.
#ifndef ORRERY_TESTS_RULES_TOY_H
#define ORRERY_TESTS_RULES_TOY_H

#include "base/maths.h"
#include "rules/loader/overlay.h"
#include "rules/loader/resolve.h"
#include "rules/rules.h"
#include "support/world.h"

#include <stdio.h>
#include <string.h>

typedef struct Metal {
    Entry entry;
    int64_t price;
    uint32_t colour;
    uint32_t ore;
    IndexList alloys;
} Metal;

typedef struct Shift {
    Duration length;
    int32_t crew;
} Shift;

typedef struct Mine {
    bool enabled;
    int32_t least, most;
    double depth;
    Text motto;
    uint32_t best;
    Weights yields, seasons;
    LIST_OF(Shift) shifts;
    int32_t *span; // filled by the check
} Mine;

typedef struct Toy {
    Rules rules;
    Mine mine;
    LIST_OF(Metal) metals;
    TextList slogans;
    double tax;
} Toy;

static const char *const crews[] = {"human", "robot", NULL};
static const char *const seasons[] = {"summer", "winter", NULL};

static const Key metal_keys[] = {
    KEY_INT64(Metal, price, 1, MAX_EXACT, "Price."),
    KEY_COLOUR(Metal, colour, "Colour.", .fallback = "\"#808080\""),
    KEY_REFERENCE(Metal, ore, "metals", "Ore.", .optional = true),
    KEY_REFERENCES(Metal, alloys, "metals", "Alloys.", .fallback = "[]", .most = 2),
};
static const Section metal_section = SECTION(Metal, metal_keys, NULL);

static const Key shift_keys[] = {
    KEY_DURATION(Shift, length, 0, 100, "Length."),
    KEY_CHOICE(Shift, crew, crews, "Crew.", .fallback = "\"human\""),
};
static const Section shift_section = SECTION(Shift, shift_keys, NULL);

static orr_status check_mine(void *section, Check *check) {
    Mine *mine = section;
    const Toy *toy = (const Toy *)check->rules;
    if (mine->least > mine->most)
        return REFUSE_RULES(check, mine->least, mine->most, "exceeds most");
    if (mine->yields[mine->best] == 0) return REFUSE_RULE(check, mine->yields[mine->best], "is 0");
    if (toy->tax > 0.9) return REFUSE_RULE(check, mine->depth, "can't be paid for");
    for (uint32_t i = 0; i < mine->shifts.count; i++)
        if (mine->shifts.items[i].length.ticks == 13)
            return REFUSE_RULE(check, mine->shifts.items[i], "is unlucky");
    mine->span = check_take(check, 1, sizeof *mine->span);
    if (!mine->span) return ORR_OUT_OF_MEMORY;
    *mine->span = mine->most - mine->least;
    return ORR_OK;
}

static const Key mine_keys[] = {
    KEY_SWITCH(Mine, enabled, "On."),
    KEY_INT(Mine, least, -5, 100, "Least."),
    KEY_INT(Mine, most, -5, 100, "Most."),
    KEY_REAL(Mine, depth, -1, 1e6, "Depth."),
    KEY_TEXT(Mine, motto, 1, 12, "Motto."),
    KEY_REFERENCE(Mine, best, "metals", "Best."),
    KEY_WEIGHTS(Mine, yields, "metals", 0, 10, "Yields."),
    KEY_WEIGHTS_BY(Mine, seasons, seasons, 0, 10, "Seasons.", .absent = 1, .fallback = "{}"),
    KEY_SECTIONS(Mine, shifts, shift_section, "Shifts.", .fewest = 1),
};
static const Section mine_section = SECTION(Mine, mine_keys, check_mine);

static const Key toy_keys[] = {
    KEY_SECTION(Rules, clock, clock_section, "Clock."),
    KEY_SECTION(Toy, mine, mine_section, "Mine."),
    KEY_CATALOG(Toy, metals, metal_section, "Metals.", .fewest = 1, .most = 4),
    KEY_TEXTS(Toy, slogans, 0, 8, "Slogans.", .cosmetic = true, .fallback = "[]"),
    KEY_CHANCE(Toy, tax, "Tax.", .needs = "mine.enabled"),
};
static const Section toy_section = SECTION(Toy, toy_keys, NULL);

// Tests write JSON with single quotes. The caller frees the result.
static inline char *requoted(const char *text) {
    char *copy = calloc(strlen(text) + 1, 1);
    assert_non_null(copy);
    for (size_t i = 0; text[i]; i++) copy[i] = text[i] == '\'' ? '"' : text[i];
    return copy;
}

static inline orr_status toy_apply(Document *document, const char *name, const char *change) {
    char *text = requoted(change);
    const orr_status status =
        (*text == '{' ? overlay_json : overlay_setting)(document, name, text, strlen(text));
    free(text);
    return status;
}

static const char toy_defaults[] =
    "{'clock': {'ticks_per_second': 10, 'day': 60, 'catch_up_seconds': 1, 'event_ring': 8},"
    " 'mine': {'enabled': true, 'least': 2, 'most': 5, 'depth': 0.5, 'motto': 'Dig', 'best': 'tin',"
    "          'yields': {'tin': 3, 'iron': 1}, 'shifts': [{'length': 2}]},"
    " 'metals': {'iron': {'price': 4}, 'tin': {'label': 'Tin', 'price': 9}}, 'tax': 0.1}";

// The changes are patches or settings, and messages call them mod1, mod2 and so on.
static inline orr_status toy_load(const char *const *changes, Allocator allocator, Rules **rules) {
    Document document = {.arena.allocator = allocator, .error = &last_error, .sound_layers = 1};
    orr_status status = toy_apply(&document, "defaults", toy_defaults);
    for (int i = 0; status == ORR_OK && changes[i]; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "mod%d", i + 1);
        status = toy_apply(&document, name, changes[i]);
    }
    if (status == ORR_OK) status = resolve_document(&document, &toy_section, rules);
    arena_release(&document.arena);
    return status;
}

#define CHANGES(...) ((const char *const[]){__VA_ARGS__, NULL})

// Each call frees the toy of the call before.
static inline const Toy *toy_from(const char *const *changes) {
    static Rules *latest;
    Rules *rules = NULL;
    assert_ok(toy_load(changes, (Allocator){0}, &rules));
    rules_release(latest);
    latest = rules;
    return (const Toy *)rules;
}

#define toy(...) toy_from(CHANGES(__VA_ARGS__))
#define assert_bad(message, ...)                                                                   \
    assert_refused(toy_load(CHANGES(__VA_ARGS__), (Allocator){0}, &(Rules *){NULL}),               \
                   ORR_BAD_RULES, message)

#endif
