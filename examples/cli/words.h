// Reading the words of a call, and refusing them helpfully.
#ifndef CLI_WORDS_H
#define CLI_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define DIGITS "0123456789"

// The largest whole number that survives JSON.
#define COUNT_LIMIT ((UINT64_C(1) << 53) - 1)

// The name at `index` of some set, or NULL past the last.
typedef const char *NameAt(uint32_t index);

// The index of `word` among the names. A word that isn't one is a wrong call.
uint32_t word_choice(const char *word, const char *what, NameAt *name_at);

// The name that `word` is probably a slip for, or NULL.
const char *word_nearest(const char *word, NameAt *name_at);

// The value of the option `option`, or a wrong call.
uint64_t word_count(const char *word, const char *option, uint64_t least, uint64_t most);
double word_decimal(const char *word, const char *option);

#endif
