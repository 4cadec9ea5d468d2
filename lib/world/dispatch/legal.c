#include "world/dispatch/legal.h"

#include "flight/presence.h"
#include "rules/catalog.h"
#include "world/dispatch/dispatch.h"
#include "world/dispatch/registry.h"
#include "world/state/ships.h"

#include <inttypes.h>

enum { NEAREST_SYSTEMS = 128 }; // those that are tried as the end of a route

typedef struct Listing {
    const World *world;
    uint32_t player;
    RowSink *rows;
    const CommandSpec *spec;
    orr_command sample;
    bool out_of_memory;
} Listing;

// The least that a parameter may be, or 0 where that is allowed.
static void fill_sample(const Field *field, orr_command *command) {
    const double least = CLAMP(0, field->min, field->max);
    switch (field->type) {
    case FIELD_TEXT: command->text = "Pilot"; break;
    case FIELD_REAL: memcpy((char *)command + field->offset, &least, sizeof least); break;
    case FIELD_ENUM: field_set_whole(field, command, field->choices->items->value); break;
    default: field_set_whole(field, command, (uint64_t)(int64_t)least);
    }
}

static bool try_command(Listing *listing, orr_command command) {
    const orr_status status =
        world_check(listing->world, listing->player, &command, &(orr_result){0}, NULL);
    if (status == ORR_OK) EMIT(listing->rows, command);
    if (status == ORR_OUT_OF_MEMORY) listing->out_of_memory = true;
    return status == ORR_OK;
}

// Where the command needs a choice, the sample is the first that is accepted.
static void try_choices(Listing *listing, orr_command command) {
    if (try_command(listing, command)) return;
    const Field *field = field_at(listing->spec->method.parameters, offsetof(orr_command, option));
    if (!field || !field->required || field->type != FIELD_ENUM) return;
    for (const Choice *choice = field->choices->items + 1; choice->name; choice++) {
        command.option = choice->value;
        if (try_command(listing, command)) return;
    }
}

static void try_target(Listing *listing, orr_id target) {
    const Field *item = field_at(listing->spec->method.parameters, offsetof(orr_command, item));
    const uint32_t last = item ? catalog_count(listing->world->rules, item->catalog) : 0;
    orr_command command = listing->sample;
    command.target = target;
    for (command.item = item && item->required; command.item <= last; command.item++)
        try_choices(listing, command);
}

static void try_row(void *listing, const void *row) {
    try_target(listing, *(const orr_id *)row);
}

// Each of the view's rows starts with an id.
static void read_ids(Listing *listing, uint32_t view, void (*take)(void *, const void *)) {
    RowSink rows = rows_to_reader(take, listing);
    const orr_query query = {.size = sizeof query, .kind = view};
    if (world_view(listing->world, listing->player, &query, &rows, NULL) == ORR_OUT_OF_MEMORY)
        listing->out_of_memory = true;
}

static bool is_among(const uint32_t *systems, uint32_t count, uint32_t system) {
    while (count > 0 && systems[count - 1] != system) count--;
    return count > 0;
}

// Each system costs a search for a route, so a large galaxy's are not all tried.
static void try_nearest_systems(Listing *listing) {
    const Galaxy *galaxy = listing->world->galaxy;
    uint32_t systems[NEAREST_SYSTEMS] = {
        listing->world->players.items[listing->player].flagship.system};
    for (uint32_t next = 0, count = 1; next < count; next++) {
        const Link *links = galaxy_links(galaxy, systems[next]);
        for (uint32_t gate = 0; gate < galaxy_gate_count(galaxy, systems[next]); gate++)
            if (count < NEAREST_SYSTEMS && !is_among(systems, count, links[gate].to))
                systems[count++] = links[gate].to;
        try_target(listing, system_id(systems[next]));
    }
}

static void try_targets(Listing *listing) {
    try_target(listing, 0);
    switch (listing->spec->targets) {
    case TARGETS_DISCOVERED: read_ids(listing, ORR_VIEW_OBJECTS, try_row); break;
    case TARGETS_VISITED: read_ids(listing, ORR_VIEW_VISITS, try_row); break;
    case TARGETS_SYSTEMS: try_nearest_systems(listing); break;
    case TARGETS_IN_SIGHT: read_ids(listing, ORR_VIEW_IN_SIGHT, try_row); break;
    case TARGETS_IN_FOLD: read_ids(listing, ORR_VIEW_FOLD_TARGETS, try_row); break;
    case TARGETS_FLEET: read_ids(listing, ORR_VIEW_FLEET, try_row); break;
    case TARGETS_NONE: break;
    }
}

static void try_destination(void *context, const void *row) {
    Listing *listing = context;
    listing->sample.destination = *(const orr_id *)row;
    try_targets(listing);
}

static bool requires_member(const CommandSpec *spec, size_t offset) {
    const Field *field = field_at(spec->method.parameters, offset);
    return field && field->required;
}

// 0 if there is none.
static orr_id first_fleet_ship(const Listing *listing) {
    EACH_SHIP (ship, &listing->world->players.items[listing->player])
        if (!is_flagship(ship) && ship_check_present(ship, NULL) == ORR_OK) return ship->id;
    return 0;
}

static void list_kind(Listing *listing, const CommandSpec *spec) {
    listing->spec = spec;
    listing->sample = (orr_command){.size = sizeof(orr_command), .kind = spec->method.kind};
    EACH_FIELD (field, spec->method.parameters)
        if (field->required) fill_sample(field, &listing->sample);
    if (requires_member(spec, offsetof(orr_command, ship))) {
        listing->sample.ship = first_fleet_ship(listing);
        if (!listing->sample.ship) return;
    }
    if (requires_member(spec, offsetof(orr_command, destination)))
        read_ids(listing, ORR_VIEW_OBJECTS, try_destination);
    else
        try_targets(listing);
}

orr_status world_legal(const World *world, uint32_t player, uint32_t kind, RowSink *rows,
                       orr_error *error) {
    if (kind && (kind >= FIRST_HOST_KIND || !command_of_kind(kind)))
        return REFUSE(error, ORR_INVALID_ARGUMENT, "players have no command of kind %" PRIu32,
                      kind);
    Listing listing = {.world = world, .player = player, .rows = rows};
    EACH_COMMAND (spec)
        if (!is_for_host(&spec->method) && (!kind || spec->method.kind == kind))
            list_kind(&listing, spec);
    return listing.out_of_memory ? OUT_OF_MEMORY(error, "the legal commands") : ORR_OK;
}
