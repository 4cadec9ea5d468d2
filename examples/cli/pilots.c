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

static void add_report(cJSON *parent, const char *key, const PilotReport *report) {
    cJSON *object = cJSON_AddObjectToObject(parent, key);
    cJSON_AddStringToObject(object, "name", orr_pilot_name(report->pilot.kind));
    cJSON_AddBoolToObject(object, "won", report->career.won != 0);
    cJSON_AddBoolToObject(object, "lost", report->career.lost != 0);
    if (report->career.won)
        json_add_count(object, "won_tick", report->career.won_tick);
    else
        cJSON_AddNullToObject(object, "won_tick");
    json_add_integer(object, "credits", report->ship.credits);
    json_add_count(object, "systems_visited", report->career.systems_visited);
    json_add_count(object, "commands", report->pilot.commands);
    json_add_count(object, "refused_commands", report->pilot.refused);
}

void pilots_add_json(const List *reports, cJSON *object) {
    if (reports->count > 0) add_report(object, "pilot", reports->items);
    if (reports->count < 2) return;
    cJSON *each = cJSON_AddObjectToObject(object, "pilots");
    for (size_t i = 0; i < reports->count; i++) {
        char *number = formatted("%zu", i + 1);
        add_report(each, number, &LIST_AT(reports, PilotReport, i));
        free(number);
    }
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
