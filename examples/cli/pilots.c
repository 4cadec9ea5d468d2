#include "pilots.h"

#include "io/text.h"

#include <stdlib.h>

static uint64_t view(const orr_world *world, uint32_t player, uint32_t kind, orr_rows rows) {
    orr_error error;
    const orr_query query = {.size = sizeof query, .kind = kind};
    require(orr_world_view(world, player, &query, &rows, &error), &error);
    return rows.total;
}

List pilots_hire(const orr_world *world, uint32_t kind) {
    orr_player first;
    const uint64_t players = view(world, 1, ORR_VIEW_PLAYERS, (orr_rows)ORR_ROW(&first));
    List pilots = {0};
    for (uint32_t player = 1; kind != ORR_PILOT_NONE && player <= players; player++)
        LIST_ADD(&pilots, orr_pilot) =
            (orr_pilot){.size = sizeof(orr_pilot), .kind = kind, .player = player};
    return pilots;
}

List pilots_report(const orr_world *world, const List *pilots) {
    List reports = {0};
    for (size_t i = 0; i < pilots->count; i++) {
        PilotReport report = {.pilot = LIST_AT(pilots, orr_pilot, i)};
        view(world, report.pilot.player, ORR_VIEW_CAREER, (orr_rows)ORR_ROW(&report.career));
        view(world, report.pilot.player, ORR_VIEW_SHIP, (orr_rows)ORR_ROW(&report.ship));
        LIST_ADD(&reports, PilotReport) = report;
    }
    return reports;
}

void pilots_write_text(const List *reports, const orr_clock *clock, FILE *stream) {
    for (size_t i = 0; i < reports->count; i++) {
        const PilotReport *report = &LIST_AT(reports, PilotReport, i);
        const orr_career *career = &report->career;
        fprintf(stream, "\nPlayer %zu, flown by %s, ", i + 1, orr_pilot_name(report->pilot.kind));
        if (career->won)
            fprintf(stream, "won at tick %s, after %.1f minutes\n", GROUPED(career->won_tick),
                    (double)career->won_tick / clock->ticks_per_second / 60);
        else
            fputs(career->lost ? "lost\n" : "is still playing\n", stream);
        fprintf(stream, "  Credits     %s\n", GROUPED(report->ship.credits));
        fprintf(stream, "  Systems     %s visited\n", GROUPED(career->systems_visited));
        fprintf(stream, "  Commands    %s given, %s refused\n", GROUPED(report->pilot.commands),
                GROUPED(report->pilot.refused));
    }
}
