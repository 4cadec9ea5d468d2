#include "rules/rules.h"

#include "rules/loader/overlay.h"
#include "rules/loader/packed.h"
#include "rules/loader/resolve.h"
#include "rules/root.h"

orr_status rules_restore(const char *packed, size_t length, const Allocator *allocator,
                         const Rules **rules, orr_error *error) {
    Document document = {.arena.allocator = *allocator, .error = error};
    Rules *made = NULL;
    orr_status status = overlay_packed(&document, "the saved rules", packed, length);
    if (status == ORR_OK) status = resolve_document(&document, &root_section, &made);
    arena_release(&document.arena);
    if (status == ORR_OK) *rules = made;
    return status;
}

void rules_write_json(const Rules *rules, JsonWriter *json) {
    packed_write_json(rules->packed, json);
}

const Rules *rules_share(const Rules *rules) {
    references_add(&rules->references);
    return rules;
}

void rules_release(const Rules *rules) {
    if (rules && references_drop(&rules->references)) arena_release(&rules->arena);
}
