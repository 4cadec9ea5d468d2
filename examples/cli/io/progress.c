#include "io/progress.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <unistd.h>

enum { BAR_WIDTH = 30 };
static const double first_delay = 0.3, redraw_delay = 0.1;

static struct {
    const char *label; // NULL while there is no bar
    double start, next_draw;
    atomic_bool drawn;
} bar;

double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void progress_begin(const char *label, FILE *data) {
    const bool wanted = isatty(STDERR_FILENO) && !(data && isatty(fileno(data)));
    bar.label = wanted ? label : NULL;
    bar.start = seconds_on(CLOCK_MONOTONIC);
    bar.next_draw = bar.start + first_delay;
}

void progress_update(uint64_t done, uint64_t total) {
    if (!bar.label || done == 0 || done > total) return;
    const double now = seconds_on(CLOCK_MONOTONIC);
    if (now < bar.next_draw) return;
    bar.next_draw = now + redraw_delay;

    const double share = (double)done / (double)total;
    char cells[BAR_WIDTH + 1] = "";
    for (int i = 0; i < BAR_WIDTH; i++) cells[i] = i + 1 <= share * BAR_WIDTH ? '#' : '.';
    fprintf(stderr, "\r%s [%s] %3.0f%%, %.0f s left\033[K", bar.label, cells, 100 * share,
            (now - bar.start) * (1 - share) / share);
    bar.drawn = true;
}

void progress_erase(void) {
    if (atomic_exchange(&bar.drawn, false)) fputs("\r\033[K", stderr);
}

void progress_end(void) {
    progress_erase();
    bar.label = NULL;
}
