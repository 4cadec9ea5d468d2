#include "server.h"

#include "messages.h"

#include <fnmatch.h>
#include <libwebsockets.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SOCKETS = 1000, JOIN_SECONDS = 10, ORIGIN_SIZE = 512, PACKET_BYTES = 256 << 10 };

typedef struct Server {
    lws_sorted_usec_list_t timer; // first, so that its callback can find the rest
    struct lws_context *context;
    Relay relay;
} Server;

// A client that doesn't read never sees the ping.
static const lws_retry_bo_t liveness = {.secs_since_valid_ping = 5, .secs_since_valid_hangup = 15};

static volatile sig_atomic_t stopping;

// ---- Sockets

// Browsers always say which page opens a WebSocket. Other programs needn't, and could say anything.
static bool is_welcome(struct lws *socket, const List *patterns) {
    char origin[ORIGIN_SIZE];
    const int length = lws_hdr_copy(socket, origin, sizeof origin, WSI_TOKEN_ORIGIN);
    for (size_t i = 0; i < patterns->count && length > 0; i++)
        if (fnmatch(LIST_AT(patterns, const char *, i), origin, 0) == 0) return true;
    return length == 0;
}

static int confirm_upgrade(const Relay *relay, struct lws *socket, const char *protocol) {
    if (strcasecmp(protocol, "websocket") == 0 && is_welcome(socket, &relay->settings->origins))
        return 0;
    return lws_return_http_status(socket, HTTP_STATUS_FORBIDDEN, NULL) ? -1 : 1;
}

static void receive(Relay *relay, Connection *connection, const void *bytes, size_t length) {
    // However many sockets are ready, a tick waits for one message at most.
    relay_keep_time(relay);
    if (connection->closing) return;
    connection_receive(connection, bytes, length);
    if (!lws_is_final_fragment(connection->socket)) return;
    const bool had_joined = connection->player;
    answer_message(relay, connection);
    connection->incoming.count = 0;
    if (connection->player && !had_joined && !connection->closing)
        lws_set_timeout(connection->socket, NO_PENDING_TIMEOUT, 0);
}

static int hear(struct lws *socket, enum lws_callback_reasons reason, void *user, void *in,
                size_t length) {
    Relay *relay = &((Server *)lws_context_user(lws_get_context(socket)))->relay;
    Connection *connection = user;
    switch (reason) {
    case LWS_CALLBACK_HTTP_CONFIRM_UPGRADE: return confirm_upgrade(relay, socket, in);
    case LWS_CALLBACK_ESTABLISHED:
        connection->socket = socket;
        lws_set_timeout(socket, PENDING_TIMEOUT_USER_OK, JOIN_SECONDS);
        return 0;
    case LWS_CALLBACK_RECEIVE: receive(relay, connection, in, length); return 0;
    case LWS_CALLBACK_SERVER_WRITEABLE: return connection_flush(connection, relay->store) ? 0 : -1;
    case LWS_CALLBACK_EVENT_WAIT_CANCELLED: relay_wake_connections(relay); return 0;
    case LWS_CALLBACK_CLOSED:
        relay_unseat(relay, connection);
        connection_free(connection);
        return 0;
    default: return lws_callback_http_dummy(socket, reason, user, in, length);
    }
}

// Gives the port.
static int listen_for(Server *server, const Settings *settings) {
    static const struct lws_protocols protocols[] = {{.name = "orrery",
                                                      .callback = hear,
                                                      .per_session_data_size = sizeof(Connection),
                                                      .tx_packet_size = PACKET_BYTES},
                                                     {0}};
    const struct lws_context_creation_info info = {
        .iface = settings->address,
        .port = settings->port,
        .protocols = protocols,
        .options = LWS_SERVER_OPTION_EXPLICIT_VHOSTS | LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND |
                   (strchr(settings->address, ':') ? 0 : LWS_SERVER_OPTION_DISABLE_IPV6),
        .gid = -1,
        .uid = -1,
        .user = server,
        .fd_limit_per_thread = MOST_SOCKETS,
        .retry_and_idle_policy = &liveness};
    lws_set_log_level(LLL_ERR, NULL);
    server->context = lws_create_context(&info);
    struct lws_vhost *host = server->context ? lws_create_vhost(server->context, &info) : NULL;
    if (!host)
        fail("cannot listen on %s, port %d: is it in use, or not this machine's?",
             settings->address, settings->port);
    return lws_get_vhost_listen_port(host);
}

// ---- The loop

static void tick(lws_sorted_usec_list_t *timer) {
    Server *server = (Server *)timer;
    relay_keep_time(&server->relay);
    const double wait = server->relay.next_tick - seconds_on(CLOCK_MONOTONIC);
    lws_sul_schedule(server->context, 0, timer, tick, (lws_usec_t)fmax(1, ceil(wait * 1e6)));
}

static void wake(void *context) {
    lws_cancel_service(context);
}

static void stop(int signal_number) {
    (void)signal_number;
    stopping = 1;
}

void serve(const Settings *settings) {
    Server *server = allocate_zeroed(1, sizeof *server);
    const int port = listen_for(server, settings);
    relay_open(&server->relay, settings, store_open(settings->folder, wake, server->context));
    signal(SIGINT, stop);
    signal(SIGTERM, stop);
    signal(SIGXFSZ, SIG_IGN); // so that the write fails, with a message
    printf(strchr(settings->address, ':') ? "ws://[%s]:%d\n" : "ws://%s:%d\n", settings->address,
           port);
    if (fflush(stdout) != 0) note("cannot print the relay's address");

    tick(&server->timer);
    while (!stopping && lws_service(server->context, 0) >= 0) continue;
    lws_sul_cancel(&server->timer);
    relay_close(&server->relay);
    lws_context_destroy(server->context);
    free(server);
}
