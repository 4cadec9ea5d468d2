#include "rules/loader/read.h"

#include "rules/loader/check.h"
#include "rules/loader/refusal.h"
#include "rules/loader/table.h"
#include "rules/loader/value.h"

#include <string.h>

static orr_status read_key(Reading *reading, const Key *key, Node *node, void *target);

static orr_status read_section(Reading *reading, const Section *section, const Node *object,
                               void *values) {
    for (uint32_t i = 0; i < section->key_count; i++) {
        const Key *key = &section->keys[i];
        TRY(read_key(reading, key, object->by_key[i], (unsigned char *)values + key->offset));
    }
    return checks_queue(reading, section, values);
}

static orr_status read_meta(Reading *reading, const Node *node, Text *meta) {
    const bool empty = node->kind == NODE_OBJECT && node->count == 0;
    return empty ? ORR_OK : read_object(reading, node, meta);
}

static orr_status read_entry(Reading *reading, const Node *object, Entry *entry) {
    entry->key = entry->label = arena_copy(reading->arena, object->key, strlen(object->key));
    if (!entry->key) return OUT_OF_MEMORY(reading->document->error, "the rules");
    Node *label = document_member(reading->document, object, LABEL_KEY);
    const Node *meta = document_member(reading->document, object, META_KEY);
    if (node_present(label)) TRY(read_key(reading, &label_key, label, (void *)&entry->label));
    return node_present(meta) ? read_meta(reading, meta, &entry->meta) : ORR_OK;
}

static orr_status read_item(Reading *reading, const Key *key, Node *node, void *target) {
    node->member = (Member){target, key_item_size(key)};
    if (key->type == TYPE_CATALOG) TRY(read_entry(reading, node, target));
    return key->section ? read_section(reading, key->section, node, target)
                        : read_value(reading, key, node, target);
}

static orr_status read_key(Reading *reading, const Key *key, Node *node, void *target) {
    if (!key->is_list && key->type != TYPE_CATALOG) return read_item(reading, key, node, target);
    const size_t size = key_item_size(key);
    unsigned char *items = arena_take(reading->arena, node->count, size);
    if (!items) return OUT_OF_MEMORY(reading->document->error, "the rules");
    memcpy(target, &(AnyList){items, node->count}, sizeof(AnyList));
    node->member = (Member){target, sizeof(AnyList)};
    EACH_CHILD (item, node) TRY(read_item(reading, key, item, items + item->index * size));
    return ORR_OK;
}

orr_status read_document(Reading *reading, const Section *root, void *values) {
    return read_section(reading, root, &reading->document->root, values);
}
