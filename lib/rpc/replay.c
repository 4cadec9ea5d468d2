// Splits a journal into lines, and says where and why a replay of them failed.
#include "api/host.h"
#include "base/sized.h"
#include "rpc/replay_line.h"
#include "world/life.h"

#include <inttypes.h>

enum { HEADING_BYTES = 1024 };

typedef struct Reader {
    const char *text;
    uint64_t length, at;
    orr_progress_hook progress;
    void *context;
} Reader;

// A crash can leave NULs at the end of a file.
static bool is_blank(const char *text, uint64_t length) {
    uint64_t at = 0;
    while (at < length && (unsigned char)text[at] <= ' ') at++;
    return at == length;
}

static bool mentions_journal(const char *text, uint64_t length) {
    char start[HEADING_BYTES] = {0};
    memcpy(start, text, (size_t)MIN(length, sizeof start - 1));
    return strstr(start, "\"orrery_journal\"") != NULL;
}

static orr_status check_start(const char *text, uint64_t length, orr_error *error) {
    if (is_blank(text, length)) return REFUSE(error, ORR_BAD_JOURNAL, "the journal is empty");
    if (mentions_journal(text, length)) return ORR_OK;
    return REFUSE(error, ORR_BAD_JOURNAL,
                  "this is not an Orrery journal, which is UTF-8 text that starts with "
                  "{\"orrery_journal\"");
}

// Only the last line may be torn.
static orr_status play_text(Replay *replay, const Reader *reader, const char *text, size_t length,
                            bool *finished) {
    cJSON *line = NULL;
    orr_error cause;
    const orr_status parsed = json_parse(text, length, &replay->host.allocator, &line, &cause);
    if (parsed == ORR_OUT_OF_MEMORY) return OUT_OF_MEMORY(replay->error, "a line");
    if (parsed != ORR_OK && is_blank(reader->text + reader->at, reader->length - reader->at)) {
        replay->report.ending = ORR_JOURNAL_TORN;
        *finished = true;
        return ORR_OK;
    }
    const char *column = parsed == ORR_OK ? NULL : strstr(cause.message, "column ");
    const orr_status status = parsed == ORR_OK ? replay_line(replay, line, finished)
                                               : REFUSE(replay->error, ORR_BAD_JOURNAL,
                                                        "it is not a whole JSON object: %s",
                                                        column ? column : cause.message);
    cJSON_Delete(line);
    if (*finished) replay->report.ending = 0;
    return status;
}

static orr_status play_lines(Replay *replay, Reader *reader) {
    orr_replay *report = &replay->report;
    for (bool finished = false; reader->at < reader->length;) {
        const char *text = reader->text + reader->at;
        const size_t rest = (size_t)(reader->length - reader->at);
        const char *feed = memchr(text, '\n', rest);
        const size_t length = feed ? (size_t)(feed + 1 - text) : rest;
        reader->at += length;
        report->line++;
        if (is_blank(text, length)) continue;
        TRY(play_text(replay, reader, text, length, &finished));
        if (finished) return ORR_OK;
        if (!replay->save.count) report->length = reader->at;
        if (reader->progress && reader->progress(reader->context, reader->at, reader->length))
            return REFUSE(replay->error, ORR_CANCELLED, "the replay was cancelled");
    }
    if (replay->save.count) report->ending = ORR_JOURNAL_TORN;
    return ORR_OK;
}

static orr_status explain_divergence(const orr_replay *report, const char *cause,
                                     orr_error *error) {
    orr_error agreed = {.message = "No hash agreed before that"}, why = {.message = ""};
    if (report->hashes)
        error_write(&agreed, ORR_OK, "It last agreed at tick %" PRIu64, report->agreed);
    if (report->simulation != SIMULATION_VERSION)
        error_write(&why, ORR_OK,
                    "; it was recorded under simulation version %" PRIu32
                    ", and this release has version %d, whose outcomes differ",
                    report->simulation, SIMULATION_VERSION);
    return REFUSE(error, ORR_DIVERGED,
                  "the replay differs at tick %" PRIu64 " (line %" PRIu64 "): %.280s. %s%s",
                  report->tick, report->line, cause, agreed.message, why.message);
}

static orr_status explain(const orr_replay *report, const orr_error *cause, orr_error *error) {
    switch (cause->status) {
    case ORR_DIVERGED: return explain_divergence(report, cause->message, error);
    case ORR_OUT_OF_MEMORY:
    case ORR_CANCELLED:
    case ORR_UNSUPPORTED: return REFUSE(error, cause->status, "%s", cause->message);
    default:
        return REFUSE(error, ORR_BAD_JOURNAL, "line %" PRIu64 " of the journal is damaged: %s",
                      report->line, cause->message);
    }
}

// A line far in the future is a long step, which the host must be able to cancel.
static int32_t report_bytes(void *context, uint64_t ticks, uint64_t all_ticks) {
    const Reader *reader = context;
    (void)ticks, (void)all_ticks;
    return reader->progress(reader->context, reader->at, reader->length);
}

static orr_status play(Replay *replay, const char *text, uint64_t length, orr_error *error) {
    TRY(check_start(text, length, error));
    Reader reader = {text, length, 0, replay->host.progress, replay->host.progress_context};
    replay->host.progress = reader.progress ? report_bytes : NULL;
    replay->host.progress_context = &reader;
    const orr_status status = play_lines(replay, &reader);
    memory_release(&replay->host.allocator, replay->save.items);
    if (replay->world) {
        replay->report.tick = (uint64_t)replay->world->tick;
        replay->world->host.progress = reader.progress;
        replay->world->host.progress_context = reader.context;
    }
    if (status != ORR_OK) {
        replay->report.ending = 0;
        return explain(&replay->report, replay->error, error);
    }
    if (replay->world) return ORR_OK;
    return REFUSE(error, ORR_BAD_JOURNAL, "the journal is cut short before its world's start");
}

orr_status orr_journal_replay(const void *journal, uint64_t length, const orr_world_desc *desc,
                              orr_world **world, orr_replay *replay, orr_error *error) {
    orr_error cause;
    orr_replay given = {0};
    Replay ours = {.error = &cause};
    REQUIRE(world, error);
    *world = NULL;
    if (length) REQUIRE(journal, error);
    TRY(host_read_optional(desc, &ours.host, error));
    if (replay) TRY(SIZED_READ(orr_replay, &given, replay, error));
    if (given.reserved) return REFUSE(error, ORR_INVALID_ARGUMENT, "`reserved` must be zero");
    ours.report.until = given.until;
    const orr_status status = play(&ours, journal, length, error);
    sized_write(replay, &ours.report, sizeof ours.report);
    if (status == ORR_OK)
        *world = ours.world;
    else
        world_free(ours.world);
    return status;
}
