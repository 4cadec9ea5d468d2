#include "world/players.h"

#include "base/utf8.h"

#include <inttypes.h>
#include <stdio.h>

orr_status player_find(const World *world, uint32_t number, uint32_t *player, orr_error *error) {
    if (number == 0 || number > world->players.count)
        return REFUSE(error, ORR_NO_SUCH_PLAYER,
                      "there is no player %" PRIu32 "; they are numbered from 1 to %" PRIu32,
                      number, world->players.count);
    *player = number - 1;
    return ORR_OK;
}

orr_status players_check_count(uint32_t count, const Rules *rules, orr_error *error) {
    if (count > MAX_PLAYERS)
        return REFUSE(error, ORR_LIMIT_EXCEEDED, "a world holds at most %d players", MAX_PLAYERS);
    if ((int64_t)count * rules->clock.event_ring > MAX_KEPT_EVENTS)
        return REFUSE(error, ORR_LIMIT_EXCEEDED,
                      "%" PRIu32 " players with a clock.event_ring of %" PRId32
                      " would keep more than %d events",
                      count, rules->clock.event_ring, MAX_KEPT_EVENTS);
    return ORR_OK;
}

bool players_reserve(World *world, uint32_t count, const Rules *rules) {
    const Allocator *allocator = &world->host.allocator;
    Players *players = &world->players;
    return memory_reserve(allocator, &players->items, &players->capacity, count, sizeof(Player)) &&
           event_log_reserve(&world->events, allocator, count, (uint32_t)rules->clock.event_ring);
}

void player_join(World *world) {
    Player *player = &world->players.items[world->players.count++];
    *player = (Player){0};
    (void)snprintf(player->name, sizeof player->name, "Player %" PRIu32, world->players.count);
    event_log_add_player(&world->events);
}

void players_reset(World *world) {
    world->players.count = world->events.players = 0;
    while (world->players.count < world->players.founders) player_join(world);
}

bool name_is_printable(const char *name, size_t length) {
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)name[i] < ' ' || name[i] == '\x7f') return false;
    return length > 0 && utf8_valid_length(name, length) == length;
}

static void walk_player(Player *player, Codec *codec) {
    uint32_t length = (uint32_t)strlen(player->name);
    if (codec_reading(codec)) *player = (Player){0};
    codec_count(codec, &length, ORR_NAME_SIZE - 1, 1);
    codec_bytes(codec, player->name, length);
    codec_require(codec, name_is_printable(player->name, length), "a player's name is not text");
}

static void admit_players(World *world, uint32_t count, Codec *codec) {
    const uint32_t founders = world->players.founders;
    const bool possible =
        founders >= 1 && founders <= count && !players_check_count(count, world->rules, NULL);
    if (!codec_require(codec, possible, "the number of players is impossible") ||
        !codec_require_memory(codec, players_reserve(world, count, world->rules)))
        return;
    while (world->players.count < count) player_join(world);
}

void players_walk(World *world, Codec *codec) {
    uint32_t count = world->players.count;
    CODEC(codec, world->players.founders);
    codec_count(codec, &count, MAX_PLAYERS, sizeof(uint32_t));
    if (codec_reading(codec)) admit_players(world, count, codec);
    for (uint32_t i = 0; i < count && codec_ok(codec); i++)
        walk_player(&world->players.items[i], codec);
}
