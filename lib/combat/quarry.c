#include "combat/quarry.h"

static const Warship *first_ship(const Pack *pack) {
    return &pack->ships[pack_first(pack)];
}

static double eyesight(const Rules *rules, const Warship *ship) {
    return warship_template(rules, ship)->fitted.scanner_range;
}

double pack_notice(const Rules *rules, const Pack *pack) {
    const double range = eyesight(rules, first_ship(pack));
    return MIN(pack_doctrine(rules, pack)->notice, range);
}

double cargo_worth(const Rules *rules, const Ship *ship) {
    double worth = 0;
    for (uint32_t good = 0; rules->economy.enabled && good < rules->goods.count; good++)
        worth += ship->cargo[good] * rules->goods.items[good].price;
    return worth;
}

static bool has_ally_near(const Battle *battle, const Fighter *ship, double range) {
    const Fighter *ships = battle->fray.fighters;
    for (const Fighter *other = ships; other < ships + battle->ships; other++)
        if (other != ship && vec_nearer(other->position, ship->position, range)) return true;
    return false;
}

bool quarry_is_fair(const Battle *battle, const Pack *pack, const Fighter *ship) {
    const Doctrine *doctrine = pack_doctrine(battle->fray.rules, pack);
    if (doctrine->picks == PICK_NOBODY || !vec_nearer(ship->position, pack->post, doctrine->leash))
        return false;
    return doctrine->picks != PICK_LONE || !has_ally_near(battle, ship, doctrine->hunt.ally_range);
}

static bool goes_by_cargo(const Rules *rules, const Pack *pack) {
    if (pack_doctrine(rules, pack)->picks != PICK_RICHEST) return false;
    EACH_MEMBER (member, pack)
        if (fitting_scan_tiers(rules, &warship_template(rules, &pack->ships[member])->fitting) &
            SCAN_CARGO)
            return true;
    return false;
}

bool quarry_is_of_interest(const Rules *rules, const Pack *pack, const Ship *ship) {
    return ship->state != ORR_SHIP_DOCKED &&
           (!goes_by_cargo(rules, pack) || cargo_worth(rules, ship) > 0);
}

const Fighter *quarry_pick(const Battle *battle, const Pack *pack) {
    const Rules *rules = battle->fray.rules;
    const bool watching = pack_doctrine(rules, pack)->picks == PICK_NOBODY;
    const bool greedy = goes_by_cargo(rules, pack);
    const double notice = pack_notice(rules, pack);
    const Vec2 eye = first_ship(pack)->position;
    const Fighter *ships = battle->fray.fighters, *best = NULL;
    double best_appeal = 0;
    for (const Fighter *ship = ships; ship < ships + battle->ships; ship++) {
        if (!vec_nearer(ship->position, eye, notice) || !fighter_is_exposed(ship)) continue;
        const double appeal =
            greedy ? cargo_worth(rules, ship->body) : notice - vec_distance(ship->position, eye);
        if (appeal <= best_appeal || (!watching && !quarry_is_fair(battle, pack, ship))) continue;
        best = ship;
        best_appeal = appeal;
    }
    return best;
}

const Fighter *quarry_nearest(const Battle *battle, const Warship *ship) {
    const Fighter *ships = battle->fray.fighters, *best = NULL;
    double range = eyesight(battle->fray.rules, ship);
    for (const Fighter *other = ships; other < ships + battle->ships; other++) {
        if (!vec_nearer(other->position, ship->position, range) || !fighter_is_exposed(other))
            continue;
        best = other;
        range = vec_distance(other->position, ship->position);
    }
    return best;
}

const Fighter *quarry_in_sight(const Battle *battle, const Warship *ship, orr_id id) {
    const Fighter *other = id ? fray_find(&battle->fray, id) : NULL;
    if (!fighter_is_exposed(other) || other >= battle->fray.fighters + battle->ships) return NULL;
    const double range = eyesight(battle->fray.rules, ship);
    return vec_nearer(other->position, ship->position, range) ? other : NULL;
}

static TagSet tags_now(const Rules *rules, const Ship *ship, int64_t now) {
    const uint32_t tag = rules->combat.aggressive_tag;
    const bool aggressive = tag != NO_INDEX && now < ship->arms.aggressive_until;
    return fitting_tags(rules, &ship->fitting) | (aggressive ? (TagSet)1 << tag : 0);
}

Response quarry_verdict(const Rules *rules, const Pack *pack, const Ship *ship, int64_t now) {
    const Doctrine *doctrine = pack_doctrine(rules, pack);
    const TagSet tags = tags_now(rules, ship, now);
    for (uint32_t i = 0; i < doctrine->verdicts.count; i++) {
        const Verdict *verdict = &doctrine->verdicts.items[i];
        if (!(tags_of(verdict->tags) & ~tags)) return (Response)verdict->response;
    }
    return RESPONSE_LEAVE;
}
