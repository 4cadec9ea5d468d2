// What the loader, the dump and the schema all need to know of a key.
#ifndef ORRERY_RULES_LOADER_TABLE_H
#define ORRERY_RULES_LOADER_TABLE_H

#include "rules/key.h"

// The keys that every catalog entry has beside its section's.
#define LABEL_KEY "label"
#define META_KEY "meta"
extern const Key label_key;

// The layout of every LIST_OF. Copy it in and out with memcpy.
typedef LIST_OF(unsigned char) AnyList;

// The bytes of one value of a key, or of one item or entry if it has many.
size_t key_item_size(const Key *key);

// The key whose name is the first `length` bytes of `name`, or NULL.
const Key *section_key(const Section *section, const char *name, size_t length);

uint32_t choice_count(const char *const *choices);

#endif
