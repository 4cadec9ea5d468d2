#include "study/varied.h"

#include "base/sized.h"
#include "base/utf8.h"
#include "study/summary.h"

#include <string.h>

static char *copy_trimmed(Arena *arena, const char *start, const char *end) {
    const TextSpan span = text_trimmed(start, (size_t)(end - start));
    return arena_copy(arena, span.start, span.length);
}

// A number or a switch stays one in its column, as it was typed. All else is text.
static orr_status find_type(Setting *setting, const Allocator *allocator, orr_error *error) {
    const char *value = setting->value;
    cJSON *parsed = NULL;
    if (json_parse(value, strlen(value), allocator, &parsed, NULL) == ORR_OUT_OF_MEMORY)
        return OUT_OF_MEMORY(error, "a varied setting");
    setting->type = cJSON_IsBool(parsed) ? CELL_BOOLEAN : CELL_TEXT;
    if (cJSON_IsNumber(parsed)) setting->type = strpbrk(value, ".eE") ? CELL_REAL : CELL_INTEGER;
    if (value[0] & 0x80) setting->type = CELL_TEXT; // the parser skips a byte order mark
    cJSON_Delete(parsed);
    return ORR_OK;
}

static orr_status read_setting(Setting *setting, Arena *arena, const char *text, orr_error *error) {
    const char *equals = text ? strchr(text, '=') : NULL;
    if (!equals || !is_utf8(text, strlen(text)))
        return REFUSE(error, ORR_INVALID_ARGUMENT,
                      "a varied setting must be key=value in UTF-8, not \"%.64s\"",
                      text ? text : "");
    setting->key = copy_trimmed(arena, text, equals);
    setting->value = copy_trimmed(arena, equals + 1, text + strlen(text));
    if (!setting->key || !setting->value) return OUT_OF_MEMORY(error, "a varied setting");
    if (summary_has_column(setting->key))
        return REFUSE(error, ORR_INVALID_ARGUMENT,
                      "varying %s would hide the result of that name; vary a key inside it",
                      setting->key);
    return find_type(setting, &arena->allocator, error);
}

orr_status varied_read(Varied *varied, Arena *arena, const char *const *texts, uint32_t count,
                       orr_error *error) {
    *varied = (Varied){arena_take(arena, count, sizeof(Setting)), count};
    if (count && !varied->items) return OUT_OF_MEMORY(error, "the varied settings");
    for (uint32_t i = 0; i < count; i++) {
        TRY(read_setting(&varied->items[i], arena, texts[i], error));
        for (uint32_t earlier = 0; earlier < i; earlier++)
            if (strcmp(varied->items[earlier].key, varied->items[i].key) == 0)
                return REFUSE(error, ORR_INVALID_ARGUMENT, "%.64s is varied twice",
                              varied->items[i].key);
    }
    return ORR_OK;
}

orr_status varied_rules(const orr_rules_desc *desc, Arena *arena, const char *const *texts,
                        uint32_t count, orr_rules **rules, orr_error *error) {
    orr_rules_desc all = {.size = sizeof all};
    if (desc) TRY(SIZED_READ(orr_rules_desc, &all, desc, error));
    if (!all.allocator && arena->allocator.allocate) all.allocator = &arena->allocator;
    if (all.overlay_count && (!all.overlays || !overlay_stride_is_sound(all.overlay_stride)))
        return orr_rules_create(&all, rules, error); // which says what is wrong

    const uint64_t total = (uint64_t)all.overlay_count + count;
    orr_overlay *overlays = arena_take(arena, total, sizeof *overlays);
    if (total && !overlays) return OUT_OF_MEMORY(error, "the varied settings");
    for (uint32_t i = 0; i < all.overlay_count; i++)
        TRY(strided_read(&overlays[i], sizeof *overlays,
                         (const char *)all.overlays + (size_t)i * all.overlay_stride,
                         all.overlay_stride, "orr_overlay", error));
    for (uint32_t i = 0; i < count; i++)
        overlays[all.overlay_count + i] =
            (orr_overlay){.kind = ORR_OVERLAY_SETTING, .text = texts[i], .name = "vary"};
    all.overlays = overlays;
    all.overlay_count = (uint32_t)total;
    all.overlay_stride = sizeof *overlays;
    return orr_rules_create(&all, rules, error);
}

void varied_write(const Varied *varied, Row *row) {
    for (uint32_t i = 0; i < varied->count; i++)
        row_cell(row, varied->items[i].key, varied->items[i].type, varied->items[i].value);
}
