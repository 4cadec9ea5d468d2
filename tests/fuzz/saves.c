// A save or a profile, whose checksum is put right. Whatever loads must be sound, and play on.
#include "support/saves.h"
#include "base/hash.h"
#include "fuzz/harness.h"
#include "world/state_parts.h"

#include <float.h>

enum { WORD = 8, PROFILE_MARK_AT = 3, PIECE = 16, LONGEST_SHORTHAND = 32 };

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
    if (orr_profile_update(blob.bytes, blob.length, world, BUSTLE_RAIDER, 0, next, length, &length,
                           NULL) == ORR_OK)
        assert_ok(orr_profile_read(next, length, &totals, &last_error));
    free(next);
    orr_world_free(world);
}

// `choice` picks the player and their pilot.
static void play_on(orr_world *world, uint32_t choice) {
    expect_sound(world, ORR_VERIFY_QUICK);
    read_every_view(world, choice);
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
    const Blob rules = save_section(save, "RULE"); // most seeds have a shorthand in their place
    if (rules.length > LONGEST_SHORTHAND && random_chance(random, 0.5)) return rules;
    uint32_t parts = 0;
    while (state_parts[parts].walk) parts++;
    const Blob one = save_section(save, state_parts[random_below(random, parts)].tag);
    const Blob other = save_section(save, state_parts[random_below(random, parts)].tag);
    return one.length > other.length ? one : other;
}

// Numbers are not aligned, but most can be told by their looks.
static bool looks_real(const unsigned char *bytes) {
    return (bytes[WORD - 1] & 0x7f) >= 0x3f && (bytes[WORD - 1] & 0x7f) <= 0x41;
}

static bool looks_whole(const unsigned char *bytes) {
    return bytes[0] && !bytes[2] && !bytes[3];
}

// The first such number in `piece`, or NULL.
static unsigned char *find_number(Blob piece, bool (*looks)(const unsigned char *bytes)) {
    for (size_t at = 0; at + WORD <= piece.length; at++)
        if (looks(piece.bytes + at)) return piece.bytes + at;
    return NULL;
}

static void change_real(unsigned char *bytes, Random *random) {
    if (!bytes) return;
    double old;
    memcpy(&old, bytes, WORD);
    const double reals[] = {0,   -old, old * 2, old * 1e3, old + 1, 1,      1e6,
                            1e9, -1e9, 1e18,    1e-160,    1e-320,  DBL_MAX};
    memcpy(bytes, &reals[random_below(random, COUNT_OF(reals))], WORD);
}

static void change_whole(unsigned char *bytes, Random *random) {
    static const int64_t wholes[] = {0,          -1,        -2,           255,
                                     1000000000, INT32_MAX, INT32_MIN,    MAX_EXACT,
                                     INT64_MAX,  INT64_MIN, INT64_MAX - 1};
    const size_t width = random_chance(random, 0.5) ? WORD : WORD / 2;
    if (bytes) memcpy(bytes, &wholes[random_below(random, COUNT_OF(wholes))], width);
}

static void mutate_within(Blob section, Random *random) {
    const size_t at = random_below(random, (uint32_t)section.length);
    const Blob rest = {section.bytes + at, section.length - at};
    unsigned char *whole = find_number(rest, looks_whole);
    unsigned char *byte = whole && random_chance(random, 0.5) ? whole : rest.bytes;
    switch (random_below(random, 12)) {
    case 0: ++*byte; break;
    case 1: --*byte; break;
    case 2:
    case 3: *byte = (unsigned char)random_below(random, 12); break;
    case 4: *byte ^= (unsigned char)(1 << random_below(random, 8)); break;
    case 5: LLVMFuzzerMutate(rest.bytes, MIN(rest.length, PIECE), MIN(rest.length, PIECE)); break;
    case 6: change_whole(rest.length >= WORD ? rest.bytes : NULL, random); break;
    case 7:
    case 8: change_whole(whole, random); break;
    default: change_real(find_number(rest, looks_real), random);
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
