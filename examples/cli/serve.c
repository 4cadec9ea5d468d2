// orrery serve
#include "commands.h"

#include "io/input.h"
#include "io/json.h"
#include "profile.h"
#include "recording.h"
#include "results.h"
#include "world.h"

#include <orrery/rpc.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    LINE_LIMIT = JSON_LIMIT_MIB * MIB,
    FIRST_ANSWER_SIZE = 1 << 16,
    INVALID_REQUEST = -32600,
    INTERNAL_ERROR = -32603
};

// Reads up to a line feed, and returns false once the input has ended. Of a line that is too long,
// just enough is kept to tell that it is.
static bool read_line(List *line) {
    line->count = 0;
    int byte;
    while ((byte = getchar_unlocked()) != EOF && byte != '\n')
        if (line->count < LINE_LIMIT + sizeof "\r") LIST_ADD(line, char) = (char)byte;
    if (line->count > 0 && LIST_AT(line, char, line->count - 1) == '\r') line->count--;
    return byte != EOF || (line->count > 0 && !ferror(stdin));
}

static bool is_blank(const List *line) {
    for (size_t i = 0; i < line->count; i++)
        if (LIST_AT(line, char, i) != ' ' && LIST_AT(line, char, i) != '\t') return false;
    return true;
}

// For what the library never got to answer.
static void write_refusal(int code, orr_status status, const char *message) {
    cJSON *answer = cJSON_CreateObject();
    cJSON_AddStringToObject(answer, "jsonrpc", "2.0");
    cJSON_AddNullToObject(answer, "id");
    cJSON *error = cJSON_AddObjectToObject(answer, "error");
    json_add_integer(error, "code", code);
    cJSON_AddStringToObject(error, "message", message);
    cJSON_AddStringToObject(cJSON_AddObjectToObject(error, "data"), "status",
                            orr_status_name(status));
    json_write(stdout, answer, "\n");
}

static bool answer_line(orr_world *world, const List *line, List *answer) {
    uint64_t size;
    orr_error error;
    orr_status status = orr_world_rpc(world, ORR_HOST, line->items, line->count, answer->items,
                                      answer->capacity, &size, &error);
    if (status == ORR_BUFFER_TOO_SMALL) {
        list_reserve(answer, size, 1);
        status =
            orr_world_rpc(world, ORR_HOST, NULL, 0, answer->items, answer->capacity, &size, &error);
    }
    if (!recording_flush()) return false; // what isn't recorded is not acknowledged
    if (status != ORR_OK)
        write_refusal(INTERNAL_ERROR, status, error.message);
    else if (size > 1)
        puts(answer->items);
    return true;
}

// Goes on until the input ends, a write fails or a signal comes. Returns false if a read failed.
static bool converse(orr_world *world) {
    List line = {0}, answer = {0};
    list_reserve(&answer, FIRST_ANSWER_SIZE, 1);
    while (fflush(stdout) == 0 && !ferror(stdout) && !interrupted() && read_line(&line)) {
        if (line.count > LINE_LIMIT)
            write_refusal(INVALID_REQUEST, ORR_LIMIT_EXCEEDED,
                          "the line is longer than the limit of 16 MiB");
        else if (!is_blank(&line) && !answer_line(world, &line, &answer))
            break;
    }
    const bool unread = ferror(stdin) && !interrupted();
    if (unread) note("cannot read standard input: %s", strerror(errno));
    free(line.items);
    free(answer.items);
    return !unread;
}

int command_serve(const Options *options) {
    Results files;
    results_open(&files, options);
    if (files.report.stream != stdout)
        wrong_call("--save and --record can't share standard output with the answers");

    orr_world *world = world_open(options, NULL).world;
    recording_start(options, world);
    profile_enter(&files.profile, world);
    interrupt_defer();
    const bool read_all = converse(world);
    const int write_error = errno; // a failed write is reported once the world is safe
    if (files.save.stream) world_save(world, &files.save);
    recording_finish();
    profile_pay(&files.profile, world, 0);
    orr_world_free(world);
    errno = write_error;
    output_check(&(Output){.stream = stdout});
    return read_all ? STATUS_OK : STATUS_FAILURE;
}
