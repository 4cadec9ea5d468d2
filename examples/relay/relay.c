#include "relay.h"

#include "founding.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// After a longer stall, the world goes on from where it stopped.
static const double catch_up_seconds = 1;

static orr_clock clock_of(const Relay *relay, uint32_t player) {
    const orr_query query = {.size = sizeof query, .kind = ORR_VIEW_CLOCK};
    orr_clock clock;
    orr_rows rows = ORR_ROW(&clock);
    orr_error error;
    require(orr_world_view(relay->world, player, &query, &rows, &error), &error);
    return clock;
}

void relay_open(Relay *relay, const Settings *settings, Store *store) {
    *relay = (Relay){.settings = settings, .store = store, .world = store_recover(store)};
    if (relay->world)
        note("resuming the world in '%s' at tick %" PRIu64 "%s", settings->folder,
             orr_world_tick(relay->world),
             settings->describes_world ? ", with the seed and rules that it has" : "");
    else
        relay->world = found_world(settings);
    relay->methods = methods_read(
        relay_call(relay, ORR_HOST, "{\"jsonrpc\":\"2.0\",\"id\":0,\"method\":\"describe\"}", 0));
    relay->ticks_per_second = clock_of(relay, 1).ticks_per_second;
    relay_save(relay);
    relay->next_tick = seconds_on(CLOCK_MONOTONIC);
}

void relay_close(Relay *relay) {
    relay_save(relay);
    store_close(relay->store);
    orr_world_free(relay->world);
    methods_free(&relay->methods);
    free(relay->answer.items);
}

void relay_save(Relay *relay) {
    // A replay ends at its last line, so a hash a second bounds the idle time that a kill loses.
    store_save(relay->store, relay->world, relay->ticks_per_second);
    relay->next_save = seconds_on(CLOCK_MONOTONIC) + relay->settings->save_seconds;
}

const char *relay_call(Relay *relay, uint32_t caller, const char *request, size_t length) {
    List *answer = &relay->answer;
    uint64_t needed;
    orr_error error;
    require(orr_world_rpc(relay->world, caller, request, length, NULL, 0, &needed, &error), &error);
    list_reserve(answer, needed, 1);
    require(orr_world_rpc(relay->world, caller, NULL, 0, answer->items, needed, &needed, &error),
            &error);
    return answer->items;
}

// The JSON list of a connection's new events, which a closing brace follows.
static const char *events_for(Relay *relay, Connection *connection) {
    const uint64_t latest = clock_of(relay, connection->player).last_event;
    if (latest == connection->last_event) return "[]}";
    char request[128];
    snprintf(request, sizeof request,
             "{\"jsonrpc\":\"2.0\",\"id\":0,\"method\":\"events\",\"params\":{\"since\":%" PRIu64
             "}}",
             connection->last_event);
    connection->last_event = latest;
    const char *answer = relay_call(relay, connection->player, request, 0);
    const char *list = strchr(answer, '[');
    if (!list) fail("cannot read a player's events: %s", answer);
    return list;
}

static void tell_of_tick(Relay *relay, Connection *connection) {
    char *message = formatted(
        "{\"jsonrpc\":\"2.0\",\"method\":\"tick\",\"params\":{\"tick\":%" PRIu64 ",\"events\":%s}",
        orr_world_tick(relay->world), events_for(relay, connection));
    connection_send(connection, message, strlen(message), 0);
    free(message);
}

void relay_keep_time(Relay *relay) {
    const double now = seconds_on(CLOCK_MONOTONIC);
    if (now < relay->next_tick) return;
    if (now - relay->next_tick > catch_up_seconds) relay->next_tick = now;
    const uint64_t ticks = 1 + (uint64_t)((now - relay->next_tick) * relay->ticks_per_second);
    relay->next_tick += (double)ticks / relay->ticks_per_second;
    orr_error error;
    require(orr_world_step(relay->world, ticks, NULL, &error), &error);
    if (now >= relay->next_save) relay_save(relay);
    store_append(relay->store, relay->world);
    for (uint32_t player = 1; player <= MOST_SEATS; player++)
        if (relay->seats[player].connection) tell_of_tick(relay, relay->seats[player].connection);
}

void relay_seat(Relay *relay, Connection *connection, uint32_t player) {
    Seat *seat = &relay->seats[player];
    if (seat->connection)
        connection_close(seat->connection, CLOSE_REPLACED);
    else
        relay->present++;
    seat->connection = connection;
    connection->player = player;
    connection->last_event = clock_of(relay, player).last_event;
}

void relay_unseat(Relay *relay, const Connection *connection) {
    Seat *seat = &relay->seats[connection->player];
    if (seat->connection != connection) return;
    seat->connection = NULL;
    relay->present--;
}

void relay_wake_connections(const Relay *relay) {
    for (uint32_t player = 1; player <= MOST_SEATS; player++)
        if (relay->seats[player].connection) connection_wake(relay->seats[player].connection);
}
