// A save or a profile, whose checksum is put right. Whatever loads must be sound, and play on.
#include "support/saves.h"
#include "base/hash.h"
#include "fuzz/harness.h"
#include "world/state.h"

enum { WORD = 8, PROFILE_MARK_AT = 3, PIECE = 16 };

static bool is_profile(Blob blob) {
    return blob.length > WORD && blob.bytes[PROFILE_MARK_AT] == 'P';
}

static void try_profile(Blob blob) {
    const uint64_t checksum = hash_bytes(blob.bytes, blob.length - WORD, 0);
    memcpy(blob.bytes + blob.length - WORD, &checksum, WORD);
    orr_profile totals = {.size = sizeof totals};
    if (orr_profile_read(blob.bytes, blob.length, &totals, NULL) != ORR_OK) return;

    orr_world *world = clone_world(scene(0));
    assert_ok(orr_profile_apply(blob.bytes, blob.length, world, BUSTLE_RAIDER, &last_error));
    assert_ok(give_move(world, &(Move){BUSTLE_RAIDER, *A_COMMAND(ORR_ABANDON_RAID), 0}, NULL));
    uint64_t length = blob.length + ORR_NAME_SIZE + WORD;
    unsigned char *next = malloc(length);
    if (orr_profile_pay(blob.bytes, blob.length, world, BUSTLE_RAIDER, next, length, &length,
                        NULL) == ORR_OK)
        assert_ok(orr_profile_read(next, length, &totals, &last_error));
    free(next);
    orr_world_free(world);
}

// `choice` picks the player and their pilot.
static void play_on(orr_world *world, uint32_t choice) {
    expect_sound(world, ORR_VERIFY_QUICK);
    look_around(world, choice);
    run_for(world, 12);
    fly_for(world, choice / BUSTLE_PLAYERS, choice, 30);
    expect_sound(world, 0);
}

static void try_world(Blob blob) {
    if (blob.length >= SAVE_FIRST_SECTION + WORD) save_seal(blob);
    orr_world *world = NULL;
    const orr_status status =
        orr_world_load(blob.bytes, blob.length, &fuzz_desc, &world, &last_error);
    assert_true((status == ORR_OK) == (world != NULL));
    if (world) play_on(world, (uint32_t)hash_bytes(blob.bytes, blob.length, 0));
    orr_world_free(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Blob blob = {memcpy(malloc(size), data, size), size};
    (is_profile(blob) ? try_profile : try_world)(blob);
    free(blob.bytes);
    return 0;
}

// ---- Mutation. Most changes of length are refused at once, so most of these keep it.

// The longer of two, as long sections have more to get wrong. It is empty if the layout is broken.
static Blob pick_section(Blob save, Random *random) {
    uint32_t parts = 0;
    while (state_parts[parts].walk) parts++;
    const Blob one = save_section(save, state_parts[random_below(random, parts)].tag);
    const Blob other = save_section(save, state_parts[random_below(random, parts)].tag);
    return one.length > other.length ? one : other;
}

static void put_extreme(Blob piece, Random *random) {
    static const uint64_t words[] = {
        0,         UINT64_MAX,     INT64_MAX,          (uint64_t)INT64_MIN, INT32_MAX,
        MAX_EXACT, UINT32_MAX / 4, 0x7fefffffffffffff, 0x41cdcd6500000000}; // DBL_MAX and 1e9
    const size_t width = random_chance(random, 0.5) ? WORD : WORD / 2;
    memcpy(piece.bytes, &words[random_below(random, COUNT_OF(words))], MIN(width, piece.length));
}

static void mutate_within(Blob section, Random *random) {
    const size_t at = random_below(random, (uint32_t)section.length);
    const Blob piece = {section.bytes + at, MIN(section.length - at, PIECE)};
    switch (random_below(random, 8)) {
    case 0: ++*piece.bytes; break;
    case 1: --*piece.bytes; break;
    case 2: *piece.bytes = (unsigned char)random_below(random, 12); break;
    case 3: *piece.bytes ^= (unsigned char)(1 << random_below(random, 8)); break;
    case 4: *piece.bytes = (unsigned char)random_below(random, 256); break;
    case 5: LLVMFuzzerMutate(piece.bytes, piece.length, piece.length); break;
    default: put_extreme(piece, random);
    }
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Random random = {seed};
    const Blob blob = {data, size};
    const Blob section = is_profile(blob) ? blob : pick_section(blob, &random);
    if (!section.length || random_chance(&random, 0.03)) return LLVMFuzzerMutate(data, size, room);
    mutate_within(section, &random);
    return size;
}
