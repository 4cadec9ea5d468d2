#include "rpc/spelling.h"

#include <string.h>

static Spelling next_number(Spelling *text) {
    const char *at = text->at;
    for (bool quoted = false; quoted || !(*at == '-' || (*at >= '0' && *at <= '9')); at++) {
        if (*at == '"') quoted = !quoted;
        if (*at == '\\') at++;
    }
    text->at = at;
    while (text->at < text->end && strchr("0123456789+-.eE", *text->at)) text->at++;
    return (Spelling){at, text->at};
}

// NOLINTNEXTLINE(misc-no-recursion): the parser limits the depth
void spelling_pass(Spelling *text, const cJSON *tree, const cJSON *wanted, Spelling *found) {
    if (cJSON_IsNumber(tree)) {
        const Spelling number = next_number(text);
        if (tree == wanted) *found = number;
    }
    for (const cJSON *child = tree->child; child; child = child->next)
        spelling_pass(text, child, wanted, found);
}
