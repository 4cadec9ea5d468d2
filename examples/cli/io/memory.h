// Allocation for the command's own needs, which ends the process when it fails.
#ifndef CLI_IO_MEMORY_H
#define CLI_IO_MEMORY_H

#include "io/message.h"

#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

void *allocate_zeroed(size_t count, size_t size);
void *reallocate(void *block, size_t bytes);

// Formats into a new block.
char *formatted(const char *format, ...) PRINTF_LIKE;

// A stream that writes to a new block.
typedef struct Draft {
    FILE *stream;
    char *text;
    size_t length;
} Draft;

FILE *draft_open(Draft *draft);
char *draft_close(Draft *draft);

// A growing array of items of one size.
typedef struct List {
    void *items;
    size_t count, capacity;
} List;

void list_reserve(List *list, size_t count, size_t size);
void *list_add(List *list, size_t size);
#define LIST_ADD(list, Type) (*(Type *)list_add(list, sizeof(Type)))
#define LIST_AT(list, Type, index) (((Type *)(list)->items)[index])

#endif
