#include "world/duty/fleet.h"

#include "world/duty/audit.h"
#include "world/duty/escort.h"
#include "world/duty/passage.h"
#include "world/helm/errands.h"
#include "world/helm/flight.h"
#include "world/play/progress.h"

static int64_t next_due(const World *world, const FleetShip *member) {
    const Ship *ship = &member->ship;
    if (ship->on_schedule) return member->duty.until;
    if (member->duty.kind && ship->state != ORR_SHIP_CROSSING) return world->tick + 1;
    return flight_next_due(ship, world->galaxy, world->tick);
}

static void find_due(const World *world, Fleet *fleet, const FleetShip *member) {
    fleet_set_due(fleet, member->place, next_due(world, member));
}

bool fleet_plan(World *world, uint32_t player) {
    Fleet *fleet = &world->players.items[player].fleet;
    for (uint32_t place = 1; fleet->planning && place <= fleet->ships.count; place++) {
        FleetShip *member = fleet_ship(fleet, place);
        if (member->duty.kind && !passage_plan(world, &member->ship, &member->duty)) return false;
    }
    fleet->planning = false;
    return true;
}

static void review_escort(World *world, FleetShip *member) {
    if (member->duty.kind != ORR_ORDER_ESCORT) return;
    const Helm helm = helm_of(world, &member->ship);
    escort_review(&helm, &member->duty);
}

// An escort that has yet to take its turn in this tick keeps it, and looks at its leader then.
static void alert_escorts(World *world, Fleet *fleet, const FleetShip *leader) {
    for (uint32_t place = leader->escorts.first; place < leader->escorts.end; place++) {
        FleetShip *member = fleet_ship(fleet, place);
        if (member->duty.leader != leader->ship.id || !member->ship.on_schedule ||
            member->duty.until <= world->tick)
            continue;
        review_escort(world, member);
        find_due(world, fleet, member);
    }
}

static void run_member(World *world, uint32_t player, FleetShip *member) {
    const Helm helm = helm_with(world, player, &member->ship, &member->scene);
    if (member->ship.on_schedule) {
        passage_run(&helm, &member->duty);
        if (member->duty.kind == ORR_ORDER_ESCORT) escort_follow(&helm, &member->duty);
    } else if (member->duty.kind) {
        escort_fly(&helm, &member->duty);
    } else {
        flight_run(&helm);
    }
}

bool fleet_run(World *world, uint32_t player) {
    Player *owner = &world->players.items[player];
    Fleet *fleet = &owner->fleet;
    const uint64_t first_told = events_told(world, player);
    bool unsettled = false;
    while (fleet->due <= world->tick) {
        FleetShip *member = fleet_ship(fleet, fleet->first);
        const uint64_t told = events_told(world, player);
        world->players.spare_turns--;
        run_member(world, player, member);
        find_due(world, fleet, member);
        const bool turning = member->duty.next == 0 || !member->ship.on_schedule;
        if (member->duty.kind && turning) alert_escorts(world, fleet, member);
        unsettled |= !member->ship.on_schedule && events_told(world, player) != told;
    }
    if (!unsettled && events_told(world, player) != first_told) progress_review(world, player);
    return unsettled || owner->refit;
}

static void settle_member(World *world, FleetShip *member, bool refit) {
    const Helm helm = helm_of(world, &member->ship);
    if (!member->ship.on_schedule) errand_settle(&helm, refit);
    if (member->ship.on_schedule && owner_of(world, &member->ship)->refit)
        passage_review(&helm, &member->duty);
    if (member->ship.on_schedule && member->ship.state == ORR_SHIP_MINING)
        member->duty.until = ship_full_at(&member->ship);
}

void fleet_settle(World *world, uint32_t player, bool refit) {
    Fleet *fleet = &world->players.items[player].fleet;
    for (uint32_t place = 1; place <= fleet->ships.count; place++)
        settle_member(world, fleet_ship(fleet, place), refit);
    for (uint32_t place = 1; place <= fleet->ships.count; place++) {
        review_escort(world, fleet_ship(fleet, place));
        find_due(world, fleet, fleet_ship(fleet, place));
    }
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
    FleetShip *member = fleet_ship(fleet, place);
    const Helm helm = helm_of(world, &member->ship);
    helm_walk(&helm, codec);
    duty_walk(&member->duty, world->galaxy, codec);
    if (!codec_reading(codec) || !codec_ok(codec)) return;
    const char *fault = duty_fault(world, &member->ship);
    codec_require(codec, !fault, fault);
}

static void recall_fleet(World *world, Fleet *fleet) {
    fleet->planning = true;
    for (uint32_t place = 1; place <= fleet->ships.count; place++) {
        const FleetShip *member = fleet_ship(fleet, place);
        const Ship *leader = ship_with_id(world, member->duty.leader);
        if (leader && !is_flagship(leader))
            bracket_add(&fleet_ship(fleet, ship_place(leader))->escorts, place);
        find_due(world, fleet, member);
    }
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
    if (codec_reading(codec) && codec_ok(codec)) recall_fleet(world, fleet);
}
