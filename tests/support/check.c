#include "support/check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int tests_are_light(void) {
    const char *light = getenv("ORRERY_TEST_LIGHT");
    return light && strcmp(light, "1") == 0;
}

void check_near(double actual, double expected, double tolerance, const char *text,
                const char *file, int line) {
    if (fabs(actual - expected) <= tolerance) return;
    print_error("%s is %.17g, not within %g of %.17g\n", text, actual, tolerance, expected);
    _fail(file, line);
}
