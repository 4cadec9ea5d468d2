#include "study/runner.h"

#include "api/host.h"
#include "base/sized.h"
#include "base/utf8.h"
#include "study/summary.h"
#include "study/varied.h"
#include "world/step.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

struct orr_runner {
    Arena arena;               // holds the runner, and what it has copied
    orr_world_desc world_desc; // but for the seeds
    uint32_t pilot, meters;
    double days;
    uint64_t ticks;
    const char *first_history_seed;
    Varied varied;
    orr_rules *rules; // NULL if they were refused
    orr_error refusal;

    // The latest run. It has a row once it has a history.
    Arena texts;
    const char *seed, *history_seed;
    uint32_t history;
    World *world; // NULL once it has failed
    Crew crew;
    orr_error failure;
};

static orr_status check_utf8(const char *text, const char *name, orr_error *error) {
    if (!text || is_utf8(text, strlen(text))) return ORR_OK;
    return REFUSE(error, ORR_INVALID_ARGUMENT, "the %s is not UTF-8", name);
}

static orr_status check_desc(const orr_runner_desc *desc, orr_error *error) {
    if (!orr_pilot_name(desc->pilot))
        return REFUSE(error, ORR_INVALID_ARGUMENT, "%" PRIu32 " is no orr_pilot_kind", desc->pilot);
    if (!(desc->days >= 0 && desc->days <= MAX_RUN_DAYS) || desc->ticks > MAX_EXACT)
        return REFUSE(error, ORR_INVALID_ARGUMENT,
                      "days must be from 0 to 1e9, and ticks below 2^53");
    if (desc->meters & ~(uint32_t)ORR_METER_FLOWS)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "a run takes no meter but ORR_METER_FLOWS");
    TRY(flags_check(desc->flags, 0, error));
    if (desc->varied_count) REQUIRE(desc->varied, error);
    return check_utf8(desc->history_seed, "history seed", error);
}

static orr_status set_up(orr_runner *runner, const orr_runner_desc *desc, orr_error *error) {
    Arena *arena = &runner->arena;
    if (desc->history_seed) {
        runner->first_history_seed =
            arena_copy(arena, desc->history_seed, strlen(desc->history_seed));
        if (!runner->first_history_seed) return OUT_OF_MEMORY(error, "a runner");
    }
    TRY(varied_read(&runner->varied, arena, desc->varied, desc->varied_count, error));
    const orr_status status = varied_rules(desc->rules, arena, desc->varied, desc->varied_count,
                                           &runner->rules, &runner->refusal);
    if (status == ORR_OUT_OF_MEMORY) return OUT_OF_MEMORY(error, "the rules");
    runner->world_desc = (orr_world_desc){.size = sizeof(orr_world_desc),
                                          .players = desc->players,
                                          .rules = runner->rules,
                                          .allocator = desc->allocator ? &arena->allocator : NULL,
                                          .progress = desc->progress,
                                          .progress_context = desc->progress_context};
    return ORR_OK;
}

orr_status orr_runner_create(const orr_runner_desc *desc, orr_runner **runner, orr_error *error) {
    orr_runner_desc given;
    Arena arena = {0};
    REQUIRE(runner, error);
    *runner = NULL;
    TRY(SIZED_READ(orr_runner_desc, &given, desc, error));
    TRY(check_desc(&given, error));
    TRY(allocator_read(&arena.allocator, given.allocator, error));
    orr_runner *made = arena_take(&arena, 1, sizeof *made);
    if (!made) return OUT_OF_MEMORY(error, "a runner");
    *made = (orr_runner){.arena = arena,
                         .pilot = given.pilot,
                         .meters = given.meters,
                         .days = given.days,
                         .ticks = given.ticks};
    const orr_status status = set_up(made, &given, error);
    if (status == ORR_OK)
        *runner = made;
    else
        orr_runner_free(made);
    return status;
}

static void drop_run(orr_runner *runner) {
    orr_world_free(runner->world);
    arena_release(&runner->texts);
    runner->texts = (Arena){.allocator = runner->arena.allocator};
    runner->world = NULL;
    runner->history = 0;
}

void orr_runner_free(orr_runner *runner) {
    if (!runner) return;
    drop_run(runner);
    orr_rules_free(runner->rules);
    arena_release(&runner->arena);
}

// A trimmed copy, with the history's number after it unless that is 1.
static const char *copy_seed(Arena *arena, const char *seed, uint32_t history) {
    enum { SUFFIX_SIZE = sizeof "#4294967295" };
    const TextSpan span = text_trimmed(seed, strlen(seed));
    char *copy = arena_take(arena, span.length + SUFFIX_SIZE, 1);
    if (copy) memcpy(copy, span.start, span.length);
    if (copy && history > 1) (void)snprintf(copy + span.length, SUFFIX_SIZE, "#%" PRIu32, history);
    return copy;
}

static orr_status report_failure(orr_runner *runner, orr_error *error) {
    orr_world_free(runner->world);
    runner->world = NULL;
    if (error) *error = runner->failure;
    return runner->failure.status;
}

static void hire_pilots(orr_runner *runner) {
    Crew *crew = &runner->crew;
    crew->ends_when_finished = true;
    crew->count = runner->pilot == ORR_PILOT_NONE ? 0 : runner->world->players.count;
    for (uint32_t i = 0; i < crew->count; i++)
        crew->pilots[i] = (orr_pilot){.kind = runner->pilot, .player = i + 1};
}

orr_status orr_runner_start(orr_runner *runner, const char *seed, uint32_t history,
                            orr_error *error) {
    REQUIRE(runner, error);
    drop_run(runner);
    REQUIRE(seed, error);
    TRY(check_utf8(seed, "seed", error));
    const char *first = runner->first_history_seed ? runner->first_history_seed : seed;
    orr_world_desc desc = runner->world_desc;
    desc.seed = runner->seed = copy_seed(&runner->texts, seed, 1);
    desc.history_seed = runner->history_seed = copy_seed(&runner->texts, first, history);
    if (!desc.seed || !desc.history_seed) return OUT_OF_MEMORY(error, "the seeds");
    runner->history = MAX(history, 1);
    runner->failure = runner->refusal;
    if (!runner->rules || orr_world_create(&desc, &runner->world, &runner->failure) != ORR_OK ||
        orr_world_set_meters(runner->world, runner->meters, &runner->failure) != ORR_OK)
        return report_failure(runner, error);
    hire_pilots(runner);
    return ORR_OK;
}

static orr_status require_run(const orr_runner *runner, orr_error *error) {
    REQUIRE(runner, error);
    return runner->history ? ORR_OK : REFUSE(error, ORR_INVALID_ARGUMENT, "no run has started");
}

static uint64_t tick_limit(const orr_runner *runner) {
    const double in_days = runner->days * (double)runner->rules->clock.day.ticks;
    return runner->ticks + (uint64_t)round(in_days);
}

orr_status orr_runner_step(orr_runner *runner, uint64_t ticks, uint32_t *ended, orr_error *error) {
    uint32_t unwanted;
    if (!ended) ended = &unwanted;
    *ended = true;
    TRY(require_run(runner, error));
    World *world = runner->world;
    if (!world) return report_failure(runner, error);
    const uint64_t limit = tick_limit(runner), left = limit - MIN((uint64_t)world->tick, limit);
    orr_stop stop = {0};
    if (world_check_ticks(world, left, &runner->failure) != ORR_OK ||
        crew_step(world, &runner->crew, MIN(ticks, left), &stop, &runner->failure) != ORR_OK)
        return report_failure(runner, error);
    *ended = ticks >= left || stop.reason == ORR_STOP_FINISHED;
    return ORR_OK;
}

orr_world *orr_runner_world(orr_runner *runner) {
    if (!runner || !runner->world) return NULL;
    runner->world->sharers++;
    return runner->world;
}

orr_status runner_write(const orr_runner *runner, JsonWriter *text, uint32_t format,
                        orr_error *error) {
    TRY(require_run(runner, error));
    Row row = row_begin(text, format);
    row_cell(&row, "seed", CELL_TEXT, runner->seed);
    row_cell(&row, "history_seed", CELL_TEXT, runner->history_seed);
    row_integer(&row, "history", runner->history);
    varied_write(&runner->varied, &row);
    if (runner->rules) row_integer(&row, "tick_limit", (int64_t)tick_limit(runner));
    const Report report = {&row, runner->world, runner->meters != 0, error};
    if (runner->world) TRY(summary_results(&report, &runner->crew));
    summary_origin(&row, runner->rules);
    row_cell(&row, "error", CELL_TEXT, runner->world ? NULL : runner->failure.message);
    row_end(&row);
    return ORR_OK;
}

const Allocator *runner_allocator(const orr_runner *runner) {
    return &runner->arena.allocator;
}
