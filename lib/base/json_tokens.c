#include "base/json_tokens.h"

#include "base/json.h"
#include "base/utf8.h"

#include <string.h>

enum { LONGEST_NUMBER = 63 }; // cJSON reads no more

// Each scan returns NULL with `at` past its token, or the problem with `at` on it.
typedef struct Scanner {
    const char *at, *end;
} Scanner;

static bool take(Scanner *scanner, const char *word) {
    const size_t length = strlen(word);
    if ((size_t)(scanner->end - scanner->at) < length || memcmp(scanner->at, word, length) != 0)
        return false;
    scanner->at += length;
    return true;
}

static size_t take_any(Scanner *scanner, const char *set, size_t most) {
    size_t taken = 0;
    for (; taken < most && scanner->at < scanner->end; taken++, scanner->at++)
        if (*scanner->at == '\0' || !strchr(set, *scanner->at)) break;
    return taken;
}

static size_t take_digits(Scanner *scanner) {
    return take_any(scanner, "0123456789", SIZE_MAX);
}

static const char *scan_escape(Scanner *scanner) {
    if (take(scanner, "u0000")) return "text can't hold \\u0000";
    const bool sound = take(scanner, "u") ? take_any(scanner, "0123456789abcdefABCDEF", 4) == 4
                                          : take_any(scanner, "\"\\/bfnrt", 1) == 1;
    return sound ? NULL : "this is no JSON escape; write a backslash as \\\\";
}

static const char *scan_text(Scanner *scanner) {
    const char *quote = scanner->at++;
    while (scanner->at < scanner->end && *scanner->at != '\n' && *scanner->at != '\r') {
        if ((unsigned char)*scanner->at < ' ') return "a control character must be escaped";
        const char *character = scanner->at++;
        if (*character == '"') return NULL;
        const char *problem = *character == '\\' ? scan_escape(scanner) : NULL;
        if (!problem) continue;
        scanner->at = character;
        return problem;
    }
    scanner->at = quote;
    return "this text has no closing quote on its line";
}

static const char *scan_number(Scanner *scanner) {
    Scanner ahead = *scanner;
    take(&ahead, "-");
    const char *whole = ahead.at;
    const size_t digits = take_digits(&ahead);
    if (digits > 1 && *whole == '0') return "a number can't start with an extra 0";
    if (digits == 0 || (take(&ahead, ".") && take_digits(&ahead) == 0))
        return "a number needs a digit on each side of its point, as in 0.5";
    if (take_any(&ahead, "eE", 1)) {
        take_any(&ahead, "+-", 1);
        if (take_digits(&ahead) == 0) return "this number's exponent has no digits";
    }
    if (ahead.at - scanner->at > LONGEST_NUMBER) return "a number can have 63 characters at most";
    *scanner = ahead;
    return NULL;
}

// What pasting brings along, or another language allows, and the general advice would not explain.
static const char *explain_stray(Scanner ahead) {
    if (take_any(&ahead, "/#", 1)) return "JSON has no comments; use a key that starts with _";
    if (take(&ahead, "```")) return "this is Markdown's fence; keep only the JSON inside it";
    if (take(&ahead, "NaN") || take(&ahead, "Infinity")) return "a number must be finite";
    if (take(&ahead, "\xc2\xa0") || take(&ahead, "\xe2\x80\x8b") || take(&ahead, "\xef\xbb\xbf"))
        return "this is a no-break or zero-width space; retype it as a plain one";
    return "expected a number, true, false, null, or text in straight double quotes";
}

static bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

static const char *scan_value(Scanner *scanner) {
    const char first = *scanner->at;
    if (first == '"') return scan_text(scanner);
    if (first == '-' || first == '.' || is_digit(first)) return scan_number(scanner);
    if (take(scanner, "true") || take(scanner, "false") || take(scanner, "null")) return NULL;
    return explain_stray(*scanner);
}

static bool looks_like_utf16(const char *text, size_t length) {
    if (length < 2) return false;
    return !memcmp(text, "\xff\xfe", 2) || !memcmp(text, "\xfe\xff", 2) || !text[0] != !text[1];
}

static JsonFault check_encoding(const char *text, size_t length) {
    if (looks_like_utf16(text, length))
        return (JsonFault){ORR_INVALID_ARGUMENT, 0, "this is UTF-16; save it as UTF-8"};
    const size_t valid = utf8_valid_length(text, length);
    return (JsonFault){valid < length ? ORR_INVALID_ARGUMENT : ORR_OK, valid,
                       "this is not UTF-8; save it as UTF-8"};
}

// What the brackets and commas so far imply for the next token.
typedef struct Nesting {
    int depth;
    uint64_t objects; // a bit for each level that is open, the innermost lowest
    const char *last; // the token before, or NULL
} Nesting;

static const char *scan_closing(Scanner *scanner, Nesting *nesting) {
    nesting->objects >>= 1;
    nesting->depth--;
    const bool after_comma = nesting->last && *nesting->last == ',';
    scanner->at = after_comma ? nesting->last : scanner->at + 1;
    return after_comma ? "JSON allows no comma after the last item" : NULL;
}

static const char *scan_comma(Scanner *scanner, const Nesting *nesting) {
    const char *comma = scanner->at++;
    if (!(nesting->objects & 1) || !is_digit(comma[-1]) || !take_digits(scanner)) return NULL;
    scanner->at = comma;
    return "a number can't hold a comma; write 0.5 or 12500";
}

static const char *scan_token(Scanner *scanner, Nesting *nesting) {
    const char first = *scanner->at;
    if (first == '}' || first == ']') return scan_closing(scanner, nesting);
    if (first == ',') return scan_comma(scanner, nesting);
    if (first == '{' || first == '[') {
        nesting->objects = nesting->objects << 1 | (first == '{');
        nesting->depth++;
    } else if (first != ':') {
        return scan_value(scanner);
    }
    scanner->at++;
    return NULL;
}

static bool is_blank(char character) {
    return character == ' ' || character == '\t' || character == '\r' || character == '\n';
}

JsonFault json_check_tokens(const char *text, size_t length) {
    const JsonFault encoding = check_encoding(text, length);
    if (encoding.status != ORR_OK) return encoding;
    Scanner scanner = {text, text + length};
    Nesting nesting = {0};
    while (scanner.at < scanner.end) {
        const char *token = scanner.at;
        if (is_blank(*token)) {
            scanner.at++;
            continue;
        }
        const char *problem = scan_token(&scanner, &nesting);
        if (problem) return (JsonFault){ORR_INVALID_ARGUMENT, (size_t)(scanner.at - text), problem};
        if (nesting.depth > JSON_MAX_DEPTH)
            return (JsonFault){ORR_LIMIT_EXCEEDED, (size_t)(token - text),
                               "the nesting is past the limit of 64 levels"};
        nesting.last = token;
    }
    if (!nesting.last) return (JsonFault){ORR_INVALID_ARGUMENT, length, "it is empty"};
    return (JsonFault){nesting.depth > 0 ? ORR_INVALID_ARGUMENT : ORR_OK, length,
                       "it ends before every { and [ is closed"};
}
