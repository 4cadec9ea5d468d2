// The page around an SVG map: its styles, its heading and its legend.
#ifndef CLI_GALAXY_SVG_PAGE_H
#define CLI_GALAXY_SVG_PAGE_H

#include "galaxy/chart.h"

// The part of the page that the map may fill, in px.
enum { MAP_LEFT = 80, MAP_TOP = 140, MAP_WIDTH = 1440, MAP_HEIGHT = 720 };

// Opens the document. For the type numbered N it defines the colour class tN and the gradient
// #glowN, and for the danger band N the colour class dN.
void svg_page_begin(const Chart *chart, const uint32_t *type_colors);
void svg_page_end(const Chart *chart);

void svg_write_home_ring(FILE *stream, double x, double y, double radius);

#endif
