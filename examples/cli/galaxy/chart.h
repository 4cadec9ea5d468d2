// A galaxy being written out. It is read a system at a time, so that its size doesn't matter.
#ifndef CLI_GALAXY_CHART_H
#define CLI_GALAXY_CHART_H

#include "io/output.h"
#include "io/text.h"
#include "survey.h"

#include <stdbool.h>

typedef struct Chart {
    const orr_world *world;
    Survey survey;
    List star_classes, planet_classes, factions; // of orr_content
    bool contents;                               // whether to write the objects too
    cJSON *timing;                               // or NULL
    const Output *output;
    FILE *stream;
    List objects; // of orr_object: those of the system being visited, with `contents`
    List lanes;   // of orr_lane: those that chart_read_lanes() found
} Chart;

Chart chart_open(const orr_world *world, const Output *output, bool contents);
void chart_free(const Chart *chart);

typedef void SystemVisitor(Chart *chart, const orr_system *system, void *context);
typedef void LaneVisitor(Chart *chart, const orr_lane *lane, void *context);

// Both go in a fixed order, move the progress bar and fail as soon as a write has.
void chart_each_system(Chart *chart, SystemVisitor *visit, void *context);
void chart_each_lane(Chart *chart, LaneVisitor *visit, void *context);

void chart_read_lanes(Chart *chart, orr_id system);
void chart_read_objects(Chart *chart, orr_id system);

const char *zone_name(uint32_t zone);
const char *object_kind_name(uint32_t kind);
const char *settlement_name(uint32_t settlement);

// From 0 for the safest lanes. Drawings give each band a colour.
enum { DANGER_BANDS = 5 };
typedef struct DangerBand {
    double below;
    uint32_t color;
} DangerBand;
extern const DangerBand danger_bands[DANGER_BANDS];
uint32_t danger_band(double danger);

// The engine's version and the rules' hash, in text that needs no escaping.
void chart_write_origin(const Chart *chart);

// The name, type and owner of the system being visited, and its objects, for a drawing's tooltip.
void chart_write_tooltip(const Chart *chart, const orr_system *system, Syntax syntax);

void chart_write_text(Chart *chart);
void chart_write_json(Chart *chart);
void chart_write_svg(Chart *chart);
void chart_write_dot(Chart *chart);

#endif
