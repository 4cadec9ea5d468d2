// The relay's command line.
#ifndef RELAY_SETTINGS_H
#define RELAY_SETTINGS_H

#include "io/memory.h"

#include <stdbool.h>

enum { MOST_SEATS = 256 };

typedef struct Settings {
    const char *folder, *address;
    int port, seats, save_seconds;
    List origins; // of shell patterns

    // How to make the world, if the folder has none.
    const char *seed, *preset, *save;
    List rules_files, rules_settings; // of text
    bool describes_world;             // whether any of these was given
} Settings;

// Anything amiss is a wrong call.
Settings settings_parse(int argc, char **argv);
void settings_free(const Settings *settings);

#endif
