#include "world/battle/battle.h"

#include "combat/manoeuvre.h"
#include "combat/tactics.h"
#include "flight/presence.h"
#include "world/battle/events.h"
#include "world/battle/trader_attacks.h"
#include "world/helm/errands.h"
#include "world/presence/sight.h"
#include "world/presence/sweeps.h"
#include "world/presence/theatres.h"
#include "world/state/seats.h"

typedef struct Round {
    World *world;
    uint32_t system;
    Flashpoint *spot;
    bool *shaken;
    Battle battle;
} Round;

// ---- Who takes part

static void enlist_ships(Round *round, const Theatre *theatre) {
    const World *world = round->world;
    EACH_SEATED (ship, world, theatre)
        if (ship_whereabouts(ship) == round->system)
            fray_add(&round->battle.fray, &(Fighter){.position = ship_position(ship, world->tick),
                                                     .velocity = ship->velocity,
                                                     .radius = world->rules->ship.radius,
                                                     .side = ship_owner(ship),
                                                     .sheltered = ship_is_sheltered(ship),
                                                     .id = ship->id,
                                                     .stats = &ship->stats,
                                                     .condition = &ship->condition,
                                                     .fitting = &ship->fitting,
                                                     .guns = &ship->arms.guns,
                                                     .body = ship});
    round->battle.ships = round->battle.fray.count;
}

static void enlist_pack(Round *round, Pack *pack) {
    const Rules *rules = round->world->rules;
    EACH_MEMBER (member, pack) {
        Warship *ship = &pack->ships[member];
        const ShipTemplate *model = warship_template(rules, ship);
        fray_add(&round->battle.fray, &(Fighter){.position = ship->position,
                                                 .velocity = ship->velocity,
                                                 .radius = rules->ship.radius,
                                                 .side = NO_PLAYERS_SIDE,
                                                 .sheltered = warship_is_folding(pack, member),
                                                 .id = warship_id(pack, member),
                                                 .stats = &model->fitted,
                                                 .condition = &ship->condition,
                                                 .fitting = &model->fitting,
                                                 .guns = &ship->guns,
                                                 .restraint = pack_restraint(rules, pack),
                                                 .body = pack});
    }
}

static bool is_warship(const Fighter *fighter) {
    return id_index(fighter->id, ID_WARSHIP) != NO_INDEX;
}

static bool is_players(const Fighter *fighter) {
    return fighter->side != NO_PLAYERS_SIDE;
}

// ---- The packs' moves

static void lose_ship(const Round *round, Ship *ship) {
    const Helm helm = helm_of(round->world, ship);
    helm_destroy(&helm);
    round->shaken[helm.player] = true;
}

static void run_packs(Round *round) {
    World *world = round->world;
    Combat *combat = &world->combat;
    for (Pack *pack = combat_first_pack(combat, round->system), *next; pack; pack = next) {
        const Deed deed = pack_think(pack, &round->battle);
        next = combat_next_pack(combat, pack);
        if (deed == DEED_GONE) {
            if (round->spot->contacts) sweeps_wake(world, round->spot); // it may have been in sight
            combat_disband(combat, world->rules, pack, world->tick);
            next = next ? pack : NULL; // it has moved up
            continue;
        }
        pack_fly(pack, &round->battle);
        if (deed != DEED_NONE) tell_deed(world, pack, deed);
        if (deed == DEED_CAPTURE)
            ship_take_damage(ship_with_id(world, pack->target), world->tick, INFINITY);
    }
}

// ---- Shooting

static void halt_ship(const Round *round, Ship *ship) {
    const Helm helm = helm_of(round->world, ship);
    errand_halt(&helm, ORR_ENGINES_DISABLED);
    round->shaken[helm.player] = true;
}

static void on_hit(void *context, const Hit *hit) {
    const Round *round = context;
    const Fighter *victim = hit->victim;
    tell_hit(round->world, round->system, hit);
    sweeps_wake(round->world, round->spot); // a battle scanner may be reading the victim
    if (is_warship(victim))
        pack_provoke(victim->body, hit->shooter);
    else if (!is_players(victim))
        trader_attacked(round->world, victim->body, id_index(hit->shooter, ID_SHIP));
    else if (hit->disabled == ORR_AIM_ENGINES)
        halt_ship(round, victim->body);
}

static void fly_shots(const Round *round) {
    Table *shots = &round->world->combat.shots;
    Shot *all = shots->records;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < shots->count; i++)
        if (all[i].place != round->system || shot_fly(&round->battle.fray, &all[i]))
            all[kept++] = all[i];
    shots->count = kept;
}

// Whether firing at it is only an answer to what it has done.
static bool has_begun_it(const Round *round, const Fighter *target) {
    if (is_warship(target)) return pack_is_firing(target->body);
    const Ship *ship = target->body;
    return is_players(target) && round->world->tick < ship->arms.aggressive_until;
}

static void fire(const Round *round, const Fighter *fighter) {
    World *world = round->world;
    Fighter *target = fray_find(&round->battle.fray, fighter->guns->target);
    if (!fighter_is_exposed(target)) return;
    Table *shots = &world->combat.shots;
    Shot *fired = table_at(shots, shots->count);
    const uint32_t count = fighter_fire(&round->battle.fray, fighter, target, fired);
    for (uint32_t i = 0; i < count; i++) fired[i].place = round->system;
    shots->count += count;
    if (!count || !is_players(fighter)) return;
    if (!has_begun_it(round, target))
        ((Ship *)fighter->body)->arms.aggressive_until =
            world->tick + world->rules->combat.aggression.ticks;
    if (is_warship(target)) pack_provoke(target->body, fighter->id);
}

// ---- The players' targets

static bool is_still_a_menace(const Fighter *target) {
    return is_warship(target) ? pack_is_firing(target->body) : target->guns && target->guns->target;
}

static bool is_in_reach_of_orders(const Round *round, const Fighter *fighter,
                                  const Fighter *target) {
    return !fighter->sheltered && fighter_is_exposed(target) &&
           ship_sees(round->world, fighter->body, target->id, target->position);
}

static void review_target(const Round *round, const Fighter *fighter) {
    Ship *ship = fighter->body;
    const Fighter *target = fray_find(&round->battle.fray, ship->arms.guns.target);
    if (is_in_reach_of_orders(round, fighter, target) &&
        (!ship->arms.defending || is_still_a_menace(target)))
        return;
    end_attack(round->world, ship);
}

static void defend(const Round *round, const Fighter *fighter) {
    const Fray *fray = &round->battle.fray;
    Ship *ship = fighter->body;
    if (is_flagship(ship) || ship->arms.holding_fire) return;
    const Fighter *leader = fray_find(fray, ship_leader(round->world, ship));
    const orr_id foe = fighter->assailant ? fighter->assailant : leader ? leader->assailant : 0;
    if (foe && fitting_reach(fray->rules, &ship->fitting) > 0 &&
        is_in_reach_of_orders(round, fighter, fray_find(fray, foe)))
        arms_aim(&ship->arms, foe, ORR_AIM_HULL, true);
}

// ---- Losses

static void bury(const Round *round, const Fighter *fighter) {
    if (is_players(fighter)) {
        lose_ship(round, fighter->body);
        return;
    }
    tell_wreck(round->world, round->system, fighter);
    if (is_warship(fighter)) pack_lose(fighter->body, warship_member(fighter->id));
}

static void disband_the_dead(World *world) {
    for (uint32_t i = world->combat.packs.count; i-- > 0;) {
        Pack *pack = table_at(&world->combat.packs, i);
        if (pack_is_wiped_out(pack))
            combat_disband(&world->combat, world->rules, pack, world->tick);
    }
}

static void clear_the_field(const Round *round) {
    World *world = round->world;
    const Fray *fray = &round->battle.fray;
    bool losses = false;
    for (const Fighter *fighter = fray->fighters; fighter < fray->fighters + fray->count;
         fighter++) {
        if (!condition_is_fatal(fighter->condition, fighter->stats)) continue;
        bury(round, fighter);
        losses = true;
    }
    for (const Fighter *ship = fray->fighters; ship < fray->fighters + round->battle.ships;
         ship++) {
        if (ship->guns->target) review_target(round, ship);
        if (!ship->guns->target && fighter_is_exposed(ship)) defend(round, ship);
    }
    if (losses) disband_the_dead(world);
    prey_review(world, round->system);
}

static bool has_restless_pack(const Combat *combat, uint32_t system) {
    EACH_PACK (pack, combat, system)
        if (!pack_is_idle(pack)) return true;
    return false;
}

static void open_round(Round *round, const Theatre *theatre) {
    World *world = round->world;
    Battle *battle = &round->battle;
    battle->cover = round->spot->cover;
    battle->fray = (Fray){.rules = world->rules,
                          .now = {world->tick, world->rules->clock.ticks_per_second},
                          .walls = battle->cover.walls,
                          .wall_count = battle->cover.wall_count,
                          .on_hit = on_hit,
                          .context = round};
    uint32_t most = theatre->ships + world->combat.prey.count;
    EACH_PACK (pack, &world->combat, round->system) most += pack->size;
    fray_open(&battle->fray, &world->combat.room, most);
}

// False if nothing can be fired or hit in this round.
static bool is_violent(const Round *round) {
    const Combat *combat = &round->world->combat;
    for (uint32_t i = 0; i < round->battle.ships; i++)
        if (round->battle.fray.fighters[i].guns->target) return true;
    EACH_PACK (pack, combat, round->system)
        if (pack_is_firing(pack)) return true;
    return combat_has_fire_in(combat, round->system);
}

static void fight(Round *round) {
    Fray *fray = &round->battle.fray;
    EACH_PACK (pack, &round->world->combat, round->system) enlist_pack(round, pack);
    prey_enlist(round->world, round->system, fray);
    fly_shots(round);
    for (const Fighter *fighter = fray->fighters; fighter < fray->fighters + fray->count; fighter++)
        if (fighter->guns && fighter->guns->target) fire(round, fighter);
    clear_the_field(round);
}

// Packs move as the players' ships have, shots fly, and then all fire: even those just destroyed,
// so that no side gains by coming first.
void battle_run(World *world, Flashpoint *spot, bool shaken[MAX_PLAYERS]) {
    const Theatre *theatre = table_find(&world->combat.theatres, spot->system);
    Round round = {.world = world, .system = spot->system, .spot = spot};
    round.shaken = shaken;
    const bool was_restless = has_restless_pack(&world->combat, round.system);
    open_round(&round, theatre);
    enlist_ships(&round, theatre);
    run_packs(&round);
    if (is_violent(&round)) fight(&round);
    flashpoint_rest(world, spot, round.battle.fray.fighters, round.battle.ships);
    if (was_restless || has_restless_pack(&world->combat, round.system)) sweeps_wake(world, spot);
}
