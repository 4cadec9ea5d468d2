#include "rules/loader/resolve.h"

#include "base/hash.h"
#include "rules/loader/canonical.h"
#include "rules/loader/check.h"
#include "rules/loader/read.h"
#include "rules/loader/shape.h"
#include "rules/rules.h"

enum {
    // A dump adds its marker to the JSON, and must still be within the limit.
    LONGEST_JSON = JSON_MAX_BYTES - sizeof "\"" REPLACE_KEY "\":true,",
    MOST_JSON_PER_BYTE = sizeof "\\u0000" - 1
};

static orr_status check_length(const Packing *packing, orr_error *error) {
    if (packing->length <= LONGEST_JSON / MOST_JSON_PER_BYTE) return ORR_OK;
    JsonWriter json = {.allocator = packing->allocator};
    packed_write_json(packing->bytes, &json);
    orr_status status = json.failed ? OUT_OF_MEMORY(error, "the rules") : ORR_OK;
    if (json.length > LONGEST_JSON)
        status =
            REFUSE(error, ORR_LIMIT_EXCEEDED, "the resolved rules are past the limit of 16 MiB");
    json_writer_release(&json);
    return status;
}

static uint64_t hash_of(const Rules *rules, const Section *root, Coverage coverage,
                        Packing *packing) {
    canonical_pack(root, rules, coverage, packing);
    return hash_bytes(packing->bytes, packing->length, 0);
}

static orr_status seal(Rules *rules, const Section *root, Packing *packing, orr_error *error) {
    rules->hash = hash_of(rules, root, RULES_THAT_COUNT, packing);
    rules->effect_hash = hash_of(rules, root, RULES_IN_EFFECT, packing);
    canonical_pack(root, rules, EVERY_RULE, packing);
    if (packing->failed) return OUT_OF_MEMORY(error, "the rules");
    TRY(check_length(packing, error));
    rules->packed = arena_copy(&rules->arena, packing->bytes, packing->length);
    rules->packed_length = packing->length;
    return rules->packed ? ORR_OK : OUT_OF_MEMORY(error, "the rules");
}

static orr_status fill(Rules *rules, Document *document, const Section *root) {
    Reading reading = {.document = document,
                       .arena = &rules->arena,
                       .ticks_per_second = &rules->clock.ticks_per_second};
    TRY(read_document(&reading, root, rules));
    TRY(checks_run(&reading, rules));
    Packing packing = {.allocator = rules->arena.allocator};
    const orr_status status = seal(rules, root, &packing, document->error);
    memory_release(&packing.allocator, packing.bytes);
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
