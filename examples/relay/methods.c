#include "methods.h"

#include <cjson/cJSON.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct Method {
    char name[ORR_NAME_SIZE]; // first, so that a name compares with a Method
    Access access;
} Method;

// Of the methods that are neither views nor commands, only these are allowed. A pilot would give
// commands faster than any limit, so `set_pilot` is not among them.
static const char *const allowed_calls[] = {"check", "describe",       "events", "legal",
                                            "rules", "update_profile", "version"};

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static Access access_to(const cJSON *method) {
    const char *type = member(method, "type")->valuestring;
    if (!cJSON_IsFalse(member(method, "host"))) return ACCESS_FORBIDDEN;
    if (strcmp(type, "command") == 0) return ACCESS_COMMAND;
    if (strcmp(type, "view") == 0) return ACCESS_READ;
    for (size_t i = 0; i < COUNT_OF(allowed_calls); i++)
        if (strcmp(member(method, "name")->valuestring, allowed_calls[i]) == 0) return ACCESS_READ;
    return ACCESS_FORBIDDEN;
}

static int by_name(const void *a, const void *b) {
    return strcmp(a, b);
}

Methods methods_read(const char *description) {
    cJSON *answer = cJSON_Parse(description);
    const cJSON *described = member(member(answer, "result"), "methods");
    if (!described) fail("the library did not describe its methods");
    Methods methods = {0};
    for (const cJSON *each = described->child; each; each = each->next) {
        Method *method = list_add(&methods.sorted, sizeof *method);
        snprintf(method->name, sizeof method->name, "%s", member(each, "name")->valuestring);
        method->access = access_to(each);
    }
    cJSON_Delete(answer);
    if (methods.sorted.items)
        qsort(methods.sorted.items, methods.sorted.count, sizeof(Method), by_name);
    return methods;
}

void methods_free(const Methods *methods) {
    free(methods->sorted.items);
}

Access methods_access(const Methods *methods, const char *name) {
    const Method *method =
        bsearch(name, methods->sorted.items, methods->sorted.count, sizeof(Method), by_name);
    return method ? method->access : ACCESS_UNKNOWN;
}
