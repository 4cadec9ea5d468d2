// Hosts one world over WebSocket. docs/embedding/relay.md is the manual.
#include "io/text.h"
#include "server.h"

int main(int argc, char **argv) {
    text_setup();
    const Settings settings = settings_parse(argc, argv);
    serve(&settings);
    settings_free(&settings);
    return STATUS_OK;
}
