#include "rules/loader/document.h"

#include "base/hash.h"
#include "base/random.h"

#include <string.h>

enum { FIRST_SLOT_COUNT = 2048 };

typedef struct Name {
    const char *text;
    size_t length;
    uint32_t hash;
} Name;

static Name name_of(const char *text, size_t length) {
    return (Name){text, length, (uint32_t)hash_bytes(text, length, 0)};
}

// The address decides only where a member is filed, never what is found.
static uint32_t home_slot(const Document *document, const Node *object, uint32_t key_hash) {
    return (uint32_t)random_at((uintptr_t)object, key_hash) & (document->slot_count - 1);
}

// The slot that holds a member, or the empty one where it belongs.
static Node **find_slot(const Document *document, const Node *object, Name name) {
    for (uint32_t at = home_slot(document, object, name.hash);;
         at = (at + 1) & (document->slot_count - 1)) {
        const Node *node = document->slots[at];
        if (!node || (node->parent == object && node->key_hash == name.hash &&
                      strncmp(node->key, name.text, name.length) == 0 && !node->key[name.length]))
            return &document->slots[at];
    }
}

static bool reserve_slot(Document *document) {
    const uint32_t old_count = document->slot_count;
    if (document->slots_used < old_count / 2) return true;
    const uint32_t count = old_count ? 4 * old_count : FIRST_SLOT_COUNT;
    Node **old = document->slots,
         **slots = (Node **)arena_take(&document->arena, count, sizeof(Node *));
    if (!slots) return false;
    document->slots = slots;
    document->slot_count = count;
    for (uint32_t i = 0; i < old_count; i++) {
        if (!old[i]) continue;
        uint32_t at = home_slot(document, old[i]->parent, old[i]->key_hash);
        while (slots[at]) at = (at + 1) & (count - 1);
        slots[at] = old[i];
    }
    return true;
}

Node *document_member(const Document *document, const Node *object, const char *key) {
    return document->slots ? *find_slot(document, object, name_of(key, strlen(key))) : NULL;
}

Node *document_at(Document *document, const char *path) {
    for (Node *node = &document->root;; path++) {
        const size_t length = strcspn(path, ".");
        node = *find_slot(document, node, name_of(path, length));
        path += length;
        if (*path == '\0') return node;
    }
}

static Node *append_child(Document *document, Node *parent) {
    Node *child = arena_take(&document->arena, 1, sizeof *child);
    if (!child) return NULL;
    child->parent = parent;
    *(parent->last ? &parent->last->next : &parent->first) = child;
    parent->last = child;
    return child;
}

// A member that was removed comes back as a new one, at the end.
static Node *find_or_add_member(Document *document, Node *object, Name name, bool removing) {
    if (!reserve_slot(document)) return NULL;
    Node **slot = find_slot(document, object, name);
    if (node_present(*slot) || (*slot && removing)) return *slot;
    if (*slot)
        (*slot)->kind = NODE_REMOVED;
    else
        document->slots_used++;
    Node *member = append_child(document, object);
    if (!member) return NULL;
    member->key = name.text;
    member->key_hash = name.hash;
    return *slot = member;
}

Node *document_child(Document *document, Node *parent, TextSpan key) {
    return key.start ? find_or_add_member(document, parent, name_of(key.start, key.length), false)
                     : append_child(document, parent);
}

static void remove_children(Node *node, const Layer *layer) {
    EACH_CHILD (child, node) {
        child->kind = NODE_REMOVED;
        child->layer = layer;
    }
    node->first = node->last = NULL;
}

typedef struct Merge {
    Document *document;
    const Layer *layer;
    bool in_array; // where null is a value like any other
} Merge;

static bool merge_value(Merge merge, Node *node, const cJSON *patch);

static bool merge_member(Merge merge, Node *object, const char *key, const cJSON *patch) {
    const bool removing = cJSON_IsNull(patch) && !merge.in_array;
    const size_t length = strlen(key);
    const char *kept = arena_copy(&merge.document->arena, key, length);
    Node *member =
        kept ? find_or_add_member(merge.document, object, name_of(kept, length), removing) : NULL;
    if (!member) return false;
    if (!removing) return merge_value(merge, member, patch);
    if (node_present(member)) member->kind = NODE_REMOVED;
    member->layer = merge.layer;
    return true;
}

static bool is_rule(const Node *object, const cJSON *member) {
    if (member->string[0] != '$') return !json_is_comment(member->string);
    if (strcmp(member->string, REPLACE_KEY) == 0) return !cJSON_IsBool(member);
    return object->parent || strcmp(member->string, "$schema") != 0;
}

static bool merge_object(Merge merge, Node *node, const cJSON *patch) {
    if (node->first && (node->kind != NODE_OBJECT ||
                        cJSON_IsTrue(cJSON_GetObjectItemCaseSensitive(patch, REPLACE_KEY))))
        remove_children(node, merge.layer);
    node->kind = NODE_OBJECT;
    for (const cJSON *member = patch->child; member; member = member->next)
        if (is_rule(node, member) && !merge_member(merge, node, member->string, member))
            return false;
    return true;
}

static bool copy_array(Merge merge, Node *node, const cJSON *array) {
    node->kind = NODE_ARRAY;
    merge.in_array = true;
    for (const cJSON *item = array->child; item; item = item->next) {
        Node *child = append_child(merge.document, node);
        if (!child || !merge_value(merge, child, item)) return false;
    }
    return true;
}

// False if memory runs out.
static bool merge_value(Merge merge, Node *node, const cJSON *patch) {
    node->layer = merge.layer;
    node->text = NULL;
    if (cJSON_IsObject(patch)) return merge_object(merge, node, patch);
    remove_children(node, merge.layer);
    if (cJSON_IsArray(patch)) return copy_array(merge, node, patch);
    if (cJSON_IsString(patch)) {
        node->kind = NODE_TEXT;
        node->text =
            arena_copy(&merge.document->arena, patch->valuestring, strlen(patch->valuestring));
        return node->text != NULL;
    }
    if (cJSON_IsNumber(patch)) {
        node->kind = NODE_NUMBER;
        node->number = patch->valuedouble + 0.0; // -0 becomes 0
    } else {
        node->kind = cJSON_IsBool(patch) ? NODE_BOOL : NODE_NULL;
        node->number = cJSON_IsTrue(patch);
    }
    return true;
}

orr_status document_patch_text(Document *document, Node *node, const char *text, size_t length,
                               const Layer *layer) {
    orr_error cause, *error = document->error;
    cJSON *patch;
    orr_status status = json_parse(text, length, &document->arena.allocator, &patch, &cause);
    if (status == ORR_INVALID_ARGUMENT) status = ORR_BAD_RULES;
    if (status != ORR_OK) return REFUSE(error, status, "%s: %s", layer->name, cause.message);
    if (!cJSON_IsObject(patch))
        status =
            REFUSE(error, ORR_BAD_RULES, "%s: rules must be a JSON object, in { }", layer->name);
    else if (!merge_value((Merge){document, layer, false}, node, patch))
        status = OUT_OF_MEMORY(error, "the rules");
    cJSON_Delete(patch);
    return status;
}

orr_status document_patch_member(Document *document, Node *object, const char *key,
                                 const cJSON *patch, const Layer *layer) {
    return merge_member((Merge){document, layer, false}, object, key, patch)
               ? ORR_OK
               : OUT_OF_MEMORY(document->error, "the rules");
}

void node_renumber(Node *node) {
    node->count = 0;
    EACH_CHILD (child, node) {
        child->index = node->count++;
        node_renumber(child);
    }
}

void node_write(const Node *node, JsonWriter *writer) {
    switch (node->kind) {
    case NODE_BOOL: json_bool(writer, node->number != 0); break;
    case NODE_NUMBER: json_real(writer, node->number); break;
    case NODE_TEXT: json_text(writer, node->text); break;
    case NODE_ARRAY:
    case NODE_OBJECT:
        json_open(writer, node->kind == NODE_OBJECT ? '{' : '[');
        EACH_CHILD (child, node) {
            if (child->key) json_key(writer, child->key);
            node_write(child, writer);
        }
        json_close(writer, node->kind == NODE_OBJECT ? '}' : ']');
        break;
    default: json_null(writer);
    }
}
