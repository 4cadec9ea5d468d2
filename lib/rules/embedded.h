// The files of data/, which embed.cmake compiles into the library.
#ifndef ORRERY_RULES_EMBEDDED_H
#define ORRERY_RULES_EMBEDDED_H

#include <stddef.h>

typedef struct EmbeddedFile {
    const char *name;  // such as "maze"
    const char *title; // for messages
    const char *text;
    size_t length;
} EmbeddedFile;

// In the manifest's order, ending in a NULL name. The first preset is the default.
extern const EmbeddedFile embedded_files[], embedded_presets[];

#endif
