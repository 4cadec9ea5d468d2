// What a player tells their drone, and the unlocks that come from a profile.
#include "world/lookup/raid.h"
#include "raid/drone.h"
#include "raid/rooms.h"
#include "raid/upgrades.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"
#include "world/state/tell.h"

// ---- Controls, which hold until they are changed

static orr_status check_drone(const World *world, const Order *order) {
    return check_raiding(world, order->player, order->error);
}

static Vec2 direction_of(const Order *order) {
    return (Vec2){order->command->x, order->command->y};
}

static orr_status move(World *world, const Order *order) {
    drone_set_input(raid_of(world, order->player), direction_of(order));
    return ORR_OK;
}

static orr_status aim(World *world, const Order *order) {
    if (!vec_is_zero(direction_of(order)))
        raid_of(world, order->player)->drone.aim = vec_unit(direction_of(order));
    return ORR_OK;
}

static orr_status fire(World *world, const Order *order) {
    raid_of(world, order->player)->drone.firing = order->command->option != 0;
    return ORR_OK;
}

// ---- Actions

static orr_status check_ready(const World *world, const Order *order, const char *action,
                              int64_t ready_at) {
    const Sortie sortie = sortie_of(world, order->player);
    if (sortie_before(&sortie, sortie.raid->drone.body.staggered_until))
        return REFUSE(order->error, ORR_STAGGERED, "the drone is reeling from a hit");
    if (!sortie_before(&sortie, ready_at)) return ORR_OK;
    order->result->missing = (ready_at - sortie.now.step - 1) / sortie.rules->substeps + 1;
    return REFUSE(order->error, ORR_NOT_READY, "the %s is ready in %lld ticks", action,
                  (long long)order->result->missing);
}

static orr_status check_dash(const World *world, const Order *order) {
    TRY(check_drone(world, order));
    return check_ready(world, order, "dash", raid_of(world, order->player)->drone.dash_ready_at);
}

static orr_status dash(World *world, const Order *order) {
    const Sortie sortie = sortie_of(world, order->player);
    drone_dash(&sortie);
    return ORR_OK;
}

static orr_status check_ability(const World *world, const Order *order) {
    TRY(check_drone(world, order));
    return check_ready(world, order, "ability",
                       raid_of(world, order->player)->drone.ability_ready_at);
}

static orr_status use_ability(World *world, const Order *order) {
    const Sortie sortie = sortie_of(world, order->player);
    drone_use_ability(&sortie);
    room_review(&sortie);
    return ORR_OK;
}

static orr_status check_repair(const World *world, const Order *order) {
    TRY(check_drone(world, order));
    const Raid *raid = raid_of(world, order->player);
    if (raid->repair_kits == 0)
        return REFUSE(order->error, ORR_NO_REPAIR_KIT, "the drone has no repair kit");
    if (raid->drone.body.condition.hull_damage > 0) return ORR_OK;
    return REFUSE(order->error, ORR_ALREADY_DONE, "the drone's hull is whole");
}

static orr_status repair(World *world, const Order *order) {
    const Sortie sortie = sortie_of(world, order->player);
    drone_repair(&sortie);
    return ORR_OK;
}

static orr_status abandon(World *world, const Order *order) {
    raid_on_undock(world, &world->players.items[order->player].flagship);
    return ORR_OK;
}

// ---- Upgrades

static const char *upgrade_key(const World *world, const Order *order) {
    return world->rules->raids.upgrades.items[order->command->item - 1].entry.key;
}

static orr_status check_take(const World *world, const Order *order) {
    TRY(check_drone(world, order));
    const Sortie sortie = sortie_of(world, order->player);
    const uint32_t upgrade = order->command->item - 1;
    if (!offer_has(sortie.raid, upgrade))
        return REFUSE(order->error, ORR_NOT_OFFERED, "%s is not on offer",
                      upgrade_key(world, order));
    order->result->total = offer_price(&sortie, upgrade);
    if (order->result->total <= sortie.raid->credits) return ORR_OK;
    order->result->missing = order->result->total - sortie.raid->credits;
    return REFUSE(order->error, ORR_NOT_ENOUGH_CREDITS, "it costs %lld, and the drone carries %lld",
                  (long long)order->result->total, (long long)sortie.raid->credits);
}

static orr_status take(World *world, const Order *order) {
    const Sortie sortie = sortie_of(world, order->player);
    offer_take(&sortie, order->command->item - 1);
    return ORR_OK;
}

static orr_status check_decline(const World *world, const Order *order) {
    TRY(check_drone(world, order));
    const Raid *raid = raid_of(world, order->player);
    if (raid->card_count == 0) return REFUSE(order->error, ORR_NOT_OFFERED, "nothing is on offer");
    if (raid_room(raid)->kind == ORR_ROOM_MARKET) return ORR_OK;
    return REFUSE(order->error, ORR_MUST_CHOOSE, "one card of a free offer must be taken");
}

static orr_status decline(World *world, const Order *order) {
    const Sortie sortie = sortie_of(world, order->player);
    offer_decline(&sortie);
    return ORR_OK;
}

static orr_status check_unlock(const World *world, const Order *order) {
    if (upgrade_is_locked(&world->rules->raids, raids_of(world, order->player)->unlocked,
                          order->command->item - 1))
        return ORR_OK;
    return REFUSE(order->error, ORR_ALREADY_DONE, "%s is not locked", upgrade_key(world, order));
}

static orr_status unlock(World *world, const Order *order) {
    const uint32_t item = order->command->item;
    raids_of(world, order->player)->unlocked |= UINT64_C(1) << (item - 1);
    tell_player(world, order->player,
                (orr_event){.kind = ORR_EVENT_UPGRADE_UNLOCKED, .item = item});
    return ORR_OK;
}

#define DIRECTION(most)                                                                            \
    FIELDS(                                                                                        \
        ARGUMENT("x", x, REAL, "How much east.", .required = true, .min = -(most), .max = (most)), \
        ARGUMENT("y", y, REAL, "How much south.", .required = true, .min = -(most),                \
                 .max = (most)))
#define UPGRADE(doc) FIELDS(ARGUMENT("upgrade", item, ITEM, doc, AN_UPGRADE))
#define TICKS_TO_WAIT FIELDS(RESULT("wait", missing, I64, "The ticks until it is ready."))

const CommandSpec raid_commands[] = {
    {METHOD(ORR_DRONE_MOVE, "drone_move",
            "Holds a direction, at top speed if it is 1 long or more. 0, 0 releases it.",
            .module = MODULE_RAIDS, .parameters = DIRECTION(1)),
     .check = check_drone, .run = move},
    {METHOD(ORR_DRONE_AIM, "drone_aim", "Points the gun along a direction. 0, 0 leaves it.",
            .module = MODULE_RAIDS, .parameters = DIRECTION(1e6)),
     .check = check_drone, .run = aim},
    {METHOD(ORR_DRONE_FIRE, "drone_fire", "Holds the trigger, or lets it go.",
            .module = MODULE_RAIDS,
            .parameters =
                FIELDS(ARGUMENT("firing", option, BOOL, "Whether it is held.", .required = true))),
     .check = check_drone, .run = fire},
    {METHOD(ORR_DRONE_DASH, "drone_dash",
            "Dashes the way that the drone moves, or else aims. Nothing harms it meanwhile.",
            .module = MODULE_RAIDS),
     .results = TICKS_TO_WAIT, .check = check_dash, .run = dash},
    {METHOD(ORR_DRONE_ABILITY, "drone_ability",
            "Sets off a shockwave, which strikes the enemies nearby and clears their shots.",
            .module = MODULE_RAIDS),
     .results = TICKS_TO_WAIT, .check = check_ability, .run = use_ability},
    {METHOD(ORR_DRONE_REPAIR, "drone_repair", "Spends a repair kit on the drone's hull.",
            .module = MODULE_RAIDS),
     .check = check_repair, .run = repair},
    {METHOD(ORR_TAKE_UPGRADE, "take_upgrade", "Takes one of the cards on offer.",
            .module = MODULE_RAIDS, .parameters = UPGRADE("The card.")),
     .results = FIELDS(RESULT("total", total, I64, "The credits that it costs."),
                       RESULT("missing", missing, I64, "Those that the drone lacks.")),
     .check = check_take, .run = take},
    {METHOD(ORR_DECLINE_OFFER, "decline_offer",
            "Turns the black market down, until the next visit.", .module = MODULE_RAIDS),
     .check = check_decline, .run = decline},
    {METHOD(ORR_ABANDON_RAID, "abandon_raid", "Gives up the drone and its loot.",
            .module = MODULE_RAIDS),
     .check = check_drone, .run = abandon},
    {METHOD(ORR_UNLOCK_UPGRADE, "unlock_upgrade",
            "Adds an upgrade to the pool of the player's future offers, on their profile's word.",
            .module = MODULE_RAIDS, .parameters = UPGRADE("A locked upgrade.")),
     .check = check_unlock, .run = unlock},
    END_OF_SPECS,
};
