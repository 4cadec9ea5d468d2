// Refusing a value, with the file that set it, its key path and the reason.
#ifndef ORRERY_RULES_LOADER_REFUSAL_H
#define ORRERY_RULES_LOADER_REFUSAL_H

#include "rules/loader/document.h"

#define REFUSE_NODE(document, node, ...)                                                           \
    (node_refuse(document, node, (node)->layer, __VA_ARGS__), (orr_status)ORR_BAD_RULES)

void node_refuse(const Document *document, const Node *node, const Layer *culprit,
                 const char *format, ...) PRINTF_LIKE(4, 5);

// "must be <wanted>, not <what it is>"
orr_status refuse_unwanted(const Document *document, const Node *node, const char *wanted);

PathText node_path(const Node *node);

#endif
