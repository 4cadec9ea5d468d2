#include "raid/blows.h"

static void throw_back(const Sortie *sortie, Hulk *body, Vec2 way, double share, Duration stagger) {
    const Vec2 thrown = vec_scale(way, sortie->rules->hits.knockback);
    body->velocity = vec_along(body->velocity, vec_sub(thrown, body->velocity), share);
    const int64_t until = sortie_after(sortie, stagger.seconds);
    body->staggered_until = MAX(body->staggered_until, until);
}

void drone_hit(const Sortie *sortie, double damage, Vec2 way) {
    Raid *raid = sortie->raid;
    Drone *drone = &raid->drone;
    if (drone_is_invulnerable(sortie) || raid->outcome) return;
    condition_damage(&drone->body.condition, &raid->layers, sortie->now, damage);
    throw_back(sortie, &drone->body, way, 1, sortie->rules->hits.stagger);
    drone->invulnerable_until = sortie_after(sortie, sortie->rules->hits.invulnerable.seconds);
    raid->touched = true;
    sortie_tell_at(sortie, drone->body.position,
                   (orr_event){.kind = ORR_EVENT_DRONE_HIT, .value = damage});
    if (condition_is_fatal(&drone->body.condition, &raid->layers))
        raid->outcome = ORR_ENDED_DESTROYED;
}

double drone_mend(Raid *raid, double hull) {
    Condition *condition = &raid->drone.body.condition;
    const double mended = MIN(hull, condition->hull_damage);
    condition->hull_damage -= mended;
    return mended;
}

static void tell_of(const Sortie *sortie, const Foe *foe, orr_event event) {
    event.item = foe->kind + 1;
    event.amount = foe_index(sortie->raid, foe) + 1;
    sortie_tell_at(sortie, foe->body.position, event);
}

// The burst hands on its infection and its fire, so it can run through a whole room.
static void burst(const Sortie *sortie, const Foe *dead) {
    const double range = sortie->rules->modifiers.viral_range;
    EACH_FOE (foe, sortie->raid) {
        if (!vec_nearer(foe->body.position, dead->body.position, range)) continue;
        foe->infected = true;
        foe->burning_until = MAX(foe->burning_until, dead->burning_until);
        foe_hit(sortie, foe, sortie->raid->stats.viral, (Vec2){0, 0});
    }
}

void foe_harm(const Sortie *sortie, Foe *foe, double damage) {
    Raid *raid = sortie->raid;
    const Enemy *enemy = enemy_of(sortie, foe);
    condition_damage(&foe->body.condition, &enemy->stats, sortie->now, damage);
    if (!condition_is_fatal(&foe->body.condition, &enemy->stats)) return;
    foe->alive = false;
    raid->kills += raid->kills < UINT32_MAX;
    raid->credits = MIN(raid->credits + enemy->credits, MAX_EXACT);
    drone_mend(raid, raid->stats.leech);
    tell_of(sortie, foe, (orr_event){.kind = ORR_EVENT_ENEMY_DESTROYED, .total = enemy->credits});
    if (foe->infected) burst(sortie, foe);
}

void foe_hit(const Sortie *sortie, Foe *foe, double damage, Vec2 way) {
    const Enemy *enemy = enemy_of(sortie, foe);
    if (!vec_is_zero(way)) throw_back(sortie, &foe->body, way, enemy->knockback, enemy->stagger);
    tell_of(sortie, foe, (orr_event){.kind = ORR_EVENT_ENEMY_HIT, .value = damage});
    foe_harm(sortie, foe, damage);
}

void foe_shot(const Sortie *sortie, Foe *foe, double damage, Vec2 way) {
    const DroneStats *stats = &sortie->raid->stats;
    const ModifierRules *rules = &sortie->rules->modifiers;
    if (stats->heat > 0) {
        const int heat = sortie_before(sortie, foe->hot_until) ? foe->heat : 0;
        damage *= 1 + stats->heat * heat;
        foe->heat = (uint8_t)MIN(heat + 1, rules->max_heat);
        foe->hot_until = sortie_after(sortie, rules->heat_time.seconds);
    }
    if (stats->burn > 0) foe->burning_until = sortie_after(sortie, rules->burn_time.seconds);
    foe->infected |= stats->viral > 0;
    foe_hit(sortie, foe, damage, way);
}
