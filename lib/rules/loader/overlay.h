// Lays the text of a file or a setting over a document.
#ifndef ORRERY_RULES_LOADER_OVERLAY_H
#define ORRERY_RULES_LOADER_OVERLAY_H

#include "rules/loader/document.h"

// `name` is what messages call it, and is copied.
orr_status overlay_json(Document *document, const char *name, const char *text, size_t length);
// Packed rules, as the first layer. The bytes must outlast the document.
orr_status overlay_packed(Document *document, const char *name, const char *bytes, size_t length);
// One `key.path=value`. A value that isn't JSON is text.
orr_status overlay_setting(Document *document, const char *name, const char *text, size_t length);

#endif
