#include "saves.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Writes beside the file and renames, so that a full disk or a crash can't spoil the last save.
static bool replace_file(const char *path, const void *bytes, size_t size) {
    char draft[FILENAME_MAX];
    snprintf(draft, sizeof draft, "%s.new", path);
    FILE *file = fopen(draft, "wb");
    if (!file) return false;
    const bool whole =
        fwrite(bytes, 1, size, file) == size && !fflush(file) && !fsync(fileno(file));
    return fclose(file) == 0 && whole && rename(draft, path) == 0;
}

void save_game(Game *game) {
    uint64_t size = 0;
    orr_world_save(game->world, NULL, 0, &size, NULL);
    void *blob = malloc(size);
    if (blob && orr_world_save(game->world, blob, size, &size, NULL) == ORR_OK &&
        replace_file(game->save_file, blob, size))
        game_say(game, "Saved %s", game->save_file);
    else
        game_say(game, "Can't save %s: %s", game->save_file, strerror(errno));
    free(blob);
}

void load_game(Game *game) {
    size_t size;
    SDL_RWops *file = SDL_RWFromFile(game->save_file, "rb");
    void *blob = file ? SDL_LoadFile_RW(file, &size, 1) : NULL;
    orr_world *world;
    orr_error error;
    if (!blob) {
        game_say(game, "Can't load: %s", SDL_GetError());
    } else if (orr_world_load(blob, size, NULL, &world, &error) != ORR_OK) {
        game_say(game, "Can't load %s: %s", game->save_file, error.message);
    } else {
        game_adopt(game, world);
        game_say(game, "Loaded %s", game->save_file);
    }
    SDL_free(blob);
}
