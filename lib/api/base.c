// The functions of base.h.
#include "base/status.h"
#include "world/envelope.h"
#include "world/state/world.h"

uint32_t orr_version(uint32_t kind) {
    switch (kind) {
    case ORR_VERSION_ABI: return ORR_ABI_VERSION;
    case ORR_VERSION_SAVE: return SAVE_VERSION;
    case ORR_VERSION_GENERATOR: return GENERATOR_VERSION;
    case ORR_VERSION_SIMULATION: return SIMULATION_VERSION;
    default: return 0;
    }
}

const char *orr_release(void) {
    return ORRERY_RELEASE;
}

const char *orr_status_name(orr_status status) {
    const Choice *choice = choice_valued(&status_choices, (uint32_t)status);
    return choice ? choice->name : "unknown";
}
