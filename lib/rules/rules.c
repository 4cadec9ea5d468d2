#include "rules/rules.h"

#include "rules/loader/overlay.h"
#include "rules/loader/resolve.h"
#include "rules/root.h"

orr_status rules_restore(const char *json, size_t length, const Allocator *allocator,
                         const Rules **rules, orr_error *error) {
    Document document = {.arena.allocator = *allocator, .error = error};
    Rules *made = NULL;
    orr_status status = overlay_json(&document, "the saved rules", json, length);
    if (status == ORR_OK) status = resolve_document(&document, &root_section, &made);
    arena_release(&document.arena);
    if (status == ORR_OK) *rules = made;
    return status;
}

const Rules *rules_share(const Rules *rules) {
    references_add(&rules->references);
    return rules;
}

void rules_release(const Rules *rules) {
    if (rules && references_drop(&rules->references)) arena_release(&rules->arena);
}
