#include "galaxy/svg_page.h"

#include <math.h>

enum {
    PAGE_WIDTH = MAP_WIDTH + 2 * MAP_LEFT,
    PAGE_HEIGHT = MAP_TOP + MAP_HEIGHT + 140,
    MARGIN = 48,
    TYPES_LINE = PAGE_HEIGHT - 66,
    DANGER_LINE = PAGE_HEIGHT - 36,
    KEYS_LEFT = MARGIN + 110,
    KEY_WIDTH = 170
};

static void write_styles(FILE *stream, const uint32_t *type_colors, size_t types) {
    fputs("<style>\n"
          "text{font-family:Inter,'Segoe UI',Helvetica,Arial,sans-serif;fill:#aab6d3}\n"
          "line,path{stroke:currentColor;stroke-linecap:round;fill:none}\n"
          ".star{fill:currentColor}\n"
          ".barren{fill:#070a16;stroke:currentColor}\n"
          ".home{fill:none;stroke:#fff;stroke-width:1.5}\n"
          ".name{text-anchor:middle;stroke:#070a16;stroke-width:3;stroke-linejoin:round;"
          "paint-order:stroke}\n"
          ".heading{font-size:34px;font-weight:300;letter-spacing:3px;fill:#f2f5ff}\n"
          ".quiet{fill:#74819f}\n",
          stream);
    for (size_t i = 0; i < types; i++)
        fprintf(stream, ".t%zu{color:#%06x}\n", i + 1, type_colors[i]);
    for (size_t i = 0; i < DANGER_BANDS; i++)
        fprintf(stream, ".d%zu{color:#%06x}\n", i, danger_bands[i].color);
    fputs("</style>\n", stream);
}

static void write_gradients(FILE *stream, const uint32_t *type_colors, size_t types) {
    static const double glow[][2] = {{0, 0.8}, {0.22, 0.34}, {0.5, 0.1}, {1, 0}};
    fputs("<defs>\n<radialGradient id=\"sky\" r=\"0.75\"><stop stop-color=\"#121a36\"/>"
          "<stop offset=\"1\" stop-color=\"#04060e\"/></radialGradient>\n",
          stream);
    for (size_t i = 0; i < types; i++) {
        fprintf(stream, "<radialGradient id=\"glow%zu\">", i + 1);
        for (size_t j = 0; j < COUNT_OF(glow); j++)
            fprintf(stream, "<stop offset=\"%g\" stop-color=\"#%06x\" stop-opacity=\"%g\"/>",
                    glow[j][0], type_colors[i], glow[j][1]);
        fputs("</radialGradient>\n", stream);
    }
    fputs("</defs>\n", stream);
}

static void write_heading(FILE *stream, const Survey *survey) {
    fprintf(stream, "<text class=\"heading\" x=\"%d\" y=\"66\">", MARGIN);
    text_write(stream, survey->galaxy.name, SYNTAX_XML);
    fprintf(stream,
            "</text>\n<text class=\"quiet\" x=\"%d\" y=\"94\">Systems %s &#183; lanes %s &#183; "
            "seed &#8220;",
            MARGIN, GROUPED(survey->galaxy.systems), GROUPED(survey->galaxy.lanes));
    text_write(stream, survey->seed, SYNTAX_XML);
    fputs("&#8221;</text>\n", stream);
}

void svg_page_begin(const Chart *chart, const uint32_t *type_colors) {
    FILE *stream = chart->stream;
    fprintf(stream,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" "
            "viewBox=\"0 0 %d %d\" font-size=\"15\" role=\"img\">\n<title>",
            PAGE_WIDTH, PAGE_HEIGHT);
    text_write(stream, chart->survey.galaxy.name, SYNTAX_XML);
    fputs("</title>\n<desc>", stream);
    chart_write_origin(chart);
    fputs("</desc>\n", stream);
    write_styles(stream, type_colors, chart->survey.types.count);
    write_gradients(stream, type_colors, chart->survey.types.count);
    fprintf(stream, "<rect width=\"%d\" height=\"%d\" fill=\"url(#sky)\"/>\n", PAGE_WIDTH,
            PAGE_HEIGHT);
    write_heading(stream, &chart->survey);
}

void svg_write_home_ring(FILE *stream, double x, double y, double radius) {
    fprintf(stream, "<circle class=\"home\" cx=\"%.2f\" cy=\"%.2f\" r=\"%.2f\"/>\n", x, y, radius);
}

// Opens the text beside a key's symbol, whose centre is at (x, y).
static void begin_caption(FILE *stream, double x, int y) {
    fprintf(stream, "<text x=\"%.0f\" y=\"%d\">", x + 20, y + 5);
}

static void write_type_keys(FILE *stream, const Survey *survey) {
    const size_t types = survey->type_counts.count;
    const double step = fmin(KEY_WIDTH, (PAGE_WIDTH - MARGIN - KEYS_LEFT) / (double)types);
    double x = KEYS_LEFT;
    for (size_t i = 0; i < types; i++) {
        const orr_type_count *count = &LIST_AT(&survey->type_counts, orr_type_count, i);
        if (count->systems == 0) continue;
        fprintf(stream, "<circle class=\"star t%u\" cx=\"%.0f\" cy=\"%d\" r=\"5\"/>", count->type,
                x, TYPES_LINE);
        begin_caption(stream, x, TYPES_LINE);
        text_write(stream, catalog_entry(&survey->types, count->type)->label, SYNTAX_XML);
        fputs("</text>\n", stream);
        x += step;
    }
}

static void write_danger_keys(FILE *stream) {
    for (int band = 0; band < DANGER_BANDS; band++) {
        const int x = KEYS_LEFT + band * KEY_WIDTH;
        fprintf(stream, "<path class=\"d%d\" d=\"M%d %dh20\" stroke-width=\"3\"/>", band, x - 10,
                DANGER_LINE);
        begin_caption(stream, x, DANGER_LINE);
        fprintf(stream, "%g to %g</text>\n", band ? danger_bands[band - 1].below : 0,
                danger_bands[band].below);
    }
}

static void write_mark_keys(FILE *stream) {
    const int home = PAGE_WIDTH - MARGIN - 190, barren = home + 120;
    svg_write_home_ring(stream, home, DANGER_LINE, 9);
    begin_caption(stream, home, DANGER_LINE);
    fprintf(stream,
            "Home</text>\n<circle class=\"barren\" color=\"#aab6d3\" cx=\"%d\" cy=\"%d\" r=\"4\"/>",
            barren, DANGER_LINE);
    begin_caption(stream, barren, DANGER_LINE);
    fputs("Barren</text>\n", stream);
}

void svg_page_end(const Chart *chart) {
    fprintf(chart->stream,
            "<text class=\"quiet\" x=\"%d\" y=\"%d\">Systems</text>\n"
            "<text class=\"quiet\" x=\"%d\" y=\"%d\">Danger</text>\n",
            MARGIN, TYPES_LINE + 5, MARGIN, DANGER_LINE + 5);
    write_type_keys(chart->stream, &chart->survey);
    write_danger_keys(chart->stream);
    write_mark_keys(chart->stream);
    fputs("</svg>\n", chart->stream);
}
