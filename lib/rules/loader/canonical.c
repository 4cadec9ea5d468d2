#include "rules/loader/canonical.h"

#include "base/id.h"
#include "rules/loader/table.h"

#include <stdio.h>
#include <string.h>

typedef struct Writing {
    const Section *root;
    const void *values;
    Coverage coverage;
    JsonWriter *json;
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
static void write_weights(const Writing *writing, const Key *key, Weights weights) {
    const Place catalog = key->catalog ? place_at(writing, key->catalog) : (Place){0};
    const uint32_t count = catalog.key ? list_at(catalog).count : choice_count(key->choices);
    json_open(writing->json, '{');
    for (uint32_t i = 0; i < count; i++) {
        if (catalog.key && weights[i] == key->absent) continue;
        json_key(writing->json, catalog.key ? entry_key(catalog, i) : key->choices[i]);
        json_real(writing->json, weights[i]);
    }
    json_close(writing->json, '}');
}

static void write_colour(JsonWriter *json, uint32_t colour) {
    char text[sizeof "#rrggbb"];
    (void)snprintf(text, sizeof text, "#%06x", (unsigned)colour & 0xffffff);
    json_text(json, text);
}

static void write_section(const Writing *writing, const Section *section, const void *values,
                          const Entry *entry);

static void write_item(const Writing *writing, const Key *key, const void *item) {
    JsonWriter *json = writing->json;
    switch (key->type) {
    case TYPE_BOOL:
    case TYPE_SWITCH: json_bool(json, *(const bool *)item); break;
    case TYPE_INT: json_int(json, *(const int32_t *)item); break;
    case TYPE_INT64: json_int(json, *(const int64_t *)item); break;
    case TYPE_REAL: json_real(json, *(const double *)item); break;
    case TYPE_DURATION: json_real(json, ((const Duration *)item)->seconds); break;
    case TYPE_TEXT: json_text(json, *(const Text *)item); break;
    case TYPE_OBJECT: json_raw(json, *(const Text *)item, strlen(*(const Text *)item)); break;
    case TYPE_COLOUR: write_colour(json, *(const uint32_t *)item); break;
    case TYPE_CHOICE: json_text(json, key->choices[*(const int32_t *)item]); break;
    case TYPE_REFERENCE:
        json_text(json, entry_key(place_at(writing, key->catalog), *(const uint32_t *)item));
        break;
    case TYPE_WEIGHTS: write_weights(writing, key, *(const Weights *)item); break;
    case TYPE_SECTION: write_section(writing, key->section, item, NULL); break;
    case TYPE_CATALOG:
        json_key(json, ((const Entry *)item)->key);
        write_section(writing, key->section, item, item);
        break;
    }
}

static void write_key(const Writing *writing, Place place) {
    const Key *key = place.key;
    json_key(writing->json, key->name);
    if (!key->is_list && key->type != TYPE_CATALOG) {
        write_item(writing, key, place.address);
        return;
    }
    json_open(writing->json, key->is_list ? '[' : '{');
    for (uint32_t i = 0; i < list_at(place).count; i++) write_item(writing, key, item_at(place, i));
    json_close(writing->json, key->is_list ? ']' : '}');
}

static bool is_switched_off(const Section *section, const void *values) {
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++)
        if (key->type == TYPE_SWITCH) return !*(const bool *)place_of(key, values).address;
    return false;
}

// A module that is off leaves no trace, so adding one to the engine changes no world's hash.
static bool is_covered(const Writing *writing, Place place) {
    const Key *key = place.key;
    if (writing->coverage == EVERY_RULE) return true;
    if (key->cosmetic || (key->needs && !*(const bool *)place_at(writing, key->needs).address))
        return false;
    return key->type != TYPE_SECTION || key->is_list ||
           !is_switched_off(key->section, place.address);
}

static void write_section(const Writing *writing, const Section *section, const void *values,
                          const Entry *entry) {
    if (writing->coverage != EVERY_RULE) entry = NULL;
    json_open(writing->json, '{');
    if (entry) write_key(writing, place_of(&label_key, entry));
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++)
        if (is_covered(writing, place_of(key, values))) write_key(writing, place_of(key, values));
    if (entry && entry->meta) {
        json_key(writing->json, META_KEY);
        json_raw(writing->json, entry->meta, strlen(entry->meta));
    }
    json_close(writing->json, '}');
}

void canonical_write(const Section *root, const void *values, Coverage coverage, JsonWriter *json) {
    write_section(&(Writing){root, values, coverage, json}, root, values, NULL);
}
