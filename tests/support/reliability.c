#include "support/reliability.h"

#include <math.h>

enum { COLUMNS = 3, SIDE = 200, LEFT = 56, TOP = 56, PANEL_WIDTH = 280, PANEL_HEIGHT = 306 };

void reliability_add(Reliability *reliability, double probability, bool came_true) {
    Tenth *tenth = &reliability->tenths[tenth_of(probability)];
    tenth->count++;
    tenth->came_true += came_true;
    tenth->stated += probability;
}

uint32_t fewest_samples(const Reliability *reliability) {
    uint32_t fewest = UINT32_MAX;
    for (int i = 0; i < TENTHS; i++)
        if (reliability->tenths[i].count < fewest) fewest = reliability->tenths[i].count;
    return fewest;
}

uint32_t all_samples(const Reliability *reliability) {
    uint32_t all = 0;
    for (int i = 0; i < TENTHS; i++) all += reliability->tenths[i].count;
    return all;
}

static double gap(const Tenth *tenth) {
    return tenth->count ? 100 * fabs(tenth->stated - tenth->came_true) / tenth->count : 0;
}

double worst_gap(const Reliability *reliability) {
    double worst = 0;
    for (int i = 0; i < TENTHS; i++) worst = fmax(worst, gap(&reliability->tenths[i]));
    return worst;
}

// Four standard errors are 2 points at most for FULL_TENTH samples. One more sample allows for how
// coarse a small count is.
static double allowed_gap(const Tenth *tenth) {
    if (tenth->count >= FULL_TENTH) return 2;
    const double variance = tenth->stated * (1 - tenth->stated / tenth->count);
    return 100 * (4 * sqrt(variance) + 1) / tenth->count;
}

bool is_calibrated(const Reliability *reliability) {
    for (const Tenth *tenth = reliability->tenths; tenth < reliability->tenths + TENTHS; tenth++)
        if (tenth->count && gap(tenth) > allowed_gap(tenth)) return false;
    return true;
}

static void draw_axes(FILE *out) {
    fprintf(out, "<rect width='%d' height='%d' fill='none' stroke='#bbb'/>\n", SIDE, SIDE);
    fprintf(out, "<path d='M0 %dL%d 0' stroke='#dde3ea' stroke-width='%.2f'/>\n", SIDE, SIDE,
            0.04 * SIDE / sqrt(2));
    for (int half = 0; half <= 2; half++) {
        fprintf(out, "<text x='%d' y='%d'>%g</text>\n", half * SIDE / 2, SIDE + 16, half / 2.0);
        fprintf(out, "<text x='-14' y='%d'>%g</text>\n", SIDE - half * SIDE / 2 + 4, half / 2.0);
    }
    fprintf(out, "<text x='%d' y='%d'>stated probability</text>\n", SIDE / 2, SIDE + 34);
    fprintf(out, "<text transform='rotate(-90)' x='%d' y='-34'>observed frequency</text>\n",
            -SIDE / 2);
}

static void draw_panel(FILE *out, const Reliability *reliability, const char *title) {
    fprintf(out, "<text x='%d' y='-28' font-size='14' font-weight='bold'>%s</text>\n", SIDE / 2,
            title);
    fprintf(out, "<text x='%d' y='-10'>%u trips, worst gap %.1f points</text>\n", SIDE / 2,
            all_samples(reliability), worst_gap(reliability));
    draw_axes(out);
    for (const Tenth *tenth = reliability->tenths; tenth < reliability->tenths + TENTHS; tenth++)
        if (tenth->count)
            fprintf(out, "<circle cx='%.1f' cy='%.1f' r='3' fill='%s'/>\n",
                    SIDE * tenth->stated / tenth->count,
                    SIDE - SIDE * (double)tenth->came_true / tenth->count,
                    is_calibrated(reliability) ? "#1763a6" : "#c2410c");
}

void draw_reliability(FILE *out, const Reliability *panels, const char *const *titles, int count) {
    const int width = COLUMNS * PANEL_WIDTH,
              height = (count + COLUMNS - 1) / COLUMNS * PANEL_HEIGHT;
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
            "font-family='sans-serif' font-size='12' text-anchor='middle' fill='#222'>\n"
            "<rect width='100%%' height='100%%' fill='#fff'/>\n",
            width, height, width, height);
    for (int i = 0; i < count; i++) {
        fprintf(out, "<g transform='translate(%d %d)'>\n", LEFT + i % COLUMNS * PANEL_WIDTH,
                TOP + i / COLUMNS * PANEL_HEIGHT);
        draw_panel(out, &panels[i], titles[i]);
        fputs("</g>\n", out);
    }
    fputs("</svg>\n", out);
}
