#include "rules/rules.h"

#include "base/sized.h"
#include "base/suggestion.h"
#include "rules/embedded.h"
#include "rules/loader/dump.h"
#include "rules/loader/overlay.h"
#include "rules/loader/resolve.h"
#include "rules/loader/schema.h"
#include "rules/root.h"
#include "world/dispatch/schedule.h"

#include <stdio.h>
#include <string.h>

static orr_status apply_embedded(Document *document, const EmbeddedFile *file) {
    return overlay_json(document, file->title, file->text, file->length);
}

static orr_status apply_preset(Document *document, const char *name) {
    const EmbeddedFile *preset = embedded_presets;
    while (name && preset->name && strcmp(preset->name, name) != 0) preset++;
    if (!preset->name) {
        Suggestion suggestion = {.given = name};
        for (preset = embedded_presets; preset->name; preset++)
            suggestion_offer(&suggestion, preset->name);
        return REFUSE(document->error, ORR_NOT_FOUND, "there is no preset \"%.64s\"; %s", name,
                      suggestion_text(&suggestion));
    }
    for (const EmbeddedFile *file = embedded_files; file->name; file++)
        TRY(apply_embedded(document, file));
    return apply_embedded(document, preset);
}

static orr_status apply_overlay(Document *document, const orr_rules_desc *desc, uint32_t index) {
    orr_overlay overlay;
    const unsigned char *theirs =
        (const unsigned char *)desc->overlays + (size_t)index * desc->overlay_stride;
    TRY(strided_read(&overlay, sizeof overlay, theirs, desc->overlay_stride, "orr_overlay",
                     document->error));
    const bool is_setting = overlay.kind == ORR_OVERLAY_SETTING;
    char number[32];
    (void)snprintf(number, sizeof number, "overlay %u", (unsigned)index + 1);
    if (overlay.reserved || (!is_setting && overlay.kind != ORR_OVERLAY_JSON))
        return REFUSE(document->error, ORR_INVALID_ARGUMENT,
                      "%s has an unknown kind, or a reserved field that is not 0", number);
    if (!overlay.text)
        return REFUSE(document->error, ORR_INVALID_ARGUMENT, "the text of %s is NULL", number);
    const char *name = overlay.name ? overlay.name : number;
    // Any length past the limit is refused unread, and this one fits a 32-bit size_t.
    size_t length = overlay.length > JSON_MAX_BYTES ? JSON_MAX_BYTES + 1 : (size_t)overlay.length;
    if (length == 0) length = strlen(overlay.text);
    return (is_setting ? overlay_setting : overlay_json)(document, name, overlay.text, length);
}

static orr_status check_desc(const orr_rules_desc *desc, orr_error *error) {
    if (desc->flags) return REFUSE(error, ORR_INVALID_ARGUMENT, "orr_rules_desc.flags must be 0");
    if (desc->preset && desc->base)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "give a preset or a base ruleset, not both");
    if (desc->overlay_count == 0) return ORR_OK;
    if (!desc->overlays)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "overlays is NULL, but overlay_count is not 0");
    if (!overlay_stride_is_sound(desc->overlay_stride))
        return REFUSE(error, ORR_INVALID_ARGUMENT,
                      "overlay_stride is %u; set it to sizeof(orr_overlay)",
                      (unsigned)desc->overlay_stride);
    return ORR_OK;
}

static orr_status create(Document *document, const orr_rules_desc *desc, orr_rules **rules) {
    const Rules *base = desc->base;
    TRY(base ? overlay_packed(document, "the base rules", base->packed, base->packed_length)
             : apply_preset(document, desc->preset));
    if (desc->overlay_count > 0) document->sound_layers = document->layer_count;
    for (uint32_t i = 0; i < desc->overlay_count; i++) TRY(apply_overlay(document, desc, i));
    TRY(resolve_document(document, &root_section, rules));
    const orr_status status = schedule_check_rules(*rules, document->error);
    if (status != ORR_OK) {
        rules_release(*rules);
        *rules = NULL;
    }
    return status;
}

orr_status orr_rules_create(const orr_rules_desc *desc, orr_rules **rules, orr_error *error) {
    if (!rules) return REFUSE(error, ORR_INVALID_ARGUMENT, "the place for the ruleset is NULL");
    *rules = NULL;
    orr_rules_desc ours = {0};
    if (desc) TRY(SIZED_READ(orr_rules_desc, &ours, desc, error));
    TRY(check_desc(&ours, error));
    Document document = {.error = error};
    TRY(allocator_read(&document.arena.allocator, ours.allocator, error));
    const orr_status status = create(&document, &ours, rules);
    arena_release(&document.arena);
    return status;
}

void orr_rules_free(orr_rules *rules) {
    rules_release(rules);
}

uint64_t orr_rules_hash(const orr_rules *rules) {
    return rules ? rules->hash : 0;
}

orr_status orr_rules_dump(const orr_rules *rules, const char *path, char *buffer, uint64_t capacity,
                          uint64_t *needed, orr_error *error) {
    if (!rules) return REFUSE(error, ORR_INVALID_ARGUMENT, "the ruleset is NULL");
    JsonWriter json = {.allocator = rules->arena.allocator, .pretty = true};
    orr_status status = dump_write(rules, path, &json, error);
    if (status == ORR_OK)
        status = buffer_fill(buffer, capacity, json.text, json.length + 1, needed, error);
    json_writer_release(&json);
    return status;
}

orr_status orr_rules_schema(char *buffer, uint64_t capacity, uint64_t *needed, orr_error *error) {
    JsonWriter json = {.pretty = true};
    schema_write(&root_section, &json);
    const orr_status status =
        json.failed ? OUT_OF_MEMORY(error, "the schema")
                    : buffer_fill(buffer, capacity, json.text, json.length + 1, needed, error);
    json_writer_release(&json);
    return status;
}

const char *orr_preset_name(uint32_t index) {
    const EmbeddedFile *preset = embedded_presets;
    for (; index > 0 && preset->name; index--) preset++;
    return preset->name;
}
