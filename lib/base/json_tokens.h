// Refuses what cJSON would let through, misread or overflow the stack on, before it sees the text.
#ifndef ORRERY_BASE_JSON_TOKENS_H
#define ORRERY_BASE_JSON_TOKENS_H

#include <orrery/base.h>

#include <stddef.h>

typedef struct JsonFault {
    orr_status status;   // ORR_OK if there is none
    size_t at;           // in bytes
    const char *problem; // static
} JsonFault;

// Checks each token and the depth. How the tokens fit together is left to cJSON.
JsonFault json_check_tokens(const char *text, size_t length);

#endif
