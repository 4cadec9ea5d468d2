// The core without a world: swept shots against an oracle that only measures distances.
#include "combat/fights.h"
#include "combat/shots.h"

enum { CROWD = 300, WALLS = 3 };

typedef struct Crowd {
    FrayRoom room;
    Fray fray;
    Disc walls[WALLS];
    Condition conditions[CROWD];
} Crowd;

static const ShipStats stats = {.hull = 1e9, .capacitor = 1e9};

static Vec2 somewhere(Random *random, double within) {
    const double x = random_between(random, -within, within);
    return (Vec2){x, random_between(random, -within, within)};
}

static void gather(Crowd *crowd, Random *random, int32_t steps_per_second) {
    crowd->fray = (Fray){.now = {1, steps_per_second}, .walls = crowd->walls, .wall_count = WALLS};
    assert_true(fray_reserve(&crowd->room, &(Allocator){0}, CROWD));
    fray_open(&crowd->fray, &crowd->room, CROWD);
    for (uint32_t i = 0; i < WALLS; i++) crowd->walls[i] = (Disc){somewhere(random, 2000), 200};
    for (uint32_t i = 0; i < CROWD; i++) {
        Fighter fighter = {.id = i + 1, .side = i % 3, .stats = &stats, .sheltered = i % 17 == 0};
        fighter.condition = &crowd->conditions[i];
        fighter.position = somewhere(random, 2000);
        fighter.velocity = somewhere(random, 1500);
        fighter.radius = random_between(random, 2, 60);
        fray_add(&crowd->fray, &fighter);
    }
}

typedef struct Pass {
    Vec2 from, velocity;
    Vec2 centre, drift; // the body's, at the step's start
    double radius;
} Pass;

static double gap_at(const Pass *pass, double time) {
    return hypot(pass->from.x + pass->velocity.x * time - pass->centre.x - pass->drift.x * time,
                 pass->from.y + pass->velocity.y * time - pass->centre.y - pass->drift.y * time) -
           pass->radius;
}

// The gap is convex in time: a ternary search finds its least, and bisection its first zero.
static double first_touch(const Pass *pass, double seconds) {
    const double closing =
        hypot(pass->velocity.x - pass->drift.x, pass->velocity.y - pass->drift.y);
    if (gap_at(pass, 0) > closing * seconds) return INFINITY;
    double low = 0, high = seconds;
    for (int i = 0; i < 60; i++) {
        const double early = low + (high - low) / 3, late = high - (high - low) / 3;
        if (gap_at(pass, early) < gap_at(pass, late))
            high = late;
        else
            low = early;
    }
    if (gap_at(pass, high) > 0) return INFINITY;
    low = 0;
    for (int i = 0; i < 50; i++)
        *(gap_at(pass, (low + high) / 2) > 0 ? &low : &high) = (low + high) / 2;
    return high;
}

static double touch_of(const Fighter *body, const Fray *fray, Pass pass, double seconds) {
    pass.drift = body->velocity;
    pass.radius = body->radius;
    pass.centre = (Vec2){body->position.x - body->velocity.x / fray->now.steps_per_second,
                         body->position.y - body->velocity.y / fray->now.steps_per_second};
    return body->side == 0 || body->sheltered ? INFINITY : first_touch(&pass, seconds);
}

static bool check_shot(const Fray *fray, Random *random) {
    Pass pass = {.from = somewhere(random, 2200)};
    pass.velocity = somewhere(random, random_chance(random, 0.05) ? 1e6 : 4000);
    const double seconds = random_between(random, 0.3, 1) / fray->now.steps_per_second;
    double first = INFINITY;
    for (uint32_t i = 0; i < WALLS; i++) {
        const Pass wall = {pass.from, pass.velocity, fray->walls[i].centre, {0, 0}, 200};
        first = fmin(first, first_touch(&wall, seconds));
    }
    for (uint32_t i = 0; i < CROWD; i++)
        first = fmin(first, touch_of(&fray->fighters[i], fray, pass, seconds));
    const Impact impact = fray_sweep(fray, 0, pass.from, pass.velocity, seconds);
    assert_int_equal(impact.share <= 1, first <= seconds);
    if (impact.share <= 1) assert_near(impact.share * seconds, first, 1e-9);
    if (impact.victim) assert_near(touch_of(impact.victim, fray, pass, seconds), first, 1e-9);
    return impact.victim;
}

TEST(a_sweep_meets_what_the_oracle_meets_first) {
    static Crowd crowd;
    uint32_t hits = 0;
    for (uint32_t seed = 0; seed < combat_seeds(8); seed++) {
        Random random = {seed};
        gather(&crowd, &random, seed % 2 ? 60 : 10);
        for (int shot = 0; shot < 300; shot++) hits += check_shot(&crowd.fray, &random);
        for (uint32_t i = 0; i < CROWD; i++)
            assert_ptr_equal(fray_find(&crowd.fray, i + 1), &crowd.fray.fighters[i]);
        assert_null(fray_find(&crowd.fray, CROWD + 1));
    }
    assert_true(hits > 20 * combat_seeds(8));
    fray_free(&crowd.room, &(Allocator){0});
}

static void count_hit(void *hits, const Hit *hit) {
    *(int *)hits += hit->shooter == 1;
}

// An autocannon fires for 3 s at a ship that crosses its line. Gives the hits.
static int strafe(int32_t steps_per_second) {
    orr_rules *rules = make_rules("frontier", ARMED(CANNON));
    FrayRoom room = {0};
    assert_true(fray_reserve(&room, &(Allocator){0}, 2));
    Condition conditions[2] = {0};
    Guns guns = {.target = 2};
    Shot shots[32];
    bool spent[32] = {0};
    uint32_t fired = 0;
    int hits = 0;
    for (int64_t now = 0; now < 4LL * steps_per_second; now++) {
        Fray fray = {rules, {now, steps_per_second}, .on_hit = count_hit, .context = &hits};
        fray_open(&fray, &room, 2);
        fray_add(&fray, &(Fighter){.id = 1,
                                   .stats = &stats,
                                   .condition = conditions,
                                   .fitting = &rules->flagship.fitting,
                                   .guns = &guns});
        fray_add(&fray, &(Fighter){{600, -600 + 400.0 * (double)now / steps_per_second},
                                   {0, 400},
                                   1,
                                   .side = 1,
                                   .id = 2,
                                   .stats = &stats,
                                   .condition = conditions + 1});
        for (uint32_t i = 0; i < fired; i++) spent[i] = spent[i] || !shot_fly(&fray, &shots[i]);
        if (now < 3LL * steps_per_second)
            fired += fighter_fire(&fray, fray.fighters, fray.fighters + 1, shots + fired);
    }
    assert_near(conditions[1].hull_damage, 4 * hits, 0);
    fray_free(&room, &(Allocator){0});
    orr_rules_free(rules);
    return hits;
}

TEST(led_shots_hit_a_steady_target_whatever_the_step) {
    assert_int_equal(strafe(10), 6);
    assert_int_equal(strafe(60), 6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sweep_meets_what_the_oracle_meets_first),
        cmocka_unit_test(led_shots_hit_a_steady_target_whatever_the_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
