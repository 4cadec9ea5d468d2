#include "io/json.h"

#include "io/memory.h"

#include <inttypes.h>
#include <stdlib.h>

enum { NUMBER_SIZE = 32 };

static void *allocate_for_cjson(size_t bytes) {
    return reallocate(NULL, bytes);
}

void json_setup(void) {
    cJSON_InitHooks(&(cJSON_Hooks){.malloc_fn = allocate_for_cjson, .free_fn = free});
}

void json_add_real(cJSON *object, const char *key, double value) {
    char text[NUMBER_SIZE];
    snprintf(text, sizeof text, "%.15g", value);
    if (strtod(text, NULL) != value) snprintf(text, sizeof text, "%.17g", value);
    cJSON_AddRawToObject(object, key, text);
}

void json_add_count(cJSON *object, const char *key, uint64_t value) {
    char text[NUMBER_SIZE];
    snprintf(text, sizeof text, "%" PRIu64, value);
    cJSON_AddRawToObject(object, key, text);
}

void json_add_integer(cJSON *object, const char *key, int64_t value) {
    char text[NUMBER_SIZE];
    snprintf(text, sizeof text, "%" PRId64, value);
    cJSON_AddRawToObject(object, key, text);
}

void json_add_hash(cJSON *object, const char *key, uint64_t hash) {
    char text[NUMBER_SIZE];
    snprintf(text, sizeof text, "%016" PRIx64, hash);
    cJSON_AddStringToObject(object, key, text);
}

void json_merge(cJSON *object, cJSON *source) {
    while (source->child) // a member keeps its key when it is appended as an item
        cJSON_AddItemToArray(object, cJSON_DetachItemViaPointer(source, source->child));
    cJSON_Delete(source);
}

void json_write(FILE *stream, cJSON *value, const char *ending) {
    char *text = cJSON_PrintUnformatted(value);
    fputs(text, stream);
    fputs(ending, stream);
    cJSON_free(text);
    cJSON_Delete(value);
}
