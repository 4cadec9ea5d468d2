#include "combat/pack.h"

#include "base/random.h"
#include "flight/escort.h"

static uint32_t model_of(const Doctrine *doctrine, uint32_t member) {
    return member == 0 || doctrine->escort == NO_INDEX ? doctrine->leader : doctrine->escort;
}

void pack_form(Pack *pack, const Rules *rules, const Cover *cover, Vec2 post, uint32_t size) {
    const Doctrine *doctrine = pack_doctrine(rules, pack);
    Random random = random_stream(pack->key, PURPOSE('f', 'o', 'r', 'm'), 0);
    const uint32_t choices = (uint32_t)(doctrine->max_escorts - doctrine->min_escorts) + 1;
    const uint32_t drawn = 1 + (uint32_t)doctrine->min_escorts + random_below(&random, choices);
    pack->size = size ? size : drawn;
    pack->post = cover_clear(cover, rules, post);
    pack->facing = maths_direction(TAU * random_unit(&random));
    pack->stance = ORR_STANCE_LOITERING;
    const Leader leader = {.position = pack->post, .nose = pack->facing};
    for (uint32_t member = 0; member < pack->size; member++)
        pack->ships[member] = (Warship){
            .model = model_of(doctrine, member),
            .position =
                member ? cover_clear(cover, rules,
                                     escort_station(&leader, member - 1, rules->combat.spacing))
                       : pack->post,
            .nose = pack->facing};
}

void pack_lose(Pack *pack, uint32_t member) {
    pack->lost |= 1U << member;
    pack->settled = false;
    if (member == 0) pack->fold = (Fold){0};
}

static void walk_warship(Warship *ship, const Rules *rules, int64_t now, Codec *codec) {
    const ShipStats *stats = &warship_template(rules, ship)->fitted;
    vector_walk(&ship->position, FARTHEST, codec);
    vector_walk(&ship->velocity, 2 * stats->speed, codec);
    vector_walk(&ship->nose, 2, codec);
    condition_walk(&ship->condition, codec);
    guns_walk(&ship->guns, codec);
    codec_require(codec,
                  condition_is_sound(&ship->condition, stats, now) &&
                      !condition_is_fatal(&ship->condition, stats),
                  "a warship's condition is impossible");
}

static void walk_mind(Pack *pack, const Rules *rules, int64_t now, Codec *codec) {
    CODEC(codec, pack->stance);
    CODEC(codec, pack->deadline);
    CODEC(codec, pack->target);
    CODEC(codec, pack->assailant);
    codec_bool(codec, &pack->provoked);
    codec_bool(codec, &pack->settled);
    fold_walk(&pack->fold, codec);
    vector_walk(&pack->landing, FARTHEST, codec);
    codec_require(codec,
                  pack->stance >= ORR_STANCE_LOITERING && pack->stance <= ORR_STANCE_LEAVING &&
                      is_deadline(pack->deadline) && fold_is_sound(&pack->fold, &rules->fold, now),
                  "what a pack is doing is impossible");
}

void pack_walk(Pack *pack, const Rules *rules, int64_t now, Codec *codec) {
    CODEC(codec, pack->doctrine);
    CODEC(codec, pack->key);
    CODEC(codec, pack->expires);
    vector_walk(&pack->post, FARTHEST, codec);
    vector_walk(&pack->facing, 2, codec);
    walk_mind(pack, rules, now, codec);
    codec_count(codec, &pack->size, MAX_PACK, 0);
    CODEC(codec, pack->lost);
    if (!codec_require(codec,
                       pack->doctrine < rules->combat.doctrines.count &&
                           pack->lost < (1U << pack->size) - 1,
                       "a pack of warships is impossible"))
        return;
    for (uint32_t member = 0; codec_reading(codec) && member < pack->size; member++)
        pack->ships[member] = (Warship){.model = model_of(pack_doctrine(rules, pack), member)};
    EACH_MEMBER (member, pack) walk_warship(&pack->ships[member], rules, now, codec);
}
