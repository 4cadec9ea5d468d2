#include "raid/profile.h"

#include "base/hash.h"
#include "base/utf8.h"
#include "raid/walk.h"

#include <inttypes.h>

static const unsigned char magic[8] = {0x89, 'O', 'R', 'P', '\r', '\n', 0x1a, '\n'};

enum { PROFILE_VERSION = 1, HEADER_SIZE = 48, MOST_RAIDS = 1 << 20, MOST_UNLOCKS = 1024 };

static size_t raids_in(const orr_profile *totals) {
    return (size_t)totals->won + totals->lost;
}

uint64_t profile_length(const orr_profile *totals) {
    return HEADER_SIZE + totals->unlocks * ORR_NAME_SIZE + (raids_in(totals) + 1) * WORD_SIZE;
}

// All of the header but its magic.
static void walk_header(uint32_t *version, orr_profile *totals, Codec *codec) {
    codec_number(codec, version, sizeof *version);
    CODEC(codec, totals->achievements);
    CODEC(codec, totals->won);
    CODEC(codec, totals->lost);
    CODEC(codec, totals->fastest);
    CODEC(codec, totals->shards);
    CODEC(codec, totals->unlocks);
}

// ---- Reading

static orr_status refuse_damaged(const char *problem, orr_error *error) {
    return REFUSE(error, ORR_BAD_PROFILE, "the profile is damaged: %s", problem);
}

static orr_status check_envelope(const unsigned char *bytes, uint64_t length, orr_error *error) {
    if (length == 0) return REFUSE(error, ORR_BAD_PROFILE, "the profile is empty");
    if (length < sizeof magic / 2 || memcmp(bytes, magic, sizeof magic / 2) != 0)
        return REFUSE(error, ORR_BAD_PROFILE, "this is not an Orrery profile");
    if (length < HEADER_SIZE + WORD_SIZE) return refuse_damaged("it is cut short", error);
    if (memcmp(bytes, magic, sizeof magic) != 0)
        return refuse_damaged("it seems to have been copied as text", error);
    const size_t checked = (size_t)length - WORD_SIZE;
    if (hash_bytes(bytes, checked, 0) == word_at(bytes + checked)) return ORR_OK;
    return refuse_damaged("its checksum is wrong", error);
}

static bool totals_are_sound(const orr_profile *totals) {
    return totals->achievements <= ALL_ACHIEVEMENTS && totals->won <= MOST_RAIDS &&
           totals->lost <= MOST_RAIDS - totals->won && totals->fastest >= 0 &&
           totals->fastest <= (totals->won ? (double)MAX_EXACT : 0) && totals->shards >= 0 &&
           totals->shards <= MAX_EXACT && totals->unlocks <= MOST_UNLOCKS;
}

static bool is_key(const char text[ORR_NAME_SIZE]) {
    if (!text[0] || text[ORR_NAME_SIZE - 1]) return false;
    return is_utf8(text, strlen(text));
}

orr_status profile_open(Profile *profile, const void *blob, uint64_t length, orr_error *error) {
    const unsigned char *bytes = blob;
    *profile = (Profile){.totals.size = sizeof profile->totals};
    if (length) REQUIRE(blob, error);
    if (!blob) return ORR_OK;
    TRY(check_envelope(bytes, length, error));
    Codec codec;
    uint32_t version = 0;
    codec_start_reading(&codec, bytes + sizeof magic, HEADER_SIZE - sizeof magic, NULL);
    walk_header(&version, &profile->totals, &codec);
    if (version > PROFILE_VERSION)
        return REFUSE(error, ORR_UNSUPPORTED,
                      "profile format %" PRIu32 " needs a later release; this one reads up to %d",
                      version, PROFILE_VERSION);
    if (version == 0 || !totals_are_sound(&profile->totals) ||
        length != profile_length(&profile->totals))
        return refuse_damaged("its counts are impossible", error);
    profile->unlocks = (const char *)bytes + HEADER_SIZE;
    profile->paid = (const unsigned char *)profile_unlock(profile, profile->totals.unlocks);
    for (uint64_t i = 0; i < profile->totals.unlocks; i++)
        if (!is_key(profile_unlock(profile, i)))
            return refuse_damaged("an unlock is not text", error);
    return ORR_OK;
}

bool profile_has_unlocked(const Profile *profile, const char *key) {
    for (uint64_t i = 0; i < profile->totals.unlocks; i++)
        if (strcmp(profile_unlock(profile, i), key) == 0) return true;
    return false;
}

// ---- Paying and spending

// Gives the log's next raid that the profile has not paid, or returns false past the last.
static bool next_unpaid(const Settlement *settlement, uint32_t *index, orr_raid_record *row) {
    const Profile *profile = settlement->before;
    const size_t count = raids_in(&profile->totals);
    while (*index < settlement->book.records->count) {
        *row = raid_log_row(settlement->book, table_at(settlement->book.records, (*index)++));
        size_t paid = 0;
        while (paid < count && word_at(profile->paid + paid * WORD_SIZE) != row->raid) paid++;
        if (paid == count) return true;
    }
    return false;
}

static void pay(orr_profile *totals, const orr_raid_record *row) {
    totals->shards = MIN(totals->shards + row->shards, MAX_EXACT);
    totals->achievements |= row->achievements;
    if (row->outcome != ORR_ENDED_EXTRACTED)
        totals->lost++;
    else if (totals->won++ == 0 || row->seconds < totals->fastest)
        totals->fastest = row->seconds;
}

static orr_status buy(Settlement *settlement, orr_error *error) {
    const Upgrade *upgrade = settlement->unlock;
    orr_profile *totals = &settlement->totals;
    if (upgrade->shards == 0 || profile_has_unlocked(settlement->before, upgrade->entry.key))
        return REFUSE(error, ORR_ALREADY_DONE, "%s is not locked", upgrade->entry.key);
    if (totals->shards < upgrade->shards)
        return REFUSE(error, ORR_NOT_ENOUGH_SHARDS,
                      "%s takes %" PRId32 " shards, and the profile has %" PRId64,
                      upgrade->entry.key, upgrade->shards, totals->shards);
    totals->shards -= upgrade->shards;
    totals->unlocks++;
    return ORR_OK;
}

orr_status profile_settle(const Profile *profile, RaidLog book, const Upgrade *unlock,
                          Settlement *settlement, orr_error *error) {
    *settlement = (Settlement){profile, book, unlock, profile->totals};
    orr_raid_record row;
    for (uint32_t i = 0; next_unpaid(settlement, &i, &row);) pay(&settlement->totals, &row);
    if (unlock) TRY(buy(settlement, error));
    if (totals_are_sound(&settlement->totals)) return ORR_OK;
    return REFUSE(error, ORR_LIMIT_EXCEEDED, "a profile holds at most %d raids and %d unlocks",
                  MOST_RAIDS, MOST_UNLOCKS);
}

void profile_write(const Settlement *settlement, unsigned char *blob) {
    const Profile *before = settlement->before;
    orr_profile totals = settlement->totals;
    uint32_t version = PROFILE_VERSION;
    Codec codec;
    codec_start_writing(&codec, blob, (size_t)profile_length(&totals));
    codec_bytes(&codec, (void *)magic, sizeof magic);
    walk_header(&version, &totals, &codec);
    codec_bytes(&codec, (void *)before->unlocks, (size_t)before->totals.unlocks * ORR_NAME_SIZE);
    if (settlement->unlock) {
        char key[ORR_NAME_SIZE] = {0};
        memcpy(key, settlement->unlock->entry.key, strlen(settlement->unlock->entry.key) + 1);
        codec_bytes(&codec, key, sizeof key);
    }
    codec_bytes(&codec, (void *)before->paid, raids_in(&before->totals) * WORD_SIZE);
    orr_raid_record row;
    for (uint32_t i = 0; next_unpaid(settlement, &i, &row);) CODEC(&codec, row.raid);
    uint64_t checksum = hash_bytes(blob, (size_t)codec_length(&codec), 0);
    CODEC(&codec, checksum);
}
