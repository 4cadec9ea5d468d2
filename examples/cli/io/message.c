#include "io/message.h"

#include "io/interrupt.h"
#include "io/progress.h"
#include "io/text.h"

#include <stdarg.h>
#include <stdlib.h>

static void say(const char *format, va_list arguments) {
    char line[2048];
    const int length = vsnprintf(line, sizeof line, format, arguments);
    progress_erase();
    fputs("orrery: ", stderr);
    text_write(stderr, line, SYNTAX_PLAIN);
    fputs(length < (int)sizeof line ? "\n" : "...\n", stderr);
}

#define SAY(format)                                                                                \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        say(format, arguments);                                                                    \
        va_end(arguments);                                                                         \
    } while (0)

void note(const char *format, ...) {
    SAY(format);
}

void fail(const char *format, ...) {
    SAY(format);
    give_up(STATUS_FAILURE);
}

void wrong_call(const char *format, ...) {
    SAY(format);
    give_up(STATUS_WRONG_CALL);
}

void give_up(int status) {
    progress_erase();
    temporaries_remove();
    _Exit(status); // exit() isn't safe while a sweep's other threads run
}

void require(orr_status status, const orr_error *error) {
    if (status != ORR_OK) fail("%s", error->message);
}
