#include "galaxy/galaxy.h"

const Galaxy *galaxy_share(const Galaxy *galaxy) {
    references_add(&galaxy->references);
    return galaxy;
}

void galaxy_release(const Galaxy *galaxy) {
    if (!galaxy || !references_drop(&galaxy->references)) return;
    Galaxy *last = (Galaxy *)galaxy;
    const Allocator allocator = last->allocator;
    rules_release(last->rules);
    grid_free(&last->grid, &allocator);
    block_release(&last->block, &allocator);
    memory_release(&allocator, last);
}
