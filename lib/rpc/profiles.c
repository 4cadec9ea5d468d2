#include "rpc/profiles.h"

#include "base/base64.h"
#include "world/profiles.h"
#include "world/spec/choices.h"

static const Field *const total_fields =
    FIELDS(COLUMN(orr_profile, won, U32, ""), COLUMN(orr_profile, lost, U32, ""),
           COLUMN(orr_profile, fastest, REAL, ""), COLUMN(orr_profile, shards, I64, ""),
           COLUMN(orr_profile, achievements, FLAGS, "", .choices = &achievement_choices));

static void write_answer(const Call *call, const Settlement *settlement,
                         const unsigned char *blob) {
    json_open(call->json, '{');
    json_key(call->json, "profile");
    base64_write(call->json, blob, (size_t)profile_length(&settlement->totals));
    call_write_members(call, total_fields, &settlement->totals);
    json_key(call->json, "unlocks");
    json_open(call->json, '[');
    for (uint64_t i = 0; i < settlement->before->totals.unlocks; i++)
        json_text(call->json, profile_unlock(settlement->before, i));
    if (settlement->unlock) json_text(call->json, settlement->unlock->entry.key);
    json_close(call->json, ']');
    json_close(call->json, '}');
}

static orr_status update(Call *call, const Arguments *arguments, const Profile *profile) {
    const Allocator *allocator = &call->world->host.allocator;
    Settlement settlement;
    TRY(profile_settle_with(profile, call->world, call->player, arguments->unlock, &settlement,
                            call->error));
    unsigned char *blob = memory_take(allocator, profile_length(&settlement.totals), 1);
    if (!blob) return OUT_OF_MEMORY(call->error, "the profile");
    profile_write(&settlement, blob);
    write_answer(call, &settlement, blob);
    memory_release(allocator, blob);
    return ORR_OK;
}

static orr_status apply(Call *call, const Arguments *arguments, const Profile *profile) {
    (void)arguments;
    TRY(profile_apply(profile, call->world, call->player, call->error));
    json_open(call->json, '{');
    json_close(call->json, '}');
    return ORR_OK;
}

// `blob` has room for the text's bytes.
static orr_status open_text(Profile *profile, const char *text, unsigned char *blob,
                            orr_error *error) {
    if (!text) return profile_open(profile, NULL, 0, error);
    const size_t length = base64_read(text, blob);
    if (length != SIZE_MAX) return profile_open(profile, blob, length, error);
    return REFUSE(error, ORR_BAD_PROFILE, "the profile is damaged: it is not base64");
}

static orr_status with_profile(Call *call, const Arguments *arguments,
                               orr_status (*use)(Call *, const Arguments *, const Profile *)) {
    const Allocator *allocator = &call->world->host.allocator;
    unsigned char *blob = memory_take(allocator, arguments->text ? strlen(arguments->text) : 0, 1);
    if (!blob) return OUT_OF_MEMORY(call->error, "the profile");
    Profile profile;
    orr_status status = open_text(&profile, arguments->text, blob, call->error);
    if (status == ORR_OK) status = use(call, arguments, &profile);
    memory_release(allocator, blob);
    return status;
}

orr_status answer_update_profile(Call *call, const Arguments *arguments) {
    return with_profile(call, arguments, update);
}

orr_status answer_apply_profile(Call *call, const Arguments *arguments) {
    return with_profile(call, arguments, apply);
}
