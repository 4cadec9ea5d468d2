#include "probe.h"

#include <orrery/ship.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double read_clock(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

double cpu_ns(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

double wall_ns(void) {
    return read_clock(CLOCK_MONOTONIC);
}

_Noreturn static void give_up(const char *why) {
    fprintf(stderr, "%s\n", why);
    exit(EXIT_FAILURE);
}

// Not getrusage, whose peak starts at that of the process that ran this one.
double peak_resident_bytes(void) {
    static const char label[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "r");
    if (!status) give_up("/proc/self/status can't be read");
    char line[256];
    double kibibytes = 0;
    while (fgets(line, sizeof line, status))
        if (strncmp(line, label, strlen(label)) == 0)
            kibibytes = strtod(line + strlen(label), NULL);
    (void)fclose(status);
    return kibibytes * 1024;
}

void must(orr_status status, const orr_error *error) {
    if (status != ORR_OK) give_up(error->message);
}

void *must_allocate(uint64_t bytes) {
    void *block = malloc(bytes);
    if (!block) give_up("out of memory");
    return block;
}

uint64_t option(char **arguments, const char *name, uint64_t fallback) {
    const size_t length = strlen(name);
    for (char **at = arguments + 1; *at; at++)
        if (strncmp(*at, name, length) == 0 && (*at)[length] == '=')
            return strtoull(*at + length + 1, NULL, 10);
    return fallback;
}

orr_rules *rules_from(char **arguments) {
    enum { MAX_SETTINGS = 32 };
    orr_overlay settings[MAX_SETTINGS];
    orr_rules_desc desc = {
        .size = sizeof desc, .overlays = settings, .overlay_stride = sizeof *settings};
    for (char **at = arguments + 1; *at; at++) {
        if (!strchr(*at, '.')) continue;
        if (desc.overlay_count == MAX_SETTINGS) give_up("too many settings");
        settings[desc.overlay_count++] = (orr_overlay){.kind = ORR_OVERLAY_SETTING, .text = *at};
    }
    orr_rules *rules;
    orr_error error;
    must(orr_rules_create(&desc, &rules, &error), &error);
    return rules;
}

orr_world *world_from(orr_world_desc desc, uint64_t seed) {
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, seed);
    desc.size = sizeof desc;
    desc.seed = text;
    orr_world *world;
    orr_error error;
    must(orr_world_create(&desc, &world, &error), &error);
    return world;
}

void inspect(const orr_world *world, uint32_t kind, orr_rows row) {
    const orr_query query = {.size = sizeof query, .kind = kind};
    orr_error error;
    must(orr_world_inspect(world, &query, &row, &error), &error);
}

uint32_t item_named(const orr_world *world, uint32_t catalog, const char *key) {
    static orr_content entries[256];
    orr_rows rows = ORR_ROWS(entries);
    orr_error error;
    const orr_query query = {.size = sizeof query, .kind = ORR_VIEW_CONTENT, .option = catalog};
    must(orr_world_view(world, 1, &query, &rows, &error), &error);
    for (uint64_t i = 0; i < rows.count; i++)
        if (strcmp(entries[i].key, key) == 0) return entries[i].item;
    return 0;
}

orr_id home_world(const orr_world *world) {
    orr_ship ship;
    inspect(world, ORR_INSPECT_SHIPS, (orr_rows)ORR_ROW(&ship));
    orr_object home;
    orr_error error;
    const orr_query query = {
        .size = sizeof query, .kind = ORR_INSPECT_OBJECTS, .target = ship.system};
    must(orr_world_inspect(world, &query, &(orr_rows)ORR_ROW(&home), &error), &error);
    return home.id;
}

uint64_t ticks_per_day(const orr_world *world) {
    const orr_query query = {.size = sizeof query, .kind = ORR_VIEW_CLOCK};
    orr_clock clock = {0};
    orr_error error;
    must(orr_world_view(world, 1, &query, &(orr_rows)ORR_ROW(&clock), &error), &error);
    return clock.ticks_per_day;
}

orr_economy_stats economy_of(const orr_world *world) {
    orr_economy_stats economy = {0};
    inspect(world, ORR_INSPECT_ECONOMY, (orr_rows)ORR_ROW(&economy));
    return economy;
}

TripCost run_days(orr_world *world, uint64_t days, uint64_t stride) {
    const uint64_t ticks = days * ticks_per_day(world), trips_before = economy_of(world).trips;
    if (!stride) stride = ticks;
    orr_error error;

    const double cpu_start = cpu_ns(), wall_start = wall_ns();
    for (uint64_t done = 0; done < ticks; done += stride)
        must(orr_world_step(world, stride, NULL, &error), &error);
    const double cpu = cpu_ns() - cpu_start, wall = wall_ns() - wall_start;

    const uint64_t trips = economy_of(world).trips - trips_before;
    if (!trips) give_up("no trip ended");
    return (TripCost){cpu / (double)trips, wall / (double)trips};
}
