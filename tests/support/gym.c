#include "support/gym.h"

#include <string.h>

static orr_gym_buffers make_buffers(const orr_gym_shape *shape) {
    const size_t count = shape->count;
    return (orr_gym_buffers){.size = sizeof(orr_gym_buffers),
                             .count = shape->count,
                             .features = shape->features,
                             .actions = shape->actions,
                             .observations = calloc(count * shape->features, sizeof(float)),
                             .masks = calloc(count, shape->actions),
                             .rewards = calloc(count, sizeof(double)),
                             .terminated = calloc(count, 1),
                             .truncated = calloc(count, 1),
                             .refused = calloc(count, 1),
                             .credits = calloc(count, sizeof(int64_t)),
                             .ticks = calloc(count, sizeof(uint64_t))};
}

static void free_buffers(const orr_gym_buffers *buffers) {
    free(buffers->observations);
    free(buffers->masks);
    free(buffers->rewards);
    free(buffers->terminated);
    free(buffers->truncated);
    free(buffers->refused);
    free(buffers->credits);
    free(buffers->ticks);
}

Arcade arcade_open(const orr_gym_desc *desc) {
    Arcade arcade = {.shape.size = sizeof arcade.shape, .dice = {1}};
    assert_ok(orr_gym_create(desc, &arcade.gym, &last_error));
    assert_ok(orr_gym_measure(arcade.gym, &arcade.shape, &last_error));
    arcade.now = make_buffers(&arcade.shape);
    arcade.endings = make_buffers(&arcade.shape);
    arcade.actions = calloc(arcade.shape.count, sizeof *arcade.actions);
    assert_ok(orr_gym_reset(arcade.gym, NULL, NULL, &arcade.now, &last_error));
    return arcade;
}

void arcade_close(Arcade *arcade) {
    orr_gym_free(arcade->gym);
    free_buffers(&arcade->now);
    free_buffers(&arcade->endings);
    free(arcade->actions);
}

void arcade_draw(Arcade *arcade) {
    for (size_t i = 0; i < arcade->shape.count; i++) {
        const uint8_t *mask = arcade->now.masks + i * arcade->shape.actions;
        do arcade->actions[i] = random_below(&arcade->dice, arcade->shape.actions);
        while (!mask[arcade->actions[i]]);
    }
}

void arcade_step(Arcade *arcade) {
    assert_ok(
        orr_gym_step(arcade->gym, arcade->actions, &arcade->now, &arcade->endings, &last_error));
}

void arcade_take(Arcade *arcade, int64_t action) {
    for (size_t i = 0; i < arcade->shape.count; i++) arcade->actions[i] = action;
    arcade_step(arcade);
}

orr_world *arcade_world(const Arcade *arcade, uint32_t index) {
    orr_world *world;
    assert_ok(orr_gym_clone_world(arcade->gym, index, &world, &last_error));
    return world;
}

uint64_t arcade_hash(const Arcade *arcade, uint32_t index) {
    orr_world *world = arcade_world(arcade, index);
    const uint64_t hash = orr_world_state_hash(world);
    orr_world_free(world);
    return hash;
}

bool same_state(const orr_gym_buffers *a, size_t a_row, const orr_gym_buffers *b, size_t b_row) {
    for (size_t i = 0; i < a->features; i++)
        if (a->observations[a_row * a->features + i] != b->observations[b_row * a->features + i])
            return false;
    return memcmp(a->masks + a_row * a->actions, b->masks + b_row * a->actions, a->actions) == 0 &&
           a->credits[a_row] == b->credits[b_row] && a->ticks[a_row] == b->ticks[b_row];
}

bool same_outcome(const orr_gym_buffers *a, size_t a_row, const orr_gym_buffers *b, size_t b_row) {
    return a->rewards[a_row] == b->rewards[b_row] && a->terminated[a_row] == b->terminated[b_row] &&
           a->truncated[a_row] == b->truncated[b_row] && a->refused[a_row] == b->refused[b_row];
}
