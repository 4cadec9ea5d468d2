#include "support/scenario.h"

#include "support/check.h"
#include "support/generated.h"

#include <stdio.h>

const char *narrows(void) {
    static char text[4096];
    if (text[0]) return text;
    FILE *file = open_source("examples/scenarios/narrows.json", "rb");
    assert_in_range(fread(text, 1, sizeof text, file), 1, sizeof text - 1);
    (void)fclose(file);
    return text;
}
