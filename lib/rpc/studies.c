#include "rpc/studies.h"

#include "crew/kinds.h"
#include "study/runner.h"
#include "study/summary.h"

enum { MAX_VARIED = 64 };

orr_status answer_summary(Call *call, const Arguments *arguments) {
    (void)arguments;
    return summary_write(call->json, ORR_FORMAT_JSON, call->world, &(Crew){.count = 0},
                         call->error);
}

orr_status answer_measures(Call *call, const Arguments *arguments) {
    (void)arguments;
    return summary_write(call->json, ORR_FORMAT_JSON, call->world, NULL, call->error);
}

static const Choices meter_choices =
    CHOICES(orr_meter, {ORR_METER_FLOWS, "flows"}, {ORR_METER_TRADES, "trades"});

const Field meter_parameters[] = {
    FIELD(Arguments, "meters", meters, FLAGS,
          "What to record. The records of the rest are dropped.", .choices = &meter_choices,
          .required = true),
    {0},
};

orr_status answer_set_meters(Call *call, const Arguments *arguments) {
    TRY(orr_world_set_meters(call->world, arguments->meters, call->error));
    call_write(call, NULL, NULL);
    return ORR_OK;
}

orr_status answer_clear_trades(Call *call, const Arguments *arguments) {
    (void)arguments;
    orr_world_clear_trades(call->world);
    call_write(call, NULL, NULL);
    return ORR_OK;
}

const Field run_parameters[] = {
    FIELD(Arguments, "seed", text, TEXT, "Decides the galaxy.", .required = true),
    FIELD(Arguments, "history", history, U32, "Which of its histories: 1 unless given."),
    FIELD(Arguments, "days", days, REAL, "How long to run.", .required = true, .max = MAX_RUN_DAYS),
    FIELD(Arguments, "pilot", pilot, ENUM, "Who flies.", .choices = &pilot_choices),
    FIELD(Arguments, "meters", meters, FLAGS, "`flows` adds its columns.",
          .choices = &meter_choices),
    FIELD(Arguments, "vary", json, JSON, "A list of settings such as `news.delay=15`."),
    {0},
};

static orr_status read_varied(const cJSON *list, const char **texts, uint32_t *count,
                              orr_error *error) {
    bool sound = !list || (cJSON_IsArray(list) && cJSON_GetArraySize(list) <= MAX_VARIED);
    for (const cJSON *item = list ? list->child : NULL; item && sound; item = item->next) {
        sound = cJSON_IsString(item);
        texts[(*count)++] = item->valuestring;
    }
    if (sound) return ORR_OK;
    return REFUSE(error, ORR_INVALID_ARGUMENT, "vary must be a list of up to %d texts", MAX_VARIED);
}

orr_status answer_run(Call *call, const Arguments *arguments) {
    const Host *host = &call->world->host;
    const char *varied[MAX_VARIED];
    const orr_rules_desc rules = {.size = sizeof rules, .base = call->world->rules};
    orr_runner_desc desc = {.size = sizeof desc,
                            .players = call->world->players.founders,
                            .pilot = arguments->pilot,
                            .days = arguments->days,
                            .rules = &rules,
                            .varied = varied,
                            .meters = arguments->meters,
                            .allocator = host->allocator.allocate ? &host->allocator : NULL,
                            .progress = host->progress,
                            .progress_context = host->progress_context};
    orr_runner *runner;
    TRY(read_varied(arguments->json, varied, &desc.varied_count, call->error));
    TRY(orr_runner_create(&desc, &runner, call->error));
    orr_status status = orr_runner_start(runner, arguments->text, arguments->history, call->error);
    if (status == ORR_OK) status = orr_runner_step(runner, UINT64_MAX, NULL, call->error);
    if (status != ORR_CANCELLED && status != ORR_OUT_OF_MEMORY)
        status = runner_write(runner, call->json, ORR_FORMAT_JSON, call->error);
    orr_runner_free(runner);
    return status;
}
