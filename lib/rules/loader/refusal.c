#include "rules/loader/refusal.h"

#include <stdarg.h>
#include <stdio.h>

PathText node_path(const Node *node) {
    JsonPath steps[JSON_MAX_DEPTH + 1];
    size_t depth = 0;
    for (; node->parent && depth < JSON_MAX_DEPTH; node = node->parent, depth++)
        steps[depth] = (JsonPath){&steps[depth + 1], node->key, node->index};
    steps[depth] = (JsonPath){0};
    return json_path_text(steps);
}

void node_refuse(const Document *document, const Node *node, const Layer *culprit,
                 const char *format, ...) {
    char reason[ORR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    // A check may refuse a value that nobody touched, because of a change to another.
    const bool indirect = culprit->order < document->sound_layers;
    const bool several = indirect && document->layer_count > document->sound_layers + 1;
    error_write(document->error, ORR_BAD_RULES, "%s%s: %s: %s",
                (indirect ? document->root.layer : culprit)->name,
                several ? " or an earlier overlay" : "", node_path(node).text, reason);
}

orr_status refuse_unwanted(const Document *document, const Node *node, const char *wanted) {
    if (node->kind == NODE_TEXT)
        return REFUSE_NODE(document, node, "must be %s, not the text \"%.64s\"", wanted,
                           node->text);
    const RealText number = json_real_text(node->number);
    const char *found = "null";
    if (node->kind == NODE_NUMBER) found = number.text;
    if (node->kind == NODE_BOOL) found = node->number != 0 ? "true" : "false";
    if (node->kind == NODE_ARRAY) found = "a list";
    if (node->kind == NODE_OBJECT) found = "an object";
    return REFUSE_NODE(document, node, "must be %s, not %s", wanted, found);
}
