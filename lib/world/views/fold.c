// Views of a ship's fold drive, and of recent folds.
#include "world/lookup/fold.h"
#include "world/lookup/map.h"
#include "world/lookup/ship.h"
#include "world/spec/topics.h"

#include <orrery/space.h>

static const RowType drive_row = ROW_TYPE(
    orr_fold_drive, COLUMN(orr_fold_drive, ship, ID, "The ship."),
    COLUMN(orr_fold_drive, range, REAL,
           "How far it reaches from star to star, in units of the map."),
    COLUMN(orr_fold_drive, energy, REAL, "What a fold takes from the capacitor."),
    COLUMN(orr_fold_drive, capacitor, REAL, "What the capacitor holds now."),
    COLUMN(orr_fold_drive, charge_ticks, U64, "How long it charges."),
    COLUMN(orr_fold_drive, fall_ticks, U64, "How long falling in takes, and again coming out."),
    COLUMN(orr_fold_drive, built, BOOL, "Whether the ship has the drive."),
    COLUMN(orr_fold_drive, ready, BOOL, "Whether it can fold now."),
    COLUMN(orr_fold_drive, build, ITEM, "The first build that gives the drive, if any does.",
           .catalog = ORR_CATALOG_BUILDS),
    PADDING(orr_fold_drive, reserved));

// NO_INDEX if there is none.
static uint32_t build_of_drive(const Rules *rules) {
    for (uint32_t build = 0; rules->builds.enabled && build < rules->builds.recipes.count;
         build++) {
        const IndexList *given = &rules->builds.recipes.items[build].effects.capabilities;
        for (uint32_t i = 0; i < given->count; i++)
            if (given->items[i] == rules->fold.capability) return build;
    }
    return NO_INDEX;
}

static orr_status fill_drive(const View *view) {
    const World *world = view->world;
    const FoldRules *rules = &world->rules->fold;
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    const orr_fold_drive row = {.ship = ship->id,
                                .range = rules->range,
                                .energy = rules->energy,
                                .capacitor = ship_capacitor(ship, world->tick),
                                .charge_ticks = (uint64_t)rules->charge.ticks,
                                .fall_ticks = (uint64_t)rules->fall.ticks,
                                .built = has_drive(world, ship),
                                .build = build_of_drive(world->rules) + 1,
                                .ready =
                                    check_drive(world, ship, &(orr_result){0}, NULL) == ORR_OK};
    EMIT(view->rows, row);
    return ORR_OK;
}

static const RowType target_row =
    ROW_TYPE(orr_fold_target, COLUMN(orr_fold_target, system, ID, "The system."),
             COLUMN(orr_fold_target, distance, REAL, "From the ship's star, in units of the map."),
             COLUMN(orr_fold_target, visited, BOOL, "Whether the player has been there."),
             PADDING(orr_fold_target, reserved));

static orr_status fill_targets(const View *view) {
    const Galaxy *galaxy = view->world->galaxy;
    const double range = galaxy->rules->fold.range;
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    const Star star = galaxy->stars[ship->system];
    AreaScan scan = systems_in(galaxy, box_grown((Box){star.x, star.y, star.x, star.y}, range));
    for (uint32_t system; next_system(&scan, &system);) {
        const orr_fold_target row = {.system = system_id(system),
                                     .distance = stars_apart(galaxy, ship->system, system),
                                     .visited = has_visited(view_knowledge(view), system)};
        if (system != ship->system && row.distance <= range) EMIT(view->rows, row);
    }
    return ORR_OK;
}

static const RowType recent_row = ROW_TYPE(
    orr_recent_fold, COLUMN(orr_recent_fold, x, REAL, "Its distance east of the system's centre."),
    COLUMN(orr_recent_fold, y, REAL, "Its distance south."),
    COLUMN(orr_recent_fold, tick, U64, "When."),
    COLUMN(orr_recent_fold, arrival, BOOL, "Whether the ship came out there, or else fell in."),
    PADDING(orr_recent_fold, reserved));

static orr_status fill_recent(const View *view) {
    const World *world = view->world;
    uint32_t system;
    TRY(find_system(world->galaxy, view->query->target, &system, view->error));
    FoldTrace traces[TRACES_A_SYSTEM];
    const uint32_t count =
        fold_log_recent(&world->folds, &world->rules->fold, system, world->tick, traces);
    for (const FoldTrace *trace = traces; trace < traces + count; trace++) {
        const orr_recent_fold row = {.x = trace->position.x,
                                     .y = trace->position.y,
                                     .tick = (uint64_t)trace->tick,
                                     .arrival = trace->arrival};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

const ViewSpec fold_views[] = {
    {METHOD(ORR_VIEW_FOLD_DRIVE, "fold_drive", "A ship's fold drive, and whether it is ready.",
            .module = MODULE_FOLD, .parameters = OWN_SHIP),
     .row = &drive_row, .fill = fill_drive, .single = true},
    {METHOD(ORR_VIEW_FOLD_TARGETS, "fold_targets", "The stars that are in range of a ship's fold.",
            .module = MODULE_FOLD, .parameters = OWN_SHIP),
     .row = &target_row, .fill = fill_targets},
    {METHOD(ORR_INSPECT_FOLDS, "inspect.folds", "A system's recent folds, the oldest first.",
            .module = MODULE_FOLD,
            .parameters = FIELDS(QUERY("system", target, ID, "The system.", .required = true))),
     .row = &recent_row, .fill = fill_recent},
    END_OF_SPECS,
};
