// Building a union of discs, and finding the nearest point of its boundary.
#include "discs.h"

int main(int count, char **arguments) {
    (void)count;
    time_unions(&orrery_unions, arguments);
    return 0;
}
