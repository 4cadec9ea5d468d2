#include "combat/tactics.h"

// A pack has closed once it is within this share of its standoff.
#define CLOSE_ENOUGH 1.1

typedef struct Mind {
    Pack *pack;
    const Battle *battle;
    const Rules *rules;
    const Doctrine *doctrine;
    const Warship *first;
    const Fighter *target;
    int64_t now;
} Mind;

static void adopt(Pack *pack, enum orr_stance stance, int64_t deadline) {
    pack->stance = (uint8_t)stance;
    pack->deadline = deadline;
}

void pack_provoke(Pack *pack, orr_id assailant) {
    if (pack->stance == ORR_STANCE_LEAVING) return;
    if (!pack->assailant || pack->assailant != pack->target) pack->assailant = assailant;
    pack->provoked = true;
    pack->settled = false;
}

void pack_leave(Pack *pack, const Rules *rules, int64_t now) {
    adopt(pack, ORR_STANCE_LEAVING, now + rules->combat.departure.ticks);
    pack->target = pack->assailant = 0;
    pack->facing = vec_scale(pack->facing, -1);
    pack->settled = false;
}

bool pack_demands_of(const Rules *rules, const Pack *pack, orr_id ship) {
    return pack_doctrine(rules, pack)->answer == ORR_ANSWER_DEMAND && pack_is_hostile(pack) &&
           pack->stance != ORR_STANCE_CLOSING && pack->target == ship;
}

int64_t pack_tribute(const Rules *rules, const Pack *pack, const Ship *ship, int32_t *cargo) {
    int64_t units = 0;
    for (uint32_t good = 0; good < MAX_GOODS; good++) {
        const int32_t share =
            (int32_t)ceil(ship->cargo[good] * pack_doctrine(rules, pack)->tribute);
        units += share;
        if (cargo) cargo[good] -= share;
    }
    return units;
}

static bool is_capturing(const Pack *pack) {
    return pack->stance == ORR_STANCE_DISABLING || pack->stance == ORR_STANCE_GRAPPLING;
}

double pack_restraint(const Rules *rules, const Pack *pack) {
    return is_capturing(pack) ? pack_doctrine(rules, pack)->capture.hull_left : 0;
}

// ---- Changing stance

static void aim_at(Mind *mind, const Fighter *target) {
    mind->target = target;
    mind->pack->target = target ? target->id : 0;
}

static Deed judge(Mind *mind) {
    const Response response =
        quarry_verdict(mind->rules, mind->pack, mind->target->body, mind->now);
    if (response == RESPONSE_LEAVE) {
        pack_leave(mind->pack, mind->rules, mind->now);
        return DEED_NONE;
    }
    adopt(mind->pack, response == RESPONSE_ATTACK ? ORR_STANCE_ATTACKING : ORR_STANCE_DISABLING, 0);
    return DEED_ASSAULT;
}

static bool is_any_ship_flown(const Battle *battle) {
    for (uint32_t i = 0; i < battle->ships; i++)
        if (!((const Ship *)battle->fray.fighters[i].body)->on_schedule) return true;
    return false;
}

// Among ships that all keep schedules, a pack goes as it came, so that no tick is spent on it.
static Deed look_around(Mind *mind) {
    Pack *pack = mind->pack;
    if (mind->now >= pack->expires) {
        if (!is_any_ship_flown(mind->battle)) return DEED_GONE;
        pack_leave(pack, mind->rules, mind->now);
        return DEED_NONE;
    }
    aim_at(mind, quarry_pick(mind->battle, pack));
    if (!mind->target)
        adopt(pack, ORR_STANCE_LOITERING, 0);
    else if (mind->doctrine->picks == PICK_NOBODY)
        adopt(pack, ORR_STANCE_WATCHING, 0);
    else if (mind->doctrine->patience.ticks)
        adopt(pack, ORR_STANCE_CLOSING, 0);
    else
        return judge(mind);
    return DEED_NONE;
}

static bool is_within(const Mind *mind, double distance) {
    return vec_nearer(mind->first->position, mind->target->position, distance);
}

static Deed close_in(const Mind *mind) {
    if (!is_within(mind, mind->doctrine->standoff * CLOSE_ENOUGH + mind->target->radius))
        return DEED_NONE;
    adopt(mind->pack, ORR_STANCE_HOLDING, mind->now + mind->doctrine->patience.ticks);
    return mind->doctrine->answer == ORR_ANSWER_DEMAND ? DEED_DEMAND : DEED_NONE;
}

static bool is_barely_intact(const Mind *mind) {
    const Fighter *prize = mind->target;
    return prize->condition->hull_damage >=
           prize->stats->hull * (1 - mind->doctrine->capture.hull_left);
}

static bool still_works(const Mind *mind, Subsystem part) {
    return condition_works(mind->target->condition, part, mind->now);
}

static Deed try_grapple(const Mind *mind) {
    if (!is_barely_intact(mind) || still_works(mind, SUBSYSTEM_ENGINES) ||
        !vec_is_zero(mind->target->velocity) || !is_within(mind, mind->doctrine->capture.reach))
        return DEED_NONE;
    adopt(mind->pack, ORR_STANCE_GRAPPLING, mind->now + mind->doctrine->capture.takes.ticks);
    return DEED_GRAPPLE;
}

// The grapple keeps the engines off until the next tick's hold on them.
static Deed hold_prize(const Mind *mind) {
    int64_t *until = &mind->target->condition->disabled_until[SUBSYSTEM_ENGINES];
    *until = MAX(*until, mind->now + 2);
    if (!is_within(mind, 2 * mind->doctrine->capture.reach))
        adopt(mind->pack, ORR_STANCE_DISABLING, 0);
    else if (mind->now >= mind->pack->deadline)
        return DEED_CAPTURE;
    return DEED_NONE;
}

// A pack that has yet to fire turns on its assailant. One that captures may think again.
static bool answers_fire(Mind *mind, const Fighter *assailant, bool provoked) {
    if (!assailant || mind->pack->stance == ORR_STANCE_ATTACKING) return false;
    if (is_capturing(mind->pack) &&
        (!provoked ||
         quarry_verdict(mind->rules, mind->pack, assailant->body, mind->now) != RESPONSE_ATTACK))
        return false;
    aim_at(mind, assailant);
    return true;
}

static void keep_track(Mind *mind) {
    Pack *pack = mind->pack;
    mind->target = quarry_in_sight(mind->battle, mind->first, pack->target);
    if (!pack_is_hostile(pack)) return;
    if (mind->target &&
        (pack->target == pack->assailant || quarry_is_fair(mind->battle, pack, mind->target)))
        return;
    aim_at(mind, NULL);
    adopt(pack, ORR_STANCE_LOITERING, 0);
}

static Deed think_as_one(Mind *mind, bool provoked) {
    Pack *pack = mind->pack;
    const Fighter *assailant = quarry_in_sight(mind->battle, mind->first, pack->assailant);
    if (!assailant) pack->assailant = 0;
    keep_track(mind);
    if (answers_fire(mind, assailant, provoked)) return judge(mind);
    switch (pack->stance) {
    case ORR_STANCE_CLOSING: return close_in(mind);
    case ORR_STANCE_HOLDING: return mind->now >= pack->deadline ? judge(mind) : DEED_NONE;
    case ORR_STANCE_ATTACKING: return DEED_NONE;
    case ORR_STANCE_DISABLING: return try_grapple(mind);
    case ORR_STANCE_GRAPPLING: return hold_prize(mind);
    default: return look_around(mind);
    }
}

// ---- Laying the guns

static bool prize_needs_fire(const Mind *mind, uint8_t *aim) {
    const bool armed = fitting_reach(mind->rules, mind->target->fitting) > 0;
    if (still_works(mind, SUBSYSTEM_ENGINES))
        *aim = ORR_AIM_ENGINES;
    else if (armed && still_works(mind, SUBSYSTEM_WEAPONS))
        *aim = ORR_AIM_WEAPONS;
    return *aim != ORR_AIM_HULL || !is_barely_intact(mind);
}

static void lay_guns(const Mind *mind) {
    Pack *pack = mind->pack;
    uint8_t aim = ORR_AIM_HULL;
    const bool firing = pack->stance == ORR_STANCE_ATTACKING ||
                        (is_capturing(pack) && prize_needs_fire(mind, &aim));
    EACH_MEMBER (member, pack) {
        Warship *ship = &pack->ships[member];
        const bool joins = ship == mind->first || mind->doctrine->escorts_join;
        ship->guns.target = !firing ? 0 : joins ? pack->target : pack->assailant;
        ship->guns.aim = aim;
    }
}

// Each keeps its own target while it can see it, and then takes the nearest.
static bool fight_singly(const Mind *mind) {
    Pack *pack = mind->pack;
    const bool just_broken = pack->target != 0;
    bool fighting = false;
    pack->target = pack->assailant = 0;
    EACH_MEMBER (member, pack) {
        Warship *ship = &pack->ships[member];
        const Fighter *own = quarry_in_sight(mind->battle, ship, ship->guns.target);
        if (!own || just_broken) own = quarry_nearest(mind->battle, ship);
        ship->guns.target = own ? own->id : 0;
        fighting |= own != NULL;
    }
    return fighting;
}

Deed pack_think(Pack *pack, const Battle *battle) {
    const Rules *rules = battle->fray.rules;
    Mind mind = {.pack = pack,
                 .battle = battle,
                 .rules = rules,
                 .doctrine = pack_doctrine(rules, pack),
                 .first = &pack->ships[pack_first(pack)],
                 .now = battle->fray.now.step};
    const bool provoked = pack->provoked;
    pack->provoked = false;
    Deed deed = DEED_NONE;
    if (pack->stance == ORR_STANCE_LEAVING)
        deed = mind.now >= pack->deadline ? DEED_GONE : DEED_NONE;
    else if (!pack_is_broken_up(rules, pack))
        deed = think_as_one(&mind, provoked);
    else if (pack->stance == ORR_STANCE_ATTACKING && fight_singly(&mind))
        return DEED_NONE;
    else
        pack_leave(pack, rules, mind.now);
    lay_guns(&mind);
    return deed;
}

uint32_t pack_answer(const Rules *rules, const Pack *pack, const Ship *ship) {
    const uint32_t answer = (uint32_t)pack_doctrine(rules, pack)->answer;
    if (answer == ORR_ANSWER_DEMAND && !pack_demands_of(rules, pack, ship->id))
        return ORR_ANSWER_SILENCE;
    return answer == ORR_ANSWER_OFFER && pack->stance > ORR_STANCE_WATCHING ? ORR_ANSWER_SILENCE
                                                                            : answer;
}
