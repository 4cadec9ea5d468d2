#include "gym/worlds.h"

#include "base/error.h"
#include "world/state/world.h"

#include <inttypes.h>
#include <stdio.h>

static const Allocator *allocator_of(const Gym *gym) {
    return gym->allocator.allocate ? &gym->allocator : NULL;
}

orr_status worlds_prepare(Gym *gym, orr_error *error) {
    // A schedule can resample the world, and what comes of that does depend on the clouds.
    if (!gym->rules->clouds.enabled || gym->rules->schedule.count) {
        gym->quick_rules = (orr_rules *)rules_share(gym->rules);
        return ORR_OK;
    }
    static const char setting[] = "clouds.enabled=false";
    const orr_overlay overlay = {
        .kind = ORR_OVERLAY_SETTING, .text = setting, .length = sizeof setting - 1};
    const orr_rules_desc desc = {.size = sizeof desc,
                                 .base = gym->rules,
                                 .overlays = &overlay,
                                 .overlay_count = 1,
                                 .overlay_stride = sizeof overlay,
                                 .allocator = allocator_of(gym)};
    return orr_rules_create(&desc, &gym->quick_rules, error);
}

static orr_status make_world(const Gym *gym, const orr_rules *rules, Seat *seat, const char *seed) {
    const orr_world_desc desc = {.size = sizeof desc,
                                 .seed = gym->galaxy.length ? gym->galaxy.text : seed,
                                 .history_seed = seed,
                                 .rules = rules,
                                 .allocator = allocator_of(gym)};
    orr_world_free(seat->world);
    return orr_world_create(&desc, &seat->world, &seat->error);
}

static bool lacks_clouds(const Gym *gym, const Environment *environment) {
    return environment->episode.seat.world->rules->clouds.enabled != gym->rules->clouds.enabled;
}

void environment_begin(const Gym *gym, Environment *environment) {
    Seat *seat = &environment->episode.seat;
    char *seed = environment->episode_seed;
    const int length = snprintf(seed, EPISODE_SEED_SIZE, "%" PRIu64, environment->seed);
    if (environment->episodes)
        (void)snprintf(seed + length, EPISODE_SEED_SIZE - (size_t)length, "/%" PRIu64,
                       environment->episodes);
    environment->episodes++;
    const bool reusable = gym->galaxy.length && seat->world && !environment->adopted &&
                          seat->world->rules == gym->quick_rules;
    environment->adopted = false;
    const orr_status status = reusable ? orr_world_reset(seat->world, seed, &seat->error)
                                       : make_world(gym, gym->quick_rules, seat, seed);
    if (status == ORR_OK) episode_begin_docked(&environment->episode);
}

void environment_decide(const Gym *gym, Environment *environment, uint32_t action) {
    Episode *episode = &environment->episode;
    if (episode->decisions < MOST_REPLAYED)
        environment->taken[episode->decisions] = (uint16_t)action;
    else if (environment_complete(gym, environment, &episode->seat.error) != ORR_OK)
        return;
    const Economy *economy = episode->seat.world->economy;
    if (economy && !is_trade_action(&gym->format, action)) economy_warm(economy);
    episode_decide(episode, action);
}

// A copy keeps its target's allocator and hook, where a clone would bring the host's along.
void environment_adopt(const Gym *gym, Environment *environment, const orr_world *world) {
    Seat *seat = &environment->episode.seat;
    environment->adopted = true;
    if (seat->world || make_world(gym, gym->rules, seat, "blank") == ORR_OK)
        orr_world_copy(seat->world, world, &seat->error);
    if (!seat->error.status) episode_begin(&environment->episode);
}

static void replay(const Gym *gym, const Environment *environment, Episode *again) {
    if (make_world(gym, gym->rules, &again->seat, environment->episode_seed) != ORR_OK) return;
    episode_begin_docked(again);
    for (uint32_t i = 0; i < environment->episode.decisions && !again->seat.error.status; i++)
        episode_decide(again, environment->taken[i]);
}

orr_status environment_complete(const Gym *gym, Environment *environment, orr_error *error) {
    if (!lacks_clouds(gym, environment)) return ORR_OK;
    const size_t features = horizon_features(&gym->format);
    Episode again = {.seat.format = &gym->format,
                     .horizon.features = memory_take(&gym->allocator, features, sizeof(float))};
    if (!again.horizon.features) return OUT_OF_MEMORY(error, "an episode");
    replay(gym, environment, &again);
    memory_release(&gym->allocator, again.horizon.features);
    if (again.seat.error.status) {
        orr_world_free(again.seat.world);
        return REFUSE(error, again.seat.error.status, "%s", again.seat.error.message);
    }
    orr_world_free(environment->episode.seat.world);
    environment->episode.seat.world = again.seat.world;
    return ORR_OK;
}
