// What a player may call. It follows from the library's `describe`, so it names no view or command.
#ifndef RELAY_METHODS_H
#define RELAY_METHODS_H

#include "io/memory.h"

typedef enum Access { ACCESS_UNKNOWN, ACCESS_FORBIDDEN, ACCESS_READ, ACCESS_COMMAND } Access;

typedef struct Methods {
    List sorted;
} Methods;

// Takes the JSON-RPC answer to `describe`.
Methods methods_read(const char *description);
void methods_free(const Methods *methods);

Access methods_access(const Methods *methods, const char *name);

#endif
