#include "sweep/seeds.h"

#include "io/input.h"
#include "io/text.h"
#include "words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

enum { FILE_LIMIT_MIB = 16, MOST_DIGITS = 15 };

// One seed, or a range of numbers.
typedef struct SeedSpan {
    uint64_t start;   // its first index among all seeds
    const char *text; // NULL for a range
    uint64_t first;
    int digits; // to pad to with zeros, as 001..100 asks
} SeedSpan;

static void add_span(Seeds *seeds, SeedSpan span, uint64_t count) {
    if (count > COUNT_LIMIT - seeds->count) wrong_call("--seeds gives too many seeds to count");
    span.start = seeds->count;
    LIST_ADD(&seeds->spans, SeedSpan) = span;
    seeds->count += count;
}

// Where the second number starts, if `text` is two numbers with `joint` between them.
static const char *second_number(const char *text, const char *joint) {
    const size_t digits = strspn(text, DIGITS);
    if (digits == 0 || digits > MOST_DIGITS || strncmp(text + digits, joint, strlen(joint)) != 0)
        return NULL;
    const char *second = text + digits + strlen(joint);
    return *second && strlen(second) <= MOST_DIGITS && !second[strspn(second, DIGITS)] ? second
                                                                                       : NULL;
}

static void add_item(Seeds *seeds, const char *item) {
    if (!*item) wrong_call("--seeds has an empty seed in its list");
    if (!text_is_utf8(item)) wrong_call("the seed '%s' is not UTF-8", item);
    if (!strstr(item, "..")) {
        add_span(seeds, (SeedSpan){.text = item}, 1);
        return;
    }
    const char *second = second_number(item, "..");
    if (!second)
        wrong_call("--seeds: '%s' is no range like 1..1000, of numbers with up to %d digits", item,
                   MOST_DIGITS);
    const uint64_t first = strtoull(item, NULL, 10), last = strtoull(second, NULL, 10);
    if (last < first) wrong_call("--seeds: the range '%s' runs backwards", item);
    const int digits = *item == '0' ? (int)strspn(item, DIGITS) : 1;
    add_span(seeds, (SeedSpan){.first = first, .digits = digits}, last - first + 1);
}

static void add_list(Seeds *seeds, const char *list) {
    if (second_number(list, "-"))
        wrong_call("--seeds: write a range as 1..1000, or give the one seed '%s' with --seed",
                   list);
    seeds->text = formatted("%s", list);
    for (char *item = seeds->text, *next; item; item = next) {
        next = strchr(item, ',');
        if (next) *next++ = '\0';
        add_item(seeds, text_trim(item));
    }
}

// Ends the line at `line`, and returns the next.
static char *cut_line(char *line) {
    char *end = line + strcspn(line, "\r\n");
    char *next = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : *end != '\0');
    *end = '\0';
    return next;
}

// A spreadsheet's header, quotes or further columns would otherwise pass for seeds.
static void refuse_table(const char *path, const char *line, size_t number) {
    const bool header = number == 1 && (!strcasecmp(line, "seed") || !strcasecmp(line, "seeds"));
    if (text_ends_with(path, ".csv") && (header || strpbrk(line, ",;\t\"")))
        fail(
            "line %zu of '%s' looks like part of a table: '%s'. Give one bare seed a line, or name "
            "the file .txt to have its lines taken as they stand",
            number, path, line);
}

static void add_file(Seeds *seeds, const char *path) {
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    const Input file = input_read(path, "seeds file", FILE_LIMIT_MIB);
    seeds->text = file.bytes;
    if (strlen(file.bytes) != file.length)
        fail("the seeds file '%s' holds NUL bytes, as UTF-16 does; save it as UTF-8", path);
    size_t number = 1;
    for (char *line = file.bytes, *next; *line; line = next, number++) {
        next = cut_line(line);
        if (strncmp(line, byte_order_mark, 3) == 0) line += 3;
        if (!text_is_utf8(line))
            fail("line %zu of the seeds file '%s' is not UTF-8; save it as UTF-8", number, path);
        const char *seed = text_trim(line);
        refuse_table(path, seed, number);
        if (*seed) add_span(seeds, (SeedSpan){.text = seed}, 1);
    }
    if (seeds->count == 0) fail("the seeds file '%s' holds no seed", path);
}

// A missing file mustn't pass for a seed, nor a file called 7 for the seed 7.
static bool names_a_file(const char *word) {
    struct stat facts;
    if (!word[strspn(word, DIGITS ".,")]) return false;
    if (stat(word, &facts) == 0) return !S_ISDIR(facts.st_mode) || strchr(word, '/');
    return word[strspn(word, ".")] == '/' || text_ends_with(word, ".txt") ||
           text_ends_with(word, ".csv");
}

Seeds seeds_read(const Options *options) {
    const char *many = options->text[OPTION_SEEDS], *one = options->text[OPTION_SEED];
    Seeds seeds = {0};
    if (one) {
        if (!text_is_utf8(one)) wrong_call("the seed '%s' is not UTF-8", one);
        seeds.text = formatted("%s", one);
        add_span(&seeds, (SeedSpan){.text = text_trim(seeds.text)}, 1);
    } else if (!many) {
        wrong_call("sweep needs seeds, such as --seeds 1..100, or a single --seed");
    } else if (names_a_file(many)) {
        add_file(&seeds, many);
    } else {
        add_list(&seeds, many);
    }
    return seeds;
}

void seeds_free(const Seeds *seeds) {
    free(seeds->text);
    free(seeds->spans.items);
}

char *seeds_at(const Seeds *seeds, uint64_t index) {
    const SeedSpan *span = seeds->spans.items;
    for (size_t left = seeds->spans.count; left > 1; left -= left / 2)
        if (span[left / 2].start <= index) span += left / 2;
    if (span->text) return formatted("%s", span->text);
    return formatted("%0*" PRIu64, span->digits, span->first + index - span->start);
}
