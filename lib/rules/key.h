// Describing rule keys. One line a key feeds the loader, the dump, the schema and the reference.
//
// To add a concern, copy clock.h, clock.c and data/clock.json. Then give it a member in rules.h, a
// row in root.c and a line in data/manifest.json. Every new key needs ADDED, and no key may be
// renamed or moved: see docs/architecture/extending.md.
#ifndef ORRERY_RULES_KEY_H
#define ORRERY_RULES_KEY_H

#include "base/error.h"
#include "base/memory.h"
#include "rules/content.h"

#include <stddef.h>

typedef enum KeyType {
    TYPE_BOOL,
    TYPE_SWITCH,
    TYPE_INT,
    TYPE_INT64,
    TYPE_REAL,
    TYPE_DURATION,
    TYPE_TEXT,
    TYPE_COLOUR,
    TYPE_CHOICE,
    TYPE_REFERENCE,
    TYPE_WEIGHTS,
    TYPE_OBJECT,
    TYPE_SECTION,
    TYPE_CATALOG
} KeyType;

typedef struct Key {
    const char *name;
    const char *doc; // one sentence
    KeyType type;
    uint32_t offset;
    double low, high;           // inclusive: of a number, or of the bytes in a text
    const char *const *choices; // ends in NULL
    const char *catalog;        // the path of a catalog, such as "galaxy.archetypes"
    const struct Section *section;
    bool is_list;

    // Options, which may follow the doc in any macro: KEY_INT(..., "Doc.", .fallback = "3").
    bool optional;         // a reference may be "" or left out, which gives NO_INDEX
    bool cosmetic;         // it can't affect a world's future, so it is no part of its state
    bool added;            // see ADDED
    uint32_t fewest, most; // the items of a list or catalog; a `most` of 0 sets no limit
    double absent;         // the weight of a name that is left out
    const char *fallback;  // JSON for when the key is left out
    const char *needs;     // the path of a switch elsewhere, without which the key has no effect
} Key;

// The option of every key that the first release lacks. `before` is the value with which the engine
// behaves as it did without the key, spelt as a compact dump would. Older saves, journals and dumps
// get that value, and no hash counts a key that has it.
#define ADDED(before) .fallback = (before), .added = true

// What a section's check is given. Every key of `rules` has been read and is in range.
typedef struct Check {
    const struct orr_rules *rules;
    struct Reading *reading;
} Check;

typedef struct Section {
    const Key *keys;
    uint32_t key_count;
    uint32_t size;
    // Optional. Refuses what ranges alone can't, and may fill members that no key names. Checks
    // run in the order of the tables, inner sections first, whether or not a module is on.
    orr_status (*check)(void *section, Check *check);
} Section;

#define SECTION(Type, keys, check)                                                                 \
    { keys, COUNT_OF(keys), sizeof(Type), check }

// Refuses a value, given as the member that holds it: REFUSE_RULE(check, good->price, "is ...").
// A section, an entry, a list's item or one weight will do too. The message gains the key's path
// and the file that set it. Print numbers with %lld or json_real_text, as %g follows the locale.
#define REFUSE_RULE(check, member, ...) REFUSE_RULES(check, member, member, __VA_ARGS__)
// The same for two values that clash. The message names the first, and the file that set either.
#define REFUSE_RULES(check, member, other, ...)                                                    \
    (check_refuse(check, MEMBER(member), MEMBER(other), __VA_ARGS__), (orr_status)ORR_BAD_RULES)

typedef struct Member {
    const void *address;
    size_t size;
} Member;

#define MEMBER(member) ((Member){&(member), sizeof(member)})

void check_refuse(Check *check, Member member, Member other, const char *format, ...)
    PRINTF_LIKE(4, 5);
// Zeroed memory that lasts as long as the ruleset. On NULL, return ORR_OUT_OF_MEMORY.
void *check_take(Check *check, uint64_t count, size_t item_size);

// Each macro takes the struct and the member, whose name is the key's, and ends in the doc and any
// options. A member of another C type than the one named here doesn't compile.
// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and member names
#define KEY_AT(S, m, probe, CType, kind)                                                           \
    .name = #m, .type = kind, .offset = _Generic(((S *)0)->probe, CType: offsetof(S, m))
#define KEY_ONE(S, m, CType, kind) KEY_AT(S, m, m, CType, kind)
#define KEY_MANY(S, m, CType, kind) KEY_AT(S, m, m.items, CType const *, kind), .is_list = true
#define KEY_RANGE(from, to) .low = (double)(from), .high = (double)(to)
// NOLINTEND(bugprone-macro-parentheses)

#define KEY_BOOL(S, m, ...) {KEY_ONE(S, m, bool, TYPE_BOOL), .doc = __VA_ARGS__}
// A module's bool. While it is off, the rest of its section is no part of a world's state.
#define KEY_SWITCH(S, m, ...) {KEY_ONE(S, m, bool, TYPE_SWITCH), .doc = __VA_ARGS__}
#define KEY_INT(S, m, low, high, ...)                                                              \
    {KEY_ONE(S, m, int32_t, TYPE_INT), KEY_RANGE(low, high), .doc = __VA_ARGS__}
// `high` is at most MAX_EXACT.
#define KEY_INT64(S, m, low, high, ...)                                                            \
    {KEY_ONE(S, m, int64_t, TYPE_INT64), KEY_RANGE(low, high), .doc = __VA_ARGS__}
#define KEY_REAL(S, m, low, high, ...)                                                             \
    {KEY_ONE(S, m, double, TYPE_REAL), KEY_RANGE(low, high), .doc = __VA_ARGS__}
#define KEY_CHANCE(S, m, ...) KEY_REAL(S, m, 0, 1, __VA_ARGS__)
// The range is in seconds. Any time above 0 lasts at least one tick.
#define KEY_DURATION(S, m, low, high, ...)                                                         \
    {KEY_ONE(S, m, Duration, TYPE_DURATION), KEY_RANGE(low, high), .doc = __VA_ARGS__}
// The range is in bytes, without the NUL.
#define KEY_TEXT(S, m, low, high, ...)                                                             \
    {KEY_ONE(S, m, Text, TYPE_TEXT), KEY_RANGE(low, high), .doc = __VA_ARGS__}
// "#rrggbb" as 0xrrggbb.
#define KEY_COLOUR(S, m, ...) {KEY_ONE(S, m, uint32_t, TYPE_COLOUR), .doc = __VA_ARGS__}
// One of `names`, which end in NULL, as its index.
#define KEY_CHOICE(S, m, names, ...)                                                               \
    {KEY_ONE(S, m, int32_t, TYPE_CHOICE), .choices = (names), .doc = __VA_ARGS__}
// The key of an entry in the catalog at `path`, as its index.
#define KEY_REFERENCE(S, m, path, ...)                                                             \
    {KEY_ONE(S, m, uint32_t, TYPE_REFERENCE), .catalog = (path), .doc = __VA_ARGS__}
// One number for each entry of the catalog at `path`. The check must refuse all zeros, if need be.
#define KEY_WEIGHTS(S, m, path, low, high, ...)                                                    \
    {KEY_ONE(S, m, Weights, TYPE_WEIGHTS), .catalog = (path), KEY_RANGE(low, high),                \
     .doc = __VA_ARGS__}
// One number for each of `names`, which end in NULL.
#define KEY_WEIGHTS_BY(S, m, names, low, high, ...)                                                \
    {KEY_ONE(S, m, Weights, TYPE_WEIGHTS), .choices = (names), KEY_RANGE(low, high),               \
     .doc = __VA_ARGS__}
// Any JSON object, as compact text. Overlays merge into it as into any other.
#define KEY_OBJECT(S, m, ...) {KEY_ONE(S, m, Text, TYPE_OBJECT), .doc = __VA_ARGS__}
// A struct inside the struct. With .fallback = "{}", its keys fall back one by one.
#define KEY_SECTION(S, m, inner, ...)                                                              \
    {.name = #m, .type = TYPE_SECTION, .offset = offsetof(S, m), .section = &(inner),              \
     .doc = __VA_ARGS__}
// A LIST_OF structs that start with `Entry entry`. The loader supplies `label` and `meta`.
#define KEY_CATALOG(S, m, inner, ...)                                                              \
    {KEY_AT(S, m, m.items->entry, Entry, TYPE_CATALOG), .section = &(inner), .doc = __VA_ARGS__}

// JSON arrays, each a LIST_OF what the macro for a single value fills.
#define KEY_INTS(S, m, low, high, ...)                                                             \
    {KEY_MANY(S, m, int32_t, TYPE_INT), KEY_RANGE(low, high), .doc = __VA_ARGS__}
#define KEY_REALS(S, m, low, high, ...)                                                            \
    {KEY_MANY(S, m, double, TYPE_REAL), KEY_RANGE(low, high), .doc = __VA_ARGS__}
#define KEY_TEXTS(S, m, low, high, ...)                                                            \
    {KEY_MANY(S, m, Text, TYPE_TEXT), KEY_RANGE(low, high), .doc = __VA_ARGS__}
#define KEY_COLOURS(S, m, ...) {KEY_MANY(S, m, uint32_t, TYPE_COLOUR), .doc = __VA_ARGS__}
#define KEY_CHOICES(S, m, names, ...)                                                              \
    {KEY_MANY(S, m, int32_t, TYPE_CHOICE), .choices = (names), .doc = __VA_ARGS__}
#define KEY_REFERENCES(S, m, path, ...)                                                            \
    {KEY_MANY(S, m, uint32_t, TYPE_REFERENCE), .catalog = (path), .doc = __VA_ARGS__}
#define KEY_SECTIONS(S, m, inner, ...)                                                             \
    {.name = #m, .type = TYPE_SECTION, .offset = offsetof(S, m), .section = &(inner),              \
     .is_list = true, .doc = __VA_ARGS__}
// clang-format on

#endif
