#include "rules/loader/check.h"

#include "rules/loader/refusal.h"

#include <stdarg.h>
#include <stdio.h>

typedef struct PendingCheck {
    const Section *section;
    void *values;
    struct PendingCheck *next;
} PendingCheck;

orr_status checks_queue(Reading *reading, const Section *section, void *values) {
    if (!section->check) return ORR_OK;
    PendingCheck *pending = arena_take(&reading->document->arena, 1, sizeof *pending);
    if (!pending) return OUT_OF_MEMORY(reading->document->error, "the rules");
    *pending = (PendingCheck){section, values, NULL};
    *(reading->checks ? reading->last_check : &reading->checks) = pending;
    reading->last_check = &pending->next;
    return ORR_OK;
}

orr_status checks_run(Reading *reading, const struct orr_rules *rules) {
    Check check = {rules, reading};
    for (const PendingCheck *pending = reading->checks; pending; pending = pending->next)
        TRY(pending->section->check(pending->values, &check));
    return ORR_OK;
}

void *check_take(Check *check, uint64_t count, size_t item_size) {
    void *block = arena_take(check->reading->arena, count, item_size);
    if (!block) (void)OUT_OF_MEMORY(check->reading->document->error, "the rules");
    return block;
}

static bool holds(Member outer, Member inner) {
    const uintptr_t offset = (uintptr_t)inner.address - (uintptr_t)outer.address;
    return offset < outer.size && inner.size <= outer.size - offset;
}

// The innermost node that was read into memory which holds `member`, or NULL.
static const Node *node_holding(const Node *node, Member member) {
    EACH_CHILD (child, node) {
        const Node *found = node_holding(child, member);
        if (found) return found;
    }
    return holds(node->member, member) || holds(node->items, member) || !node->parent ? node : NULL;
}

void check_refuse(Check *check, Member member, Member other, const char *format, ...) {
    const Document *document = check->reading->document;
    const Node *node = node_holding(&document->root, member);
    const Node *clash = node_holding(&document->root, other);
    char reason[ORR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(reason, sizeof reason, format, arguments);
    va_end(arguments);
    if (clash->layer->order > node->layer->order)
        node_refuse(document, node, clash->layer, "%s (after the change to %s)", reason,
                    node_path(clash).text);
    else
        node_refuse(document, node, node->layer, "%s", reason);
}
