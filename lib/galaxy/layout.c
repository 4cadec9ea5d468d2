#include "galaxy/layout.h"

#include "galaxy/authored.h"
#include "galaxy/gates.h"
#include "galaxy/sites.h"

void system_layout(const Galaxy *galaxy, uint32_t system, Layout *layout) {
    const AuthoredSystem *listed = authored_system(galaxy, system);
    (listed && listed->planets.count ? author_sites : place_sites)(galaxy, system, layout);
    (listed && listed->gates.count ? author_gates : place_gates)(galaxy, system, layout);
}

void system_count_sites(const Galaxy *galaxy, uint32_t system, Layout *layout) {
    const AuthoredSystem *listed = authored_system(galaxy, system);
    (listed && listed->planets.count ? author_sites : count_sites)(galaxy, system, layout);
}
