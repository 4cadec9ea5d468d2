#include "world/play/trade.h"

#include "flight/presence.h"
#include "world/state/ships.h"
#include "world/state/tell.h"

#include <inttypes.h>

bool trade_reserve(World *world, uint32_t player) {
    return !world->economy || price_book_reserve(&world->players.items[player].prices,
                                                 world->economy->atlas, &world->host.allocator);
}

orr_status trade_check_dock(const World *world, uint32_t player, uint32_t system, uint32_t slot,
                            orr_result *result, orr_error *error) {
    if (slot == DERELICT_SLOT) return ORR_OK;
    const Party port = port_party(system, slot);
    const Standing standing =
        standing_with(&world->players.items[player].standings, world->galaxy, port, world->tick);
    const int32_t shortfall = standing_shortfall(world->rules, standing);
    if (!shortfall || !party_exists(world->galaxy, port)) return ORR_OK;
    if (result) result->missing = shortfall;
    return REFUSE(error, ORR_UNWELCOME,
                  "the port refuses a standing of %" PRId32 "; it takes %" PRId32
                  ", which will be regained at tick %" PRId64,
                  standing.value, standing.value + shortfall,
                  standing_reopens(world->rules, standing));
}

uint32_t docked_port(const World *world, const Ship *ship) {
    return port_of_id(&world->economy->atlas->ports, object_id(ship->system, ship->docked));
}

Vantage trade_vantage(const World *world, uint32_t player) {
    const Ship *ship = &world->players.items[player].flagship;
    return (Vantage){ship_whereabouts(ship), docked_port(world, ship)};
}

void trade_on_undock(World *world, const Ship *ship) {
    const uint32_t port = world->economy ? docked_port(world, ship) : NO_INDEX;
    if (port != NO_INDEX)
        note_market_seen(&owner_of(world, ship)->prices, world->economy, port, world->tick);
}

static void note_news(World *world, uint32_t player) {
    const uint32_t system = world->economy ? trade_vantage(world, player).system : NO_INDEX;
    if (system != NO_INDEX)
        note_news_heard(&world->players.items[player].prices, world->economy, system, world->tick);
}

void trade_on_leave(World *world, const Ship *ship) {
    if (is_flagship(ship)) note_news(world, ship_owner(ship));
    trade_on_undock(world, ship);
}

bool trade_note_news(World *world) {
    for (uint32_t player = 0; player < world->players.count; player++)
        if (!trade_reserve(world, player)) return false;
    for (uint32_t player = 0; player < world->players.count; player++) note_news(world, player);
    return true;
}

void trade_tell_standing(World *world, uint32_t player, Party party) {
    const Standings *standings = &world->players.items[player].standings;
    tell_player(
        world, player,
        (orr_event){.kind = ORR_EVENT_STANDING_CHANGED,
                    .item = party_is_port(party) ? 0 : party + 1,
                    .target = party_port_id(party),
                    .amount = standing_with(standings, world->galaxy, party, world->tick).value});
}

void trade_walk(World *world, Codec *codec) {
    const Allocator *allocator = &world->host.allocator;
    const Atlas *atlas = world->economy ? world->economy->atlas : NULL;
    const uint32_t markets = atlas ? atlas->ports.count * atlas->tariff.goods : 0;
    for (uint32_t i = 0; i < world->players.count && codec_ok(codec); i++) {
        Player *player = &world->players.items[i];
        if (world->rules->reputation.enabled)
            standings_walk(&player->standings, allocator, world->galaxy, markets, world->tick,
                           codec);
        if (atlas) price_book_walk(&player->prices, atlas, allocator, world->tick, codec);
    }
}
