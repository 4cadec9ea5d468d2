#include "rpc/saves.h"

#include "base/base64.h"
#include "world/journal.h"
#include "world/life.h"
#include "world/save.h"

orr_status answer_save(Call *call, const Arguments *arguments) {
    (void)arguments;
    const Allocator *allocator = &call->world->host.allocator;
    uint64_t length;
    unsigned char *blob = world_save_copy(call->world, allocator, &length);
    if (!blob) return OUT_OF_MEMORY(call->error, "the save");
    json_open(call->json, '{');
    json_key(call->json, "save");
    base64_write(call->json, blob, (size_t)length);
    json_close(call->json, '}');
    memory_release(allocator, blob);
    return ORR_OK;
}

static orr_status load_text(const Host *host, const char *text, World **world, orr_error *error) {
    unsigned char *blob = memory_take(&host->allocator, strlen(text), 1);
    if (!blob) return OUT_OF_MEMORY(error, "the save");
    const size_t length = base64_read(text, blob);
    const orr_status status = length == SIZE_MAX
                                  ? REFUSE(error, ORR_INVALID_ARGUMENT, "save must be base64")
                                  : world_load(blob, length, host, world, error);
    memory_release(&host->allocator, blob);
    return status;
}

orr_status answer_load(Call *call, const Arguments *arguments) {
    World *loaded = NULL;
    TRY(load_text(&call->world->host, arguments->text, &loaded, call->error));
    const orr_status status = journalled_copy(call->world, loaded, call->error);
    world_free(loaded);
    TRY(status);
    json_open(call->json, '{');
    json_put_int(call->json, "tick", call->world->tick);
    json_close(call->json, '}');
    return ORR_OK;
}
