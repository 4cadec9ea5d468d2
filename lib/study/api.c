// The exported functions that copy out a row.
#include "crew/api.h"
#include "base/sized.h"
#include "study/runner.h"
#include "study/summary.h"

#include <inttypes.h>

static orr_status check_format(uint32_t format, orr_error *error) {
    if (format <= ORR_FORMAT_CELLS) return ORR_OK;
    return REFUSE(error, ORR_INVALID_ARGUMENT, "%" PRIu32 " is no orr_format", format);
}

// Releases the text. `status` is that of writing it.
static orr_status deliver(JsonWriter *text, orr_status status, void *buffer, uint64_t capacity,
                          uint64_t *needed, orr_error *error) {
    if (status == ORR_OK)
        status = text->failed
                     ? OUT_OF_MEMORY(error, "a row")
                     : buffer_fill(buffer, capacity, text->text, text->length + 1, needed, error);
    json_writer_release(text);
    return status;
}

orr_status orr_world_summary(const orr_world *world, const orr_pilot *pilots, uint32_t count,
                             uint32_t format, void *buffer, uint64_t capacity, uint64_t *needed,
                             orr_error *error) {
    Crew crew;
    TRY(crew_read(world, pilots, count, &crew, error));
    TRY(check_format(format, error));
    JsonWriter text = {.allocator = world->host.allocator};
    return deliver(&text, summary_write(&text, format, world, &crew, error), buffer, capacity,
                   needed, error);
}

orr_status orr_world_measures(const orr_world *world, uint32_t format, void *buffer,
                              uint64_t capacity, uint64_t *needed, orr_error *error) {
    REQUIRE(world, error);
    TRY(check_format(format, error));
    JsonWriter text = {.allocator = world->host.allocator};
    return deliver(&text, summary_write(&text, format, world, NULL, error), buffer, capacity,
                   needed, error);
}

orr_status orr_runner_row(const orr_runner *runner, uint32_t format, void *buffer,
                          uint64_t capacity, uint64_t *needed, orr_error *error) {
    REQUIRE(runner, error);
    TRY(check_format(format, error));
    JsonWriter text = {.allocator = *runner_allocator(runner)};
    return deliver(&text, runner_write(runner, &text, format, error), buffer, capacity, needed,
                   error);
}
