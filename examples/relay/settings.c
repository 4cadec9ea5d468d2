#include "settings.h"

#include <arpa/inet.h>
#include <getopt.h>
#include <stdlib.h>

static const char help[] =
    "Usage: orrery-relay [OPTION]...\n"
    "Hosts one world over WebSocket, until Ctrl-C.\n\n"
    "  --folder DIR          where the world is kept (default relay-world)\n"
    "  --listen ADDRESS      the IP address to listen on (default 127.0.0.1)\n"
    "  --port N              its port, or 0 for any free one (default 4174)\n"
    "  --origin PATTERN      lets pages from there connect (default: those on loopback); repeats\n"
    "  --seats N             the most players (default 64, at most 256)\n"
    "  --save-every SECONDS  how often a new save replaces the journal (default 60)\n\n"
    "If the folder has no world yet:\n"
    "  --seed TEXT           decides the galaxy (default: a random secret)\n"
    "  --preset NAME         the ruleset (default frontier)\n"
    "  --rules FILE          changes it by a JSON file; repeats\n"
    "  --set KEY=VALUE       changes one rule; repeats\n"
    "  --load SAVE           starts from a save instead\n";

// Those with a capital describe the world.
static const struct option options[] = {
    {"folder", required_argument, NULL, 'f'},
    {"listen", required_argument, NULL, 'l'},
    {"port", required_argument, NULL, 'p'},
    {"origin", required_argument, NULL, 'o'},
    {"seats", required_argument, NULL, 's'},
    {"save-every", required_argument, NULL, 'e'},
    {"seed", required_argument, NULL, 'S'},
    {"preset", required_argument, NULL, 'P'},
    {"rules", required_argument, NULL, 'R'},
    {"set", required_argument, NULL, 'K'},
    {"load", required_argument, NULL, 'L'},
    {"help", no_argument, NULL, 'h'},
    {NULL, 0, NULL, 0},
};

static const char *const loopback_origins[] = {
    "http://127.0.0.1",   "http://127.0.0.1:*", "http://localhost",
    "http://localhost:*", "http://\\[::1]",     "http://\\[::1]:*",
};

static int whole_number(const char *option, int least, int most) {
    char *end;
    const long number = strtol(optarg, &end, 10);
    if (end == optarg || *end || number < least || number > most)
        wrong_call("--%s takes a whole number from %d to %d, not '%s'", option, least, most,
                   optarg);
    return (int)number;
}

static const char *ip_address(void) {
    struct in6_addr parsed;
    if (inet_pton(AF_INET, optarg, &parsed) != 1 && inet_pton(AF_INET6, optarg, &parsed) != 1)
        wrong_call("--listen takes an IP address such as 0.0.0.0, not '%s'", optarg);
    return optarg;
}

static void take_option(Settings *settings, int letter) {
    settings->describes_world |= letter >= 'A' && letter <= 'Z';
    switch (letter) {
    case 'f': settings->folder = optarg; break;
    case 'l': settings->address = ip_address(); break;
    case 'p': settings->port = whole_number("port", 0, UINT16_MAX); break;
    case 'o': LIST_ADD(&settings->origins, const char *) = optarg; break;
    case 's': settings->seats = whole_number("seats", 1, MOST_SEATS); break;
    case 'e': settings->save_seconds = whole_number("save-every", 1, 86400); break;
    case 'S': settings->seed = optarg; break;
    case 'P': settings->preset = optarg; break;
    case 'R': LIST_ADD(&settings->rules_files, const char *) = optarg; break;
    case 'K': LIST_ADD(&settings->rules_settings, const char *) = optarg; break;
    case 'L': settings->save = optarg; break;
    case 'h': fputs(help, stdout); exit(STATUS_OK);
    default: wrong_call("--help lists the options");
    }
}

Settings settings_parse(int argc, char **argv) {
    Settings settings = {.folder = "relay-world",
                         .address = "127.0.0.1",
                         .port = 4174,
                         .seats = 64,
                         .save_seconds = 60};
    for (int letter; (letter = getopt_long(argc, argv, "h", options, NULL)) != -1;)
        take_option(&settings, letter);
    if (optind < argc) wrong_call("'%s' is not an option; --help lists them", argv[optind]);
    if (settings.save && (settings.seed || settings.preset || settings.rules_files.count ||
                          settings.rules_settings.count))
        wrong_call("a save has its own seed and rules, so --load takes no others");
    if (!settings.origins.count)
        for (size_t i = 0; i < COUNT_OF(loopback_origins); i++)
            LIST_ADD(&settings.origins, const char *) = loopback_origins[i];
    return settings;
}

void settings_free(const Settings *settings) {
    free(settings->origins.items);
    free(settings->rules_files.items);
    free(settings->rules_settings.items);
}
