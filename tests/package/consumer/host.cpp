// A host in C++, where the headers and their macros must work as they are.
#include <orrery/inspect.h>
#include <orrery/orrery.h>

#include <cstdlib>
#include <memory>

int main() {
    orr_world_desc desc{};
    desc.size = sizeof desc;
    desc.seed = "package";
    orr_world *created = nullptr;
    if (orr_world_create(&desc, &created, nullptr) != ORR_OK) return EXIT_FAILURE;
    const std::unique_ptr<orr_world, decltype(&orr_world_free)> world(created, orr_world_free);

    orr_query query{};
    query.size = sizeof query;
    query.kind = ORR_VIEW_CLOCK;
    orr_clock clock{};
    orr_rows rows = ORR_ROW(&clock);
    const bool ran = orr_world_step(world.get(), 600, nullptr, nullptr) == ORR_OK &&
                     orr_world_view(world.get(), 1, &query, &rows, nullptr) == ORR_OK;
    return ran && clock.tick == 600 ? EXIT_SUCCESS : EXIT_FAILURE;
}
