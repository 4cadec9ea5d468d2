#include "combat/shots.h"

#include "rules/rules.h"

// Returns whether the subsystem was working, and no longer is.
static bool strain(const Fray *fray, const Fighter *victim, Subsystem part, double damage) {
    const CombatRules *rules = &fray->rules->combat;
    Condition *condition = victim->condition;
    condition->strain[part] += damage;
    if (damage == 0 || condition->strain[part] < rules->disabling_share * victim->stats->hull)
        return false;
    const bool worked = condition_works(condition, part, fray->now.step);
    condition->strain[part] = 0;
    condition->disabled_until[part] = fray->now.step + beat_steps(fray->now, rules->disabled_for);
    return worked;
}

static void strike(const Fray *fray, const Shot *shot, Fighter *victim, Vec2 point) {
    Condition *condition = victim->condition;
    const double most = MAX(condition->hull_damage, victim->stats->hull * (1 - shot->restraint));
    const double unshielded = condition_damage(condition, victim->stats, fray->now, shot->damage);
    condition->hull_damage = MIN(condition->hull_damage, most);
    Hit hit = {shot->shooter, fray_find(fray, shot->shooter), victim, point, shot->damage, 0};
    if (shot->aim != ORR_AIM_HULL && strain(fray, victim, subsystem_at(shot->aim), unshielded))
        hit.disabled = shot->aim;
    fray->on_hit(fray->context, &hit);
}

bool shot_fly(const Fray *fray, Shot *shot) {
    if (shot->beam) return false;
    const double seconds = MIN(shot->life, fray_seconds(fray));
    const Impact impact = fray_sweep(fray, shot->side, shot->position, shot->way, seconds);
    shot->position = vec_along(shot->position, shot->way, seconds * MIN(impact.share, 1));
    shot->life -= seconds;
    if (impact.victim) strike(fray, shot, impact.victim, shot->position);
    return impact.share > 1 && shot->life > 0;
}

// Where a shot will meet a target that keeps its course, or where the target is if none can.
static Vec2 lead(Vec2 gap, Vec2 velocity, double speed) {
    const double spare = speed * speed - vec_dot(velocity, velocity);
    if (spare <= 1) return gap;
    const double away = vec_dot(gap, velocity);
    return vec_along(gap, velocity, (away + sqrt(away * away + spare * vec_dot(gap, gap))) / spare);
}

static Shot discharge(const Fray *fray, const Fighter *fighter, Fighter *target,
                      const Weapon *weapon) {
    Shot shot = {.side = fighter->side,
                 .shooter = fighter->id,
                 .position = fighter->position,
                 .way = vec_sub(target->position, fighter->position),
                 .damage = weapon->damage,
                 .restraint = fighter->restraint,
                 .aim = fighter->guns->aim,
                 .beam = weapon->kind == WEAPON_BEAM};
    if (shot.beam) {
        strike(fray, &shot, target, target->position);
    } else {
        shot.way =
            vec_scale(vec_unit(lead(shot.way, target->velocity, weapon->speed)), weapon->speed);
        shot.life = weapon->range / weapon->speed;
    }
    return shot;
}

uint32_t fighter_fire(const Fray *fray, const Fighter *fighter, Fighter *target,
                      Shot shots[MAX_SLOTS]) {
    const Beat now = fray->now;
    if (fighter->sheltered || !condition_works(fighter->condition, SUBSYSTEM_WEAPONS, now.step))
        return 0;
    const Vec2 gap = vec_sub(target->position, fighter->position);
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < fighter->fitting->count; slot++) {
        if (fighter->guns->loaded_at[slot] > now.step) continue;
        const Weapon *weapon = &fitted_module(fray->rules, fighter->fitting, slot)->weapon;
        if (weapon->kind == WEAPON_NONE || vec_dot(gap, gap) > weapon->range * weapon->range ||
            condition_capacitor(fighter->condition, fighter->stats, now) < weapon->energy)
            continue;
        if (!fighter_is_exposed(target) || fray_wall_share(fray, fighter->position, gap) <= 1)
            break;
        condition_drain(fighter->condition, fighter->stats, now, weapon->energy);
        fighter->guns->loaded_at[slot] = now.step + beat_steps(now, weapon->reload);
        target->assailant = fighter->id;
        shots[count++] = discharge(fray, fighter, target, weapon);
    }
    return count;
}

double fitting_firepower(const Rules *rules, const Fitting *fitting) {
    double firepower = 0;
    for (uint32_t slot = 0; slot < fitting->count; slot++) {
        const Weapon *weapon = &fitted_module(rules, fitting, slot)->weapon;
        if (weapon->kind != WEAPON_NONE) firepower += weapon->damage / weapon->reload.seconds;
    }
    return firepower;
}

void shot_walk(Shot *shot, Codec *codec) {
    CODEC(codec, shot->side);
    CODEC(codec, shot->shooter);
    vector_walk(&shot->position, FARTHEST, codec);
    vector_walk(&shot->way, FARTHEST, codec);
    codec_real(codec, &shot->life);
    codec_real(codec, &shot->damage);
    codec_real(codec, &shot->restraint);
    CODEC(codec, shot->aim);
    codec_bool(codec, &shot->beam);
    codec_require(codec,
                  shot->life >= 0 && shot->life <= 1e3 && shot->damage >= 0 &&
                      shot->damage <= 1e9 && shot->restraint >= 0 && shot->restraint <= 1 &&
                      shot->aim <= ORR_AIM_WEAPONS,
                  "a shot is impossible");
}
