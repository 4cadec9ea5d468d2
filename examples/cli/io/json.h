// Building JSON with numbers that read back exactly, which cJSON's own don't.
#ifndef CLI_IO_JSON_H
#define CLI_IO_JSON_H

#include <cjson/cJSON.h>
#include <stdint.h>
#include <stdio.h>

// Makes cJSON end the process when memory runs out, so that no call needs checking.
void json_setup(void);

void json_add_real(cJSON *object, const char *key, double value);
void json_add_count(cJSON *object, const char *key, uint64_t value);
void json_add_integer(cJSON *object, const char *key, int64_t value);
void json_add_hash(cJSON *object, const char *key, uint64_t hash);

// clang-format off
#define JSON_ADD_NUMBER(object, key, value)                                                        \
    _Generic(value, double: json_add_real, int64_t: json_add_integer, default: json_add_count)     \
        (object, key, value)
// clang-format on

// Moves the members of `source` to the end of `object`, and frees `source`.
void json_merge(cJSON *object, cJSON *source);

// Writes a value on one line, followed by `ending`, and frees it.
void json_write(FILE *stream, cJSON *value, const char *ending);

#endif
