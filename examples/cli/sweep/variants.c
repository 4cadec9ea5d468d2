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

static cJSON *setting_for(const char *key, const char *value) {
    char *text = formatted("%s=%s", key, value);
    cJSON *setting = cJSON_CreateString(text);
    free(text);
    return setting;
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
        cJSON_AddItemToArray(values, setting_for(key, value));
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

List variants_settings(const Variants *variants, uint64_t index) {
    List settings = {0};
    uint64_t stride = variants->count;
    for (const cJSON *axis = variants->axes->child; axis; axis = axis->next) {
        const uint64_t size = (uint64_t)cJSON_GetArraySize(axis);
        stride /= size;
        LIST_ADD(&settings, const char *) =
            cJSON_GetArrayItem(axis, (int)(index / stride % size))->valuestring;
    }
    return settings;
}
