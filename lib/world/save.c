#include "world/save.h"

#include "world/life.h"
#include "world/state_parts.h"

// The two sections that come before the state, and that a new world is made from.
static const char origin_tag[] = "ORIG", rules_tag[] = "RULE";

static void walk_origin(Origin *origin, Codec *codec) {
    CODEC(codec, origin->generator);
    CODEC(codec, origin->simulation);
    codec_require(codec, origin->generator > 0 && origin->simulation > 0, "a version is 0");
    seed_walk(&origin->seed, codec);
    seed_walk(&origin->history_seed, codec);
}

uint64_t world_save(const World *world, void *buffer, uint64_t capacity) {
    Packer packer = envelope_start(buffer, capacity);
    Codec codec;

    Origin origin = {.generator = world->galaxy->generator,
                     .simulation = world->simulation,
                     .seed = world->seed,
                     .history_seed = world->history_seed};
    envelope_open_section(&packer, &codec);
    walk_origin(&origin, &codec);
    envelope_close_section(&packer, origin_tag, &codec);

    envelope_open_section(&packer, &codec);
    codec_bytes(&codec, (char *)world->rules->packed, world->rules->packed_length);
    envelope_close_section(&packer, rules_tag, &codec);

    for (const StatePart *part = state_parts; part->walk; part++) {
        if (state_part_is_blank(part, world)) continue;
        envelope_open_section(&packer, &codec);
        part->walk((World *)world, &codec);
        envelope_close_section(&packer, part->tag, &codec);
    }
    return envelope_finish(&packer);
}

unsigned char *world_save_copy(const World *world, const Allocator *allocator, uint64_t *length) {
    *length = world_save(world, NULL, 0);
    unsigned char *blob = memory_take(allocator, *length, 1);
    if (blob) world_save(world, blob, *length);
    return blob;
}

static orr_status refuse_missing(const char *tag, orr_error *error) {
    return REFUSE(error, ORR_BAD_SAVE, "the save is damaged: its %s section is missing", tag);
}

static orr_status finish_reading(Codec *codec, Span contents) {
    codec_require(codec, codec_length(codec) == contents.length, "a section has bytes left over");
    return codec->status;
}

static orr_status read_origin(Span *sections, Origin *origin, orr_error *error) {
    Span contents;
    if (!envelope_take_section(sections, origin_tag, &contents))
        return refuse_missing(origin_tag, error);
    Codec codec;
    codec_start_reading(&codec, contents.bytes, contents.length, error);
    walk_origin(origin, &codec);
    return finish_reading(&codec, contents);
}

static orr_status read_rules(Span *sections, const Allocator *allocator, const Rules **rules,
                             orr_error *error) {
    Span packed;
    if (!envelope_take_section(sections, rules_tag, &packed))
        return refuse_missing(rules_tag, error);
    orr_error cause;
    const orr_status status =
        rules_restore((const char *)packed.bytes, packed.length, allocator, rules, &cause);
    if (status == ORR_OK) return ORR_OK;
    if (status == ORR_OUT_OF_MEMORY) return OUT_OF_MEMORY(error, "the saved rules");
    return REFUSE(error, ORR_BAD_SAVE, "the save's rules are damaged, or need a later release: %s",
                  cause.message);
}

static orr_status read_part(World *world, const StatePart *part, Span *sections, orr_error *error) {
    Span contents;
    if (!envelope_take_section(sections, part->tag, &contents))
        return part->required ? refuse_missing(part->tag, error) : ORR_OK;
    Codec codec;
    codec_start_reading(&codec, contents.bytes, contents.length, error);
    part->walk(world, &codec);
    return finish_reading(&codec, contents);
}

static orr_status read_state(World *world, Span sections, orr_error *error) {
    for (const StatePart *part = state_parts; part->walk; part++)
        TRY(read_part(world, part, &sections, error));
    if (sections.length > 0)
        return REFUSE(error, ORR_UNSUPPORTED,
                      "the save has a %.*s section where this release expects none", TAG_SIZE,
                      (const char *)sections.bytes);
    return ORR_OK;
}

// On failure, `world` may hold one that is half read.
static orr_status rebuild(const Origin *origin, Span sections, const Host *host, World **world,
                          orr_error *error) {
    if (sections.length < state_least_bytes(origin->rules))
        return REFUSE(error, ORR_BAD_SAVE, "the save is damaged: it is too short for its rules");
    TRY(world_create(origin, host, world, error));
    return read_state(*world, sections, error);
}

orr_status world_load(const void *blob, uint64_t length, const Host *host, World **world,
                      orr_error *error) {
    Span sections;
    Origin origin = {.players = 1};
    TRY(envelope_unpack(blob, length, &sections, error));
    TRY(read_origin(&sections, &origin, error));
    TRY(read_rules(&sections, &host->allocator, &origin.rules, error));

    World *loaded = NULL;
    const orr_status status = rebuild(&origin, sections, host, &loaded, error);
    rules_release(origin.rules);
    return world_deliver(loaded, status, world);
}
