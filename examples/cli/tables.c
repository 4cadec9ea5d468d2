#include "tables.h"

#include "io/text.h"

static void ask(const orr_world *world, orr_query query, orr_rows *rows) {
    orr_error error;
    query.size = sizeof query;
    if (query.kind >= ORR_INSPECT_WORLD)
        require(orr_world_inspect(world, &query, rows, &error), &error);
    else
        require(orr_world_view(world, 1, &query, rows, &error), &error);
}

static void ask_for_all(const orr_world *world, orr_query query, List *list, size_t size) {
    orr_rows rows = {.stride = size};
    do {
        list_reserve(list, rows.total, size);
        rows.data = list->items;
        rows.capacity = list->capacity;
        ask(world, query, &rows);
    } while (rows.count < rows.total);
    list->count = rows.count;
}

void table_row(const orr_world *world, uint32_t kind, orr_id target, void *row, size_t size) {
    ask(world, (orr_query){.kind = kind, .target = target},
        &(orr_rows){.stride = size, .capacity = 1, .data = row});
}

void table_rows(const orr_world *world, uint32_t kind, orr_id target, List *rows, size_t size) {
    ask_for_all(world, (orr_query){.kind = kind, .target = target}, rows, size);
}

List catalog_read(const orr_world *world, uint32_t catalog) {
    List entries = {0};
    ask_for_all(world, (orr_query){.kind = ORR_VIEW_CONTENT, .option = catalog}, &entries,
                sizeof(orr_content));
    return entries;
}

const orr_content *catalog_entry(const List *catalog, uint32_t item) {
    static const orr_content none;
    return item ? &LIST_AT(catalog, orr_content, item - 1) : &none;
}

int catalog_width(const List *catalog, const char *other) {
    int widest = text_width(other);
    for (size_t i = 0; i < catalog->count; i++) {
        const int width = text_width(LIST_AT(catalog, orr_content, i).label);
        if (width > widest) widest = width;
    }
    return widest;
}

char *seed_read(const orr_world *world, uint32_t kind) {
    uint64_t size;
    orr_error error;
    require(orr_world_data(world, kind, NULL, 0, &size, &error), &error);
    char *seed = allocate_zeroed(size + 1, 1);
    require(orr_world_data(world, kind, seed, size, &size, &error), &error);
    return seed;
}
