#include "io/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static void *granted(void *block) {
    if (!block) fail("out of memory");
    return block;
}

void *allocate_zeroed(size_t count, size_t size) {
    return granted(calloc(count ? count : 1, size));
}

void *reallocate(void *block, size_t bytes) {
    return granted(realloc(block, bytes ? bytes : 1));
}

char *formatted(const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *text = reallocate(NULL, size);
    vsnprintf(text, size, format, again);
    va_end(again);
    va_end(arguments);
    return text;
}

FILE *draft_open(Draft *draft) {
    draft->stream = granted(open_memstream(&draft->text, &draft->length));
    return draft->stream;
}

char *draft_close(Draft *draft) {
    if (ferror(draft->stream) || fclose(draft->stream) != 0) fail("out of memory");
    return draft->text;
}

void list_reserve(List *list, size_t count, size_t size) {
    if (count <= list->capacity) return;
    list->capacity = count > 2 * list->capacity ? count : 2 * list->capacity;
    list->items = reallocate(list->items, list->capacity * size);
}

void *list_add(List *list, size_t size) {
    list_reserve(list, list->count + 1, size);
    return (char *)list->items + size * list->count++;
}
