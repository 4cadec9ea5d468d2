// Bytes as text, by RFC 4648, for saves inside JSON.
#ifndef ORRERY_BASE_BASE64_H
#define ORRERY_BASE_BASE64_H

#include "base/json.h"

// Writes a JSON string.
void base64_write(JsonWriter *writer, const unsigned char *bytes, size_t length);

// `bytes` has room for 3 for every 4 characters. Returns their number, or SIZE_MAX if the text is
// not base64.
size_t base64_read(const char *text, unsigned char *bytes);

#endif
