// Reads packed rules, which may be a stranger's, into a document.
#ifndef ORRERY_RULES_LOADER_UNPACK_H
#define ORRERY_RULES_LOADER_UNPACK_H

#include "rules/loader/document.h"

// The document must be empty, and `bytes` must outlast it.
orr_status unpack_document(Document *document, const Layer *layer, const char *bytes,
                           size_t length);

#endif
