#include "galaxy/names.h"

#include "base/id.h"
#include "galaxy/authored.h"
#include "galaxy/streams.h"

#include <stdio.h>
#include <string.h>

enum { SYLLABLES = 3, SHUFFLE_ROUNDS = 2 * SYLLABLES };

// The rules limit the length of every part, so that a whole name always fits.
static void append(char name[ORR_NAME_SIZE], const char *separator, Text part) {
    char *end = name + strlen(name);
    const size_t gap = strlen(separator);
    memcpy(end, separator, gap + 1);
    memcpy(end + gap, part, strlen(part) + 1);
}

static void append_number(char name[ORR_NAME_SIZE], uint32_t number) {
    const size_t length = strlen(name);
    (void)snprintf(name + length, ORR_NAME_SIZE - length, " %u", number);
}

static Text pick(Random *random, const TextList *words) {
    return words->items[random_below(random, words->count)];
}

// Spells `number` with one digit a syllable, after a keyed shuffle of all such numbers. Each round
// shifts one digit by a hash of the other two, which can be undone, so no two numbers meet.
static void spell(const Syllables *rules, uint64_t key, uint32_t number, char name[ORR_NAME_SIZE]) {
    const TextList *pools[SYLLABLES] = {&rules->first, &rules->middle, &rules->last};
    uint32_t digits[SYLLABLES];
    for (int i = 0; i < SYLLABLES; i++) {
        digits[i] = number % pools[i]->count;
        number /= pools[i]->count;
    }
    key = random_at(key, number);
    for (uint64_t round = 0; round < SHUFFLE_ROUNDS; round++) {
        const size_t i = (size_t)(round % SYLLABLES);
        const uint64_t others = digits[(i + 1) % SYLLABLES] << 16 | digits[(i + 2) % SYLLABLES];
        const uint32_t count = pools[i]->count;
        digits[i] += random_to_index(random_at(key, round << 32 | others), count);
        digits[i] -= digits[i] >= count ? count : 0;
    }
    memset(name, 0, ORR_NAME_SIZE);
    for (int i = 0; i < SYLLABLES; i++) append(name, "", pools[i]->items[digits[i]]);
}

void galaxy_name(const Galaxy *galaxy, char name[ORR_NAME_SIZE]) {
    const NameRules *rules = &galaxy->rules->names;
    Random random = random_stream(galaxy->key, STREAM_GALAXY_NAME, 0);
    spell(&rules->stars, random_bits(&random), 0, name);
    append(name, " ", pick(&random, &rules->galaxies));
}

void system_name(const Galaxy *galaxy, uint32_t system, char name[ORR_NAME_SIZE]) {
    if (galaxy->authored) {
        memset(name, 0, ORR_NAME_SIZE);
        append(name, "", galaxy->authored[system].entry.label);
        return;
    }
    spell(&galaxy->rules->names.stars, random_at(galaxy->key, STREAM_STAR_NAMES), system, name);
}

void gate_name(const Galaxy *galaxy, uint32_t system, uint32_t gate, char name[ORR_NAME_SIZE]) {
    const Link *links = galaxy_links(galaxy, system);
    system_name(galaxy, links[gate].to, name);
    uint32_t namesakes = 0;
    for (uint32_t earlier = 0; earlier < gate; earlier++) {
        char other[ORR_NAME_SIZE];
        system_name(galaxy, links[earlier].to, other);
        namesakes += strcmp(name, other) == 0;
    }
    append(name, " ", galaxy->rules->names.gate);
    if (namesakes > 0) append_number(name, namesakes + 1);
}

void cluster_name(const Galaxy *galaxy, uint32_t system, uint32_t cluster,
                  char name[ORR_NAME_SIZE]) {
    system_name(galaxy, system, name);
    append(name, " ", galaxy->rules->names.cluster);
    append_number(name, cluster + 1);
}

static const TextList *bank_of(const NameRules *rules, const Site *site, bool owned) {
    if (site->kind == ORR_OBJECT_STATION)
        return owned ? &rules->stations.official : &rules->stations.outlaw;
    return owned || site->kind == ORR_OBJECT_HOME ? &rules->planets.colonial
                                                  : &rules->planets.alien;
}

static bool was_dealt(const Text *names, uint32_t count, Text name) {
    for (uint32_t i = 0; i < count; i++)
        if (names[i] == name) return true;
    return false;
}

void site_names(const Galaxy *galaxy, uint32_t system, const Layout *layout, const Claim *claim,
                Text names[MAX_SITES]) {
    const AuthoredSystem *listed = authored_sites(galaxy, system);
    if (listed) {
        for (uint32_t i = 0; i < layout->site_count; i++)
            names[i] = authored_site(listed, i)->entry.label;
        return;
    }
    Random random = system_stream(galaxy, STREAM_SITE_NAMES, system);
    for (uint32_t i = 0; i < layout->site_count; i++) {
        const TextList *bank =
            bank_of(&galaxy->rules->names, &layout->sites[i], claim->owners[i] != NO_INDEX);
        do names[i] = pick(&random, bank);
        while (was_dealt(names, i, names[i]));
    }
}

static void pair_words(const WordPairs *words, Random random, char name[ORR_NAME_SIZE]) {
    memset(name, 0, ORR_NAME_SIZE);
    append(name, "", pick(&random, &words->first));
    append(name, " ", pick(&random, &words->last));
}

void ship_name(const Rules *rules, uint64_t key, char name[ORR_NAME_SIZE]) {
    pair_words(&rules->names.ships, random_stream(key, STREAM_SHIP_NAME, 0), name);
}

void pilot_name(const Rules *rules, uint64_t key, char name[ORR_NAME_SIZE]) {
    pair_words(&rules->names.pilots, random_stream(key, STREAM_PILOT_NAME, 0), name);
}
