/** @file
 * The summary of a world, and the runs of a sweep. Both see the truth, so orrery.h doesn't include
 * this.
 *
 * A sweep is a runner for each combination of varied rules, and a run for each seed and history.
 * A row depends on nothing else, so it doesn't matter who runs it or when.
 *
 * @code
 * const char *varied[] = {"news.delay=120"};
 * orr_runner_create(&(orr_runner_desc){.size = sizeof(orr_runner_desc), .days = 100,
 *                                      .varied = varied, .varied_count = 1}, &runner, NULL);
 * if (orr_runner_start(runner, "vega", 1, NULL) == ORR_OK)
 *     orr_runner_step(runner, UINT64_MAX, NULL, NULL);
 * orr_runner_row(runner, ORR_FORMAT_JSON, row, sizeof row, NULL, NULL);
 * @endcode
 */
#ifndef ORRERY_STUDY_H
#define ORRERY_STUDY_H

#include <orrery/measures.h>
#include <orrery/pilots.h>

/** The forms of a summary or a row. Later releases may add columns. */
enum orr_format {
    /** One line of JSON, with groups of columns in nested objects, and a NUL. */
    ORR_FORMAT_JSON = 0,
    /** Three texts for each column, each ending in a NUL: its name, such as `pilot.won`; its type,
     * which is `integer`, `real`, `boolean` or `text`; and its value, which is empty if it has
     * none. Numbers and booleans are spelled as in JSON. One more NUL ends the row. */
    ORR_FORMAT_CELLS = 1
};

/** Copies the summary of a world as it is now, in the way of orr_world_save(). `format` is an
 * #orr_format. It reports on the games of `count` pilots, which may be 0. */
ORR_API orr_status orr_world_summary(const orr_world *world, const orr_pilot *pilots,
                                     uint32_t count, uint32_t format, void *buffer,
                                     uint64_t capacity, uint64_t *needed, orr_error *error);

/** Copies one row of a series, in the same way: the tick, the day and the summary's measures of the
 * economy, between the seeds and the origin. */
ORR_API orr_status orr_world_measures(const orr_world *world, uint32_t format, void *buffer,
                                      uint64_t capacity, uint64_t *needed, orr_error *error);

/** Makes the runs of one combination of rules, one after another. It belongs to one thread at a
 * time. */
typedef struct orr_runner orr_runner;

/** What the runs of a runner have in common. Nothing that it points to is kept, but for the
 * contexts of the allocator and the hook. */
typedef struct orr_runner_desc {
    uint32_t size;               /**< `sizeof(orr_runner_desc)`. */
    uint32_t flags;              /**< 0. */
    uint32_t meters;             /**< #ORR_METER_FLOWS for its columns, or 0. */
    uint32_t players;            /**< 1 unless given. */
    uint32_t pilot;              /**< The #orr_pilot_kind who flies for each of them. */
    uint32_t varied_count;       /**< The number of `varied`. */
    double days;                 /**< The length of a run, up to 1e9, rounded to whole ticks. */
    uint64_t ticks;              /**< Ticks on top of that. */
    const orr_rules_desc *rules; /**< The default ruleset unless given. */
    /** Settings such as `news.delay=15`, which go on top of `rules`. Each gets a column. */
    const char *const *varied;
    const char *history_seed;       /**< That of history 1: the run's seed unless given. */
    const orr_allocator *allocator; /**< `malloc` unless given. */
    orr_progress_hook progress;     /**< As in #orr_world_desc. */
    void *progress_context;         /**< Handed to `progress`. */
} orr_runner_desc;

/** Makes a runner. Rules that are refused are no failure here: they fail each run, so that it is
 * reported in its row. A varied key that is given twice, or is the name of a result, is refused. */
ORR_API orr_status orr_runner_create(const orr_runner_desc *desc, orr_runner **runner,
                                     orr_error *error);

/** Frees a runner, or NULL. */
ORR_API void orr_runner_free(orr_runner *runner);

/** Drops the latest run, and makes the world of a new one. Histories count from 1, and each later
 * one adds `#2`, `#3` and so on to the history seed. If it fails, the row says why. A seed that is
 * not UTF-8 has no row. */
ORR_API orr_status orr_runner_start(orr_runner *runner, const char *seed, uint32_t history,
                                    orr_error *error);

/** Runs the started world for at most `ticks` more, or to its end for `UINT64_MAX`. It ends early
 * once its pilots have all won or lost. If it fails, the row says why. The row is the same however
 * the ticks are split. `ended` is optional, and gets 1 once the run is over or has failed. */
ORR_API orr_status orr_runner_step(orr_runner *runner, uint64_t ticks, uint32_t *ended,
                                   orr_error *error);

/** Returns a share in the latest run's world, to read or to set meters on between steps, or NULL if
 * there is none. The caller lets go of it with orr_world_free(). It belongs to the runner's thread
 * until the runner has dropped it too. */
ORR_API orr_world *orr_runner_world(orr_runner *runner);

/** Copies the latest run's row, in the way of orr_world_summary(): the summary, with `history`,
 * the varied keys and `tick_limit` after the seeds, and `error` last. A run that failed has no
 * results, so take a table's columns from one that didn't. A run that has only started has them
 * all. */
ORR_API orr_status orr_runner_row(const orr_runner *runner, uint32_t format, void *buffer,
                                  uint64_t capacity, uint64_t *needed, orr_error *error);

#endif
