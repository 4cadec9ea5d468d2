// A host in C, with a function that is named like one inside the library.
#include <orrery/inspect.h>
#include <orrery/orrery.h>

#include <stdlib.h>

void *memory_take(void);

void *memory_take(void) {
    abort();
}

int main(void) {
    const orr_world_desc desc = {.size = sizeof desc, .seed = "package"};
    orr_world *world = NULL;
    const int ran = orr_world_create(&desc, &world, NULL) == ORR_OK &&
                    orr_world_step(world, 600, NULL, NULL) == ORR_OK &&
                    orr_world_tick(world) == 600;
    orr_world_free(world);
    return ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
