// A world worth saving, and tools that alter a save by the layout in docs/saves/format.md.
#ifndef ORRERY_TESTS_SAVES_H
#define ORRERY_TESTS_SAVES_H

#include "support/world.h"

// A small world, mid-tick, with something in every section of its save. `allocator` is optional.
orr_world *eventful_world(const orr_allocator *allocator);

enum { SAVE_FORMAT_AT = 8, SAVE_FIRST_SECTION = 24 };

// A section's contents, inside the blob, or NULL bytes.
Blob save_section(Blob save, const char *tag);
// Makes the length and the checksum right.
void save_seal(Blob save);
// A sealed copy with other contents in one section. NULL bytes drop it, and a new tag goes last.
Blob save_with_section(Blob save, const char *tag, const void *bytes, size_t length);
// A sealed copy in which the rules have `after` in place of the first `before`.
Blob save_with_rules(Blob save, const char *before, const char *after);

// Tries to load a blob, and frees it and any world.
orr_status try_save(Blob save);

#endif
