#include "world/battle/trader_attacks.h"

#include "combat/quarry.h"
#include "economy/changes.h"
#include "economy/course.h"
#include "economy/earshot.h"
#include "flight/presence.h"
#include "world/play/clouds.h"
#include "world/play/trade.h"
#include "world/state/ships.h"
#include "world/state/tell.h"

_Static_assert(MAX_PLAYERS <= 64 * REPORT_WORDS, "a report has a bit for each player");

static const ShipTemplate *trader_template(const World *world) {
    return template_of(world->rules, world->rules->combat.traders.model);
}

static uint32_t slot_of(const World *world, const Prey *prey) {
    return trader_of_id(&world->economy->traders, prey->trader);
}

bool prey_mark(World *world, const orr_sighting *trader) {
    Table *table = &world->combat.prey;
    const uint32_t system = id_index(trader->from, ID_OBJECT);
    EACH_RECORD (const Prey, prey, table)
        if (prey->trader == trader->trader && prey->system == system) return true;
    if (!table_reserve(table, &world->host.allocator, table->count + 1)) return false;
    Economy *economy = world->economy;
    const uint32_t slot = trader_of_id(&economy->traders, trader->trader);
    const Stint stint =
        locate_trader(economy, &economy->workers->surveyor, slot, world->tick).stint;
    const int64_t until =
        (int64_t)tick_of_step(&economy->atlas->timetable, stint.start + stint.steps);
    const Vec2 velocity = {trader->vx, trader->vy};
    const double seconds = (double)(until - world->tick) / world->rules->clock.ticks_per_second;
    *(Prey *)table_insert(table, table->count) =
        (Prey){system, trader->trader, vec_along((Vec2){trader->x, trader->y}, velocity, seconds),
               velocity, .until = until};
    return true;
}

static bool is_at_large(const World *world, const Prey *prey) {
    return world->tick < prey->until && slot_of(world, prey) != NO_INDEX;
}

void prey_enlist(World *world, uint32_t system, Fray *fray) {
    const ShipTemplate *model = trader_template(world);
    EACH_RECORD (Prey, prey, &world->combat.prey) {
        if (prey->system != system || !is_at_large(world, prey)) continue;
        const double seconds = (double)(world->tick - prey->until) * fray_seconds(fray);
        fray_add(fray, &(Fighter){.position = vec_along(prey->end, prey->velocity, seconds),
                                  .velocity = prey->velocity,
                                  .radius = world->rules->ship.radius,
                                  .side = NO_PLAYERS_SIDE,
                                  .id = prey->trader,
                                  .stats = &model->fitted,
                                  .condition = &prey->condition,
                                  .fitting = &model->fitting,
                                  .body = prey});
    }
}

// The newcomer takes a slot that is free, so it needs no memory.
static void replace_trader(World *world, uint32_t slot) {
    const uint32_t group = world->economy->traders.items[slot].plan.group;
    economy_remove_trader(world->economy, slot, world->tick);
    clouds_note_removal(world, slot);
    economy_add_traders(world->economy, 1, group, NO_INDEX, world->tick);
}

void prey_review(World *world, uint32_t system) {
    Table *table = &world->combat.prey;
    for (uint32_t i = table->count; i-- > 0;) {
        const Prey *prey = table_at(table, i);
        if (prey->system != system) continue;
        if (is_at_large(world, prey) &&
            condition_is_fatal(&prey->condition, &trader_template(world)->fitted))
            replace_trader(world, slot_of(world, prey));
        if (!is_at_large(world, prey)) table_cut(table, i);
    }
}

bool trader_attacks_reserve(World *world) {
    const Allocator *allocator = &world->host.allocator;
    for (uint32_t player = 0; player < world->players.count; player++) {
        Table *regards = &world->players.items[player].standings.regards;
        if (!table_reserve(regards, allocator, regards->count + MAX_FACTIONS)) return false;
    }
    return table_reserve(&world->combat.reports, allocator, MAX_REPORTS);
}

static void lose_standing(World *world, uint32_t player, orr_id trader) {
    const Party faction =
        trader_faction(world->rules, trader_key(world->economy->identity_key, trader));
    if (faction == NO_INDEX || !world->rules->reputation.enabled) return;
    Standings *standings = &world->players.items[player].standings;
    const int64_t lowered = standing_with(standings, world->galaxy, faction, world->tick).value -
                            world->rules->combat.traders.standing;
    standings_set(standings, world->galaxy, faction,
                  standing_allowed(world->galaxy, faction, lowered), world->tick);
    trade_tell_standing(world, player, faction);
}

void trader_attacked(World *world, const Prey *prey, uint32_t player) {
    const uint32_t slot = slot_of(world, prey);
    if (player >= world->players.count || !economy_void_delivery(world->economy, slot, world->tick))
        return;
    clouds_note_removal(world, slot);
    lose_standing(world, player, prey->trader);
    Table *reports = &world->combat.reports;
    if (reports->count == MAX_REPORTS) table_cut(reports, 0);
    *(AttackReport *)table_insert(reports, reports->count) =
        (AttackReport){prey->system, player, world->economy->traders.items[slot].trip, prey->trader,
                       .tick = world->tick};
}

// ---- Word of them

static bool is_within_earshot(const World *world, const Earshot *earshot, uint32_t player) {
    EACH_SHIP (ship, &world->players.items[player])
        if (ship_whereabouts(ship) != NO_INDEX &&
            earshot_hops(earshot, ship->system) != OUT_OF_EARSHOT)
            return true;
    return false;
}

static void spread_word(World *world, AttackReport *report) {
    const NewsRules *news = &world->rules->news;
    const int64_t hops =
        news->delay.ticks ? (world->tick - report->tick) / news->delay.ticks : news->reach;
    Earshot earshot;
    earshot.count = 0;
    for (uint32_t player = 0; player < world->players.count; player++) {
        if (report_was_heard(report, player)) continue;
        if (!earshot.count)
            earshot_find(&earshot, world->galaxy, &world->lanes, report->system, world->tick,
                         (uint32_t)MIN(hops, news->reach));
        if (!is_within_earshot(world, &earshot, player)) continue;
        report->heard[player / 64] |= UINT64_C(1) << player % 64;
        tell_player(world, player,
                    (orr_event){.kind = ORR_EVENT_ATTACK_REPORTED,
                                .player = report->player + 1,
                                .target = report->trader,
                                .system = system_id(report->system)});
    }
}

// Word is passed on once in each of the news' delays, for as long as the trip could matter.
int64_t trader_attacks_spread_word(World *world) {
    Table *reports = &world->combat.reports;
    const int64_t delay = world->rules->news.delay.ticks;
    const int64_t round = delay ? delay : world->rules->news.epoch.ticks;
    int64_t next = INT64_MAX;
    for (uint32_t i = 0; i < reports->count; i++) {
        AttackReport *report = table_at(reports, i);
        const int64_t age = world->tick - report->tick;
        if (age % round == 0 && age > economy_lane_memory(world->economy)) {
            table_cut(reports, i--);
            continue;
        }
        if (age % round == 0) spread_word(world, report);
        next = MIN(next, world->tick + round - age % round);
    }
    return next;
}

bool has_heard_of_attack(const World *world, uint32_t player, orr_id trader, uint32_t trip) {
    EACH_RECORD (const AttackReport, report, &world->combat.reports)
        if (report->trader == trader && report->trip == trip)
            return report_was_heard(report, player);
    return false;
}
