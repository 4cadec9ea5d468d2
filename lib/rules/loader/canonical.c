#include "rules/loader/canonical.h"

#include "base/id.h"
#include "rules/loader/table.h"

#include <string.h>

typedef struct Writing {
    const Section *root;
    const void *values;
    Coverage coverage;
    Packing *packing;
} Writing;

typedef struct Place {
    const Key *key;
    const void *address;
} Place;

static Place place_of(const Key *key, const void *section) {
    return (Place){key, (const unsigned char *)section + key->offset};
}

// Follows a path that a table gives, such as "galaxy.archetypes".
static Place place_at(const Writing *writing, const char *path) {
    const Section *section = writing->root;
    for (const void *values = writing->values;; path++) {
        const size_t length = strcspn(path, ".");
        const Place place = place_of(section_key(section, path, length), values);
        path += length;
        if (*path == '\0') return place;
        section = place.key->section;
        values = place.address;
    }
}

static AnyList list_at(Place place) {
    AnyList list;
    memcpy(&list, place.address, sizeof list);
    return list;
}

static const void *item_at(Place list, uint32_t index) {
    return list_at(list).items + index * key_item_size(list.key);
}

static const char *entry_key(Place catalog, uint32_t index) {
    return index == NO_INDEX ? "" : ((const Entry *)item_at(catalog, index))->key;
}

// A catalog's entries are named only where they carry weight, so that one can be deleted by hand.
// Hashes treat choices alike, so that a later release can add one.
static void pack_weights(const Writing *writing, const Key *key, Weights weights) {
    const Place catalog = key->catalog ? place_at(writing, key->catalog) : (Place){0};
    const uint32_t count = catalog.key ? list_at(catalog).count : choice_count(key->choices);
    const bool names_all = !catalog.key && writing->coverage == EVERY_RULE;
    pack_mark(writing->packing, MARK_OBJECT);
    for (uint32_t i = 0; i < count; i++) {
        if (!names_all && weights[i] == key->absent) continue;
        pack_string(writing->packing, catalog.key ? entry_key(catalog, i) : key->choices[i]);
        pack_number(writing->packing, weights[i]);
    }
    pack_mark(writing->packing, MARK_END);
}

static void pack_text(Packing *packing, const char *text) {
    pack_mark(packing, MARK_TEXT);
    pack_string(packing, text);
}

static void pack_colour(Packing *packing, uint32_t colour) {
    char text[] = "#rrggbb";
    for (int place = 6; place > 0; place--, colour >>= 4)
        text[place] = "0123456789abcdef"[colour & 15];
    pack_text(packing, text);
}

static void pack_section(const Writing *writing, const Section *section, const void *values,
                         const Entry *entry);

static void pack_item(const Writing *writing, const Key *key, const void *item) {
    Packing *packing = writing->packing;
    switch (key->type) {
    case TYPE_BOOL:
    case TYPE_SWITCH: pack_mark(packing, *(const bool *)item ? MARK_TRUE : MARK_FALSE); break;
    case TYPE_INT: pack_number(packing, *(const int32_t *)item); break;
    case TYPE_INT64: pack_number(packing, (double)*(const int64_t *)item); break;
    case TYPE_REAL: pack_number(packing, *(const double *)item); break;
    case TYPE_DURATION: pack_number(packing, ((const Duration *)item)->seconds); break;
    case TYPE_TEXT: pack_text(packing, *(const Text *)item); break;
    case TYPE_OBJECT: pack_string(packing, *(const Text *)item); break;
    case TYPE_COLOUR: pack_colour(packing, *(const uint32_t *)item); break;
    case TYPE_CHOICE: pack_text(packing, key->choices[*(const int32_t *)item]); break;
    case TYPE_REFERENCE:
        pack_text(packing, entry_key(place_at(writing, key->catalog), *(const uint32_t *)item));
        break;
    case TYPE_WEIGHTS: pack_weights(writing, key, *(const Weights *)item); break;
    case TYPE_SECTION: pack_section(writing, key->section, item, NULL); break;
    case TYPE_CATALOG:
        pack_string(packing, ((const Entry *)item)->key);
        pack_section(writing, key->section, item, item);
        break;
    }
}

static void pack_many(const Writing *writing, Place place) {
    const AnyList list = list_at(place);
    const size_t size = key_item_size(place.key);
    pack_mark(writing->packing, place.key->is_list ? MARK_ARRAY : MARK_OBJECT);
    for (uint32_t i = 0; i < list.count; i++) pack_item(writing, place.key, list.items + i * size);
    pack_mark(writing->packing, MARK_END);
}

// Whether the value that has just been packed, from `start` on, is the key's fallback.
static bool is_as_before(Packing *packing, uint32_t start, const Key *key) {
    if (packing->failed) return false;
    JsonWriter json = {.allocator = packing->allocator};
    packed_write_json(packing->bytes + start, &json);
    packing->failed = json.failed;
    const bool same = !json.failed && strcmp(json.text, key->fallback) == 0;
    json_writer_release(&json);
    return same;
}

static void pack_key(const Writing *writing, Place place) {
    const Key *key = place.key;
    Packing *packing = writing->packing;
    const uint32_t key_start = packing->length;
    pack_string(packing, key->name);
    const uint32_t value_start = packing->length;
    if (key->is_list || key->type == TYPE_CATALOG)
        pack_many(writing, place);
    else
        pack_item(writing, key, place.address);
    if (key->added && writing->coverage != EVERY_RULE && is_as_before(packing, value_start, key))
        packing->length = key_start;
}

static bool is_switched_off(const Section *section, const void *values) {
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++)
        if (key->type == TYPE_SWITCH) return !*(const bool *)place_of(key, values).address;
    return false;
}

static bool is_covered(const Writing *writing, Place place) {
    const Key *key = place.key;
    if (writing->coverage != RULES_IN_EFFECT) return true;
    if (key->cosmetic || (key->needs && !*(const bool *)place_at(writing, key->needs).address))
        return false;
    return key->type != TYPE_SECTION || key->is_list ||
           !is_switched_off(key->section, place.address);
}

static void pack_section(const Writing *writing, const Section *section, const void *values,
                         const Entry *entry) {
    if (writing->coverage == RULES_IN_EFFECT) entry = NULL;
    pack_mark(writing->packing, MARK_OBJECT);
    if (entry) pack_key(writing, place_of(&label_key, entry));
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++)
        if (is_covered(writing, place_of(key, values))) pack_key(writing, place_of(key, values));
    if (entry && entry->meta) {
        pack_string(writing->packing, META_KEY);
        pack_string(writing->packing, entry->meta);
    }
    pack_mark(writing->packing, MARK_END);
}

void canonical_pack(const Section *root, const void *values, Coverage coverage, Packing *packing) {
    packing->length = 0;
    pack_section(&(Writing){root, values, coverage, packing}, root, values, NULL);
}
