// Puts the player's events into words.
#ifndef DESKTOP_NEWS_H
#define DESKTOP_NEWS_H

#include "game.h"

// Logs the events that came since the last call.
void tell_news(Game *game);

#endif
