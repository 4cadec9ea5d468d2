// Takes a merged document through every pass, to a finished ruleset.
#ifndef ORRERY_RULES_LOADER_RESOLVE_H
#define ORRERY_RULES_LOADER_RESOLVE_H

#include "rules/loader/document.h"

// `root` describes a struct that starts with a ruleset. The result has one owner, and takes its
// memory from the document's allocator.
orr_status resolve_document(Document *document, const Section *root, struct orr_rules **rules);

#endif
