// One player's standings with ports and factions. Recovery is worked out when a standing is read,
// so time passes at no cost.
#ifndef ORRERY_PROGRESS_REPUTATION_H
#define ORRERY_PROGRESS_REPUTATION_H

#include "base/id.h"
#include "base/table.h"
#include "galaxy/galaxy.h"

#include <orrery/trade.h>

// Whom a standing is with: a faction's index, or what port_party gives.
typedef uint32_t Party;

static inline Party port_party(uint32_t system, uint32_t site) {
    return MAX_FACTIONS + system * MAX_SITES + site;
}

static inline bool party_is_port(Party party) {
    return party >= MAX_FACTIONS;
}

static inline uint32_t party_system(Party port) {
    return (port - MAX_FACTIONS) / MAX_SITES;
}

static inline uint32_t party_site(Party port) {
    return (port - MAX_FACTIONS) % MAX_SITES;
}

// 0 for a faction.
static inline orr_id party_port_id(Party party) {
    return party_is_port(party) ? id_pack(ID_OBJECT, party_system(party), party_site(party)) : 0;
}

typedef struct Regard {
    Party party;
    int32_t standing; // as of `since`
    int64_t since;
    int64_t next_reward; // the first tick at which a sale can raise it
} Regard;

// Units of a good that were bought at a port which consumes it, and not yet sold back.
typedef struct Withdrawal {
    uint32_t market; // the port's index times the number of goods, plus the good's
    int64_t units;
} Withdrawal;

typedef struct Standings {
    Table regards, withdrawals;
} Standings;

// A standing as it is at some tick.
typedef struct Standing {
    int32_t value;
    enum orr_standing_basis basis;
    int64_t since; // when its step of recovery began
} Standing;

// The faction that owns a port, or NO_INDEX.
uint32_t party_owner(const Galaxy *galaxy, Party port);
bool party_exists(const Galaxy *galaxy, Party party);

// With reputation off, every standing is 0.
Standing standing_with(const Standings *standings, const Galaxy *galaxy, Party party, int64_t now);
// The same, for a player who doesn't know who owns a port.
Standing standing_on_record(const Standings *standings, const Galaxy *galaxy, Party party,
                            int64_t now);

double standing_spread(const Rules *rules, Standing standing);
// The steps that it lacks for docking.
int32_t standing_shortfall(const Rules *rules, Standing standing);
// The tick at which it will have recovered them, or 0 if it lacks none.
int64_t standing_reopens(const Rules *rules, Standing standing);

// Makes room for any one of the changes below.
bool standings_reserve(Standings *standings, const Allocator *allocator, uint64_t more);

// A value clamped to the limits, or the home world's own, which never changes.
int32_t standing_allowed(const Galaxy *galaxy, Party party, int64_t value);
// Stores an allowed value. A negative one starts to recover from now.
void standings_set(Standings *standings, const Galaxy *galaxy, Party party, int32_t value,
                   int64_t now);

void standings_note_purchase(Standings *standings, uint32_t market, int64_t units);
// Whether some of the units are more than was bought there.
bool standings_note_sale(Standings *standings, uint32_t market, int64_t units);
// Raises the standing with a port a step, if the limits allow it.
bool standings_reward(Standings *standings, const Galaxy *galaxy, Party port, int64_t now);

void standings_walk(Standings *standings, const Allocator *allocator, const Galaxy *galaxy,
                    uint32_t markets, int64_t now, Codec *codec);

#endif
