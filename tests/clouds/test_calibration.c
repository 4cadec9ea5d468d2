// Of the things that a player is told have a chance p, a share p is true. With --write the run is
// long enough for 10,000 samples in each tenth, and draws docs/images/reliability.svg.
#include "support/forecasts.h"
#include "support/generated.h"
#include "support/helm.h"

#include <string.h>

// About as long as a cloud lasts, in steps.
enum { PATIENCE = 12, SLOW_PATIENCE = 60 };
enum { STEPS_PER_WORLD = 600, QUICK_SAMPLES = 100, SLOW_WORLDS = 200, MOST_WORLDS = 10000 };

static const char *const titles[FORECAST_KINDS] = {[CLOUD_PARTS] = "Parts of clouds",
                                                   [PENDING_DELIVERIES] = "Pending deliveries",
                                                   [GATE_ARRIVALS] = "Arrivals at a watched gate",
                                                   [MOVED_ON_PARTS] = "“Moved on” alone",
                                                   [DEAF_PARTS] = "“Moved on”, without “not heard”",
                                                   [BLIND_PARTS] = "Without “not seen”"};

static bool full_run;
static Reliability scores[FORECAST_KINDS];

static const char *seed_of(uint32_t number) {
    static char seed[16];
    snprintf(seed, sizeof seed, "%u", number);
    return seed;
}

static orr_world *world_number(uint32_t number) {
    const char *seed = seed_of(number);
    switch (number % 4) {
    case 0: return make_world("trader", seed);
    case 1: return make_world("trader", seed, PERILOUS);
    case 2: return make_world("frontier", seed, ALL_OPEN);
    default: return make_world("trader", seed, "traders.jitter=0.05", "hazards.delayed=0.9");
    }
}

static uint32_t kinds_short_of(uint32_t samples) {
    uint32_t kinds = 0;
    for (uint32_t kind = 0; kind < (full_run ? FORECAST_KINDS : MOVED_ON_PARTS); kind++)
        kinds |= (uint32_t)(fewest_samples(&scores[kind]) < samples) << kind;
    return kinds;
}

static void report(const Reliability *score, const char *title) {
    printf("%s: %u trips, at least %u a tenth, worst gap %.2f points\n", title, all_samples(score),
           fewest_samples(score), worst_gap(score));
}

// Where ships outrun the news, not meeting one again is evidence, which clouds can't use.
static void report_slow_news(void) {
    static Reliability slow[FORECAST_KINDS];
    for (uint32_t number = 0; number < SLOW_WORLDS; number++) {
        orr_world *world = make_world("trader", seed_of(number), PERILOUS, "news.delay=120");
        score_forecasts(slow, 1U << CLOUD_PARTS | 1U << MOVED_ON_PARTS, world, STEPS_PER_WORLD,
                        SLOW_PATIENCE);
        orr_world_free(world);
    }
    report(&slow[CLOUD_PARTS], "Parts of clouds, with slow news");
    report(&slow[MOVED_ON_PARTS], "“Moved on” alone, with slow news");
}

static int gather(void **state) {
    (void)state;
    const uint32_t samples = full_run ? FULL_TENTH : QUICK_SAMPLES / (tests_are_light() ? 8U : 1U);
    for (uint32_t number = 0, kinds; (kinds = kinds_short_of(samples)); number++) {
        assert_true(number < MOST_WORLDS);
        orr_world *world = world_number(number);
        score_forecasts(scores, kinds, world, STEPS_PER_WORLD, PATIENCE);
        orr_world_free(world);
    }
    if (!full_run) return 0;
    for (uint32_t kind = 0; kind < FORECAST_KINDS; kind++) report(&scores[kind], titles[kind]);
    report_slow_news();
    FILE *out = open_source("docs/images/reliability.svg", "w");
    draw_reliability(out, scores, titles, FORECAST_KINDS);
    return fclose(out);
}

TEST(clouds_are_calibrated) {
    assert_true(is_calibrated(&scores[CLOUD_PARTS]));
}

TEST(pending_deliveries_are_calibrated) {
    assert_true(is_calibrated(&scores[PENDING_DELIVERIES]));
}

TEST(arrivals_at_a_watched_gate_are_calibrated) {
    assert_true(is_calibrated(&scores[GATE_ARRIVALS]));
}

TEST(the_check_fails_without_one_kind_of_evidence) {
    if (tests_are_light()) skip();
    if (!full_run) {
        orr_world *world = make_world("trader", "deaf", PERILOUS);
        score_forecasts(scores, 1U << MOVED_ON_PARTS | 1U << DEAF_PARTS, world, 2 * STEPS_PER_WORLD,
                        PATIENCE);
        orr_world_free(world);
    }
    assert_true(is_calibrated(&scores[MOVED_ON_PARTS]));
    assert_false(is_calibrated(&scores[DEAF_PARTS]));
}

int main(int count, char **arguments) {
    full_run = count > 1 && strcmp(arguments[1], "--write") == 0;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clouds_are_calibrated),
        cmocka_unit_test(pending_deliveries_are_calibrated),
        cmocka_unit_test(arrivals_at_a_watched_gate_are_calibrated),
        cmocka_unit_test(the_check_fails_without_one_kind_of_evidence),
    };
    return cmocka_run_group_tests(tests, gather, NULL);
}
