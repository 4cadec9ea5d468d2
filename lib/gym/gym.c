#include "gym/gym.h"

#include "base/error.h"
#include "base/maths.h"
#include "base/thread.h"
#include "decisions/observation.h"

#include <inttypes.h>

// ---- Memory

static void lay_out(Gym *gym) {
    const size_t features = horizon_features(&gym->format);
    gym->environments = block_array(&gym->block, gym->count, sizeof *gym->environments);
    for (uint32_t i = 0; i < gym->count; i++) {
        float *horizon = block_array(&gym->block, features, sizeof *horizon);
        if (!gym->environments) continue;
        gym->environments[i].seed = i;
        gym->environments[i].episode.seat.format = &gym->format;
        gym->environments[i].episode.horizon.features = horizon;
    }
}

bool gym_furnish(Gym *gym) {
    lay_out(gym);
    if (!block_allocate_zeroed(&gym->block, &gym->allocator)) return false;
    lay_out(gym);
    return true;
}

void gym_free(Gym *gym) {
    const Allocator allocator = gym->allocator;
    for (uint32_t i = 0; gym->environments && i < gym->count; i++)
        orr_world_free(gym->environments[i].episode.seat.world);
    block_release(&gym->block, &allocator);
    orr_rules_free(gym->rules);
    orr_rules_free(gym->quick_rules);
    memory_release(&allocator, gym);
}

// ---- One environment

static void write_outcome(const Episode *episode, const orr_gym_buffers *buffers, size_t row) {
    if (buffers->rewards) buffers->rewards[row] = (double)episode->outcome.reward;
    if (buffers->terminated) buffers->terminated[row] = episode->outcome.terminated;
    if (buffers->truncated) buffers->truncated[row] = episode->outcome.truncated;
    if (buffers->refused) buffers->refused[row] = episode->outcome.refused;
}

static void write_state(const Episode *episode, const orr_gym_buffers *buffers, size_t row) {
    if (episode->seat.error.status) return;
    if (buffers->observations)
        observation_write(episode, buffers->observations + row * buffers->features);
    if (buffers->masks) mask_write(episode, buffers->masks + row * buffers->actions);
    if (buffers->credits) buffers->credits[row] = episode->seat.ship.credits;
    if (buffers->ticks) buffers->ticks[row] = orr_world_tick(episode->seat.world);
}

static void write_row(const Episode *episode, const orr_gym_buffers *buffers, size_t row) {
    write_outcome(episode, buffers, row);
    write_state(episode, buffers, row);
}

// ---- All of them

typedef struct Round {
    Gym *gym;
    void (*play)(const struct Round *round, Environment *environment, size_t row);
    const uint8_t *chosen;
    const uint64_t *seeds;
    const int64_t *actions;
    const orr_gym_buffers *buffers, *endings;
    atomic_size_t next;
} Round;

static bool takes_part(const Round *round, size_t row) {
    return !round->chosen || round->chosen[row];
}

static void play_part(void *context, uint32_t part) {
    Round *round = context;
    (void)part;
    for (size_t row = round->next++; row < round->gym->count; row = round->next++) {
        if (!takes_part(round, row)) continue;
        Environment *environment = &round->gym->environments[row];
        environment->episode.seat.error.status = ORR_OK;
        round->play(round, environment, row);
        environment->ready = !environment->episode.seat.error.status;
    }
}

static orr_status report(const Gym *gym, uint32_t index, orr_error *error) {
    const orr_error *failure = &gym->environments[index].episode.seat.error;
    if (!failure->status) return ORR_OK;
    return REFUSE(error, failure->status, "environment %" PRIu32 ": %s", index, failure->message);
}

static orr_status play_round(Round *round, orr_error *error) {
    const Gym *gym = round->gym;
    threads_run(play_part, round, MIN(gym->threads, gym->count));
    for (uint32_t i = 0; i < gym->count; i++)
        if (takes_part(round, i)) TRY(report(gym, i, error));
    return ORR_OK;
}

static void reset_one(const Round *round, Environment *environment, size_t row) {
    if (round->seeds) {
        environment->seed = round->seeds[row];
        environment->episodes = 0;
    }
    environment_begin(round->gym, environment);
    write_row(&environment->episode, round->buffers, row);
}

static void step_one(const Round *round, Environment *environment, size_t row) {
    Episode *episode = &environment->episode;
    if (episode_is_over(episode))
        environment_begin(round->gym, environment);
    else
        environment_decide(round->gym, environment, (uint32_t)round->actions[row]);
    write_outcome(episode, round->buffers, row);
    if (episode_is_over(episode) && round->gym->autoreset == ORR_AUTORESET_SAME_STEP) {
        write_row(episode, round->endings, row);
        environment_begin(round->gym, environment);
    }
    write_state(episode, round->buffers, row);
}

orr_status gym_reset(Gym *gym, const uint64_t *seeds, const uint8_t *chosen,
                     const orr_gym_buffers *buffers, orr_error *error) {
    return play_round(
        &(Round){gym, reset_one, .chosen = chosen, .seeds = seeds, .buffers = buffers}, error);
}

orr_status gym_step(Gym *gym, const int64_t *actions, const orr_gym_buffers *buffers,
                    const orr_gym_buffers *endings, orr_error *error) {
    return play_round(
        &(Round){gym, step_one, .actions = actions, .buffers = buffers, .endings = endings}, error);
}

orr_status gym_adopt(Gym *gym, uint32_t index, const orr_world *world,
                     const orr_gym_buffers *buffers, orr_error *error) {
    Environment *environment = &gym->environments[index];
    Seat *seat = &environment->episode.seat;
    seat->error.status = ORR_OK;
    environment_adopt(gym, environment, world);
    if (!seat->error.status) write_row(&environment->episode, buffers, index);
    environment->ready = !seat->error.status;
    return report(gym, index, error);
}
