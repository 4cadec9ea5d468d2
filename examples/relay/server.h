// The listening socket and the event loop, on libwebsockets.
#ifndef RELAY_SERVER_H
#define RELAY_SERVER_H

#include "settings.h"

// Serves until SIGINT or SIGTERM. Its address goes to standard output once it is ready.
void serve(const Settings *settings);

#endif
