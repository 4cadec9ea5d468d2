#include "combat/manoeuvre.h"

#include "base/random.h"
#include "flight/escort.h"

// A ship fights at this share of the range of its shortest weapon, and grapples at that of its
// reach.
#define RANGE_SHARE 0.6
// It rounds a wall at this many of its own radii.
#define WALL_BERTH 4.0

typedef struct Flyer {
    const Battle *battle;
    Warship *ship;
    Follower follower;
} Flyer;

static Vec2 clear_in(const Battle *battle, Vec2 point) {
    return cover_clear(&battle->cover, battle->fray.rules, point);
}

// Toward a point that moves, by way of the side of any wall that is between.
static Vec2 make_for(const Flyer *flyer, Vec2 point, Vec2 velocity) {
    const Fray *fray = &flyer->battle->fray;
    const Vec2 from = flyer->ship->position, goal = clear_in(flyer->battle, point),
               way = vec_sub(goal, from);
    const double share = fray_wall_share(fray, from, way);
    if (share > 1) return velocity_to_meet(&flyer->follower, goal, velocity);
    const Disc wall =
        fray->walls[discs_deepest(fray->walls, fray->wall_count, vec_along(from, way, share))];
    const Vec2 inward = vec_sub(wall.centre, from);
    const Vec2 aside = vec_turn(vec_unit(inward), (Vec2){0, vec_cross(inward, way) < 0 ? -1 : 1});
    const double berth = wall.radius + WALL_BERTH * fray->rules->ship.radius;
    return velocity_to_meet(&flyer->follower, vec_along(wall.centre, aside, berth), (Vec2){0, 0});
}

// To within `range` of a ship, with nothing between. It never backs away.
static Vec2 close_on(const Flyer *flyer, const Fighter *target, double range) {
    const Vec2 from = flyer->ship->position, gap = vec_sub(target->position, from);
    const double distance = vec_length(gap);
    if (fray_wall_share(&flyer->battle->fray, from, gap) <= 1)
        return make_for(flyer, target->position, target->velocity);
    const Vec2 point = distance > range ? vec_along(from, gap, 1 - range / distance) : from;
    const bool receding = vec_dot(target->velocity, gap) > 0;
    return velocity_to_meet(&flyer->follower, point, receding ? target->velocity : (Vec2){0, 0});
}

static double fighting_range(const Rules *rules, const Warship *ship) {
    const Fitting *fitting = &warship_template(rules, ship)->fitting;
    double range = fitting_reach(rules, fitting);
    for (uint32_t slot = 0; slot < fitting->count; slot++) {
        const Weapon *weapon = &fitted_module(rules, fitting, slot)->weapon;
        if (weapon->kind != WEAPON_NONE) range = MIN(range, weapon->range);
    }
    return RANGE_SHARE * range;
}

static Vec2 lead_pack(const Flyer *flyer, const Pack *pack, const Fighter *target) {
    const Rules *rules = flyer->battle->fray.rules;
    const Doctrine *doctrine = pack_doctrine(rules, pack);
    if (pack->stance == ORR_STANCE_LEAVING) return vec_scale(pack->facing, flyer->follower.speed);
    if (!target || !pack_is_hostile(pack)) return make_for(flyer, pack->post, (Vec2){0, 0});
    if (!pack_is_firing(pack)) return close_on(flyer, target, doctrine->standoff);
    const bool destroying = pack->stance == ORR_STANCE_ATTACKING;
    return close_on(flyer, target,
                    destroying ? fighting_range(rules, flyer->ship)
                               : RANGE_SHARE * doctrine->capture.reach);
}

static Vec2 keep_station(const Flyer *flyer, const Leader *leader, uint32_t place) {
    const Fray *fray = &flyer->battle->fray;
    const double spacing = fray->rules->combat.spacing;
    const Vec2 from = flyer->ship->position, station = escort_station(leader, place, spacing);
    const Vec2 clear = clear_in(flyer->battle, station);
    if (clear.x != station.x || clear.y != station.y ||
        fray_wall_share(fray, from, vec_sub(station, from)) <= 1)
        return make_for(flyer, station, leader->velocity);
    return escort_steer(leader, &flyer->follower, place, spacing);
}

// Returns whether it was at rest, and is content to be.
static bool move(const Flyer *flyer, Vec2 wanted, const Fighter *watched) {
    const Fray *fray = &flyer->battle->fray;
    Warship *ship = flyer->ship;
    const bool resting = vec_is_zero(wanted) && vec_is_zero(ship->velocity);
    if (!condition_works(&ship->condition, SUBSYSTEM_ENGINES, fray->now.step))
        wanted = (Vec2){0, 0};
    const Follower *follower = &flyer->follower;
    ship->velocity = vec_toward(ship->velocity, wanted, follower->thrust * follower->seconds);
    if (!vec_is_zero(ship->velocity)) {
        ship->position =
            clear_in(flyer->battle, vec_along(ship->position, ship->velocity, follower->seconds));
        ship->nose = vec_unit(ship->velocity);
    }
    if (watched) ship->nose = vec_unit(vec_sub(watched->position, ship->position));
    return resting;
}

// ---- The leader's folds

static Vec2 draw_landing(const Battle *battle, const Pack *pack, const Fighter *target) {
    const HuntRules *hunt = &pack_doctrine(battle->fray.rules, pack)->hunt;
    const Vec2 aim = vec_toward(pack->ships->position, target->position, hunt->fold_range);
    Random random =
        random_stream(pack->key, PURPOSE('l', 'e', 'a', 'p'), (uint64_t)battle->fray.now.step);
    const Vec2 direction = maths_direction(TAU * random_unit(&random));
    return clear_in(battle, vec_along(aim, direction, hunt->scatter * sqrt(random_unit(&random))));
}

static bool is_hunting(const Battle *battle, const Pack *pack, const Fighter *target) {
    return target && pack->stance == ORR_STANCE_ATTACKING && !(pack->lost & 1) &&
           condition_works(&pack->ships->condition, SUBSYSTEM_ENGINES, battle->fray.now.step) &&
           quarry_is_fair(battle, pack, target);
}

static void start_fold(const Battle *battle, Pack *pack, const Fighter *target) {
    const Rules *rules = battle->fray.rules;
    const Beat now = battle->fray.now;
    Warship *leader = pack->ships;
    const ShipStats *stats = &warship_template(rules, leader)->fitted;
    if (vec_nearer(leader->position, target->position,
                   pack_doctrine(rules, pack)->hunt.fold_beyond) ||
        condition_capacitor(&leader->condition, stats, now) < rules->fold.energy)
        return;
    condition_drain(&leader->condition, stats, now, rules->fold.energy);
    fold_advance(&pack->fold, &rules->fold, now.step);
}

static void advance_fold(const Battle *battle, Pack *pack) {
    const int64_t now = battle->fray.now.step;
    if (fold_due(&pack->fold) > now) return;
    pack->ships->velocity = (Vec2){0, 0};
    if (fold_advance(&pack->fold, &battle->fray.rules->fold, now) == FOLD_EMERGING)
        pack->ships->position = pack->landing;
}

static void mind_fold(const Battle *battle, Pack *pack, const Fighter *target) {
    const Rules *rules = battle->fray.rules;
    const bool able = rules->fold.enabled && pack_doctrine(rules, pack)->hunt.fold_range > 0;
    if (fold_is_locked(&pack->fold)) {
        advance_fold(battle, pack);
    } else if (!able || !is_hunting(battle, pack, target)) {
        pack->fold = (Fold){0};
    } else if (pack->fold.phase == FOLD_NONE) {
        start_fold(battle, pack, target);
    } else if (fold_due(&pack->fold) <= battle->fray.now.step) {
        pack->landing = draw_landing(battle, pack, target);
        advance_fold(battle, pack);
    }
}

// ---- The pack

static Flyer flyer_of(const Battle *battle, Warship *ship) {
    const Rules *rules = battle->fray.rules;
    const ShipStats *stats = &warship_template(rules, ship)->fitted;
    const double speed = stats->speed * well_speed_share(rules, battle->cover.well, ship->position);
    return (Flyer){
        battle, ship, {ship->position, stats->thrust, speed, fray_seconds(&battle->fray)}};
}

static void fly_singly(Pack *pack, const Battle *battle) {
    const Fray *fray = &battle->fray;
    EACH_MEMBER (member, pack) {
        const Flyer flyer = flyer_of(battle, &pack->ships[member]);
        const Fighter *own = fray_find(fray, flyer.ship->guns.target);
        move(&flyer,
             own ? close_on(&flyer, own, fighting_range(fray->rules, flyer.ship)) : (Vec2){0, 0},
             own);
    }
}

static bool escorts_fight(const Rules *rules, const Pack *pack) {
    return pack_is_firing(pack) && pack_doctrine(rules, pack)->escorts_join;
}

static bool fly_together(Pack *pack, const Battle *battle, const Fighter *target) {
    const Fray *fray = &battle->fray;
    const uint32_t first = pack_first(pack);
    const Flyer head = flyer_of(battle, &pack->ships[first]);
    if (target && pack_is_hostile(pack))
        pack->facing = vec_unit(vec_sub(target->position, head.ship->position));
    Leader leader = {.position = head.ship->position, .nose = pack->facing};
    bool resting =
        move(&head, pack->fold.phase != FOLD_NONE ? (Vec2){0, 0} : lead_pack(&head, pack, target),
             target);
    leader.velocity = head.ship->velocity;
    uint32_t place = 0;
    EACH_MEMBER (member, pack) {
        if (member == first) continue;
        const Flyer flyer = flyer_of(battle, &pack->ships[member]);
        const Vec2 wanted = target && escorts_fight(fray->rules, pack)
                                ? close_on(&flyer, target, fighting_range(fray->rules, flyer.ship))
                                : keep_station(&flyer, &leader, place++);
        resting &= move(&flyer, wanted, target);
    }
    return resting;
}

void pack_fly(Pack *pack, const Battle *battle) {
    if (pack_is_idle(pack)) return;
    const Fray *fray = &battle->fray;
    const Fighter *target = pack->target ? fray_find(fray, pack->target) : NULL;
    mind_fold(battle, pack, target);
    if (pack->stance == ORR_STANCE_ATTACKING && pack_is_broken_up(fray->rules, pack))
        fly_singly(pack, battle);
    else
        pack->settled = fly_together(pack, battle, target) && pack->stance <= ORR_STANCE_WATCHING &&
                        pack->fold.phase == FOLD_NONE;
}
