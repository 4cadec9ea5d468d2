// A caller built against other headers has shorter or longer structs. Each is tried at every size,
// against the same call with a whole struct whose missing part is zero.
#include "base/maths.h"
#include "support/bustle.h"
#include "support/generated.h"
#include "world/dispatch/registry.h"

#include <orrery/study.h>

#include <stdio.h>
#include <string.h>

enum { POISON = 0xA5, EXTRA = 16, SLAB_SIZE = 1024, MOST_ROWS = 3, MOST_WORLDS = 16 };

static orr_world *scene; // small, and never changed
static orr_rules *scene_rules;
static orr_gym *gym;
static char journal[1 << 17];
static uint64_t journal_length;

// ---- Structs that start with their size

// What a call did, besides writing to its struct.
typedef struct Effect {
    orr_status status;
    uint64_t digest;
} Effect;

// Frees the world.
static Effect effect_on(orr_world *world, orr_status status) {
    const Effect effect = {status, orr_world_state_hash(world)};
    orr_world_free(world);
    return effect;
}

static Effect create_rules(void *desc) {
    orr_rules *rules;
    const orr_status status = orr_rules_create(desc, &rules, &last_error);
    const Effect effect = {status, orr_rules_hash(rules)};
    orr_rules_free(rules);
    return effect;
}

static Effect create_world(void *desc) {
    orr_world *world;
    const orr_status status = orr_world_create(desc, &world, &last_error);
    return effect_on(world, status);
}

static void *allocate(void *context, uint64_t bytes) {
    if (context) *(uint64_t *)context += bytes;
    return malloc((size_t)bytes);
}

static void release(void *context, void *block) {
    (void)context;
    free(block);
}

static uint64_t allocated;

static Effect allocate_by(void *allocator) {
    orr_union *shape;
    allocated = 0;
    const orr_status status = orr_union_create(NULL, 0, allocator, &shape, &last_error);
    orr_union_free(shape);
    return (Effect){status, allocated};
}

static Effect step_until(void *stop) {
    orr_world *world = clone_world(scene);
    return effect_on(world, orr_world_step(world, 2000, stop, &last_error));
}

static Effect advance(void *frame) {
    orr_world *world = clone_world(scene);
    return effect_on(world, orr_world_advance(world, 100.03, 1, frame, &last_error));
}

static Effect fly(void *pilot) {
    orr_world *world = clone_world(scene);
    return effect_on(world, orr_pilots_step(world, pilot, 1, 50, NULL, &last_error));
}

static Effect give(void *command) {
    orr_world *world = clone_world(scene);
    return effect_on(world, orr_world_command(world, 1, command, NULL, &last_error));
}

static Effect add_player(void *result) {
    orr_world *world = clone_world(scene);
    return effect_on(world, order(world, A_COMMAND(ORR_ADD_PLAYER), result));
}

static Effect count_rows(void *query) {
    orr_rows rows = {0};
    const orr_status status = orr_world_view(scene, 1, query, &rows, &last_error);
    return (Effect){status, rows.total};
}

static Effect verify(void *verdict) {
    return (Effect){orr_world_verify(scene, ORR_VERIFY_QUICK, verdict, &last_error), 0};
}

static Effect record(void *desc) {
    static char text[sizeof journal];
    orr_world *world = world_with(.seed = "sizes", .rules = scene_rules);
    const orr_status status = orr_journal_start(world, desc, &last_error);
    step(world, 20);
    const Effect effect = {status, orr_journal_drain(world, text, sizeof text)};
    orr_world_free(world);
    return effect;
}

static Effect replay(void *report) {
    orr_world *world;
    const orr_status status =
        orr_journal_replay(journal, journal_length, NULL, &world, report, &last_error);
    return effect_on(world, status);
}

static Effect read_profile(void *profile) {
    return (Effect){orr_profile_read(NULL, 0, profile, &last_error), 0};
}

static Effect run(void *desc) {
    orr_runner *runner;
    const orr_status status = orr_runner_create(desc, &runner, &last_error);
    if (status != ORR_OK) return (Effect){status, 0};
    assert_ok(orr_runner_start(runner, "sizes", 1, &last_error));
    assert_ok(orr_runner_step(runner, UINT64_MAX, NULL, &last_error));
    orr_world *world = orr_runner_world(runner);
    orr_runner_free(runner);
    return effect_on(world, status);
}

static Effect create_gym(void *desc) {
    orr_gym *made;
    orr_gym_shape shape = {.size = sizeof shape};
    const orr_status status = orr_gym_create(desc, &made, &last_error);
    if (made) assert_ok(orr_gym_measure(made, &shape, &last_error));
    orr_gym_free(made);
    return (Effect){status, (uint64_t)shape.count * shape.features};
}

static Effect measure_gym(void *shape) {
    return (Effect){orr_gym_measure(gym, shape, &last_error), 0};
}

static int64_t gym_credits;

static Effect reset_gym(void *buffers) {
    gym_credits = 0;
    const orr_status status = orr_gym_reset(gym, &(uint64_t){7}, NULL, buffers, &last_error);
    return (Effect){status, (uint64_t)gym_credits};
}

typedef enum Use { READ, ONLY_WRITTEN } Use;

typedef struct Sized {
    const char *name;
    uint32_t size;
    Use use;
    Effect (*call)(void *theirs);
    const void *sample;
} Sized;

#define SIZED(Type, use, call, ...)                                                                \
    {                                                                                              \
#Type, sizeof(Type), use, call, &(Type) {                                                  \
            __VA_ARGS__                                                                            \
        }                                                                                          \
    }

typedef union Slab {
    uint32_t size;
    max_align_t alignment;
    unsigned char bytes[SLAB_SIZE];
} Slab;

// The sample's first `kept` bytes, zeros up to `size`, and then poison.
static Slab lay_out(const Sized *sized, uint32_t kept, uint32_t size) {
    Slab slab;
    memset(slab.bytes, POISON, SLAB_SIZE);
    memset(slab.bytes, 0, size);
    memcpy(slab.bytes, sized->sample, MIN(kept, sized->size));
    slab.size = size;
    return slab;
}

static bool is_all(const unsigned char *bytes, size_t from, size_t to, unsigned char value) {
    while (from < to && bytes[from] == value) from++;
    return from >= to;
}

static void try_size(const Sized *sized, uint32_t size) {
    Slab theirs = lay_out(sized, size, size), whole = lay_out(sized, size, sized->size);
    const Effect effect = sized->call(&theirs), expected = sized->call(&whole);
    const size_t shared = MIN(size, sized->size), start = sizeof size;
    if (effect.status != expected.status || effect.digest != expected.digest ||
        theirs.size != size ||
        memcmp(theirs.bytes + start, whole.bytes + start, shared - start) != 0 ||
        !is_all(theirs.bytes, shared, size, 0) || !is_all(theirs.bytes, size, SLAB_SIZE, POISON))
        fail_msg("an %s of %u bytes differs from a whole one", sized->name, size);
    if (size == sized->size) assert_ok(effect.status);
}

static void try_unknown_field(const Sized *sized) {
    const uint32_t size = sized->size + EXTRA;
    Slab theirs = lay_out(sized, size, size);
    theirs.bytes[size - 1] = 1;
    const orr_status status = sized->call(&theirs).status;
    if (sized->use == READ) assert_refused(status, ORR_UNSUPPORTED, sized->name);
    if (sized->use == ONLY_WRITTEN) assert_true(status == ORR_OK && theirs.bytes[size - 1] == 0);
}

// Those in a header that start with their size, of which each must be among `tried`.
static size_t count_sized(const char *header, const Sized *tried, size_t count) {
    char line[200], name[64] = "", declared[64];
    size_t found = 0;
    FILE *file = open_source(header, "r");
    while (fgets(line, sizeof line, file)) {
        if (sscanf(line, "typedef struct %63s", declared) == 1) memcpy(name, declared, sizeof name);
        if (!strstr(line, " uint32_t size;")) continue;
        size_t i = 0;
        while (i < count && strcmp(tried[i].name, name) != 0) i++;
        if (i == count) fail_msg("%s is not tried", name);
        found++;
    }
    assert_int_equal(fclose(file), 0);
    return found;
}

static void assert_none_left_out(const Sized *tried, size_t count) {
    char line[200], name[64], path[100];
    size_t found = count_sized("include/orrery/inspect.h", tried, count) +
                   count_sized("include/orrery/measures.h", tried, count) +
                   count_sized("include/orrery/study.h", tried, count);
    FILE *file = open_source("include/orrery/orrery.h", "r");
    while (fgets(line, sizeof line, file)) {
        if (sscanf(line, "#include <%63[^>]", name) != 1) continue;
        (void)snprintf(path, sizeof path, "include/%s", name);
        found += count_sized(path, tried, count);
    }
    assert_int_equal(fclose(file), 0);
    assert_int_equal(found, count);
}

TEST(every_struct_works_at_every_size) {
    const orr_rules_desc small = {.size = sizeof small, .base = scene_rules};
    const Sized structs[] = {
        SIZED(orr_allocator, READ, allocate_by, .allocate = allocate, .release = release,
              .context = &allocated),
        SIZED(orr_rules_desc, READ, create_rules, .preset = "maze"),
        SIZED(orr_world_desc, READ, create_world, .players = 2, .seed = "a", .history_seed = "b",
              .rules = scene_rules),
        SIZED(orr_stop, READ, step_until, .player = 1, .until[ORR_EVENT_NEW_DAY] = 1),
        SIZED(orr_frame, ONLY_WRITTEN, advance, 0),
        SIZED(orr_pilot, READ, fly, .kind = ORR_PILOT_RANDOM, .player = 1, .seed = 5),
        SIZED(orr_command, READ, give, .kind = ORR_FLY_TO, .x = 900, .y = 700),
        SIZED(orr_result, ONLY_WRITTEN, add_player, 0),
        SIZED(orr_query, READ, count_rows, .kind = ORR_VIEW_STARS, .right = 2, .bottom = 2),
        SIZED(orr_verdict, ONLY_WRITTEN, verify, 0),
        SIZED(orr_journal_desc, READ, record, .hash_every = 3),
        SIZED(orr_replay, READ, replay, .until = 5),
        SIZED(orr_profile, ONLY_WRITTEN, read_profile, 0),
        SIZED(orr_runner_desc, READ, run, .players = 2, .ticks = 9, .rules = &small,
              .history_seed = "b"),
        SIZED(orr_gym_desc, READ, create_gym, .count = 2, .destinations = 3, .rules = scene_rules),
        SIZED(orr_gym_shape, ONLY_WRITTEN, measure_gym, 0),
        SIZED(orr_gym_buffers, READ, reset_gym, .count = 1, .credits = &gym_credits),
    };
    assert_none_left_out(structs, COUNT_OF(structs));
    for (const Sized *sized = structs; sized < structs + COUNT_OF(structs); sized++) {
        // Steps of 8 cut no field in two.
        for (uint32_t size = 8; size < sized->size; size += 8) try_size(sized, size);
        try_size(sized, sized->size);
        try_size(sized, sized->size + EXTRA);
        try_unknown_field(sized);
    }
}

// ---- Arrays that the library reads

// Copies what fits of each element to an array of another stride, which the caller frees.
static void *restride(const void *array, size_t count, size_t size, size_t stride) {
    unsigned char *copy = calloc(count, stride);
    for (size_t i = 0; i < count; i++)
        memcpy(copy + i * stride, (const unsigned char *)array + i * size, MIN(size, stride));
    return copy;
}

TEST(overlays_work_at_any_stride) {
    const orr_overlay overlays[] = {{.kind = ORR_OVERLAY_SETTING, .text = "galaxy.systems=7"},
                                    {.text = "{\"traders\": {\"count\": 3}}"}};
    orr_rules *expected = make_rules("trader", "galaxy.systems=7", "traders.count=3");
    const uint32_t strides[] = {offsetof(orr_overlay, name), sizeof(orr_overlay) + EXTRA};
    for (size_t i = 0; i < COUNT_OF(strides); i++) {
        void *theirs = restride(overlays, 2, sizeof *overlays, strides[i]);
        orr_rules_desc desc = {.size = sizeof desc,
                               .overlay_count = 2,
                               .overlay_stride = strides[i],
                               .overlays = theirs,
                               .preset = "trader"};
        assert_int_equal(create_rules(&desc).digest, orr_rules_hash(expected));
        orr_runner_desc varying = {.size = sizeof varying,
                                   .varied_count = 1,
                                   .rules = &desc,
                                   .varied = (const char *const[]){"traders.count=3"}};
        orr_world *world = world_with(.seed = "sizes", .rules = expected);
        assert_int_equal(run(&varying).digest, effect_on(world, ORR_OK).digest);
        free(theirs);
    }
    orr_rules_free(expected);
}

static uint64_t hash_after_flying(uint32_t stride) {
    const orr_pilot pilots[] = {{.size = stride, .kind = ORR_PILOT_RANDOM, .player = 1},
                                {.size = stride, .kind = ORR_PILOT_MERCHANT, .player = 2}};
    void *theirs = restride(pilots, 2, sizeof *pilots, stride);
    orr_world *world = world_with(.seed = "sizes", .rules = scene_rules, .players = 2);
    assert_ok(orr_pilots_step(world, theirs, 2, 200, NULL, &last_error));
    assert_ok(orr_pilots_advance(world, theirs, 2, 0.2, 16, NULL, &last_error));
    assert_ok(orr_world_summary(world, theirs, 2, ORR_FORMAT_JSON, NULL, 0, NULL, &last_error));
    free(theirs);
    return effect_on(world, ORR_OK).digest;
}

TEST(pilots_work_at_any_stride) {
    const uint64_t expected = hash_after_flying(sizeof(orr_pilot));
    assert_int_equal(hash_after_flying(offsetof(orr_pilot, finished)), expected);
    assert_int_equal(hash_after_flying(sizeof(orr_pilot) + EXTRA), expected);
}

// ---- Rows

typedef struct Listing {
    const char *name;
    size_t size; // of a row
    orr_status (*list)(const struct Listing *listing, orr_rows *rows);
    const orr_world *world;
    uint32_t player;
    orr_query query;
} Listing;

// Gives the number of rows, which is 0 if the call is refused.
static size_t list_into(const Listing *listing, size_t stride, unsigned char *bytes) {
    orr_rows rows = {.stride = stride, .capacity = MOST_ROWS, .data = bytes};
    memset(bytes, POISON, (size_t)MOST_ROWS * SLAB_SIZE);
    return listing->list(listing, &rows) == ORR_OK ? (size_t)rows.count : 0;
}

// Whether there were any rows to try.
static bool try_strides(const Listing *listing) {
    static _Alignas(max_align_t) unsigned char whole[MOST_ROWS * SLAB_SIZE],
        theirs[MOST_ROWS * SLAB_SIZE];
    const size_t size = listing->size, count = list_into(listing, size, whole);
    for (size_t stride = 4; count && stride <= size + EXTRA; stride += 4) {
        bool same = list_into(listing, stride, theirs) == count &&
                    is_all(theirs, count * stride, sizeof theirs, POISON);
        for (size_t row = 0; row < count; row++)
            same &= memcmp(theirs + row * stride, whole + row * size, MIN(size, stride)) == 0 &&
                    is_all(theirs + row * stride, size, stride, 0);
        if (!same) fail_msg("%s differs at a stride of %zu", listing->name, stride);
    }
    return count > 0;
}

static orr_status list_view(const Listing *listing, orr_rows *rows) {
    if (listing->query.kind >= FIRST_HOST_KIND)
        return orr_world_inspect(listing->world, &listing->query, rows, NULL);
    return orr_world_view(listing->world, listing->player, &listing->query, rows, NULL);
}

// Asks each player, and of each id if the view takes one, until it has rows.
static bool try_view(const orr_world *world, const ViewSpec *spec) {
    size_t count;
    orr_id *ids = all_ids(world, &count);
    Listing listing = {spec->method.name, spec->row->size, list_view, world, 0, {0}};
    listing.query = *A_QUERY(spec->method.kind);
    EACH_FIELD (field, spec->method.parameters)
        if (field->required) field_set_whole(field, &listing.query, 1);
    bool tried = false;
    for (size_t i = 0; !tried && i <= count; i++) {
        for (listing.player = 1; !tried && listing.player <= BUSTLE_PLAYERS; listing.player++)
            tried = try_strides(&listing);
        if (i < count) listing.query.target = ids[i];
    }
    free(ids);
    return tried;
}

// Docked, with two days of trade on its meters.
static orr_world *metered_world(void) {
    orr_world *world;
    assert_ok(reset_gym(&(orr_gym_buffers){.size = sizeof(orr_gym_buffers), .count = 1}).status);
    assert_ok(orr_gym_clone_world(gym, 0, &world, &last_error));
    assert_ok(orr_world_set_meters(world, ORR_METER_FLOWS | ORR_METER_TRADES, &last_error));
    step_days(world, 2);
    return world;
}

TEST(views_work_at_any_stride) {
    orr_world *worlds[MOST_WORLDS] = {metered_world()};
    const uint32_t count = 1 + preset_count();
    assert_true(count <= MOST_WORLDS);
    for (uint32_t i = 1; i < count; i++) worlds[i] = bustling(i - 1, NULL);
    int views = 0, empty = 0;
    EACH_VIEW (spec) {
        uint32_t i = 0;
        while (i < count && !try_view(worlds[i], spec)) i++;
        views++;
        empty += i == count;
    }
    // The rest have rows only in rare moments, and write them by the same rows_add.
    assert_in_range(empty, 0, views / 6);
    for (uint32_t i = 0; i < count; i++) orr_world_free(worlds[i]);
}

static orr_status list_events(const Listing *listing, orr_rows *rows) {
    return orr_world_events(listing->world, 1, 0, rows, NULL);
}

static orr_status list_destinations(const Listing *listing, orr_rows *rows) {
    (void)listing;
    return orr_gym_destinations(gym, 0, rows, NULL);
}

static orr_status list_arcs(const Listing *listing, orr_rows *rows) {
    (void)listing;
    orr_union *shape;
    assert_ok(orr_union_create((orr_disc[]){{0, 0, 2}, {3, 1, 2}}, 2, NULL, &shape, &last_error));
    const orr_status status = orr_union_arcs(shape, rows, NULL);
    orr_union_free(shape);
    return status;
}

TEST(the_other_lists_work_at_any_stride) {
    orr_world *world = bustling(0, NULL);
    assert_ok(reset_gym(&(orr_gym_buffers){.size = sizeof(orr_gym_buffers), .count = 1}).status);
    const Listing listings[] = {
        {"events", sizeof(orr_event), list_events, .world = world},
        {"destinations", sizeof(orr_gym_destination), list_destinations, .world = NULL},
        {"arcs", sizeof(orr_arc), list_arcs, .world = NULL},
    };
    for (size_t i = 0; i < COUNT_OF(listings); i++) assert_true(try_strides(&listings[i]));
    orr_world_free(world);
}

TEST(a_legal_command_can_be_given_at_any_stride) {
    const uint32_t strides[] = {offsetof(orr_command, destination), sizeof(orr_command) + EXTRA};
    for (size_t i = 0; i < COUNT_OF(strides); i++) {
        Slab slab;
        memset(slab.bytes, POISON, SLAB_SIZE);
        orr_rows rows = {.stride = strides[i], .capacity = 1, .data = &slab};
        assert_ok(orr_world_legal(scene, 1, ORR_APPROACH, &rows, &last_error));
        assert_true(rows.count == 1 && is_all(slab.bytes, strides[i], SLAB_SIZE, POISON));
        assert_ok(give(&slab).status);
    }
}

static int set_up(void **state) {
    (void)state;
    scene_rules = make_rules("trader", "galaxy.systems=8", "traders.count=10");
    scene = world_with(.seed = "sizes", .rules = scene_rules);
    assert_ok(orr_journal_start(scene, NULL, &last_error));
    step(scene, 10);
    assert_ok(orr_journal_stop(scene, &last_error));
    journal_length = orr_journal_drain(scene, journal, sizeof journal);
    const orr_gym_desc desc = {.size = sizeof desc, .rules = scene_rules};
    assert_ok(orr_gym_create(&desc, &gym, &last_error));
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    orr_gym_free(gym);
    orr_world_free(scene);
    orr_rules_free(scene_rules);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_struct_works_at_every_size),
        cmocka_unit_test(overlays_work_at_any_stride),
        cmocka_unit_test(pilots_work_at_any_stride),
        cmocka_unit_test(views_work_at_any_stride),
        cmocka_unit_test(the_other_lists_work_at_any_stride),
        cmocka_unit_test(a_legal_command_can_be_given_at_any_stride),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
