// The functions of gym.h. lib/decisions may use the public API alone, so the checks of their
// arguments are here.
#include "api/host.h"
#include "api/rows.h"
#include "base/sized.h"
#include "decisions/observation.h"
#include "gym/gym.h"

#include <inttypes.h>
#include <math.h>

enum { USUAL_DESTINATIONS = 16, USUAL_DECISIONS = 1000, USUAL_DAYS = 20, USUAL_WAIT = 15 };
enum { MOST_ENVIRONMENTS = 65536, MOST_DAYS = 1000000, MOST_WAIT = 1000000 };

_Static_assert((int)MOST_GOODS == (int)MAX_GOODS, "a format has room for every good");

#define GIVEN_OR(value, usual) ((value) != 0 ? (value) : (usual))

static orr_status check_most(const char *name, uint32_t value, uint32_t most, orr_error *error) {
    if (value <= most) return ORR_OK;
    return REFUSE(error, ORR_LIMIT_EXCEEDED, "%s must be at most %" PRIu32 ", not %" PRIu32, name,
                  most, value);
}

static orr_status check_time(const char *name, double value, int most, orr_error *error) {
    if (value >= 0 && value <= most) return ORR_OK;
    return REFUSE(error, ORR_INVALID_ARGUMENT, "%s must be from 0 to %d", name, most);
}

// A host's allocator is called on the host's thread alone.
static orr_status check_allocator(const Allocator *allocator, uint32_t threads, orr_error *error) {
    if (!allocator || !allocator->allocate || threads <= 1) return ORR_OK;
    return REFUSE(error, ORR_INVALID_ARGUMENT,
                  "environments allocate as they run, so an allocator allows one thread only");
}

static orr_status check_desc(const orr_gym_desc *desc, orr_error *error) {
    TRY(flags_check(desc->flags, 0, error));
    if (desc->reserved_pointer)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "`reserved_pointer` must be NULL");
    TRY(threads_check(desc->threads, error));
    TRY(check_most("count", desc->count, MOST_ENVIRONMENTS, error));
    TRY(check_most("destinations", desc->destinations, MOST_DESTINATIONS, error));
    TRY(check_time("days", desc->days, MOST_DAYS, error));
    TRY(check_time("wait_seconds", desc->wait_seconds, MOST_WAIT, error));
    if (desc->autoreset > ORR_AUTORESET_DISABLED)
        return REFUSE(error, ORR_INVALID_ARGUMENT, "%" PRIu32 " is no orr_autoreset",
                      desc->autoreset);
    TRY(check_allocator(desc->allocator, desc->threads, error));
    if (desc->rules && !desc->rules->economy.enabled)
        return REFUSE(error, ORR_MODULE_OFF, "a gym needs the economy, which the rules switch off");
    return ORR_OK;
}

static uint64_t whole_ticks(double ticks) {
    return (uint64_t)MAX(floor(ticks + 0.5), 1);
}

static Format format_of(const orr_gym_desc *desc, const Rules *rules) {
    const double day = (double)rules->clock.day.ticks, second = rules->clock.ticks_per_second;
    Format format = {.goods = rules->goods.count,
                     .destinations = GIVEN_OR(desc->destinations, USUAL_DESTINATIONS),
                     .max_decisions = GIVEN_OR(desc->max_decisions, USUAL_DECISIONS),
                     .tethered = rules->tethers.enabled,
                     .lot = GIVEN_OR(desc->lot, INT64_MAX),
                     .episode_ticks = whole_ticks(GIVEN_OR(desc->days, USUAL_DAYS) * day),
                     .wait_ticks = whole_ticks(GIVEN_OR(desc->wait_seconds, USUAL_WAIT) * second),
                     .ticks_per_day = day};
    for (uint32_t good = 0; good < format.goods; good++) {
        format.base_prices[good] = rules->goods.items[good].price;
        format.dearest_price = MAX(format.dearest_price, format.base_prices[good]);
    }
    return format;
}

static orr_status set_up(Gym *gym, const orr_gym_desc *desc, orr_error *error) {
    const orr_rules_desc trader = {
        .size = sizeof trader, .preset = "trader", .allocator = desc->allocator};
    if (desc->rules)
        gym->rules = (orr_rules *)rules_share(desc->rules);
    else
        TRY(orr_rules_create(&trader, &gym->rules, error));
    TRY(worlds_prepare(gym, error));
    if (desc->galaxy) TRY(seed_parse(&gym->galaxy, desc->galaxy, "galaxy", error));
    gym->count = MAX(desc->count, 1);
    gym->threads = MAX(desc->threads, 1);
    gym->autoreset = desc->autoreset;
    gym->format = format_of(desc, gym->rules);
    return gym_furnish(gym) ? ORR_OK : OUT_OF_MEMORY(error, "the environments");
}

orr_status orr_gym_create(const orr_gym_desc *desc, orr_gym **gym, orr_error *error) {
    orr_gym_desc given;
    Allocator allocator;
    REQUIRE(gym, error);
    *gym = NULL;
    TRY(SIZED_READ(orr_gym_desc, &given, desc, error));
    TRY(check_desc(&given, error));
    TRY(allocator_read(&allocator, given.allocator, error));
    Gym *made = memory_take_zeroed(&allocator, 1, sizeof *made);
    if (!made) return OUT_OF_MEMORY(error, "the gym");
    made->allocator = allocator;
    const orr_status status = set_up(made, &given, error);
    if (status == ORR_OK)
        *gym = made;
    else
        gym_free(made);
    return status;
}

void orr_gym_free(orr_gym *gym) {
    if (gym) gym_free(gym);
}

orr_status orr_gym_measure(const orr_gym *gym, orr_gym_shape *shape, orr_error *error) {
    REQUIRE(gym, error);
    REQUIRE(shape, error);
    TRY(sized_check(shape, "orr_gym_shape", error));
    const orr_gym_shape ours = {.count = gym->count,
                                .goods = gym->format.goods,
                                .destinations = gym->format.destinations,
                                .features = feature_count(&gym->format),
                                .actions = action_count(&gym->format),
                                .ship_features = SHIP_FEATURES,
                                .good_features = GOOD_FEATURES,
                                .port_features = PORT_FEATURES};
    sized_write(shape, &ours, sizeof ours);
    return ORR_OK;
}

static orr_status check_length(const char *name, uint32_t given, uint32_t ours, orr_error *error) {
    if (given == ours) return ORR_OK;
    return REFUSE(error, ORR_INVALID_ARGUMENT,
                  "the buffers' `%s` is %" PRIu32 ", but the gym's is %" PRIu32, name, given, ours);
}

static orr_status read_buffers(const Gym *gym, const orr_gym_buffers *buffers,
                               orr_gym_buffers *ours, orr_error *error) {
    REQUIRE(gym, error);
    TRY(SIZED_READ(orr_gym_buffers, ours, buffers, error));
    TRY(check_length("count", ours->count, gym->count, error));
    if (ours->observations)
        TRY(check_length("features", ours->features, feature_count(&gym->format), error));
    if (ours->masks) TRY(check_length("actions", ours->actions, action_count(&gym->format), error));
    return ORR_OK;
}

static orr_status check_index(const Gym *gym, uint32_t index, orr_error *error) {
    REQUIRE(gym, error);
    if (index < gym->count) return ORR_OK;
    return REFUSE(error, ORR_NOT_FOUND,
                  "there is no environment %" PRIu32 "; they are numbered from 0 to %" PRIu32,
                  index, gym->count - 1);
}

static orr_status check_ready(const Gym *gym, uint32_t index, orr_error *error) {
    TRY(check_index(gym, index, error));
    if (gym->environments[index].ready) return ORR_OK;
    return REFUSE(error, ORR_INVALID_ARGUMENT, "environment %" PRIu32 " must be reset first",
                  index);
}

static orr_status check_action(const Gym *gym, uint32_t index, int64_t action, orr_error *error) {
    TRY(check_ready(gym, index, error));
    if (gym->autoreset == ORR_AUTORESET_DISABLED &&
        episode_is_over(&gym->environments[index].episode))
        return REFUSE(error, ORR_INVALID_ARGUMENT,
                      "environment %" PRIu32 " must be reset, since its episode has ended", index);
    if (action >= 0 && action < action_count(&gym->format)) return ORR_OK;
    return REFUSE(error, ORR_INVALID_ARGUMENT,
                  "environment %" PRIu32 " has no action %" PRId64 "; they are from 0 to %" PRIu32,
                  index, action, action_count(&gym->format) - 1);
}

orr_status orr_gym_reset(orr_gym *gym, const uint64_t *seeds, const uint8_t *chosen,
                         const orr_gym_buffers *buffers, orr_error *error) {
    orr_gym_buffers ours;
    TRY(read_buffers(gym, buffers, &ours, error));
    return gym_reset(gym, seeds, chosen, &ours, error);
}

orr_status orr_gym_step(orr_gym *gym, const int64_t *actions, const orr_gym_buffers *buffers,
                        const orr_gym_buffers *endings, orr_error *error) {
    orr_gym_buffers ours, our_endings = {0};
    REQUIRE(actions, error);
    TRY(read_buffers(gym, buffers, &ours, error));
    if (endings) TRY(read_buffers(gym, endings, &our_endings, error));
    for (uint32_t i = 0; i < gym->count; i++) TRY(check_action(gym, i, actions[i], error));
    return gym_step(gym, actions, &ours, &our_endings, error);
}

orr_status orr_gym_adopt(orr_gym *gym, uint32_t index, const orr_world *world,
                         const orr_gym_buffers *buffers, orr_error *error) {
    orr_gym_buffers ours;
    REQUIRE(world, error);
    TRY(read_buffers(gym, buffers, &ours, error));
    TRY(check_index(gym, index, error));
    if (orr_rules_hash(world->rules) != orr_rules_hash(gym->rules))
        return REFUSE(error, ORR_INVALID_ARGUMENT, "the world has other rules than the gym");
    TRY(check_allocator(&world->galaxy->allocator, gym->threads, error));
    return gym_adopt(gym, index, world, &ours, error);
}

orr_status orr_gym_clone_world(orr_gym *gym, uint32_t index, orr_world **clone, orr_error *error) {
    REQUIRE(clone, error);
    *clone = NULL;
    TRY(check_ready(gym, index, error));
    TRY(environment_complete(gym, &gym->environments[index], error));
    return orr_world_clone(gym->environments[index].episode.seat.world, clone, error);
}

orr_status orr_gym_destinations(const orr_gym *gym, uint32_t index, orr_rows *rows,
                                orr_error *error) {
    RowSink sink;
    TRY(check_ready(gym, index, error));
    TRY(open_rows(rows, &sink, error));
    const Horizon *horizon = &gym->environments[index].episode.horizon;
    for (uint32_t i = 0; i < horizon->count; i++) {
        const Destination destination = horizon->destinations[i];
        const orr_gym_destination row = {destination.port, horizon->ways[destination.way].system};
        EMIT(&sink, row);
    }
    close_rows(rows, &sink);
    return ORR_OK;
}
