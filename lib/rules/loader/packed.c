#include "rules/loader/packed.h"

#include "base/codec.h"
#include "base/maths.h"

enum { FIRST_CAPACITY = 48 << 10 }; // holds any preset

bool packing_grow(Packing *packing, size_t more) {
    const uint64_t wanted = MAX((uint64_t)packing->length + more, FIRST_CAPACITY);
    packing->failed = packing->failed || !memory_reserve(&packing->allocator, &packing->bytes,
                                                         &packing->capacity, wanted, 1);
    return !packing->failed;
}

static void copy_little_endian(char *target, const char *source) {
    for (size_t i = 0; i < sizeof(double); i++)
        target[i] = source[host_is_little_endian() ? i : sizeof(double) - 1 - i];
}

void pack_number(Packing *packing, double number) {
    char bytes[sizeof number];
    copy_little_endian(bytes, (const char *)&number);
    pack_mark(packing, MARK_NUMBER);
    pack_bytes(packing, bytes, sizeof bytes);
}

double packed_number(const char *bytes) {
    double number;
    copy_little_endian((char *)&number, bytes);
    return number;
}

static const char *past(const char *string) {
    return string + strlen(string) + 1;
}

static const char *write_children(const char *at, bool keyed, JsonWriter *json) {
    json_open(json, keyed ? '{' : '[');
    while (*at != MARK_END) {
        if (keyed) json_key(json, at);
        at = packed_write_json(keyed ? past(at) : at, json);
    }
    json_close(json, keyed ? '}' : ']');
    return at + 1;
}

const char *packed_write_json(const char *value, JsonWriter *json) {
    const char *rest = value + 1;
    switch (*value) {
    case MARK_NUMBER: json_real(json, packed_number(rest)); return rest + sizeof(double);
    case MARK_TEXT: json_text(json, rest); return past(rest);
    case MARK_JSON: json_raw(json, value, strlen(value)); return past(rest);
    case MARK_ARRAY:
    case MARK_OBJECT: return write_children(rest, *value == MARK_OBJECT, json);
    default: json_bool(json, *value == MARK_TRUE); return rest;
    }
}
