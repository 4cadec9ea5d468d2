// Failing with a message.
#ifndef ORRERY_BASE_ERROR_H
#define ORRERY_BASE_ERROR_H

#include <orrery/base.h>

#if defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

// Returns from the calling function if the call fails.
#define TRY(call)                                                                                  \
    do {                                                                                           \
        const orr_status tried = (call);                                                           \
        if (tried != ORR_OK) return tried;                                                         \
    } while (0)

// Fills `error`, if there is one, and yields `status`. It is a macro so that the compiler and the
// analyser see which status comes back.
#define REFUSE(error, status, ...) (error_write(error, status, __VA_ARGS__), (orr_status)(status))

#define OUT_OF_MEMORY(error, what) REFUSE(error, ORR_OUT_OF_MEMORY, "out of memory for %s", what)

// Returns from the calling function if an argument is NULL.
#define REQUIRE(pointer, error)                                                                    \
    TRY((pointer) ? ORR_OK : REFUSE(error, ORR_INVALID_ARGUMENT, "`%s` is NULL", #pointer))

// The message is always one line of valid UTF-8, whatever it quotes and wherever it is cut.
void error_write(orr_error *error, orr_status status, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
