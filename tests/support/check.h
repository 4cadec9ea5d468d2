// cmocka, with the headers it needs first, and an assertion that is safe for doubles.
#ifndef ORRERY_TESTS_CHECK_H
#define ORRERY_TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

// Whether ORRERY_TEST_LIGHT=1 asks for fewer seeds and smaller worlds, as slow builds do.
int tests_are_light(void);
#define FULL_OR_LIGHT(full, light) (tests_are_light() ? (light) : (full))

#define TEST(name) static void name(void **state __attribute__((unused)))

// cmocka's own assertion rounds to float, and lets NaN pass.
#define assert_near(actual, expected, tolerance)                                                   \
    check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)

void check_near(double actual, double expected, double tolerance, const char *text,
                const char *file, int line);

#endif
