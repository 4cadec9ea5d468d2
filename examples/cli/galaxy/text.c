// A galaxy as a table, with a line for each system.
#include "galaxy/chart.h"

#include <inttypes.h>

enum { NAME_WIDTH = 16, OBJECT_NAME_WIDTH = 24, GAP = 2 };

typedef struct Widths {
    int id, type, faction;
} Widths;

static void write_cell(FILE *stream, const char *text, int width) {
    text_write_padded(stream, text, width);
    fprintf(stream, "%*s", GAP, "");
}

static void write_object(const Chart *chart, const orr_object *object, int indent) {
    FILE *stream = chart->stream;
    fprintf(stream, "%*s%-11s", indent, "", object_kind_name(object->kind));
    write_cell(stream, object->name, OBJECT_NAME_WIDTH);
    fprintf(stream, "at %6.0f,%7.0f", object->x, object->y);
    if (object->to) fprintf(stream, "  to %" PRIu64, object->to);
    if (object->planet_class) {
        fputs("  ", stream);
        text_write(stream, catalog_entry(&chart->planet_classes, object->planet_class)->label,
                   SYNTAX_PLAIN);
    }
    if (object->settlement)
        fprintf(stream, "  %s of %s", settlement_name(object->settlement),
                GROUPED(object->population));
    fputs(object->port ? ", port\n" : "\n", stream);
}

static void write_system(Chart *chart, const orr_system *system, void *context) {
    const Widths *widths = context;
    FILE *stream = chart->stream;
    const char *faction = catalog_entry(&chart->factions, system->faction)->label;
    fprintf(stream, "%*" PRIu64 "  ", widths->id, system->id);
    write_cell(stream, system->name, NAME_WIDTH);
    write_cell(stream, catalog_entry(&chart->survey.types, system->type)->label, widths->type);
    write_cell(stream, system->faction ? faction : "unclaimed", widths->faction);
    fprintf(stream, "%-6s  %14s ", zone_name(system->zone), GROUPED(system->population));

    chart_read_lanes(chart, system->id);
    for (size_t i = 0; i < chart->lanes.count; i++) {
        const orr_lane *lane = &LIST_AT(&chart->lanes, orr_lane, i);
        fprintf(stream, " %" PRIu64, lane->a == system->id ? lane->b : lane->a);
    }
    if (system->id == chart->survey.galaxy.home) fputs("  (home)", stream);
    fputs(system->barren ? "  (barren)\n" : "\n", stream);
    for (size_t i = 0; i < chart->objects.count; i++)
        write_object(chart, &LIST_AT(&chart->objects, orr_object, i), widths->id + 2 * GAP);
}

void chart_write_text(Chart *chart) {
    const Survey *survey = &chart->survey;
    Widths widths = {.id = snprintf(NULL, 0, "%2u", survey->galaxy.systems) + GAP,
                     .type = catalog_width(&survey->types, "Type"),
                     .faction = catalog_width(&chart->factions, "unclaimed")};
    survey_write_text(survey, chart->stream);
    fprintf(chart->stream, "  Hash        %016" PRIx64 "\n  Made by     ", survey->stats.hash);
    chart_write_origin(chart);
    fputs("\n\n", chart->stream);
    fprintf(chart->stream, "%*s  %-*s  %-*s  %-*s  %-6s  %14s  Lanes to\n", widths.id, "Id",
            NAME_WIDTH, "Name", widths.type, "Type", widths.faction, "Faction", "Zone",
            "Population");
    chart_each_system(chart, write_system, &widths);
}
