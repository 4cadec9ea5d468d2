#include "rules/loader/table.h"

#include <string.h>

const Key label_key = KEY_TEXT(Entry, label, 1, ORR_NAME_SIZE - 1,
                               "The name that players see. It defaults to the key.");

size_t key_item_size(const Key *key) {
    switch (key->type) {
    case TYPE_BOOL:
    case TYPE_SWITCH: return sizeof(bool);
    case TYPE_INT64:
    case TYPE_REAL: return sizeof(int64_t);
    case TYPE_DURATION: return sizeof(Duration);
    case TYPE_TEXT:
    case TYPE_OBJECT:
    case TYPE_WEIGHTS: return sizeof(void *);
    case TYPE_SECTION:
    case TYPE_CATALOG: return key->section->size;
    default: return sizeof(int32_t);
    }
}

const Key *section_key(const Section *section, const char *name, size_t length) {
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++)
        if (key->name[0] == name[0] && strncmp(key->name, name, length) == 0 && !key->name[length])
            return key;
    return NULL;
}

uint32_t choice_count(const char *const *choices) {
    uint32_t count = 0;
    while (choices[count]) count++;
    return count;
}
