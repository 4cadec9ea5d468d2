#include "sweep/variants.h"

#include "io/text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_VARIANTS = 1000000 };

// The first comma outside JSON's brackets and quotes, or else the end.
static char *end_of_value(char *text) {
    int depth = 0;
    for (bool quoted = false; *text && (*text != ',' || quoted || depth > 0); text++) {
        if (quoted && *text == '\\' && text[1])
            text++;
        else if (*text == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (*text == '[' || *text == '{') - (*text == ']' || *text == '}');
    }
    return text;
}

// Keeps the value as it was typed. A number or a switch stays one in the output; all else is text.
static cJSON *value_for(const char *text) {
    cJSON *parsed = cJSON_ParseWithOpts(text, NULL, true);
    const char *digits = text + (*text == '-');
    const bool loose = (digits[0] == '0' && strspn(digits, "0123456789") > 1) || *digits == '.' ||
                       text_ends_with(digits, "."); // cJSON takes these, and JSON doesn't
    const bool plain = (cJSON_IsNumber(parsed) && !loose) || cJSON_IsBool(parsed);
    cJSON_Delete(parsed);
    return plain ? cJSON_CreateRaw(text) : cJSON_CreateString(text);
}

static void add_axis(Variants *variants, const char *argument) {
    char *copy = formatted("%s", argument);
    char *text = strchr(copy, '=');
    *text++ = '\0';
    const char *key = text_trim(copy);
    if (cJSON_GetObjectItemCaseSensitive(variants->axes, key))
        wrong_call("--vary names '%s' twice", key);

    cJSON *values = cJSON_AddArrayToObject(variants->axes, key);
    for (bool more = true; more;) {
        char *end = end_of_value(text);
        more = *end != '\0';
        *end = '\0';
        const char *value = text_trim(text);
        if (!*value) wrong_call("--vary %s has an empty value", argument);
        cJSON_AddItemToArray(values, value_for(value));
        text = end + more;
    }
    variants->count *= (uint64_t)cJSON_GetArraySize(values);
    if (variants->count > MOST_VARIANTS)
        wrong_call("--vary gives more than the limit of %s combinations", GROUPED(MOST_VARIANTS));
    free(copy);
}

Variants variants_read(const Options *options) {
    Variants variants = {.axes = cJSON_CreateObject(), .count = 1};
    const Argument *arguments = options->arguments.items;
    for (size_t i = 0; i < options->arguments.count; i++)
        if (arguments[i].option == OPTION_VARY) add_axis(&variants, arguments[i].value);
    variants.overlays = overlays_read(options);
    return variants;
}

void variants_free(const Variants *variants) {
    overlays_free(&variants->overlays);
    cJSON_Delete(variants->axes);
}

cJSON *variants_values(const Variants *variants, uint64_t index) {
    cJSON *values = cJSON_CreateObject();
    uint64_t stride = variants->count;
    for (const cJSON *axis = variants->axes->child; axis; axis = axis->next) {
        const uint64_t size = (uint64_t)cJSON_GetArraySize(axis);
        stride /= size;
        const cJSON *value = cJSON_GetArrayItem(axis, (int)(index / stride % size));
        cJSON_AddItemToObject(values, axis->string, cJSON_Duplicate(value, false));
    }
    return values;
}

orr_status variants_rules(const Variants *variants, uint64_t index, orr_rules **rules,
                          orr_error *error) {
    cJSON *values = variants_values(variants, index);
    List settings = {0};
    for (const cJSON *value = values->child; value; value = value->next)
        LIST_ADD(&settings, orr_overlay) =
            (orr_overlay){.kind = ORR_OVERLAY_SETTING,
                          .text = formatted("%s=%s", value->string, value->valuestring),
                          .name = "--vary"};
    const orr_status status =
        overlays_resolve(&variants->overlays, settings.items, settings.count, rules, error);
    for (size_t i = 0; i < settings.count; i++)
        free((char *)LIST_AT(&settings, orr_overlay, i).text);
    free(settings.items);
    cJSON_Delete(values);
    return status;
}
