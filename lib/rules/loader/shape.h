// The first pass: gives a document exactly the sections, lists and keys that the tables describe.
#ifndef ORRERY_RULES_LOADER_SHAPE_H
#define ORRERY_RULES_LOADER_SHAPE_H

#include "rules/loader/document.h"

// Refuses unknown and missing keys and lists of the wrong length, and fills in fallbacks.
orr_status shape_document(Document *document, const Section *root);

#endif
