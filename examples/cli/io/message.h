// Messages on standard error, and the two ways to give up.
#ifndef CLI_IO_MESSAGE_H
#define CLI_IO_MESSAGE_H

#include <orrery/base.h>

#define PRINTF_LIKE __attribute__((format(printf, 1, 2)))

enum { STATUS_OK = 0, STATUS_FAILURE = 1, STATUS_WRONG_CALL = 2 };

// Whatever these quote is escaped, so a message is one line of printable text.
void note(const char *format, ...) PRINTF_LIKE;
_Noreturn void fail(const char *format, ...) PRINTF_LIKE;
_Noreturn void wrong_call(const char *format, ...) PRINTF_LIKE;

// Removes the temporary files and ends the process, from any thread.
_Noreturn void give_up(int status);

// Fails with the library's message unless `status` is ORR_OK.
void require(orr_status status, const orr_error *error);

#endif
