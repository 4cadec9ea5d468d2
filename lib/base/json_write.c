#include "base/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

void json_writer_release(JsonWriter *writer) {
    memory_release(&writer->allocator, writer->text);
    *writer = (JsonWriter){.allocator = writer->allocator};
}

JsonMark json_mark(const JsonWriter *writer) {
    return (JsonMark){writer->length, writer->depth, writer->after_value, writer->after_key};
}

void json_rewind(JsonWriter *writer, JsonMark mark) {
    writer->length = mark.length;
    writer->depth = mark.depth;
    writer->after_value = mark.after_value;
    writer->after_key = mark.after_key;
    writer->failed = false;
    if (writer->text) writer->text[mark.length] = '\0';
}

static bool grow(JsonWriter *writer, uint64_t wanted) {
    writer->failed = !memory_reserve(&writer->allocator, &writer->text, &writer->capacity,
                                     wanted < FIRST_CAPACITY ? FIRST_CAPACITY : wanted, 1);
    return !writer->failed;
}

void json_reserve(JsonWriter *writer, size_t bytes) {
    if (!writer->failed) grow(writer, (uint64_t)writer->length + bytes + 1);
}

static inline void append(JsonWriter *writer, const char *bytes, size_t length) {
    const uint64_t wanted = (uint64_t)writer->length + length + 1;
    if (writer->failed || (wanted > writer->capacity && !grow(writer, wanted))) return;
    memcpy(writer->text + writer->length, bytes, length);
    writer->length += (uint32_t)length;
    writer->text[writer->length] = '\0';
}

static void break_line(JsonWriter *writer) {
    if (!writer->pretty) return;
    append(writer, "\n", 1);
    for (uint32_t level = 0; level < writer->depth; level++) append(writer, "  ", 2);
}

static void start_value(JsonWriter *writer) {
    if (writer->after_value) append(writer, ",", 1);
    if (!writer->after_key && writer->depth > 0) break_line(writer);
    writer->after_key = false;
    writer->after_value = true;
}

void json_open(JsonWriter *writer, char bracket) {
    json_raw(writer, &bracket, 1);
    writer->depth++;
    writer->after_value = false;
}

void json_close(JsonWriter *writer, char bracket) {
    writer->depth--;
    if (writer->after_value) break_line(writer);
    append(writer, &bracket, 1);
    writer->after_value = true;
}

void json_key(JsonWriter *writer, const char *key) {
    json_text(writer, key);
    append(writer, ": ", writer->pretty ? 2 : 1);
    writer->after_value = false;
    writer->after_key = true;
}

void json_raw(JsonWriter *writer, const char *json, size_t length) {
    start_value(writer);
    append(writer, json, length);
}

void json_append(JsonWriter *writer, const char *bytes, size_t length) {
    append(writer, bytes, length);
}

void json_end_line(JsonWriter *writer) {
    append(writer, "\n", 1);
    writer->after_value = false;
}

static void write_word(JsonWriter *writer, const char *word) {
    json_raw(writer, word, strlen(word));
}

void json_null(JsonWriter *writer) {
    write_word(writer, "null");
}

void json_bool(JsonWriter *writer, bool value) {
    write_word(writer, value ? "true" : "false");
}

// Spells digits / 10^decimals.
static RealText spell_fixed(bool negative, uint64_t digits, int decimals) {
    char reversed[JSON_REAL_SIZE];
    int length = 0;
    for (int place = 0; digits > 0 || place <= decimals; place++, digits /= 10) {
        if (place == decimals && place > 0) reversed[length++] = '.';
        reversed[length++] = (char)('0' + digits % 10);
    }
    if (negative) reversed[length++] = '-';
    RealText spelt = {{0}};
    for (int i = 0; i < length; i++) spelt.text[i] = reversed[length - 1 - i];
    return spelt;
}

void json_int(JsonWriter *writer, int64_t value) {
    const uint64_t magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    write_word(writer, spell_fixed(value < 0, magnitude, 0).text);
}

// printf and strtod agree on the locale's decimal point, so it is swapped only at the end.
static RealText spell_by_trial(double value) {
    RealText spelt;
    for (int precision = 15; precision <= 17; precision++) {
        (void)snprintf(spelt.text, sizeof spelt.text, "%.*g", precision, value);
        if (strtod(spelt.text, NULL) == value) break;
    }
    char *point = spelt.text + strspn(spelt.text, "-0123456789");
    if (*point == '\0' || *point == 'e') return spelt;
    const char *fraction = point + strcspn(point, "0123456789");
    *point = '.';
    memmove(point + 1, fraction, strlen(fraction) + 1);
    return spelt;
}

RealText json_real_text(double value) {
    // Most numbers are short decimals. A quotient of two exact doubles rounds as a parser does.
    const double magnitude = fabs(value);
    double scale = 1;
    for (int decimals = 0; decimals <= 9 && magnitude * scale < 0x1p53; decimals++) {
        const double digits = floor(magnitude * scale + (decimals > 0 ? 0.5 : 0));
        if (digits / scale == magnitude)
            return spell_fixed(signbit(value) != 0, (uint64_t)digits, decimals);
        scale *= 10;
    }
    return spell_by_trial(value);
}

void json_real(JsonWriter *writer, double value) {
    if (isfinite(value))
        write_word(writer, json_real_text(value).text);
    else
        json_null(writer);
}

static void append_escape(JsonWriter *writer, unsigned char byte) {
    static const char named[] = "\"\\\n\r\t", names[] = "\"\\nrt", hex[] = "0123456789abcdef";
    const char *found = strchr(named, byte);
    if (found)
        append(writer, (const char[]){'\\', names[found - named]}, 2);
    else
        append(writer, (const char[]){'\\', 'u', '0', '0', hex[byte >> 4], hex[byte & 15]}, 6);
}

void json_text_span(JsonWriter *writer, const char *text, size_t length) {
    json_raw(writer, "\"", 1);
    const char *plain = text;
    for (const char *end = text + length; text < end; text++) {
        if ((unsigned char)*text >= ' ' && *text != '"' && *text != '\\') continue;
        append(writer, plain, (size_t)(text - plain));
        append_escape(writer, (unsigned char)*text);
        plain = text + 1;
    }
    append(writer, plain, (size_t)(text - plain));
    append(writer, "\"", 1);
}

void json_text(JsonWriter *writer, const char *text) {
    json_text_span(writer, text, strlen(text));
}

void json_hash(JsonWriter *writer, uint64_t hash) {
    char hex[2 * sizeof hash + 1];
    (void)snprintf(hex, sizeof hex, "%016" PRIx64, hash);
    json_text(writer, hex);
}

void json_put_text(JsonWriter *writer, const char *key, const char *text) {
    json_key(writer, key);
    json_text(writer, text);
}

void json_put_bool(JsonWriter *writer, const char *key, bool value) {
    json_key(writer, key);
    json_bool(writer, value);
}

void json_put_int(JsonWriter *writer, const char *key, int64_t value) {
    json_key(writer, key);
    json_int(writer, value);
}

void json_put_real(JsonWriter *writer, const char *key, double value) {
    json_key(writer, key);
    json_real(writer, value);
}

void json_members(JsonWriter *writer, const cJSON *tree) {
    for (const cJSON *child = tree->child; child; child = child->next) {
        if (cJSON_IsObject(tree)) json_key(writer, child->string);
        json_tree(writer, child);
    }
}

void json_tree(JsonWriter *writer, const cJSON *tree) {
    if (cJSON_IsObject(tree) || cJSON_IsArray(tree)) {
        json_open(writer, cJSON_IsObject(tree) ? '{' : '[');
        json_members(writer, tree);
        json_close(writer, cJSON_IsObject(tree) ? '}' : ']');
    } else if (cJSON_IsString(tree)) {
        json_text(writer, tree->valuestring);
    } else if (cJSON_IsNumber(tree)) {
        json_real(writer, tree->valuedouble);
    } else if (cJSON_IsBool(tree)) {
        json_bool(writer, cJSON_IsTrue(tree));
    } else {
        json_null(writer);
    }
}
