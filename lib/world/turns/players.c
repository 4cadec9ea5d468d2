#include "world/turns/players.h"

#include "base/table.h"
#include "base/utf8.h"
#include "world/play/progress.h"
#include "world/play/raids.h"
#include "world/presence/presence.h"
#include "world/state/tell.h"
#include "world/turns/turns.h"

#include <inttypes.h>
#include <stdio.h>

// Newcomers' hues go round by the golden angle, which keeps them apart.
enum { FIRST_HUE = 190, HUE_STEP = 137 };

const Choices shape_choices =
    CHOICES(orr_shape, {ORR_SHAPE_DART, "dart"}, {ORR_SHAPE_WEDGE, "wedge"},
            {ORR_SHAPE_KITE, "kite"}, {ORR_SHAPE_CRAB, "crab"});

typedef struct PlayerTable {
    uint32_t offset, record_size;
} PlayerTable;

// Every Table in a Player, as {offsetof(Player, member), sizeof(Record)}.
static const PlayerTable player_tables[] = {
    {offsetof(Player, standings.regards), sizeof(Regard)},
    {offsetof(Player, standings.withdrawals), sizeof(Withdrawal)},
    {offsetof(Player, prices.pages), sizeof(PricePage)},
    {offsetof(Player, progress.systems), sizeof(SystemRecord)},
    {offsetof(Player, progress.heard), sizeof(HeardLane)},
    {offsetof(Player, progress.itinerary.legs), sizeof(Leg)},
    {offsetof(Player, lookout.tracks), sizeof(Track)},
    {offsetof(Player, lookout.posts), sizeof(Post)},
    {offsetof(Player, lookout.ledgers), sizeof(Readings)},
    {offsetof(Player, recollection.contacts), sizeof(ShipRecord)},
    {offsetof(Player, recollection.records), sizeof(ShipRecord)},
    {offsetof(Player, recollection.glimpses), sizeof(Glimpse)},
    {offsetof(Player, recollection.partings), sizeof(Parting)},
    {offsetof(Player, berths), sizeof(Berth)},
    {offsetof(Player, fleet.ships), sizeof(FleetShip)},
    {offsetof(Player, fleet.dues), sizeof(FleetDue)},
    {offsetof(Player, raids.under_way), sizeof(Raid)},
    {offsetof(Player, raids.records), sizeof(RaidRecord)},
    {0, 0},
};

// NOLINTBEGIN(bugprone-macro-parentheses): it declares the variable
#define EACH_TABLE(table)                                                                          \
    for (const PlayerTable *table = player_tables; table->record_size; table++)
// NOLINTEND(bugprone-macro-parentheses)

static Table *table_in(const Player *player, const PlayerTable *table) {
    return (Table *)((const char *)player + table->offset);
}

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
    const uint32_t had = players->capacity;
    if (!memory_reserve(allocator, &players->items, &players->capacity, count, sizeof(Player)))
        return false;
    for (Player *spare = players->items + had; spare < players->items + players->capacity; spare++)
        EACH_TABLE (table) *table_in(spare, table) = (Table){.record_size = table->record_size};
    for (uint32_t i = 0; i < count; i++) // a new player knows one system
        if (!progress_make_room(&players->items[i].progress, allocator, 1, &world->lanes) ||
            !presence_make_room(&players->items[i], allocator) ||
            (raids_start_inside(&rules->raids) &&
             !raids_make_room(&players->items[i].raids, allocator)))
            return false;
    Table *theatres = &world->combat.theatres; // they all start at home
    return table_reserve(theatres, allocator, theatres->count + 1) &&
           event_log_reserve(&world->events, allocator, count, (uint32_t)rules->clock.event_ring);
}

// A newcomer gets its model's spare room too, so that stepping has no more to allocate for it.
static bool reserve_tables(Player *player, const Player *model, bool is_new,
                           const Allocator *allocator) {
    EACH_TABLE (table) {
        const Table *like = table_in(model, table);
        if (!table_reserve(table_in(player, table), allocator,
                           is_new ? like->capacity : like->count))
            return false;
    }
    return true;
}

bool players_reserve_like(World *world, const World *source) {
    if (!players_reserve(world, source->players.count, source->rules)) return false;
    for (uint32_t i = 0; i < source->players.count; i++)
        if (!reserve_tables(&world->players.items[i], &source->players.items[i],
                            i >= world->players.count, &world->host.allocator))
            return false;
    return true;
}

bool players_reserve_one_more(World *world) {
    Players *players = &world->players;
    return players_reserve(world, players->count + 1, world->rules) &&
           reserve_tables(&players->items[players->count], &players->items[0], true,
                          &world->host.allocator);
}

// Each table keeps its own memory.
static void overwrite(Player *player, const Player *source) {
    Table kept[COUNT_OF(player_tables)];
    EACH_TABLE (table) kept[table - player_tables] = *table_in(player, table);
    *player = *source;
    EACH_TABLE (table) {
        *table_in(player, table) = kept[table - player_tables];
        table_copy(table_in(player, table), table_in(source, table));
    }
}

void players_copy(Players *players, const Players *source) {
    players->count = source->count;
    players->founders = source->founders;
    players->due = source->due;
    for (uint32_t i = 0; i < source->count; i++) overwrite(&players->items[i], &source->items[i]);
}

void players_free(Players *players, const Allocator *allocator) {
    for (uint32_t i = 0; i < players->capacity; i++)
        EACH_TABLE (table) table_free(table_in(&players->items[i], table), allocator);
    memory_release(allocator, players->items);
}

void player_join(World *world) {
    static const Player blank;
    Player *player = &world->players.items[world->players.count++];
    overwrite(player, &blank);
    (void)snprintf(player->name, sizeof player->name, "Player %" PRIu32, world->players.count);
    player->look.hue = (FIRST_HUE + HUE_STEP * (world->players.count - 1)) % (MAX_HUE + 1);
    event_log_add_player(&world->events);
    turns_start(world, world->players.count - 1);
}

void players_tell_of(World *world, uint32_t kind, uint32_t player) {
    tell_everybody(world, (orr_event){.kind = kind, .player = player + 1});
}

void players_reset(World *world) {
    world->players.count = world->events.players = 0;
    while (world->players.count < world->players.founders) player_join(world);
}

bool name_is_printable(const char *name, size_t length) {
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)name[i] < ' ' || name[i] == '\x7f') return false;
    return length > 0 && is_utf8(name, length);
}

static void walk_player(Player *player, Codec *codec) {
    uint32_t length = (uint32_t)strlen(player->name);
    if (codec_reading(codec)) memset(player->name, 0, sizeof player->name);
    codec_count(codec, &length, ORR_NAME_SIZE - 1, 1);
    codec_bytes(codec, player->name, length);
    codec_require(codec, name_is_printable(player->name, length), "a player's name is not text");
    CODEC(codec, player->look.shape);
    CODEC(codec, player->look.hue);
    codec_require(codec,
                  choice_valued(&shape_choices, player->look.shape) && player->look.hue <= MAX_HUE,
                  "a player's look is impossible");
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
