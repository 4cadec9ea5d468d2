// The library makes and reads blobs. Keeping them in a file is the host's job.
#ifndef DESKTOP_SAVES_H
#define DESKTOP_SAVES_H

#include "game.h"

// Each logs how it went. A failure leaves both the game and the file as they were.
void save_game(Game *game);
void load_game(Game *game);

#endif
