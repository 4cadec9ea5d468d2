#include "words.h"

#include "io/memory.h"
#include "io/text.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 31 };

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

// The fewest insertions, deletions, changes and swaps that turn one into the other.
static size_t slips_between(const char *a, const char *b) {
    const size_t rows = strnlen(a, LONGEST_NAME), columns = strnlen(b, LONGEST_NAME);
    size_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1] = {{0}};
    for (size_t i = 0; i <= rows; i++) cost[i][0] = i;
    for (size_t j = 0; j <= columns; j++) cost[0][j] = j;
    for (size_t i = 1; i <= rows; i++) {
        for (size_t j = 1; j <= columns; j++) {
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            const size_t changed = cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]);
            cost[i][j] = smaller(changed, 1 + smaller(cost[i - 1][j], cost[i][j - 1]));
            if (swapped) cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[rows][columns];
}

const char *word_nearest(const char *word, NameAt *name_at) {
    const size_t length = strlen(word);
    const char *nearest = NULL;
    size_t fewest = length < 6 ? 2 : 3;
    for (uint32_t i = 0; name_at(i); i++) {
        const bool cut_short = length >= 3 && strncmp(word, name_at(i), length) == 0;
        const size_t slips = smaller(slips_between(word, name_at(i)), cut_short ? 1 : SIZE_MAX);
        if (slips >= fewest) continue;
        fewest = slips;
        nearest = name_at(i);
    }
    return nearest;
}

uint32_t word_choice(const char *word, const char *what, NameAt *name_at) {
    char choices[256] = "";
    for (uint32_t i = 0; name_at(i); i++) {
        if (strcmp(word, name_at(i)) == 0) return i;
        const size_t used = strlen(choices);
        snprintf(choices + used, sizeof choices - used, "%s%s", i ? ", " : "", name_at(i));
    }
    if (!*word) wrong_call("no %s was given; the choices are: %s", what, choices);
    const char *nearest = word_nearest(word, name_at);
    if (!nearest) wrong_call("unknown %s '%s'; the choices are: %s", what, word, choices);
    wrong_call("unknown %s '%s' (did you mean '%s'?); the choices are: %s", what, word, nearest,
               choices);
}

uint64_t word_count(const char *word, const char *option, uint64_t least, uint64_t most) {
    if (!*word || word[strspn(word, DIGITS)])
        wrong_call("--%s needs a whole number in plain digits, not '%s'", option, word);
    const uint64_t count = strtoull(word, NULL, 10); // saturates
    if (count < least || count > most)
        wrong_call("--%s must be from %s to %s, not %s", option, GROUPED(least), GROUPED(most),
                   word);
    return count;
}

double word_decimal(const char *word, const char *option) {
    char *end;
    const double value = strtod(word, &end);
    if (strspn(word, DIGITS ".") == 0 || word[strspn(word, DIGITS ".eE+-")] || *end)
        wrong_call("--%s needs a number that isn't negative, such as 100 or 0.5, not '%s'", option,
                   word);
    return value;
}
