// Views of what systems hold, and of the factions that hold them.
#include "galaxy/report.h"
#include "world/lookup/map.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"
#include "world/views/rows.h"

#define SYSTEM_COLUMN(...) COLUMN(orr_system, __VA_ARGS__)
#define OBJECT_COLUMN(...) COLUMN(orr_object, __VA_ARGS__)
#define A_FACTION .catalog = ORR_CATALOG_FACTIONS

static const RowType system_row =
    ROW_TYPE(orr_system, STAR_COLUMNS(orr_system),
             SYSTEM_COLUMN(faction, ITEM, "Whose it is, or none if it is unclaimed.", A_FACTION),
             SYSTEM_COLUMN(barren, BOOL, "Whether it is a dead end with no planet or station."),
             SYSTEM_COLUMN(territory, ITEM, "The faction whose capital is nearest.", A_FACTION),
             SYSTEM_COLUMN(contested, BOOL, "Whether it is on a border between factions."),
             SYSTEM_COLUMN(rival, ITEM, "The faction across that border.", A_FACTION),
             SYSTEM_COLUMN(star_class, ITEM, "Its class of star.",
                           .catalog = ORR_CATALOG_STAR_CLASSES, .required = true),
             SYSTEM_COLUMN(star_color, U32, "That class's colour, as 0xRRGGBB."),
             SYSTEM_COLUMN(stars, U32, "The number of stars: 1, 2 or 4."),
             SYSTEM_COLUMN(nebula, U32, "The hue of its nebula, from 1, or 0 for none."),
             SYSTEM_COLUMN(nebula_color, U32, "That hue, as 0xRRGGBB."),
             SYSTEM_COLUMN(color, U32, "Its type's colour, as 0xRRGGBB."),
             SYSTEM_COLUMN(gates, U32, "The number of gates."),
             SYSTEM_COLUMN(pulse, REAL, "Its type's pulse, in beats a second."),
             SYSTEM_COLUMN(hazard, REAL, "How hostile its type is, from 0 to 1."),
             SYSTEM_COLUMN(faction_strength, REAL, "Its faction's hold on it, from 0 to 1."),
             SPACE_COLUMNS(orr_system),
             SYSTEM_COLUMN(horizon, REAL, "The radius of its black hole in px, or 0."),
             SYSTEM_COLUMN(well, REAL, "The radius within which that slows ships, or 0."),
             SYSTEM_COLUMN(population, I64, "The people in all its settlements."),
             SYSTEM_COLUMN(name, TEXT, "Its display name."));

static void hide_contents(orr_system *row) {
    row->barren = row->faction = 0;
    row->faction_strength = 0;
    row->population = 0;
}

static orr_status fill_systems(const View *view) {
    const Galaxy *galaxy = view->world->galaxy;
    Place place;
    TRY(find_place(view, &place));
    AreaScan scan = systems_in(galaxy, place.area);
    for (uint32_t system; next_system(&scan, &system);) {
        orr_system row;
        if (rows_wanted(view->rows)) report_system(galaxy, system, &row);
        if (!may_see_contents(view, system)) hide_contents(&row);
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

static const Choices settlement_choices = CHOICES(
    orr_settlement, {ORR_SETTLEMENT_NONE, "none"}, {ORR_SETTLEMENT_COLONY, "colony"},
    {ORR_SETTLEMENT_CLOUD_BASE, "cloud_base"}, {ORR_SETTLEMENT_MINING_STATION, "mining_station"},
    {ORR_SETTLEMENT_DEEP_SPACE, "deep_space"}, {ORR_SETTLEMENT_WAYPOINT, "waypoint"});

static const RowType object_row = ROW_TYPE(
    orr_object, OBJECT_COLUMN(id, ID, "The object."),
    OBJECT_COLUMN(system, ID, "The system it is in."),
    OBJECT_COLUMN(to, ID, "For a gate, the system it leads to."),
    OBJECT_COLUMN(lane, ID, "For a gate, its lane."),
    OBJECT_COLUMN(anchor, ID, "The object that it is placed by, or 0."),
    OBJECT_COLUMN(x, REAL, "Its distance east of the system's centre, in px."),
    OBJECT_COLUMN(y, REAL, "Its distance south."), SPACE_COLUMNS(orr_object),
    OBJECT_COLUMN(radius, REAL, "Its radius."),
    OBJECT_COLUMN(facing, REAL, "For a gate, the map bearing of `to`: radians from east to south."),
    OBJECT_COLUMN(population, I64, "The people who live there."),
    OBJECT_COLUMN(kind, ENUM, "What it is.", .choices = &object_kind_choices, .required = true),
    OBJECT_COLUMN(planet_class, ITEM, "A planet's class.", .catalog = ORR_CATALOG_PLANET_CLASSES),
    OBJECT_COLUMN(habitable, BOOL, "Whether a planet is fit for a colony."),
    OBJECT_COLUMN(settlement, ENUM, "Who lives there.", .choices = &settlement_choices),
    OBJECT_COLUMN(port, BOOL, "Whether it has a market."),
    OBJECT_COLUMN(owner, ITEM, "The faction that owns it.", A_FACTION),
    OBJECT_COLUMN(moons, U32, "A planet's number of moons."),
    OBJECT_COLUMN(belt, BOOL, "Whether a planet has a belt."),
    OBJECT_COLUMN(face, U32, "Which picture of its class to draw a planet with, from 0."),
    PADDING(orr_object, reserved), OBJECT_COLUMN(name, TEXT, "Its display name."));

static orr_status fill_objects(const View *view) {
    const Galaxy *galaxy = view->world->galaxy;
    uint32_t system, known;
    TRY(find_viewed_contents(view, &system, &known));
    orr_object objects[MAX_BODIES];
    const uint32_t count = report_objects(galaxy, system, view->world->tick, objects);
    for (orr_object *object = objects; object < objects + count; object++) {
        if (!(known >> id_detail(object->anchor) & 1)) object->anchor = 0;
        if (known >> id_detail(object->id) & 1) EMIT(view->rows, *object);
    }
    return ORR_OK;
}

static const RowType faction_row = ROW_TYPE(
    orr_faction, COLUMN(orr_faction, faction, ITEM, "The faction.", A_FACTION, .required = true),
    COLUMN(orr_faction, color, U32, "Its colour, as 0xRRGGBB."),
    COLUMN(orr_faction, capital, ID, "Its capital, or 0 if no system was left for it."));

static orr_status fill_factions(const View *view) {
    const Factions *factions = &view->world->rules->factions;
    const Capitals *capitals = &view->world->galaxy->capitals;
    for (uint32_t i = 0; i < factions->count; i++) {
        const orr_faction row = {.faction = i + 1,
                                 .color = factions->items[i].color,
                                 .capital =
                                     i < capitals->count ? system_id(capitals->systems[i]) : 0};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

const ViewSpec system_views[] = {
    {METHOD(ORR_VIEW_SYSTEMS, "systems",
            "The report on a system, or on each in an area. Until it is visited, its population, "
            "faction and barrenness are left at 0.",
            .parameters = QUERY_PLACE),
     .row = &system_row, .fill = fill_systems},
    {METHOD(ORR_VIEW_OBJECTS, "objects", "The discovered objects of a system, where they are now.",
            .parameters = QUERY_CONTENTS),
     .row = &object_row, .fill = fill_objects},
    {METHOD(ORR_VIEW_FACTIONS, "factions", "The factions and their capitals."), .row = &faction_row,
     .fill = fill_factions},
    {METHOD(ORR_INSPECT_SYSTEMS, "inspect.systems", "The same report, whatever players know.",
            .parameters = QUERY_PLACE),
     .row = &system_row, .fill = fill_systems},
    {METHOD(ORR_INSPECT_OBJECTS, "inspect.objects",
            "A system's planets, stations, gates, asteroid clusters and derelict, in that order.",
            .parameters = FIELDS(QUERY("system", target, ID, "The system.", .required = true))),
     .row = &object_row, .fill = fill_objects},
    END_OF_SPECS,
};
