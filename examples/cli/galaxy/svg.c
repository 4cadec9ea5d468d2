// A galaxy as an SVG map. The larger it is, the less each star gets.
#include "galaxy/svg_page.h"

#include <math.h>
#include <stdlib.h>

enum {
    MOST_NAMED = 250,      // systems, for names to be legible
    MOST_DETAILED = 10000, // systems, for viewers to cope with elements of their own
    BATCH_SIZE = 1000      // strokes in one path, on larger maps
};

typedef struct Point {
    float x, y;
} Point;

typedef struct Place {
    Point at;
    uint32_t type;
} Place;

// Strokes of one colour class that wait to be written as a single path.
typedef struct Batch {
    size_t count;
    Point ends[BATCH_SIZE][2];
} Batch;

typedef struct Map {
    double scale; // px to a unit of the galaxy
    double left, top;
    double size;           // the px that a star and its name may take
    Place *places;         // by system
    uint32_t *type_colors; // by type
    Batch *batches;        // by colour class
} Map;

static Map map_for(const Survey *survey) {
    const orr_galaxy *galaxy = &survey->galaxy;
    const double scale = fmin(MAP_WIDTH / galaxy->width, MAP_HEIGHT / galaxy->height);
    return (Map){.scale = scale,
                 .left = MAP_LEFT + (MAP_WIDTH - scale * galaxy->width) / 2,
                 .top = MAP_TOP + (MAP_HEIGHT - scale * galaxy->height) / 2,
                 .size = fmin(scale * galaxy->min_spacing, 130),
                 .places = allocate_zeroed(galaxy->systems, sizeof(Place)),
                 .type_colors = allocate_zeroed(survey->types.count, sizeof(uint32_t)),
                 .batches = allocate_zeroed(survey->types.count + DANGER_BANDS + 1, sizeof(Batch))};
}

static void place_system(Chart *chart, const orr_system *system, void *context) {
    (void)chart;
    Map *map = context;
    const Point at = {(float)(map->left + map->scale * system->x),
                      (float)(map->top + map->scale * system->y)};
    map->places[system->id - 1] = (Place){at, system->type};
    map->type_colors[system->type - 1] = system->color;
}

static void write_lane(Chart *chart, const orr_lane *lane, void *context) {
    const Map *map = context;
    const Point a = map->places[lane->a - 1].at, b = map->places[lane->b - 1].at;
    fprintf(chart->stream,
            "<line class=\"d%u\" x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\">"
            "<title>Danger %.2f</title></line>\n",
            danger_band(lane->danger), a.x, a.y, b.x, b.y, lane->danger);
}

// Puts a name above its star if the lanes crowd it less there than below.
static double name_offset(Chart *chart, const Map *map, orr_id system) {
    const Point at = map->places[system - 1].at;
    double down = 0, up = 0;
    chart_read_lanes(chart, system);
    for (size_t i = 0; i < chart->lanes.count; i++) {
        const orr_lane *lane = &LIST_AT(&chart->lanes, orr_lane, i);
        const Point to = map->places[(lane->a == system ? lane->b : lane->a) - 1].at;
        const double dx = to.x - at.x, dy = to.y - at.y, slope = dy / sqrt(dx * dx + dy * dy);
        down = fmax(down, slope);
        up = fmax(up, -slope);
    }
    const double clear = system == chart->survey.galaxy.home ? 0.19 : 0.13;
    return map->size * (up < down ? -clear : clear + 0.1);
}

static void write_system(Chart *chart, const orr_system *system, void *context) {
    const Map *map = context;
    FILE *stream = chart->stream;
    const Point at = map->places[system->id - 1].at;
    const bool named = chart->survey.galaxy.systems <= MOST_NAMED;
    const double radius = map->size * (named ? 0.055 : 0.11) * (system->barren ? 0.8 : 1);
    fputs("<g><title>", stream);
    chart_write_tooltip(chart, system, SYNTAX_XML);
    fputs("</title>", stream);
    if (!system->barren)
        fprintf(stream, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"url(#glow%u)\"/>", at.x,
                at.y, map->size * (system->nebula ? 0.6 : 0.34), system->type);
    fprintf(stream, "<circle class=\"%s t%u\" cx=\"%.1f\" cy=\"%.1f\" r=\"%.2f\"/>",
            system->barren ? "barren" : "star", system->type, at.x, at.y, radius);
    if (named) {
        fprintf(stream, "<text class=\"name\" x=\"%.1f\" y=\"%.1f\">", at.x,
                at.y + name_offset(chart, map, system->id));
        text_write(stream, system->name, SYNTAX_XML);
        fputs("</text>", stream);
    }
    fputs("</g>\n", stream);
}

static void write_batch(FILE *stream, const Map *map, char kind, uint32_t number) {
    Batch *batch = &map->batches[number];
    if (batch->count == 0) return;
    fprintf(stream, "<path class=\"%c%u\" d=\"", kind, number);
    for (size_t i = 0; i < batch->count; i++) {
        const Point a = batch->ends[i][0], b = batch->ends[i][1];
        fprintf(stream, "M%.2f %.2fl%.2g %.2g", a.x, a.y, b.x - a.x, b.y - a.y);
    }
    fputs("\"/>\n", stream);
    batch->count = 0;
}

static void add_stroke(FILE *stream, const Map *map, char kind, uint32_t number, Point a, Point b) {
    Batch *batch = &map->batches[number];
    batch->ends[batch->count][0] = a;
    batch->ends[batch->count][1] = b;
    if (++batch->count == BATCH_SIZE) write_batch(stream, map, kind, number);
}

static void batch_lane(Chart *chart, const orr_lane *lane, void *context) {
    const Map *map = context;
    add_stroke(chart->stream, map, 'd', danger_band(lane->danger), map->places[lane->a - 1].at,
               map->places[lane->b - 1].at);
}

// A star is a stroke of no length, which its round ends make a dot.
static void write_in_batches(Chart *chart, Map *map) {
    FILE *stream = chart->stream;
    fprintf(stream, "<g stroke-width=\"%.3f\">\n", 0.14 * map->size);
    chart_each_lane(chart, batch_lane, map);
    for (uint32_t band = 0; band < DANGER_BANDS; band++) write_batch(stream, map, 'd', band);
    fprintf(stream, "</g>\n<g stroke-width=\"%.3f\">\n", 0.4 * map->size);
    for (const Place *each = map->places; each < map->places + chart->survey.galaxy.systems; each++)
        add_stroke(stream, map, 't', each->type, each->at, each->at);
    for (uint32_t i = 0; i < chart->survey.types.count; i++) write_batch(stream, map, 't', i + 1);
    fputs("</g>\n", stream);
}

static void write_in_detail(Chart *chart, Map *map) {
    fprintf(chart->stream, "<g stroke-width=\"%.2f\" font-size=\"%.1f\" stroke-opacity=\"0.8\">\n",
            fmax(0.02 * map->size, 0.7), 0.135 * map->size);
    chart_each_lane(chart, write_lane, map);
    chart_each_system(chart, write_system, map);
    fputs("</g>\n", chart->stream);
}

void chart_write_svg(Chart *chart) {
    Map map = map_for(&chart->survey);
    chart_each_system(chart, place_system, &map);
    svg_page_begin(chart, map.type_colors);
    if (chart->survey.galaxy.systems <= MOST_DETAILED)
        write_in_detail(chart, &map);
    else
        write_in_batches(chart, &map);
    const Point home = map.places[chart->survey.galaxy.home - 1].at;
    svg_write_home_ring(chart->stream, home.x, home.y, fmax(0.13 * map.size, 8));
    svg_page_end(chart);
    free(map.places);
    free(map.type_colors);
    free(map.batches);
}
