#include "join.h"

#include "tokens.h"

#include <inttypes.h>
#include <orrery/inspect.h>
#include <stdlib.h>
#include <string.h>

typedef struct Joining {
    const char *token; // NULL for a newcomer
    orr_command naming;
} Joining;

static bool read_params(const cJSON *params, Joining *joining) {
    *joining = (Joining){.naming = {.size = sizeof(orr_command), .kind = ORR_SET_NAME}};
    if (!params || cJSON_IsNull(params)) return true;
    if (!cJSON_IsObject(params)) return false;
    for (const cJSON *each = params->child; each; each = each->next) {
        const bool is_token = strcmp(each->string, "token") == 0;
        if (!is_token && strcmp(each->string, "name") != 0) return false;
        if (!cJSON_IsString(each) && !cJSON_IsNull(each)) return false;
        *(is_token ? &joining->token : &joining->naming.text) = each->valuestring;
    }
    return true;
}

static orr_status refuse(orr_error *error, orr_status status, const char *message) {
    snprintf(error->message, sizeof error->message, "%s", message);
    return status;
}

// Finds the first player without a token. A world starts with at least one such.
static orr_status make_room(const Relay *relay, uint32_t *player, orr_error *error) {
    const orr_query query = {.size = sizeof query, .kind = ORR_VIEW_PLAYERS};
    const orr_command add = {.size = sizeof add, .kind = ORR_ADD_PLAYER};
    orr_rows players = {.stride = sizeof(orr_player)};
    require(orr_world_view(relay->world, 1, &query, &players, error), error);
    *player = tokens_count(relay->world) + 1;
    if (*player > (uint32_t)relay->settings->seats)
        return refuse(error, ORR_LIMIT_EXCEEDED, "every seat of this relay is taken");
    return *player <= players.total ? ORR_OK : orr_world_intervene(relay->world, &add, NULL, error);
}

static orr_status find_player(const Relay *relay, const Joining *joining, uint32_t *player,
                              orr_error *error) {
    if (joining->naming.text) {
        const orr_status status = orr_world_check(relay->world, 1, &joining->naming, NULL, error);
        if (status != ORR_OK) return status;
    }
    if (!joining->token) return make_room(relay, player, error);
    *player = tokens_find(relay->world, joining->token);
    if (!*player)
        return refuse(error, ORR_NO_SUCH_PLAYER, "no player of this world has that token");
    return ORR_OK;
}

// Joining counts as one of the player's messages, so coming back gets round no limit.
static orr_status admit(Relay *relay, const Connection *connection, const cJSON *params,
                        Joining *joining, uint32_t *player, orr_error *error) {
    if (connection->player)
        return refuse(error, ORR_ALREADY_DONE, "this connection has joined already");
    if (!read_params(params, joining))
        return refuse(error, ORR_INVALID_ARGUMENT, "join takes a `name` and a `token`, as text");
    const orr_status status = find_player(relay, joining, player, error);
    if (status != ORR_OK) return status;
    if (!allowance_take_message(&relay->seats[*player].allowance, seconds_on(CLOCK_MONOTONIC)))
        return refuse(error, ORR_TOO_FREQUENT, "that player has sent too many messages of late");
    return ORR_OK;
}

void answer_join(Relay *relay, Connection *connection, const cJSON *params, Reply *reply) {
    Joining joining;
    uint32_t player;
    orr_error error;
    const orr_status status = admit(relay, connection, params, &joining, &player, &error);
    if (status != ORR_OK) {
        reply_refusal(reply, status, error.message);
        return;
    }
    if (joining.naming.text)
        require(orr_world_command(relay->world, player, &joining.naming, NULL, &error), &error);
    Secret token;
    if (!joining.token) {
        token = tokens_add(relay->world);
        relay_save(relay); // a journal holds host data only in its save
    }
    store_append(relay->store, relay->world);
    reply->mark = store_mark(relay->store);
    relay_seat(relay, connection, player);
    char *result = formatted("{\"player\":%" PRIu32 ",\"token\":\"%s\"}", player,
                             joining.token ? joining.token : token.text);
    reply_result(reply, result);
    free(result);
}
