#include "galaxy/chart.h"

#include "io/progress.h"

#include <inttypes.h>
#include <stdlib.h>

const DangerBand danger_bands[DANGER_BANDS] = {
    {0.05, 0x3a6ea8}, {0.1, 0x3fa7b5}, {0.2, 0xb9bd6a}, {0.4, 0xf0963f}, {1, 0xff4d5e}};

Chart chart_open(const orr_world *world, const Output *output, bool contents) {
    return (Chart){.world = world,
                   .survey = survey_take(world),
                   .star_classes = catalog_read(world, ORR_CATALOG_STAR_CLASSES),
                   .planet_classes = catalog_read(world, ORR_CATALOG_PLANET_CLASSES),
                   .factions = catalog_read(world, ORR_CATALOG_FACTIONS),
                   .contents = contents,
                   .output = output,
                   .stream = output->stream};
}

void chart_free(const Chart *chart) {
    survey_free(&chart->survey);
    free(chart->star_classes.items);
    free(chart->planet_classes.items);
    free(chart->factions.items);
    free(chart->objects.items);
    free(chart->lanes.items);
}

void chart_read_lanes(Chart *chart, orr_id system) {
    table_rows(chart->world, ORR_INSPECT_LANES, system, &chart->lanes, sizeof(orr_lane));
}

void chart_read_objects(Chart *chart, orr_id system) {
    table_rows(chart->world, ORR_INSPECT_OBJECTS, system, &chart->objects, sizeof(orr_object));
}

static void finish_system(const Chart *chart, orr_id id) {
    output_check(chart->output);
    progress_update(id, chart->survey.galaxy.systems);
}

void chart_each_system(Chart *chart, SystemVisitor *visit, void *context) {
    progress_begin("Systems", chart->stream);
    for (orr_id id = 1; id <= chart->survey.galaxy.systems; id++) {
        orr_system system;
        TABLE_ROW(chart->world, ORR_INSPECT_SYSTEMS, id, &system);
        if (chart->contents) chart_read_objects(chart, id);
        visit(chart, &system, context);
        finish_system(chart, id);
    }
    progress_end();
}

void chart_each_lane(Chart *chart, LaneVisitor *visit, void *context) {
    progress_begin("Lanes", chart->stream);
    for (orr_id id = 1; id <= chart->survey.galaxy.systems; id++) {
        chart_read_lanes(chart, id);
        const orr_lane *lanes = chart->lanes.items;
        for (size_t i = 0; i < chart->lanes.count; i++)
            if (lanes[i].a == id) visit(chart, &lanes[i], context);
        finish_system(chart, id);
    }
    progress_end();
}

#define NAME_IN(names, value) ((value) < COUNT_OF(names) ? (names)[value] : "unknown")

const char *zone_name(uint32_t zone) {
    static const char *const names[] = {
        [ORR_ZONE_NEAR] = "near", [ORR_ZONE_MIDDLE] = "middle", [ORR_ZONE_FAR] = "far"};
    return NAME_IN(names, zone);
}

const char *object_kind_name(uint32_t kind) {
    static const char *const names[] = {
        [ORR_OBJECT_HOME] = "home",           [ORR_OBJECT_PLANET] = "planet",
        [ORR_OBJECT_STATION] = "station",     [ORR_OBJECT_GATE] = "gate",
        [ORR_OBJECT_ASTEROIDS] = "asteroids", [ORR_OBJECT_DERELICT] = "derelict"};
    return NAME_IN(names, kind);
}

const char *settlement_name(uint32_t settlement) {
    static const char *const names[] = {[ORR_SETTLEMENT_NONE] = "none",
                                        [ORR_SETTLEMENT_COLONY] = "colony",
                                        [ORR_SETTLEMENT_CLOUD_BASE] = "cloud_base",
                                        [ORR_SETTLEMENT_MINING_STATION] = "mining_station",
                                        [ORR_SETTLEMENT_DEEP_SPACE] = "deep_space",
                                        [ORR_SETTLEMENT_WAYPOINT] = "waypoint"};
    return NAME_IN(names, settlement);
}

uint32_t danger_band(double danger) {
    uint32_t band = 0;
    while (band + 1 < DANGER_BANDS && danger >= danger_bands[band].below) band++;
    return band;
}

void chart_write_origin(const Chart *chart) {
    fprintf(chart->stream, "Orrery %s, rules %016" PRIx64, orr_release(),
            chart->survey.info.rules_hash);
}

void chart_write_tooltip(const Chart *chart, const orr_system *system, Syntax syntax) {
    FILE *stream = chart->stream;
    text_write(stream, system->name, syntax);
    fputs(": ", stream);
    text_write(stream, catalog_entry(&chart->survey.types, system->type)->label, syntax);
    fputs(system->faction ? ", " : ", unclaimed", stream);
    text_write(stream, catalog_entry(&chart->factions, system->faction)->label, syntax);
    for (size_t i = 0; i < chart->objects.count; i++) {
        const orr_object *object = &LIST_AT(&chart->objects, orr_object, i);
        fprintf(stream, "&#10;%s: ", object_kind_name(object->kind));
        text_write(stream, object->name, syntax);
    }
}
