// The tree that merge patches build up, in which every value remembers the layer that set it.
#ifndef ORRERY_RULES_LOADER_DOCUMENT_H
#define ORRERY_RULES_LOADER_DOCUMENT_H

#include "base/arena.h"
#include "base/json.h"
#include "base/utf8.h"
#include "rules/key.h"

// Makes an object replace the one under it, where it would be merged into it.
#define REPLACE_KEY "$replace"

// One file or setting.
typedef struct Layer {
    const char *name;
    uint32_t order;
    const char *bare_text; // a setting's value as typed, which a key of text takes as it stands
} Layer;

typedef enum NodeKind {
    NODE_UNSET,   // a patch gave null, and there was nothing to remove
    NODE_REMOVED, // kept so that a message can say who removed it
    NODE_NULL,    // only in arrays, which are not patches
    NODE_BOOL,
    NODE_NUMBER,
    NODE_TEXT,
    NODE_ARRAY,
    NODE_OBJECT
} NodeKind;

typedef struct Node {
    NodeKind kind;
    uint32_t index; // among the parent's present children
    uint32_t count; // of present children
    uint32_t key_hash;
    const char *key;    // NULL in an array
    const char *text;   // NULL unless it is text
    double number;      // 0 or 1 for a bool
    const Layer *layer; // the last to change it or anything inside it
    struct Node *parent, *first, *last, *next;
    struct Node **by_key; // of a shaped section: its members, in the order of its table
    Member member, items; // where in the ruleset it was read to
} Node;

// Start with (Document){.arena.allocator = ..., .error = ...}, and end with arena_release.
typedef struct Document {
    Arena arena;
    orr_error *error;
    Node root;
    uint32_t layer_count;
    uint32_t sound_layers; // the first so many make a valid ruleset, so no fault is theirs
    Node **slots;          // finds any object's member, by open addressing
    uint32_t slot_count, slots_used;
} Document;

static inline bool node_present(const Node *node) {
    return node && node->kind >= NODE_NULL;
}

static inline Node *node_next_present(Node *node) {
    while (node && !node_present(node)) node = node->next;
    return node;
}

// NOLINTBEGIN(bugprone-macro-parentheses): `child` is declared
#define EACH_CHILD(child, node)                                                                    \
    for (Node *child = node_next_present((node)->first); child;                                    \
         child = node_next_present(child->next))
// NOLINTEND(bugprone-macro-parentheses)

// Applies a patch, less its comments: the text of an object to a node, or any value to a member.
orr_status document_patch_text(Document *document, Node *node, const char *text, size_t length,
                               const Layer *layer);
orr_status document_patch_member(Document *document, Node *object, const char *key,
                                 const cJSON *patch, const Layer *layer);
// The present member of an object with `key`, or else a new, unset child. Its key is borrowed, must
// end in a NUL, and is NULL for an array. NULL if memory runs out.
Node *document_child(Document *document, Node *parent, TextSpan key);
// Sets `index` and `count` throughout a tree that has changed.
void node_renumber(Node *node);

// Finds a member, present or not, or NULL.
Node *document_member(const Document *document, const Node *object, const char *key);
// Follows a path such as "galaxy.archetypes" that is known to exist.
Node *document_at(Document *document, const char *path);

void node_write(const Node *node, JsonWriter *writer);

#endif
