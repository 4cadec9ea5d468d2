// The summary for people.
#include "summary.h"

#include "io/text.h"

#include <inttypes.h>
#include <string.h>

static double percent(uint64_t part, uint64_t whole) {
    return whole ? 100 * (double)part / (double)whole : 0;
}

static double in_days(const Summary *summary, uint64_t ticks) {
    return (double)ticks / summary->clock.ticks_per_day;
}

static void write_prices(const Summary *summary, FILE *stream) {
    const orr_economy_stats *economy = &summary->economy;
    fprintf(stream, "\nMarkets at %s ports\n", GROUPED(economy->ports));
    fprintf(stream, "  Prices      %.2f x base where a good is produced, %.2f x where consumed\n",
            economy->producer_price, economy->consumer_price);
    fprintf(stream, "  Dispersion  %.3f, the deviation of log price across ports\n",
            economy->price_dispersion);
    fprintf(stream, "  Stocks      %.1f%% are empty or at the cap of %s\n",
            100 * economy->pinned_share, GROUPED(economy->stock_cap));
    fprintf(stream, "  Visits      the most neglected port has seen no trader for %.1f days\n",
            in_days(summary, economy->longest_unvisited));
}

enum { TRADE_COLUMNS = 6 };
typedef struct TradeLine {
    Figure cells[TRADE_COLUMNS];
} TradeLine;

static TradeLine trade_line(const orr_group_stats *group) {
    TradeLine line = {{figure_grouped(group->traders),
                       figure_grouped((int64_t)group->trips),
                       figure_grouped((int64_t)group->volume),
                       {""},
                       figure_grouped(group->profit),
                       figure_grouped(group->traders ? group->profit / group->traders : 0)}};
    snprintf(line.cells[3].text, sizeof(Figure), "%.1f%%",
             percent(group->losing_trades, group->deliveries));
    return line;
}

// Each column is as wide as its total needs, with room for a group that has more or lost more.
static void write_trade_line(FILE *stream, const TradeLine *line, const TradeLine *total) {
    for (int i = 0; i < TRADE_COLUMNS; i++) {
        const int needed = (int)strlen(total->cells[i].text) + 2;
        fprintf(stream, " %*s", needed > 11 ? needed : 11, line->cells[i].text);
    }
    fputc('\n', stream);
}

static void write_groups(const Summary *summary, FILE *stream) {
    static const TradeLine heading = {
        {{"Ships"}, {"Trips"}, {"Units sold"}, {"At a loss"}, {"Profit"}, {"Per ship"}}};
    const TradeLine total = trade_line(&summary->total);
    const int width = catalog_width(&summary->group_names, "Traders");
    fprintf(stream, "\n%-*s", width + 2, "Traders");
    write_trade_line(stream, &heading, &total);
    for (size_t i = 0; i < summary->groups.count; i++) {
        const orr_group_stats *group = &LIST_AT(&summary->groups, orr_group_stats, i);
        const TradeLine line = trade_line(group);
        fputs("  ", stream);
        text_write_padded(stream, catalog_entry(&summary->group_names, group->group)->label, width);
        write_trade_line(stream, &line, &total);
    }
    fprintf(stream, "  %-*s", width, "All");
    write_trade_line(stream, &total, &total);
    if (summary->total.bankrupt)
        fprintf(stream, "  Replaced after going bankrupt: %s\n", GROUPED(summary->total.bankrupt));
}

static void write_hazards(const orr_group_stats *total, FILE *stream) {
    fprintf(stream, "\nHazards in %s lane crossings\n", GROUPED(total->crossings));
    fprintf(stream, "  Delayed     %s (%.2f%%)\n", GROUPED(total->delayed),
            percent(total->delayed, total->crossings));
    fprintf(stream, "  Cargo lost  %s (%.2f%%)\n", GROUPED(total->cargo_lost),
            percent(total->cargo_lost, total->crossings));
    fprintf(stream, "  Destroyed   %s (%.2f%%)\n", GROUPED(total->destroyed),
            percent(total->destroyed, total->crossings));
}

static void write_hashes(const Summary *summary, FILE *stream) {
    fprintf(stream,
            "\nHashes under Orrery %s\n"
            "  State       %016" PRIx64 "    Galaxy      %016" PRIx64 "\n"
            "  History     %016" PRIx64 "    Rules       %016" PRIx64 "\n",
            orr_release(), summary->state_hash, summary->survey.stats.hash, summary->history_hash,
            summary->survey.info.rules_hash);
}

static void write_timing(const Timing *timing, FILE *stream) {
    fprintf(stream,
            "\nTiming\n  Create      %.3f ms of CPU\n  Step        %.3f ms of CPU, in %.3f ms\n",
            1e3 * timing->create_cpu, 1e3 * timing->step_cpu, 1e3 * timing->step_wall);
}

void summary_write_text(const Summary *summary, FILE *stream) {
    survey_write_text(&summary->survey, stream);
    const double days = in_days(summary, summary->clock.tick);
    fprintf(stream, "\nAfter %.10g day%s (tick %s)", days, days == 1 ? "" : "s",
            GROUPED(summary->clock.tick));
    if (strcmp(summary->history_seed, summary->survey.seed) != 0) {
        fputs(" of the history \"", stream);
        text_write(stream, summary->history_seed, SYNTAX_PLAIN);
        fputc('"', stream);
    }
    if (summary->economy.traders > 0)
        fprintf(stream, ", %s traders have made %s trips.\n", GROUPED(summary->economy.traders),
                GROUPED(summary->economy.trips));
    else
        fputs(", with no traders.\n", stream);

    if (summary->economy.ports > 0) write_prices(summary, stream);
    if (summary->economy.traders > 0) {
        write_groups(summary, stream);
        write_hazards(&summary->total, stream);
    }
    pilots_write_text(&summary->pilots, &summary->clock, stream);
    write_hashes(summary, stream);
    if (summary->timing) write_timing(summary->timing, stream);
}
