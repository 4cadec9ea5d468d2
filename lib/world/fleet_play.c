#include "world/fleet_play.h"

#include "world/flight_errands.h"
#include "world/flight_tick.h"

static void find_due(const Helm *helm) {
    const World *world = helm->world;
    *fleet_due(&owner_of(world, helm->ship)->fleet, ship_place(helm->ship)) =
        flight_next_due(helm->ship, world->galaxy, world->tick);
}

void fleet_run(World *world, uint32_t player) {
    Fleet *fleet = &world->players.items[player].fleet;
    for (uint32_t place = 1; place <= fleet->ships.count; place++) {
        if (*fleet_due(fleet, place) > world->tick) continue;
        const Helm helm = helm_of(world, &fleet_ship(fleet, place)->ship);
        flight_run(&helm);
        find_due(&helm);
    }
    fleet_find_first_due(fleet);
}

void fleet_settle(World *world, uint32_t player, bool refit) {
    Fleet *fleet = &world->players.items[player].fleet;
    for (uint32_t place = 1; place <= fleet->ships.count; place++) {
        const Helm helm = helm_of(world, &fleet_ship(fleet, place)->ship);
        errand_settle(&helm, refit);
        find_due(&helm);
    }
    fleet_find_first_due(fleet);
}

static void walk_member(World *world, uint32_t player, uint32_t place, Codec *codec) {
    Fleet *fleet = &world->players.items[player].fleet;
    uint32_t detail = codec_reading(codec) ? 0 : id_detail(fleet_ship(fleet, place)->ship.id);
    CODEC(codec, detail);
    if (!codec_require(codec, detail <= ID_DETAIL_MASK && detail % MAX_SHIPS == place,
                       "a ship's id is impossible"))
        return;
    if (codec_reading(codec))
        ship_launch(&fleet_add(fleet, id_pack(ID_SHIP, player, detail))->ship, world->rules);
    const Helm helm = helm_of(world, &fleet_ship(fleet, place)->ship);
    helm_walk(&helm, codec);
    if (codec_reading(codec) && codec_ok(codec)) find_due(&helm);
}

void fleet_walk(World *world, uint32_t player, Codec *codec) {
    Fleet *fleet = &world->players.items[player].fleet;
    uint32_t count = fleet->ships.count;
    codec_count(codec, &count, MAX_SHIPS - 1, sizeof(Vec2));
    if (codec_reading(codec) &&
        !codec_require_memory(codec, fleet_reserve(fleet, &world->host.allocator, count)))
        return;
    for (uint32_t place = 1; place <= count && codec_ok(codec); place++)
        walk_member(world, player, place, codec);
    if (codec_reading(codec)) fleet_find_first_due(fleet);
}
