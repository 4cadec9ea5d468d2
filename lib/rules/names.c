#include "rules/names.h"

#include "rules/key.h"
#include "rules/systems.h"

#include <string.h>

// The longest name is a gate's: a star's three syllables, a word and a number.
enum { SYLLABLE_BYTES = STAR_NAME_BYTES / 3, WORD_BYTES = 22, PAIRED_BYTES = 31, MAX_WORDS = 1024 };
_Static_assert(STAR_NAME_BYTES + WORD_BYTES + sizeof "  10" <= ORR_NAME_SIZE, "names must fit");

static const Key syllable_keys[] = {
    KEY_TEXTS(Syllables, first, 1, SYLLABLE_BYTES, "How a name starts.", .fewest = 1,
              .most = MAX_WORDS),
    KEY_TEXTS(Syllables, middle, 0, SYLLABLE_BYTES, "How it goes on.", .fewest = 1,
              .most = MAX_WORDS),
    KEY_TEXTS(Syllables, last, 0, SYLLABLE_BYTES, "How it ends.", .fewest = 1, .most = MAX_WORDS),
};

static const Section syllables_section = SECTION(Syllables, syllable_keys, NULL);

// A bank never runs out within one system.
#define KEY_BANK(S, m, doc)                                                                        \
    KEY_TEXTS(S, m, 1, ORR_NAME_SIZE - 1, doc, .fewest = MAX_SITES, .most = MAX_WORDS)

static const Key planet_keys[] = {
    KEY_BANK(PlanetNames, colonial, "For the home world, and planets that a faction owns."),
    KEY_BANK(PlanetNames, alien, "For the other planets."),
};

static const Section planets_section = SECTION(PlanetNames, planet_keys, NULL);

static const Key station_keys[] = {
    KEY_BANK(StationNames, official, "For stations that a faction owns."),
    KEY_BANK(StationNames, outlaw, "For the other stations."),
};

static const Section stations_section = SECTION(StationNames, station_keys, NULL);

static const Key pair_keys[] = {
    KEY_TEXTS(WordPairs, first, 1, PAIRED_BYTES, "The first word.", .fewest = 1, .most = MAX_WORDS),
    KEY_TEXTS(WordPairs, last, 1, PAIRED_BYTES, "The last word.", .fewest = 1, .most = MAX_WORDS),
};

static const Section pairs_section = SECTION(WordPairs, pair_keys, NULL);

// An earlier name of the same text, in the banks up to and including the one that `name` is in.
static const Text *earlier_twin(const TextList *banks, const Text *name) {
    for (;; banks++) {
        for (uint32_t i = 0; i < banks->count; i++) {
            const Text *other = &banks->items[i];
            if (other == name) return NULL;
            if (**other == **name && strcmp(*other, *name) == 0) return other;
        }
    }
}

static orr_status check_names(void *section, Check *check) {
    const NameRules *names = section;
    const TextList banks[] = {names->planets.colonial, names->planets.alien,
                              names->stations.official, names->stations.outlaw};
    for (size_t bank = 0; bank < COUNT_OF(banks); bank++) {
        for (uint32_t i = 0; i < banks[bank].count; i++) {
            const Text *name = &banks[bank].items[i], *twin = earlier_twin(banks, name);
            if (twin)
                return REFUSE_RULES(check, *name, *twin,
                                    "is \"%s\" again, so two places in a system could share a name",
                                    *name);
        }
    }
    return ORR_OK;
}

static const Key name_keys[] = {
    KEY_SECTION(NameRules, stars, syllables_section, "The syllables of stars and the galaxy."),
    KEY_TEXTS(NameRules, galaxies, 1, WORD_BYTES, "The word that ends a galaxy's name.",
              .fewest = 1, .most = MAX_WORDS),
    KEY_SECTION(NameRules, planets, planets_section, "The names that planets are dealt."),
    KEY_SECTION(NameRules, stations, stations_section, "The names that stations are dealt."),
    KEY_TEXT(NameRules, gate, 1, WORD_BYTES, "The word after the destination in a gate's name."),
    KEY_TEXT(NameRules, cluster, 1, WORD_BYTES, "The word after the star in a cluster's name."),
    KEY_SECTION(NameRules, ships, pairs_section, "The names of traders' ships."),
    KEY_SECTION(NameRules, pilots, pairs_section, "The names of their pilots."),
};

const Section names_section = SECTION(NameRules, name_keys, check_names);
