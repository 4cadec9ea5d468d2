#include "rules/loader/value.h"

#include "base/id.h"
#include "base/maths.h"
#include "base/suggestion.h"
#include "rules/loader/refusal.h"
#include "rules/loader/table.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static orr_status check_number(const Document *document, const Key *key, const Node *node) {
    const bool whole = key->type == TYPE_INT || key->type == TYPE_INT64;
    if (node->kind == NODE_NUMBER && node->number >= key->low && node->number <= key->high &&
        (!whole || node->number == floor(node->number)))
        return ORR_OK;
    char wanted[128];
    (void)snprintf(wanted, sizeof wanted, "a %snumber%s from %s to %s", whole ? "whole " : "",
                   key->type == TYPE_DURATION ? " of seconds" : "", json_real_text(key->low).text,
                   json_real_text(key->high).text);
    return refuse_unwanted(document, node, wanted);
}

static Duration duration_of(double seconds, int32_t ticks_per_second) {
    const int64_t ticks = (int64_t)floor(seconds * ticks_per_second + 0.5);
    return (Duration){seconds, MAX(ticks, seconds > 0)};
}

static orr_status read_number(const Reading *reading, const Key *key, const Node *node,
                              void *target) {
    TRY(check_number(reading->document, key, node));
    switch (key->type) {
    case TYPE_INT: *(int32_t *)target = (int32_t)node->number; break;
    case TYPE_INT64: *(int64_t *)target = (int64_t)node->number; break;
    case TYPE_REAL: *(double *)target = node->number; break;
    default: *(Duration *)target = duration_of(node->number, *reading->ticks_per_second);
    }
    return ORR_OK;
}

// NULL if it isn't text. In the setting `label=42`, it is.
static const char *text_of(const Node *node) {
    if (node->kind != NODE_NUMBER && node->kind != NODE_BOOL) return node->text;
    const char *typed = node->layer->bare_text;
    return typed && *typed != '{' && *typed != '[' ? typed : NULL;
}

static orr_status read_text(Reading *reading, const Key *key, const Node *node, Text *target) {
    const char *text = text_of(node);
    if (!text) return refuse_unwanted(reading->document, node, "text");
    const size_t length = strlen(text);
    if ((double)length < key->low || (double)length > key->high)
        return REFUSE_NODE(reading->document, node, "must have %u to %u bytes of UTF-8, not %u",
                           (unsigned)key->low, (unsigned)key->high, (unsigned)length);
    *target = arena_copy(reading->arena, text, length);
    return *target ? ORR_OK : OUT_OF_MEMORY(reading->document->error, "the rules");
}

static orr_status read_colour(const Document *document, const Node *node, uint32_t *target) {
    const char *text = node->text;
    if (!text || text[0] != '#' || strspn(text + 1, "0123456789abcdefABCDEF") != 6 || text[7])
        return refuse_unwanted(document, node, "a colour such as \"#ff8800\"");
    *target = (uint32_t)strtoul(text + 1, NULL, 16);
    return ORR_OK;
}

// `name` is the text of `node`, or its key.
static orr_status find_choice(const Document *document, const Key *key, const Node *node,
                              const char *name, uint32_t *index) {
    for (*index = 0; key->choices[*index]; ++*index)
        if (strcmp(key->choices[*index], name) == 0) return ORR_OK;
    Suggestion suggestion = {.given = name};
    for (const char *const *choice = key->choices; *choice; choice++)
        suggestion_offer(&suggestion, *choice);
    return REFUSE_NODE(document, node, "\"%.64s\" is not a choice here; %s", name,
                       suggestion_text(&suggestion));
}

static orr_status refuse_dangling(const Document *document, const Key *key, const Node *catalog,
                                  const Node *node, const char *name) {
    const Node *entry = document_member(document, catalog, name);
    if (entry && entry->kind == NODE_REMOVED) {
        const Layer *later = entry->layer->order > node->layer->order ? entry->layer : node->layer;
        node_refuse(document, node, later, "names \"%s\", which %s removed from %s; %s", name,
                    entry->layer->name, key->catalog,
                    key->type == TYPE_WEIGHTS ? "leave this weight out"
                                              : "name another entry here, or keep that one");
        return ORR_BAD_RULES;
    }
    Suggestion suggestion = {.given = name};
    EACH_CHILD (other, catalog) suggestion_offer(&suggestion, other->key);
    return REFUSE_NODE(document, node, "there is no \"%.64s\" in %s; %s", name, key->catalog,
                       suggestion_text(&suggestion));
}

static orr_status read_name(Document *document, const Key *key, const Node *node, uint32_t *index) {
    const char *name = text_of(node);
    if (!name) return refuse_unwanted(document, node, "a name in quotes");
    if (key->choices) return find_choice(document, key, node, name, index);
    *index = NO_INDEX;
    if (key->optional && *name == '\0') return ORR_OK;
    const Node *catalog = document_at(document, key->catalog);
    const Node *entry = document_member(document, catalog, name);
    if (!node_present(entry)) return refuse_dangling(document, key, catalog, node, name);
    *index = entry->index;
    return ORR_OK;
}

// Removing an entry takes with it the weights that earlier layers gave it: those get NO_INDEX.
static orr_status find_weighed(const Document *document, const Key *key, const Node *catalog,
                               const Node *weight, uint32_t *index) {
    if (!catalog) return find_choice(document, key, weight, weight->key, index);
    const Node *entry = document_member(document, catalog, weight->key);
    *index = node_present(entry) ? entry->index : NO_INDEX;
    const bool dropped =
        entry && entry->kind == NODE_REMOVED && entry->layer->order > weight->layer->order;
    return node_present(entry) || dropped
               ? ORR_OK
               : refuse_dangling(document, key, catalog, weight, weight->key);
}

static orr_status read_weights(Reading *reading, const Key *key, Node *node, Weights *target) {
    Document *document = reading->document;
    if (node->kind != NODE_OBJECT)
        return refuse_unwanted(document, node, "an object of numbers by name");
    const Node *catalog = key->catalog ? document_at(document, key->catalog) : NULL;
    const uint32_t count = catalog ? catalog->count : choice_count(key->choices);
    double *weights = arena_take(reading->arena, count, sizeof *weights);
    if (!weights) return OUT_OF_MEMORY(document->error, "the rules");
    for (uint32_t i = 0; i < count; i++) weights[i] = key->absent;
    *target = weights;
    node->items = (Member){weights, count * sizeof *weights};
    EACH_CHILD (weight, node) {
        uint32_t index;
        TRY(find_weighed(document, key, catalog, weight, &index));
        if (index == NO_INDEX) continue;
        TRY(check_number(document, key, weight));
        weights[index] = weight->number;
        weight->member = MEMBER(weights[index]);
    }
    return ORR_OK;
}

orr_status read_object(Reading *reading, const Node *node, Text *target) {
    if (node->kind != NODE_OBJECT) return refuse_unwanted(reading->document, node, "an object");
    JsonWriter json = {.allocator = reading->arena->allocator};
    node_write(node, &json);
    *target = json.failed ? NULL : arena_copy(reading->arena, json.text, json.length);
    json_writer_release(&json);
    return *target ? ORR_OK : OUT_OF_MEMORY(reading->document->error, "the rules");
}

orr_status read_value(Reading *reading, const Key *key, Node *node, void *target) {
    switch (key->type) {
    case TYPE_BOOL:
    case TYPE_SWITCH:
        if (node->kind != NODE_BOOL)
            return refuse_unwanted(reading->document, node, "true or false");
        *(bool *)target = node->number != 0;
        return ORR_OK;
    case TYPE_TEXT: return read_text(reading, key, node, target);
    case TYPE_OBJECT: return read_object(reading, node, target);
    case TYPE_COLOUR: return read_colour(reading->document, node, target);
    case TYPE_CHOICE:
    case TYPE_REFERENCE: return read_name(reading->document, key, node, target);
    case TYPE_WEIGHTS: return read_weights(reading, key, node, target);
    default: return read_number(reading, key, node, target);
    }
}
