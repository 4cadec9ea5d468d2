// Views of the map: the galaxy, its stars, lanes and routes, and its statistics.
#include "world/lookup/map.h"
#include "galaxy/names.h"
#include "galaxy/route.h"
#include "galaxy/stats.h"
#include "progress/itinerary.h"
#include "world/play/lanes.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"
#include "world/views/rows.h"

static const RowType galaxy_row =
    ROW_TYPE(orr_galaxy, COLUMN(orr_galaxy, home, ID, "The system where players start."),
             COLUMN(orr_galaxy, systems, U32, "The number of systems."),
             COLUMN(orr_galaxy, lanes, U32, "The number of lanes."),
             COLUMN(orr_galaxy, width, REAL, "The field's extent from west to east."),
             COLUMN(orr_galaxy, height, REAL, "Its extent from north to south."),
             COLUMN(orr_galaxy, min_spacing, REAL, "No two stars are nearer than this."),
             COLUMN(orr_galaxy, scale, REAL, "The px in one unit of the map."),
             COLUMN(orr_galaxy, name, TEXT, "Its display name."));

static orr_status fill_galaxy(const View *view) {
    const Galaxy *galaxy = view->world->galaxy;
    orr_galaxy row = {.home = system_id(galaxy->home),
                      .systems = galaxy->system_count,
                      .lanes = galaxy->lane_count,
                      .width = galaxy->width,
                      .height = galaxy->height,
                      .min_spacing = 1,
                      .scale = galaxy->rules->space.scale};
    galaxy_name(galaxy, row.name);
    EMIT(view->rows, row);
    return ORR_OK;
}

static const RowType star_row = ROW_TYPE(
    orr_star, STAR_COLUMNS(orr_star),
    COLUMN(orr_star, faction, ITEM, "Whose territory it is in.", .catalog = ORR_CATALOG_FACTIONS),
    COLUMN(orr_star, barren, BOOL,
           "Whether it is known for a dead end with no planet or station."));

static orr_star star_of(const Galaxy *galaxy, uint32_t system) {
    const double depth = galaxy_depth(galaxy, system);
    return (orr_star){.id = system_id(system),
                      .x = galaxy->stars[system].x,
                      .y = galaxy->stars[system].y,
                      .d = depth,
                      .type = galaxy->archetypes[system] + 1U,
                      .zone = zone_at_depth(depth),
                      .faction = territory_of(galaxy, system) + 1,
                      .barren = galaxy->barren[system]};
}

static orr_status fill_stars(const View *view) {
    const Galaxy *galaxy = view->world->galaxy;
    Place place;
    TRY(find_place(view, &place));
    AreaScan scan = systems_in(galaxy, place.area);
    uint32_t system;
    while (rows_wanted(view->rows) && next_system(&scan, &system)) {
        orr_star row = star_of(galaxy, system);
        if (row.barren) row.barren = may_see_contents(view, system);
        EMIT(view->rows, row);
    }
    if (place.everything)
        view->rows->total = galaxy->system_count;
    else
        while (next_system(&scan, &system)) view->rows->total++;
    return ORR_OK;
}

static LaneState read_truth(const void *context, uint32_t lane) {
    return lane_now(context, lane);
}

// The inspector reads a lane's true state, and a player what they last heard. The reader keeps
// what it needs in `known`.
static LaneReader reader_for(const View *view, Knowledge *known) {
    if (view->player == NO_INDEX) return (LaneReader){read_truth, view->world, NULL};
    *known = view_knowledge(view);
    return chart_reader(known);
}

static const RowType lane_row = ROW_TYPE(
    orr_lane, LANE_COLUMNS(orr_lane),
    COLUMN(orr_lane, loop, BOOL, "Whether the spanning tree does without it."),
    COLUMN(orr_lane, closures, FLAGS, "What it is closed to.", .choices = &closure_choices),
    LANE_GATE_COLUMNS(orr_lane));

static inline void emit_lane(const View *view, uint32_t index, const void *context) {
    const LaneReader *reader = context;
    const Lane *lane = &view->world->galaxy->lanes[index];
    const LaneState state = reader->read(reader->context, index);
    const orr_lane row = {.id = lane_id(index),
                          .a = system_id(lane->a),
                          .b = system_id(lane->b),
                          .danger = danger_of(state.danger),
                          .loop = lane->loop,
                          .closures = state.closures,
                          .gate_a = gate_state_on(state.gates, 0),
                          .gate_b = gate_state_on(state.gates, 1)};
    EMIT(view->rows, row);
}

static orr_status fill_lanes(const View *view) {
    Knowledge known;
    const LaneReader reader = reader_for(view, &known);
    return emit_lanes(view, emit_lane, &reader);
}

static orr_status fill_route(const View *view) {
    const Galaxy *galaxy = view->world->galaxy;
    const Allocator *allocator = &view->world->host.allocator;
    Knowledge known;
    const orr_query *asked = view->query;
    RouteQuery query = {.goal = (enum orr_route_goal)asked->option,
                        .speed =
                            asked->value != 0 ? asked->value : galaxy->rules->galaxy.route_speed,
                        .lanes = reader_for(view, &known)};
    Route route;
    TRY(find_system(galaxy, asked->origin, &query.from, view->error));
    TRY(find_system(galaxy, asked->target, &query.to, view->error));
    TRY(route_find(galaxy, &query, allocator, &route, view->error));
    emit_route(view, &route);
    return ORR_OK;
}

static const RowType stats_row = ROW_TYPE(
    orr_galaxy_stats, COLUMN(orr_galaxy_stats, hash, HASH, "A hash of the stars and lanes."),
    COLUMN(orr_galaxy_stats, systems, U32, "The number of systems."),
    COLUMN(orr_galaxy_stats, lanes, U32, "The number of lanes."),
    COLUMN(orr_galaxy_stats, loops, U32, "The lanes beyond the spanning tree."),
    COLUMN(orr_galaxy_stats, dead_ends, U32, "The systems with one gate."),
    COLUMN(orr_galaxy_stats, barren, U32, "The barren systems."),
    COLUMN(orr_galaxy_stats, longest_route, U32, "The most jumps that any system is from home."),
    COLUMN(orr_galaxy_stats, mean_danger, REAL, "The mean danger of the lanes, as generated."));

static orr_status fill_stats(const View *view) {
    orr_galaxy_stats row;
    if (!galaxy_stats(view->world->galaxy, &view->world->host.allocator, &row))
        return OUT_OF_MEMORY(view->error, "the galaxy's statistics");
    EMIT(view->rows, row);
    return ORR_OK;
}

static const RowType type_count_row =
    ROW_TYPE(orr_type_count,
             COLUMN(orr_type_count, type, ITEM, "The archetype.", .catalog = ORR_CATALOG_ARCHETYPES,
                    .required = true),
             COLUMN(orr_type_count, systems, U32, "The number of its systems."));

static orr_status fill_type_counts(const View *view) {
    uint32_t counts[MAX_CLASSES];
    galaxy_count_types(view->world->galaxy, counts);
    for (uint32_t type = 0; type < view->world->rules->archetypes.count; type++) {
        const orr_type_count row = {.type = type + 1, .systems = counts[type]};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

#define QUERY_ROUTE                                                                                \
    FIELDS(QUERY("origin", origin, ID, "The system to start from.", .required = true),             \
           QUERY("target", target, ID, "The system to reach.", .required = true),                  \
           QUERY("goal", option, ENUM, "What to make least.", .choices = &goal_choices),           \
           QUERY("speed", value, REAL, "The px a second between gates: the rules' unless given.",  \
                 .min = 1, .max = 1e9))

const ViewSpec map_views[] = {
    {METHOD(ORR_VIEW_GALAXY, "galaxy", "The galaxy as a whole."), .row = &galaxy_row,
     .fill = fill_galaxy, .single = true},
    {METHOD(ORR_VIEW_STARS, "stars", "Systems as a map draws them.", .parameters = QUERY_PLACE),
     .row = &star_row, .fill = fill_stars},
    {METHOD(ORR_VIEW_LANES, "lanes", "The lanes of a system, or those that pass through an area.",
            .parameters = QUERY_PLACE),
     .row = &lane_row, .fill = fill_lanes},
    {METHOD(ORR_VIEW_ROUTE, "route", "The systems on the best way from one to another.",
            .parameters = QUERY_ROUTE),
     .row = &hop_row, .fill = fill_route},
    {METHOD(ORR_INSPECT_STARS, "inspect.stars",
            "Systems as a map draws them, whatever players know.", .parameters = QUERY_PLACE),
     .row = &star_row, .fill = fill_stars},
    {METHOD(ORR_INSPECT_LANES, "inspect.lanes", "Lanes in their true state.",
            .parameters = QUERY_PLACE),
     .row = &lane_row, .fill = fill_lanes},
    {METHOD(ORR_INSPECT_ROUTE, "inspect.route", "The best way, by the true state of the lanes.",
            .parameters = QUERY_ROUTE),
     .row = &hop_row, .fill = fill_route},
    {METHOD(ORR_INSPECT_GALAXY_STATS, "inspect.galaxy_stats", "Figures for comparing galaxies."),
     .row = &stats_row, .fill = fill_stats, .single = true},
    {METHOD(ORR_INSPECT_TYPE_COUNTS, "inspect.type_counts", "The systems of each archetype."),
     .row = &type_count_row, .fill = fill_type_counts},
    END_OF_SPECS,
};
