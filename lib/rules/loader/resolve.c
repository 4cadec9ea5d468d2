#include "rules/loader/resolve.h"

#include "base/hash.h"
#include "rules/loader/canonical.h"
#include "rules/loader/check.h"
#include "rules/loader/read.h"
#include "rules/loader/shape.h"
#include "rules/rules.h"

// A dump adds its marker to the JSON, and must still be within the limit.
enum { MARKER_SIZE = sizeof "\"" REPLACE_KEY "\":true," };

static orr_status keep_json(Rules *rules, const Section *root, JsonWriter *json, orr_error *error) {
    canonical_write(root, rules, RULES_IN_EFFECT, json);
    if (json->failed) return OUT_OF_MEMORY(error, "the rules");
    rules->effect_hash = hash_bytes(json->text, json->length, 0);
    json_rewind(json, (JsonMark){0});
    canonical_write(root, rules, EVERY_RULE, json);
    if (json->length > JSON_MAX_BYTES - MARKER_SIZE)
        return REFUSE(error, ORR_LIMIT_EXCEEDED, "the resolved rules are past the limit of 16 MiB");
    rules->json = json->failed ? NULL : arena_copy(&rules->arena, json->text, json->length);
    if (!rules->json) return OUT_OF_MEMORY(error, "the rules");
    rules->json_length = json->length;
    rules->hash = hash_bytes(json->text, json->length, 0);
    return ORR_OK;
}

static orr_status fill(Rules *rules, Document *document, const Section *root) {
    Reading reading = {.document = document,
                       .arena = &rules->arena,
                       .ticks_per_second = &rules->clock.ticks_per_second};
    TRY(read_document(&reading, root, rules));
    TRY(checks_run(&reading, rules));
    JsonWriter json = {.allocator = rules->arena.allocator};
    const orr_status status = keep_json(rules, root, &json, document->error);
    json_writer_release(&json);
    return status;
}

orr_status resolve_document(Document *document, const Section *root, Rules **rules) {
    TRY(shape_document(document, root));
    Arena arena = {.allocator = document->arena.allocator};
    Rules *made = arena_take(&arena, 1, root->size);
    if (!made) return OUT_OF_MEMORY(document->error, "the rules");
    made->arena = arena;
    atomic_init(&made->references, 1);
    const orr_status status = fill(made, document, root);
    if (status == ORR_OK)
        *rules = made;
    else
        arena_release(&made->arena);
    return status;
}
