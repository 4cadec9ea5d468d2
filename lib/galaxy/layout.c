#include "galaxy/layout.h"

#include "galaxy/gates.h"
#include "galaxy/sites.h"

void system_layout(const Galaxy *galaxy, uint32_t system, Layout *layout) {
    place_sites(galaxy, system, layout);
    place_gates(galaxy, system, layout);
}
