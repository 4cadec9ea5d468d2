// Fills the structs that hold pointers, so that JavaScript needn't know how they are laid out.
#include <orrery/inspect.h>

#include <stddef.h>

#define EXPORT(result, name, ...)                                                                  \
    ORR_API result name(__VA_ARGS__);                                                              \
    result name(__VA_ARGS__)

// `patch` is a JSON overlay on the preset. All texts but `seed` may be NULL.
EXPORT(orr_status, web_create, const char *seed, const char *history_seed, const char *preset,
       const char *patch, uint32_t players, orr_world **world, orr_error *error) {
    const orr_overlay overlay = {.text = patch, .name = "rules"};
    const orr_rules_desc wanted = {.size = sizeof wanted,
                                   .overlay_count = patch != NULL,
                                   .overlay_stride = sizeof overlay,
                                   .overlays = &overlay,
                                   .preset = preset};
    orr_rules *rules;
    orr_status status = orr_rules_create(&wanted, &rules, error);
    if (status != ORR_OK) return status;
    const orr_world_desc desc = {.size = sizeof desc,
                                 .players = players,
                                 .seed = seed,
                                 .history_seed = history_seed,
                                 .rules = rules};
    status = orr_world_create(&desc, world, error);
    orr_rules_free(rules);
    return status;
}

// Returns a blank query of one kind, which lasts until the next call.
EXPORT(orr_query *, web_query, uint32_t kind) {
    static orr_query query;
    query = (orr_query){.size = sizeof query, .kind = kind};
    return &query;
}

// Writes the rows that fit in `bytes`, and gives the size of them all. ORR_HOST inspects.
EXPORT(orr_status, web_view, const orr_world *world, uint32_t player, const orr_query *query,
       uint32_t stride, void *buffer, uint64_t bytes, uint64_t *needed, orr_error *error) {
    orr_rows rows = {.stride = stride, .capacity = bytes / stride, .data = buffer};
    const orr_status status = player == ORR_HOST
                                  ? orr_world_inspect(world, query, &rows, error)
                                  : orr_world_view(world, player, query, &rows, error);
    *needed = rows.total * stride;
    return status;
}
