// A galaxy as a Graphviz graph, with each star pinned to its place.
#include "galaxy/chart.h"

#include <inttypes.h>

static void write_system(Chart *chart, const orr_system *system, void *context) {
    (void)context;
    FILE *stream = chart->stream;
    const orr_galaxy *galaxy = &chart->survey.galaxy;
    fprintf(stream, "  %" PRIu64 " [label=\"", system->id);
    text_write(stream, system->name, SYNTAX_DOT);
    fputs("\", tooltip=\"", stream);
    chart_write_tooltip(chart, system, SYNTAX_DOT);
    // Graphviz's y axis points north.
    fprintf(stream, "\", pos=\"%.3f,%.3f!\", color=\"#%06x\"%s%s];\n", system->x,
            galaxy->height - system->y, system->color, system->barren ? ", style=dashed" : "",
            system->id == galaxy->home ? ", peripheries=2" : "");
}

static void write_lane(Chart *chart, const orr_lane *lane, void *context) {
    (void)context;
    fprintf(chart->stream, "  %" PRIu64 " -- %" PRIu64 " [danger=%.4f, color=\"#%06x\"];\n",
            lane->a, lane->b, lane->danger, danger_bands[danger_band(lane->danger)].color);
}

void chart_write_dot(Chart *chart) {
    fputs("graph galaxy {\n  label=\"", chart->stream);
    text_write(chart->stream, chart->survey.galaxy.name, SYNTAX_DOT);
    fputs(", from the seed ", chart->stream);
    text_write(chart->stream, chart->survey.seed, SYNTAX_DOT);
    fputs("\";\n  comment=\"", chart->stream);
    chart_write_origin(chart);
    fputs("\";\n  layout=neato;\n  bgcolor=\"#070a16\";\n  fontcolor=white;\n"
          "  node [fontcolor=white, fontname=Helvetica, fontsize=9, margin=0.02, height=0.3];\n",
          chart->stream);
    chart_each_system(chart, write_system, NULL);
    chart_each_lane(chart, write_lane, NULL);
    fputs("}\n", chart->stream);
}
