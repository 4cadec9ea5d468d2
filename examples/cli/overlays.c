#include "overlays.h"

#include "io/input.h"
#include "io/text.h"
#include "words.h"

#include <cjson/cJSON.h>
#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// Takes over `path`.
static void add_file(Overlays *overlays, const char *path) {
    const Input file = input_read(path, "rules file", JSON_LIMIT_MIB);
    LIST_ADD(&overlays->list, orr_overlay) = (orr_overlay){
        .kind = ORR_OVERLAY_JSON, .length = file.length, .text = file.bytes, .name = path};
}

static char *path_in(const char *folder, const char *name) {
    return formatted("%s%s%s", folder, text_ends_with(folder, "/") ? "" : "/", name);
}

static void add_listed_files(Overlays *overlays, const char *folder, const char *manifest_path) {
    const Input text = input_read(manifest_path, "manifest", JSON_LIMIT_MIB);
    const char *end = text.bytes;
    cJSON *manifest = cJSON_ParseWithLengthOpts(text.bytes, text.length + 1, &end, true);
    if (!manifest) {
        size_t line = 1;
        for (const char *each = text.bytes; each < end; each++) line += *each == '\n';
        fail("%s: line %zu is not valid JSON", manifest_path, line);
    }
    const cJSON *files = cJSON_GetObjectItemCaseSensitive(manifest, "files");
    if (!cJSON_IsArray(files)) fail("%s: \"files\" must be a list of file names", manifest_path);
    for (const cJSON *file = files->child; file; file = file->next) {
        if (!cJSON_IsString(file)) fail("%s: \"files\" must hold only file names", manifest_path);
        add_file(overlays, path_in(folder, file->valuestring));
    }
    cJSON_Delete(manifest);
    input_free(&text);
}

// Hidden files are editors' and file managers' own.
static int is_rules_file(const struct dirent *entry) {
    return entry->d_name[0] != '.' && text_ends_with(entry->d_name, ".json");
}

static void add_all_files(Overlays *overlays, const char *folder) {
    struct dirent **entries;
    const int count = scandir(folder, &entries, is_rules_file, alphasort);
    if (count < 0) fail("cannot read the rules folder '%s': %s", folder, strerror(errno));
    if (count == 0) fail("the rules folder '%s' holds no .json file", folder);
    for (int i = 0; i < count; i++) {
        add_file(overlays, path_in(folder, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
}

static void add_folder(Overlays *overlays, const char *folder) {
    char *manifest_path = path_in(folder, "manifest.json");
    if (access(manifest_path, F_OK) == 0)
        add_listed_files(overlays, folder, manifest_path);
    else
        add_all_files(overlays, folder);
    free(manifest_path);
}

static void add_path(Overlays *overlays, const char *path) {
    struct stat facts;
    if (stat(path, &facts) != 0 || !S_ISDIR(facts.st_mode))
        add_file(overlays, formatted("%s", path));
    else
        add_folder(overlays, path);
}

static void add_setting(Overlays *overlays, const Argument *argument) {
    orr_overlay setting = {.kind = ORR_OVERLAY_SETTING};
    if (argument->option == OPTION_SET) {
        setting.text = formatted("%s", argument->value);
        setting.name = formatted("--set");
    } else if (argument->option == OPTION_SYSTEMS || argument->option == OPTION_TRADERS) {
        const bool systems = argument->option == OPTION_SYSTEMS;
        setting.text = formatted("%s=%llu", systems ? "galaxy.systems" : "traders.count",
                                 strtoull(argument->value, NULL, 10));
        setting.name = formatted("--%s", systems ? "systems" : "traders");
    }
    if (setting.text) LIST_ADD(&overlays->list, orr_overlay) = setting;
}

Overlays overlays_read(const Options *options) {
    Overlays overlays = {.preset = options->text[OPTION_PRESET]};
    if (overlays.preset) word_choice(overlays.preset, "preset", orr_preset_name);
    const Argument *arguments = options->arguments.items;
    for (size_t i = 0; i < options->arguments.count; i++)
        if (arguments[i].option == OPTION_RULES) add_path(&overlays, arguments[i].value);
    for (size_t i = 0; i < options->arguments.count; i++) add_setting(&overlays, &arguments[i]);
    return overlays;
}

void overlays_free(const Overlays *overlays) {
    for (size_t i = 0; i < overlays->list.count; i++) {
        free((char *)LIST_AT(&overlays->list, orr_overlay, i).text);
        free((char *)LIST_AT(&overlays->list, orr_overlay, i).name);
    }
    free(overlays->list.items);
}

orr_rules_desc overlays_desc(const Overlays *overlays) {
    return (orr_rules_desc){.size = sizeof(orr_rules_desc),
                            .overlay_count = (uint32_t)overlays->list.count,
                            .overlay_stride = sizeof(orr_overlay),
                            .overlays = overlays->list.items,
                            .preset = overlays->preset};
}

orr_rules *rules_from_options(const Options *options, const char *last_setting) {
    Overlays overlays = overlays_read(options);
    if (last_setting)
        LIST_ADD(&overlays.list, orr_overlay) =
            (orr_overlay){.kind = ORR_OVERLAY_SETTING, .text = formatted("%s", last_setting)};
    const orr_rules_desc desc = overlays_desc(&overlays);
    orr_rules *rules;
    orr_error error;
    require(orr_rules_create(&desc, &rules, &error), &error);
    overlays_free(&overlays);
    return rules;
}
