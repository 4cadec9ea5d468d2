#include "raid/drone.h"

#include "raid/blows.h"
#include "raid/bolts.h"
#include "raid/motion.h"
#include "raid/wakes.h"

void drone_set_input(Raid *raid, Vec2 input) {
    raid->drone.input = vec_toward((Vec2){0, 0}, input, 1);
    raid->released |= vec_is_zero(input);
}

void drone_dash(const Sortie *sortie) {
    const DashRules *rules = &sortie->rules->dash;
    Drone *drone = &sortie->raid->drone;
    const Vec2 way = vec_is_zero(drone->input) ? drone->aim : vec_unit(drone->input);
    drone->body.velocity = vec_scale(way, rules->speed);
    drone->dashing_until = sortie_after(sortie, rules->time.seconds) + 1; // it starts with the next
    drone->invulnerable_until = MAX(drone->invulnerable_until, drone->dashing_until);
    drone->dash_ready_at = sortie_after(sortie, rules->cooldown.seconds);
    wake_leave(sortie);
    sortie_tell_at(sortie, drone->body.position, (orr_event){.kind = ORR_EVENT_DRONE_DASHED});
}

void drone_use_ability(const Sortie *sortie) {
    Raid *raid = sortie->raid;
    const Disc area = {raid->drone.body.position, sortie->rules->ability.range};
    raid->drone.ability_ready_at = sortie_after(sortie, sortie->rules->ability.cooldown.seconds);
    sortie_tell_at(sortie, area.centre,
                   (orr_event){.kind = ORR_EVENT_ABILITY_USED, .value = area.radius});
    bolts_clear(raid, area);
    EACH_FOE (foe, raid)
        if (disc_holds(disc_grown(area, enemy_of(sortie, foe)->radius), foe->body.position))
            foe_hit(sortie, foe, raid->stats.shockwave, disc_normal(area, foe->body.position));
}

void drone_repair(const Sortie *sortie) {
    sortie->raid->repair_kits--;
    sortie_tell(sortie,
                (orr_event){.kind = ORR_EVENT_DRONE_REPAIRED,
                            .value = drone_mend(sortie->raid, sortie->rules->drone.repair)});
}

static void fire(const Sortie *sortie) {
    const DroneRules *rules = &sortie->rules->drone;
    Drone *drone = &sortie->raid->drone;
    const DroneStats *stats = &sortie->raid->stats;
    if (!drone->firing || sortie_before(sortie, MAX(drone->loaded_at, drone->body.staggered_until)))
        return;
    drone->loaded_at = sortie_after(sortie, 1 / stats->fire_rate);
    bolt_add(sortie->raid, (Bolt){.position = drone->body.position,
                                  .velocity = vec_scale(drone->aim, rules->shot_speed),
                                  .damage = stats->damage,
                                  .expires = sortie_after(sortie, rules->shot_life.seconds),
                                  .bounces = (uint8_t)stats->bounce,
                                  .pierces = (uint8_t)stats->pierce,
                                  .forks = stats->fork > 0});
}

Vec2 drone_act(const Sortie *sortie) {
    Drone *drone = &sortie->raid->drone;
    if (!sortie_before(sortie, drone->dashing_until))
        hulk_steer(sortie, &drone->body, vec_scale(drone->input, sortie->raid->stats.speed));
    fire(sortie);
    const Vec2 velocity = drone->body.velocity;
    hulk_move(sortie, &drone->body, sortie->rules->drone.radius);
    return velocity;
}
