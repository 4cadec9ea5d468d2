#include "raid/walk.h"

#include "flight/arms.h"
#include "raid/foes.h"
#include "raid/motion.h"
#include "raid/upgrades.h"

// No rule allows a greater speed or distance, a longer wait in seconds, or more damage.
#define MOST_SPEED 1e4
#define LONGEST_WAIT 1e4
#define MOST_DAMAGE 1e10
// What rounding may put a unit vector out by.
#define SLACK 1e-6

static void walk_deadline(const Sortie *sortie, int64_t *step, Codec *codec) {
    codec_number(codec, step, sizeof *step);
    codec_require(codec, *step >= 0 && *step <= sortie_after(sortie, LONGEST_WAIT),
                  "a time in a raid is impossible");
}

static void walk_hulk(const Sortie *sortie, Hulk *body, const ShipStats *layers, double radius,
                      Codec *codec) {
    vector_walk(&body->position, MOST_SPEED, codec);
    vector_walk(&body->velocity, MOST_SPEED, codec);
    condition_walk(&body->condition, codec);
    walk_deadline(sortie, &body->staggered_until, codec);
    if (!codec_reading(codec)) return;
    codec_require(codec,
                  room_allows(sortie, body->position, radius) &&
                      condition_is_sound(&body->condition, layers, sortie->now.step) &&
                      !condition_is_fatal(&body->condition, layers),
                  "a drone or its enemy is in a wall, or has an impossible hull");
}

static void walk_drone(const Sortie *sortie, Codec *codec) {
    Drone *drone = &sortie->raid->drone;
    walk_hulk(sortie, &drone->body, &sortie->raid->layers, sortie->rules->drone.radius, codec);
    vector_walk(&drone->input, 1 + SLACK, codec);
    vector_walk(&drone->aim, 1 + SLACK, codec);
    codec_bool(codec, &drone->firing);
    int64_t *const deadlines[] = {&drone->loaded_at, &drone->dashing_until,
                                  &drone->invulnerable_until, &drone->dash_ready_at,
                                  &drone->ability_ready_at};
    for (size_t i = 0; i < COUNT_OF(deadlines); i++) walk_deadline(sortie, deadlines[i], codec);
    codec_require(
        codec, vec_length(drone->input) <= 1 + SLACK && fabs(vec_length(drone->aim) - 1) <= SLACK,
        "a drone's controls are impossible");
}

static void walk_foe(const Sortie *sortie, Foe *foe, Codec *codec) {
    codec_bool(codec, &foe->alive);
    if (!foe->alive) return;
    CODEC(codec, foe->kind);
    if (!codec_require(codec, foe->kind < sortie->rules->enemies.count, "an enemy is of no kind"))
        return;
    const Enemy *enemy = enemy_of(sortie, foe);
    walk_hulk(sortie, &foe->body, &enemy->stats, enemy->radius, codec);
    codec_bool(codec, &foe->infected);
    CODEC(codec, foe->heat);
    int64_t *const deadlines[] = {&foe->hot_until, &foe->burning_until, &foe->loaded_at,
                                  &foe->lunge_at, &foe->lunging_until};
    for (size_t i = 0; i < COUNT_OF(deadlines); i++) walk_deadline(sortie, deadlines[i], codec);
    vector_walk(&foe->lunge, 1 + SLACK, codec);
    codec_require(codec, foe->heat <= sortie->rules->modifiers.max_heat, "an enemy is too hot");
}

static bool is_in_room(const Sortie *sortie, Vec2 place) {
    return vec_nearer(place, (Vec2){0, 0}, sortie->rules->floor.room_radius + 1);
}

static void walk_bolt(const Sortie *sortie, Bolt *bolt, Codec *codec) {
    vector_walk(&bolt->position, MOST_SPEED, codec);
    vector_walk(&bolt->velocity, MOST_SPEED, codec);
    codec_real(codec, &bolt->damage);
    walk_deadline(sortie, &bolt->expires, codec);
    CODEC(codec, bolt->struck);
    CODEC(codec, bolt->bounces);
    CODEC(codec, bolt->pierces);
    codec_bool(codec, &bolt->forks);
    codec_bool(codec, &bolt->hostile);
    const double speed = vec_length(bolt->velocity);
    codec_require(codec,
                  is_in_room(sortie, bolt->position) && speed > 0.5 && speed < MOST_SPEED / 1.5 &&
                      bolt->damage >= 0 && bolt->damage <= MOST_DAMAGE,
                  "a shot in a raid is impossible");
}

static void walk_wake(const Sortie *sortie, Wake *wake, Codec *codec) {
    vector_walk(&wake->position, MOST_SPEED, codec);
    CODEC(codec, wake->born);
    codec_bool(codec, &wake->amplified);
    codec_require(codec,
                  is_in_room(sortie, wake->position) && wake->born >= 0 &&
                      wake->born <= sortie->now.step,
                  "a field is impossible");
}

static void walk_melee(const Sortie *sortie, Codec *codec) {
    Melee *live = &sortie->raid->live;
    codec_count(codec, &live->foe_count, MAX_FOES, 1);
    for (uint32_t i = 0; i < live->foe_count; i++) walk_foe(sortie, &live->foes[i], codec);
    codec_count(codec, &live->bolt_count, MAX_BOLTS, 1);
    for (uint32_t i = 0; i < live->bolt_count; i++) walk_bolt(sortie, &live->bolts[i], codec);
    codec_count(codec, &live->wake_count, MAX_WAKES, 1);
    for (uint32_t i = 0; i < live->wake_count; i++) walk_wake(sortie, &live->wakes[i], codec);
    codec_require(codec, !live->foe_count || foes_alive(sortie->raid), "a fight has no enemy");
}

static void walk_rooms(Raid *raid, const RaidRules *rules, Codec *codec) {
    CODEC(codec, raid->room);
    CODEC(codec, raid->spent_side);
    codec_bool(codec, &raid->released);
    CODEC(codec, raid->visited);
    CODEC(codec, raid->spent);
    const bool sound = raid->room < raid->plan.count && raid->spent_side <= NO_SIDE &&
                       (uint64_t)raid->visited >> raid->plan.count == 0 && raid->visited & 1 &&
                       room_is_in(raid->visited, raid->room) && !(raid->spent & ~raid->visited);
    if (codec_require(codec, sound, "a raid's rooms are impossible") && codec_reading(codec))
        raid->pillar_count = floor_pillars(&raid->plan, &rules->floor, raid->room, raid->pillars);
}

static void walk_inventory(Raid *raid, const RaidRules *rules, Codec *codec) {
    CODEC(codec, raid->credits);
    CODEC(codec, raid->repair_kits);
    CODEC(codec, raid->kills);
    codec_bool(codec, &raid->touched);
    codec_bytes(codec, raid->upgrades, rules->upgrades.count);
    codec_count(codec, &raid->card_count, (uint32_t)rules->floor.cards, 1);
    codec_bytes(codec, raid->cards, raid->card_count);
    if (!codec_reading(codec)) return;
    bool sound = raid->credits >= 0 && raid->credits <= MAX_EXACT &&
                 raid->repair_kits <= (uint32_t)(rules->drone.repair_kits + rules->floor.caches);
    for (uint32_t i = 0; i < rules->upgrades.count; i++)
        sound &= raid->upgrades[i] <= rules->upgrades.items[i].most;
    for (uint32_t i = 0; i < raid->card_count; i++) sound &= raid->cards[i] < rules->upgrades.count;
    if (codec_require(codec, sound, "what a drone carries or is offered is impossible"))
        upgrades_fit(raid, rules);
}

void raid_walk(const Sortie *sortie, Codec *codec) {
    walk_rooms(sortie->raid, sortie->rules, codec);
    walk_inventory(sortie->raid, sortie->rules, codec);
    walk_drone(sortie, codec);
    walk_melee(sortie, codec);
}

void raid_record_walk(RaidRecord *record, int64_t now, Codec *codec) {
    CODEC(codec, record->outcome);
    CODEC(codec, record->achievements);
    CODEC(codec, record->rooms);
    CODEC(codec, record->fragments);
    CODEC(codec, record->keys);
    CODEC(codec, record->kills);
    CODEC(codec, record->ticks);
    CODEC(codec, record->credits);
    codec_require(codec,
                  record->outcome >= ORR_ENDED_EXTRACTED &&
                      record->outcome <= ORR_ENDED_ABANDONED &&
                      record->achievements <= ALL_ACHIEVEMENTS && record->rooms < MAX_ROOMS &&
                      record->fragments <= record->rooms && record->keys <= record->fragments &&
                      record->ticks >= 0 && record->ticks <= now && record->credits >= 0 &&
                      record->credits <= MAX_EXACT,
                  "the record of a raid is impossible");
}
