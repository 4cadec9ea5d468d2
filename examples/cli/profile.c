// orrery profile, and the profile of a run
#include "profile.h"

#include "commands.h"
#include "io/input.h"
#include "io/json.h"
#include "tables.h"
#include "world.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const achievement_names[] = {"extraction", "slayer", "surveyor", "archivist",
                                                "untouched"};

// A file that isn't there has NULL bytes.
static Input read_profile(const char *path, orr_profile *totals) {
    const bool absent = access(path, F_OK) != 0 && errno == ENOENT;
    const Input blob = absent ? (Input){0} : input_read(path, "profile", JSON_LIMIT_MIB);
    orr_error error;
    *totals = (orr_profile){.size = sizeof *totals};
    if (orr_profile_read(blob.bytes, blob.length, totals, &error) != ORR_OK)
        fail("cannot use '%s': %s", path, error.message);
    return blob;
}

static orr_profile apply(const char *path, orr_world *world) {
    orr_profile totals;
    orr_error error;
    const Input blob = read_profile(path, &totals);
    require(orr_profile_apply(blob.bytes, blob.length, world, 1, &error), &error);
    input_free(&blob);
    return totals;
}

void profile_enter(const Output *file, orr_world *world) {
    if (!file->stream) return;
    if (!file->target) wrong_call("a profile must be a regular file");
    apply(file->path, world);
}

// It reads the file afresh, which another run may have paid since this one began.
void profile_pay(Output *file, const orr_world *world, uint32_t unlock) {
    if (!file->stream) return;
    orr_profile totals;
    const Input blob = read_profile(file->path, &totals);
    orr_error error;
    uint64_t size;
    require(orr_profile_update(blob.bytes, blob.length, world, 1, unlock, NULL, 0, &size, &error),
            &error);
    char *next = reallocate(NULL, size);
    require(orr_profile_update(blob.bytes, blob.length, world, 1, unlock, next, size, NULL, &error),
            &error);
    fwrite(next, 1, size, file->stream);
    free(next);
    output_commit(file);
    input_free(&blob);
}

// ---- The command

static uint32_t upgrade_with_key(const List *catalog, const char *key) {
    for (uint32_t item = 1; item <= catalog->count; item++)
        if (strcmp(catalog_entry(catalog, item)->key, key) == 0) return item;
    wrong_call("there is no upgrade '%s'; see 'orrery profile FILE'", key);
}

static void write_json(const orr_profile *totals, const List *upgrades, const List *catalog) {
    cJSON *json = cJSON_CreateObject();
    json_add_count(json, "won", totals->won);
    json_add_count(json, "lost", totals->lost);
    json_add_real(json, "fastest", totals->fastest);
    json_add_integer(json, "shards", totals->shards);
    cJSON *achievements = cJSON_AddArrayToObject(json, "achievements");
    for (size_t i = 0; i < COUNT_OF(achievement_names); i++)
        if (totals->achievements >> i & 1)
            cJSON_AddItemToArray(achievements, cJSON_CreateString(achievement_names[i]));
    cJSON *unlocks = cJSON_AddArrayToObject(json, "unlocks");
    for (size_t i = 0; i < upgrades->count; i++) {
        const orr_upgrade *row = &LIST_AT(upgrades, orr_upgrade, i);
        if (row->shards && !row->locked)
            cJSON_AddItemToArray(unlocks,
                                 cJSON_CreateString(catalog_entry(catalog, row->upgrade)->key));
    }
    json_write(stdout, json, "\n");
}

static void write_text(const orr_profile *totals, const List *upgrades, const List *catalog) {
    printf("Raids         %u won, %u lost\n", (unsigned)totals->won, (unsigned)totals->lost);
    if (totals->won) printf("Fastest       %.1f s\n", totals->fastest);
    printf("Shards        %lld\nAchievements %s", (long long)totals->shards,
           totals->achievements ? "" : " none");
    for (size_t i = 0; i < COUNT_OF(achievement_names); i++)
        if (totals->achievements >> i & 1) printf(" %s", achievement_names[i]);
    puts("\n");
    for (size_t i = 0; i < upgrades->count; i++) {
        const orr_upgrade *row = &LIST_AT(upgrades, orr_upgrade, i);
        const char *key = catalog_entry(catalog, row->upgrade)->key;
        if (row->locked)
            printf("%-13s %lld shards to unlock\n", key, (long long)row->shards);
        else if (row->shards)
            printf("%-13s unlocked\n", key);
    }
}

int command_profile(const Options *options) {
    const char *path = options->text[OPTION_PROFILE], *unlock = options->text[OPTION_UNLOCK];
    if (!path) wrong_call("give the profile's file; see 'orrery profile --help'");
    orr_world *world = world_open(options, NULL).world;
    List upgrades = {0}, catalog = catalog_read(world, ORR_CATALOG_UPGRADES);
    TABLE_ROWS(world, ORR_VIEW_UPGRADES, &upgrades, orr_upgrade); // which fails if raids are off
    if (unlock || options->text[OPTION_LOAD]) {
        Output file;
        const uint32_t item = unlock ? upgrade_with_key(&catalog, unlock) : 0;
        output_open(&file, path);
        profile_enter(&file, world);
        profile_pay(&file, world, item);
    }
    orr_error error;
    require(orr_world_reset(world, NULL, &error), &error); // a save has unlocks of its own
    const orr_profile totals = apply(path, world);
    TABLE_ROWS(world, ORR_VIEW_UPGRADES, &upgrades, orr_upgrade);
    (options->text[OPTION_JSON] ? write_json : write_text)(&totals, &upgrades, &catalog);
    free(upgrades.items);
    free(catalog.items);
    orr_world_free(world);
    return STATUS_OK;
}
