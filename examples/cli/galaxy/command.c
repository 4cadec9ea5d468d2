// orrery galaxy
#include "commands.h"

#include "galaxy/chart.h"
#include "io/json.h"
#include "io/progress.h"
#include "words.h"
#include "world.h"

// Reads the contents if they were asked for, so that they can be timed with nothing written.
static void write_nothing(Chart *chart) {
    const double start = seconds_on(CLOCK_PROCESS_CPUTIME_ID);
    for (orr_id id = 1; chart->contents && id <= chart->survey.galaxy.systems; id++)
        chart_read_objects(chart, id);
    if (!chart->timing) return;
    if (chart->contents)
        json_add_real(chart->timing, "contents_cpu_s",
                      seconds_on(CLOCK_PROCESS_CPUTIME_ID) - start);
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemReferenceToObject(object, "timing", chart->timing);
    json_write(chart->stream, object, "\n");
}

static const struct {
    const char *name;
    void (*write)(Chart *chart);
    bool holds_timing;
} formats[] = {{"text", chart_write_text, false}, {"json", chart_write_json, true},
               {"svg", chart_write_svg, false},   {"dot", chart_write_dot, false},
               {"none", write_nothing, true},     {NULL, NULL, false}};

static const char *format_at(uint32_t index) {
    return formats[index].name;
}

int command_galaxy(const Options *options) {
    const uint32_t format =
        word_choice(options_text_or(options, OPTION_FORMAT, "text"), "format", format_at);
    Output output;
    output_open(&output, options->text[OPTION_OUT]);

    // The galaxy doesn't depend on the economy, whose tables would cost more than it does.
    const Opened opened = world_open(options, "economy.enabled=false");
    Chart chart = chart_open(opened.world, &output, options->text[OPTION_CONTENTS] != NULL);
    if (options->text[OPTION_TIMING]) {
        chart.timing = cJSON_CreateObject();
        json_add_real(chart.timing, "create_cpu_s", opened.cpu_seconds);
    }
    formats[format].write(&chart);
    output_commit(&output);
    if (chart.timing && !formats[format].holds_timing)
        note("creating the galaxy took %.3f ms of CPU", 1e3 * opened.cpu_seconds);

    cJSON_Delete(chart.timing);
    chart_free(&chart);
    orr_world_free(opened.world);
    return STATUS_OK;
}
