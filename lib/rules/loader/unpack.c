#include "rules/loader/unpack.h"

#include "base/utf8.h"
#include "rules/loader/packed.h"

#include <math.h>

enum { MAX_VALUES = JSON_MAX_BYTES / 2 }; // no JSON within the limit has more

typedef struct Unpacking {
    Document *document;
    const Layer *layer;
    const char *at, *end;
    uint32_t values;
} Unpacking;

static orr_status refuse(const Unpacking *unpacking, const char *problem) {
    return REFUSE(unpacking->document->error, ORR_BAD_RULES, "%s: %s", unpacking->layer->name,
                  problem);
}

static orr_status take_string(Unpacking *unpacking, TextSpan *string) {
    const char *start = unpacking->at, *nul = memchr(start, '\0', (size_t)(unpacking->end - start));
    if (!nul) return refuse(unpacking, "a text has no end");
    *string = (TextSpan){start, (size_t)(nul - start)};
    unpacking->at = nul + 1;
    const bool sound = is_utf8(start, string->length);
    return sound ? ORR_OK : refuse(unpacking, "a text is not UTF-8");
}

static orr_status unpack_text(Unpacking *unpacking, Node *node) {
    TextSpan text;
    TRY(take_string(unpacking, &text));
    node->kind = NODE_TEXT;
    node->text = text.start;
    return ORR_OK;
}

static orr_status unpack_number(Unpacking *unpacking, Node *node) {
    if ((size_t)(unpacking->end - unpacking->at) < sizeof(double))
        return refuse(unpacking, "a number is cut short");
    node->kind = NODE_NUMBER;
    node->number = packed_number(unpacking->at) + 0.0; // -0 becomes 0
    unpacking->at += sizeof(double);
    return isfinite(node->number) ? ORR_OK : refuse(unpacking, "a number is not finite");
}

static orr_status unpack_json(Unpacking *unpacking, Node *node) {
    TextSpan json;
    unpacking->at--; // the mark is its first byte
    TRY(take_string(unpacking, &json));
    return document_patch_text(unpacking->document, node, json.start, json.length,
                               unpacking->layer);
}

// JSON could not give back a key that reads as a comment or an instruction.
static orr_status add_child(Unpacking *unpacking, Node *parent, Node **child) {
    TextSpan key = {0};
    if (parent->kind == NODE_OBJECT) {
        TRY(take_string(unpacking, &key));
        if (json_is_comment(key.start) || key.start[0] == '$')
            return refuse(unpacking, "a key starts with _ or $");
    }
    *child = document_child(unpacking->document, parent, key);
    if (!*child) return OUT_OF_MEMORY(unpacking->document->error, "the rules");
    return node_present(*child) ? refuse(unpacking, "a key comes twice") : ORR_OK;
}

static orr_status unpack_value(Unpacking *unpacking, Node *node, uint32_t depth);

static orr_status unpack_children(Unpacking *unpacking, Node *node, uint32_t depth) {
    if (depth > JSON_MAX_DEPTH) return refuse(unpacking, "the nesting is too deep");
    while (unpacking->at == unpacking->end || *unpacking->at != MARK_END) {
        Node *child = NULL;
        TRY(add_child(unpacking, node, &child));
        TRY(unpack_value(unpacking, child, depth));
    }
    unpacking->at++;
    return ORR_OK;
}

static orr_status unpack_value(Unpacking *unpacking, Node *node, uint32_t depth) {
    if (unpacking->at == unpacking->end) return refuse(unpacking, "they end too soon");
    if (++unpacking->values > MAX_VALUES) return refuse(unpacking, "there are too many values");
    node->layer = unpacking->layer;
    const char mark = *unpacking->at++;
    switch (mark) {
    case MARK_FALSE:
    case MARK_TRUE:
        node->kind = NODE_BOOL;
        node->number = mark == MARK_TRUE;
        return ORR_OK;
    case MARK_NUMBER: return unpack_number(unpacking, node);
    case MARK_TEXT: return unpack_text(unpacking, node);
    case MARK_JSON: return unpack_json(unpacking, node);
    case MARK_ARRAY:
    case MARK_OBJECT:
        node->kind = mark == MARK_OBJECT ? NODE_OBJECT : NODE_ARRAY;
        return unpack_children(unpacking, node, depth + 1);
    default: return refuse(unpacking, "a value is of no known kind");
    }
}

orr_status unpack_document(Document *document, const Layer *layer, const char *bytes,
                           size_t length) {
    Unpacking unpacking = {document, layer, bytes, bytes + length, 0};
    TRY(unpack_value(&unpacking, &document->root, 0));
    return unpacking.at == unpacking.end ? ORR_OK : refuse(&unpacking, "bytes are left over");
}
