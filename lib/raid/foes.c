#include "raid/foes.h"

#include "base/id.h"
#include "base/random.h"
#include "raid/blows.h"
#include "raid/bolts.h"
#include "raid/motion.h"

#define POSTS_AT 0.83   // of a room's radius, which is outside its pillars
#define POSTS_SPAN 3.4  // radians
#define ORBIT_BAND 60.0 // how far from its distance an enemy heads straight for it

void foe_add(const Sortie *sortie, uint32_t kind, Vec2 position) {
    Melee *live = &sortie->raid->live;
    const Enemy *enemy = &sortie->rules->enemies.items[kind];
    const double wake = sortie->rules->floor.wake.seconds;
    const double offset = (live->foe_count * 3 % 8) / 8.0; // so that they don't all fire together
    live->foes[live->foe_count++] =
        (Foe){.body = {.position = position, .staggered_until = sortie_after(sortie, wake)},
              .kind = kind,
              .alive = true,
              .loaded_at = sortie_after(sortie, wake + offset * enemy->gun.reload.seconds)};
}

// Any kind that the threat which is left can pay for, or NO_INDEX.
static uint32_t draw_kind(const RaidRules *rules, double threat, Random *random) {
    uint32_t kinds[MAX_ENEMY_KINDS], count = 0;
    for (uint32_t kind = 0; kind < rules->enemies.count; kind++) {
        const double cost = rules->enemies.items[kind].threat;
        if (cost > 0 && cost <= threat) kinds[count++] = kind;
    }
    return count ? kinds[random_below(random, count)] : NO_INDEX;
}

static uint32_t draw_wave(const Sortie *sortie, uint32_t kinds[MAX_FOES]) {
    const RaidRules *rules = sortie->rules;
    const Room *room = raid_room(sortie->raid);
    kinds[0] = rules->boss;
    if (room->kind == ORR_ROOM_BOSS) return 1;
    Random random = random_stream(sortie->luck, PURPOSE('w', 'a', 'v', 'e'), sortie->raid->room);
    double threat = rules->floor.threat + rules->floor.threat_growth * (room->depth - 1);
    uint32_t count = 0;
    while (count < MAX_FOES && (kinds[count] = draw_kind(rules, threat, &random)) != NO_INDEX)
        threat -= rules->enemies.items[kinds[count++]].threat;
    return count;
}

void foes_muster(const Sortie *sortie) {
    uint32_t kinds[MAX_FOES];
    const uint32_t count = draw_wave(sortie, kinds);
    const Vec2 far = vec_scale(vec_unit(sortie->raid->drone.body.position),
                               -POSTS_AT * sortie->rules->floor.room_radius);
    for (uint32_t i = 0; i < count; i++)
        foe_add(sortie, kinds[i],
                vec_turn(far, maths_direction(POSTS_SPAN * ((i + 0.5) / count - 0.5))));
}

// It closes to the distance that it keeps and circles there, and makes way for the others.
static Vec2 wanted_velocity(const Sortie *sortie, const Foe *foe, Vec2 toward, double distance) {
    const Enemy *enemy = enemy_of(sortie, foe);
    if (enemy->speed == 0) return (Vec2){0, 0};
    const double hand = foe_index(sortie->raid, foe) % 2 ? 1 : -1;
    const double closing =
        enemy->keeps > 0 ? CLAMP((distance - enemy->keeps) / ORBIT_BAND, -1, 1) : 1;
    Vec2 way = vec_turn(toward, (Vec2){closing, hand * (1.1 - fabs(closing))});
    EACH_FOE (other, sortie->raid)
        if (other != foe && vec_nearer(foe->body.position, other->body.position,
                                       enemy->radius + enemy_of(sortie, other)->radius))
            way = vec_add(way, vec_unit(vec_sub(foe->body.position, other->body.position)));
    return vec_scale(vec_unit(way), enemy->speed);
}

static void steer(const Sortie *sortie, Foe *foe, Vec2 toward, double distance) {
    const Lunge *lunge = &enemy_of(sortie, foe)->lunge;
    const int64_t rested = foe->lunging_until + beat_steps(sortie->now, lunge->rest);
    if (distance < lunge->range && (!foe->lunging_until || !sortie_before(sortie, rested))) {
        foe->lunge = toward;
        foe->lunge_at = sortie_after(sortie, lunge->windup.seconds);
        foe->lunging_until = foe->lunge_at + beat_steps(sortie->now, lunge->time);
    }
    if (sortie_before(sortie, foe->lunge_at))
        hulk_steer(sortie, &foe->body, (Vec2){0, 0});
    else if (sortie_before(sortie, foe->lunging_until))
        foe->body.velocity = vec_scale(foe->lunge, lunge->speed);
    else
        hulk_steer(sortie, &foe->body, wanted_velocity(sortie, foe, toward, distance));
}

static void fire(const Sortie *sortie, Foe *foe, Vec2 toward) {
    const Enemy *enemy = enemy_of(sortie, foe);
    const EnemyGun *gun = &enemy->gun;
    if (gun->damage == 0 || sortie_before(sortie, MAX(foe->loaded_at, foe->lunging_until))) return;
    const bool enraged = foe->body.condition.hull_damage > enemy->hull / 2;
    foe->loaded_at = sortie_after(sortie, gun->reload.seconds * (enraged ? enemy->rage : 1));
    const double crossing = 2 * sortie->rules->floor.room_radius / gun->speed;
    for (int32_t i = 0; i < gun->shots; i++) {
        const Vec2 turn = maths_direction(gun->spread * (i - (gun->shots - 1) / 2.0));
        bolt_add(sortie->raid, (Bolt){.position = foe->body.position,
                                      .velocity = vec_scale(vec_turn(toward, turn), gun->speed),
                                      .damage = gun->damage,
                                      .expires = sortie_after(sortie, crossing),
                                      .hostile = true});
    }
}

static void act(const Sortie *sortie, Foe *foe) {
    const Enemy *enemy = enemy_of(sortie, foe);
    const Vec2 drone = sortie->raid->drone.body.position, gap = vec_sub(drone, foe->body.position);
    const Vec2 toward = vec_unit(gap);
    if (!sortie_before(sortie, foe->body.staggered_until)) {
        steer(sortie, foe, toward, vec_dot(gap, toward));
        fire(sortie, foe, toward);
    }
    hulk_move(sortie, &foe->body, enemy->radius);
    if (enemy->touch > 0 &&
        vec_nearer(drone, foe->body.position, enemy->radius + sortie->rules->drone.radius))
        drone_hit(sortie, enemy->touch, toward);
}

void foes_act(const Sortie *sortie) {
    EACH_FOE (foe, sortie->raid) {
        if (sortie->now.step <= foe->burning_until)
            foe_harm(sortie, foe, sortie->raid->stats.burn * sortie_seconds(sortie));
        if (foe->alive) act(sortie, foe);
    }
}

uint32_t foes_alive(const Raid *raid) {
    uint32_t count = 0;
    EACH_FOE (foe, raid) count++;
    return count;
}
