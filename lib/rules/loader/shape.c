#include "rules/loader/shape.h"

#include "base/suggestion.h"
#include "rules/loader/refusal.h"
#include "rules/loader/table.h"

#include <stdio.h>
#include <string.h>

typedef struct Shaping {
    Document *document;
    const Section *root;
} Shaping;

// Looks in all plain sections for a key that was put in the wrong one.
static bool find_elsewhere(const Section *section, const JsonPath *path, const char *name,
                           PathText *found) {
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++) {
        const JsonPath inner = {path, key->name, 0};
        if (strcmp(key->name, name) == 0) {
            *found = json_path_text(&inner);
            return true;
        }
        if (key->type == TYPE_SECTION && !key->is_list &&
            find_elsewhere(key->section, &inner, name, found))
            return true;
    }
    return false;
}

static orr_status refuse_unknown(const Shaping *shaping, const Section *section, const Node *node,
                                 bool is_entry) {
    const Document *document = shaping->document;
    if (strcmp(node->key, REPLACE_KEY) == 0)
        return refuse_unwanted(document, node, "true or false");
    if (strchr(node->key, '.'))
        return REFUSE_NODE(document, node,
                           "unknown key; in a file, write a.b as {\"a\": {\"b\": ...}}");
    Suggestion suggestion = {.given = node->key};
    for (uint32_t i = 0; i < section->key_count; i++)
        suggestion_offer(&suggestion, section->keys[i].name);
    if (is_entry) {
        suggestion_offer(&suggestion, LABEL_KEY);
        suggestion_offer(&suggestion, META_KEY);
    }
    PathText elsewhere;
    if (!is_entry && (!suggestion.nearest || suggestion.distance > 1) &&
        find_elsewhere(shaping->root, &(JsonPath){0}, node->key, &elsewhere))
        suggestion.nearest = elsewhere.text;
    return REFUSE_NODE(document, node, "unknown key; %s", suggestion_text(&suggestion));
}

// A null for a key that never was is a slip of the pen, so it is refused too.
static orr_status refuse_unknown_keys(const Shaping *shaping, const Section *section,
                                      const Node *object, bool is_entry) {
    for (const Node *node = object->first; node; node = node->next) {
        if (node->kind == NODE_REMOVED || section_key(section, node->key, strlen(node->key)))
            continue;
        if (!is_entry || (strcmp(node->key, LABEL_KEY) != 0 && strcmp(node->key, META_KEY) != 0))
            return refuse_unknown(shaping, section, node, is_entry);
    }
    return ORR_OK;
}

// An entry that lacks a key is often an existing one, misspelt.
static orr_status refuse_missing(const Document *document, const Node *object, const Key *key,
                                 bool is_entry) {
    const Node *removed = document_member(document, object, key->name);
    if (removed)
        return REFUSE_NODE(document, removed,
                           "is required, so neither null nor " REPLACE_KEY " may remove it");
    Suggestion suggestion = {.given = object->key};
    if (is_entry)
        EACH_CHILD (other, object->parent) {
            if (other->index < object->index) suggestion_offer(&suggestion, other->key);
        }
    if (suggestion.nearest)
        return REFUSE_NODE(document, object, "a new entry needs the key \"%s\"; or %s", key->name,
                           suggestion_text(&suggestion));
    return REFUSE_NODE(document, object, "needs the key \"%s\"", key->name);
}

static orr_status refuse_non_object(const Document *document, const Section *section,
                                    const Node *node) {
    char wanted[128];
    (void)snprintf(wanted, sizeof wanted, "an object with keys such as \"%s\"",
                   section->keys[0].name);
    return refuse_unwanted(document, node, wanted);
}

static orr_status fall_back(Document *document, Node *object, const Key *key) {
    const char *json = key->fallback ? key->fallback : "\"\"";
    cJSON *value;
    TRY(json_parse(json, strlen(json), &document->arena.allocator, &value, document->error));
    Layer *layer = arena_take(&document->arena, 1, sizeof *layer);
    if (layer) *layer = (Layer){.name = object->layer->name, .order = object->layer->order};
    const orr_status status = layer
                                  ? document_patch_member(document, object, key->name, value, layer)
                                  : OUT_OF_MEMORY(document->error, "the rules");
    cJSON_Delete(value);
    if (status == ORR_OK) node_renumber(object->last);
    return status;
}

static orr_status shape_key(const Shaping *shaping, const Key *key, Node *node);

// Fills `by_key`, and returns whether the object has any other member than those.
static bool match_keys(const Document *document, const Section *section, Node *object,
                       bool is_entry) {
    uint32_t matched = 0;
    Node *next = object->first; // members mostly come in the table's order, after any label
    if (is_entry && node_present(next) && strcmp(next->key, LABEL_KEY) == 0) {
        next = next->next;
        matched++;
    }
    for (uint32_t i = 0; i < section->key_count; i++) {
        const char *name = section->keys[i].name;
        const bool is_next = node_present(next) && strcmp(next->key, name) == 0;
        Node *node = is_next ? next : document_member(document, object, name);
        if (!node_present(node)) continue;
        object->by_key[i] = node;
        next = node->next;
        matched++;
    }
    for (const Node *node = object->first; node; node = node->next)
        if (matched-- == 0) return true;
    return false;
}

static orr_status shape_section(const Shaping *shaping, const Section *section, Node *object,
                                bool is_entry) {
    Document *document = shaping->document;
    if (object->kind != NODE_OBJECT) return refuse_non_object(document, section, object);
    object->by_key = (Node **)arena_take(&document->arena, section->key_count, sizeof(Node *));
    if (!object->by_key) return OUT_OF_MEMORY(document->error, "the rules");
    if (match_keys(document, section, object, is_entry))
        TRY(refuse_unknown_keys(shaping, section, object, is_entry));
    for (uint32_t i = 0; i < section->key_count; i++) {
        const Key *key = &section->keys[i];
        if (!object->by_key[i]) {
            if (!key->fallback && !key->optional)
                return refuse_missing(document, object, key, is_entry);
            TRY(fall_back(document, object, key));
            object->by_key[i] = object->last;
        }
        TRY(shape_key(shaping, key, object->by_key[i]));
    }
    return ORR_OK;
}

static orr_status check_count(const Document *document, const Key *key, const Node *node) {
    const bool too_few = node->count < key->fewest;
    if (!too_few && (key->most == 0 || node->count <= key->most)) return ORR_OK;
    const uint32_t bound = too_few ? key->fewest : key->most;
    static const char *const nouns[2][2] = {{"entries", "entry"}, {"items", "item"}};
    return REFUSE_NODE(document, node, "must have at %s %u %s, not %u", too_few ? "least" : "most",
                       (unsigned)bound, nouns[key->is_list][bound == 1], (unsigned)node->count);
}

// Dots and equals signs would put the entry out of a setting's reach.
static bool is_entry_key(const char *key) {
    size_t length = 0;
    while ((unsigned char)key[length] >= ' ' && key[length] != '.' && key[length] != '=') length++;
    return key[length] == '\0' && length > 0 && length < ORR_NAME_SIZE && key[0] != '$';
}

static orr_status shape_catalog(const Shaping *shaping, const Key *key, const Node *catalog) {
    const Document *document = shaping->document;
    if (catalog->kind != NODE_OBJECT)
        return refuse_unwanted(document, catalog, "an object of named entries");
    TRY(check_count(document, key, catalog));
    EACH_CHILD (entry, catalog) {
        if (!is_entry_key(entry->key))
            return REFUSE_NODE(document, entry,
                               "an entry's key must have 1 to %d bytes, none of them . or = or a "
                               "control character, and must not start with $",
                               ORR_NAME_SIZE - 1);
        TRY(shape_section(shaping, key->section, entry, true));
    }
    return ORR_OK;
}

static orr_status shape_list(const Shaping *shaping, const Key *key, const Node *list) {
    if (list->kind != NODE_ARRAY)
        return refuse_unwanted(shaping->document, list, "a whole list, in [ ]");
    TRY(check_count(shaping->document, key, list));
    if (key->type != TYPE_SECTION) return ORR_OK;
    EACH_CHILD (item, list) TRY(shape_section(shaping, key->section, item, false));
    return ORR_OK;
}

static orr_status shape_key(const Shaping *shaping, const Key *key, Node *node) {
    if (key->is_list) return shape_list(shaping, key, node);
    if (key->type == TYPE_CATALOG) return shape_catalog(shaping, key, node);
    return key->type == TYPE_SECTION ? shape_section(shaping, key->section, node, false) : ORR_OK;
}

orr_status shape_document(Document *document, const Section *root) {
    node_renumber(&document->root);
    return shape_section(&(Shaping){document, root}, root, &document->root, false);
}
