#include "founding.h"

#include "io/input.h"
#include "tokens.h"

#include <stdlib.h>

enum { PIPED_SAVE_LIMIT_MIB = 1024 };

static orr_rules *make_rules(const Settings *settings) {
    const size_t files = settings->rules_files.count;
    const size_t count = files + settings->rules_settings.count;
    orr_overlay *overlays = allocate_zeroed(count, sizeof *overlays);
    for (size_t i = 0; i < files; i++) {
        const char *path = LIST_AT(&settings->rules_files, const char *, i);
        const Input file = input_read(path, "rules file", JSON_LIMIT_MIB);
        overlays[i] = (orr_overlay){.length = file.length, .text = file.bytes, .name = path};
    }
    for (size_t i = files; i < count; i++)
        overlays[i] =
            (orr_overlay){.kind = ORR_OVERLAY_SETTING,
                          .text = LIST_AT(&settings->rules_settings, const char *, i - files),
                          .name = "--set"};
    const orr_rules_desc desc = {.size = sizeof desc,
                                 .overlay_count = (uint32_t)count,
                                 .overlay_stride = sizeof *overlays,
                                 .overlays = overlays,
                                 .preset = settings->preset};
    orr_rules *rules;
    orr_error error;
    require(orr_rules_create(&desc, &rules, &error), &error);
    for (size_t i = 0; i < files; i++) free((char *)overlays[i].text);
    free(overlays);
    return rules;
}

static orr_world *create(const Settings *settings) {
    const Secret secret = secret_make();
    orr_rules *rules = make_rules(settings);
    // Luck is always secret, or whoever guessed the seed could work out the future.
    const orr_world_desc desc = {.size = sizeof desc,
                                 .seed = settings->seed ? settings->seed : secret.text,
                                 .history_seed = secret.text,
                                 .rules = rules};
    orr_world *world;
    orr_error error;
    require(orr_world_create(&desc, &world, &error), &error);
    orr_rules_free(rules);
    return world;
}

static orr_world *load(const char *path) {
    const Input save = input_map(path, "save", PIPED_SAVE_LIMIT_MIB);
    orr_world *world;
    orr_error error;
    if (orr_world_load(save.bytes, save.length, NULL, &world, &error) != ORR_OK)
        fail("cannot load '%s': %s", path, error.message);
    input_free(&save);
    require(orr_world_set_host_data(world, NULL, 0, &error), &error);
    return world;
}

orr_world *found_world(const Settings *settings) {
    orr_world *world = settings->save ? load(settings->save) : create(settings);
    // The journal of a world at tick 0 would start from its seeds, and leave out the tokens.
    orr_error error;
    require(orr_world_step(world, 1, NULL, &error), &error);
    return world;
}
