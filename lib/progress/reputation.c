#include "progress/reputation.h"

#include "galaxy/people.h"

static bool is_home(const Galaxy *galaxy, Party party) {
    return party == port_party(galaxy->home, 0);
}

uint32_t party_owner(const Galaxy *galaxy, Party port) {
    Layout layout;
    Claim claim;
    system_layout(galaxy, party_system(port), &layout);
    system_claim(galaxy, party_system(port), &layout, &claim);
    return claim.owners[party_site(port)];
}

bool party_exists(const Galaxy *galaxy, Party party) {
    if (!party_is_port(party)) return party < galaxy->rules->factions.count;
    Layout layout;
    system_layout(galaxy, party_system(party), &layout);
    return party_site(party) < layout.site_count && site_is_port(&layout.sites[party_site(party)]);
}

static Standing recovered(const ReputationRules *rules, const Regard *regard, int64_t now) {
    const int64_t steps = (now - regard->since) / rules->recovery.ticks;
    const enum orr_standing_basis basis =
        party_is_port(regard->party) ? ORR_STANDING_PORT : ORR_STANDING_FACTION;
    if (regard->standing + steps >= 0) return (Standing){MAX(regard->standing, 0), basis, now};
    return (Standing){(int32_t)(regard->standing + steps), basis,
                      regard->since + steps * rules->recovery.ticks};
}

Standing standing_on_record(const Standings *standings, const Galaxy *galaxy, Party party,
                            int64_t now) {
    const ReputationRules *rules = &galaxy->rules->reputation;
    if (rules->enabled && is_home(galaxy, party))
        return (Standing){rules->limit, ORR_STANDING_HOME, now};
    const Regard *regard = table_find(&standings->regards, party);
    return regard ? recovered(rules, regard, now) : (Standing){0, ORR_STANDING_DEFAULT, now};
}

// Factions sort first. Most players have no standing with any, which spares looking up owners.
static bool regards_a_faction(const Table *regards) {
    return regards->count && !party_is_port(((const Regard *)table_at(regards, 0))->party);
}

Standing standing_with(const Standings *standings, const Galaxy *galaxy, Party party, int64_t now) {
    const Standing own = standing_on_record(standings, galaxy, party, now);
    if (own.basis != ORR_STANDING_DEFAULT || !party_is_port(party) ||
        !regards_a_faction(&standings->regards))
        return own;
    const uint32_t owner = party_owner(galaxy, party);
    return owner == NO_INDEX ? own : standing_on_record(standings, galaxy, owner, now);
}

double standing_spread(const Rules *rules, Standing standing) {
    const double favour = (double)MAX(standing.value, 0) / rules->reputation.limit;
    return rules->markets.spread * (1 - rules->reputation.narrowing * favour);
}

int32_t standing_shortfall(const Rules *rules, Standing standing) {
    return MAX(rules->reputation.unwelcome_at + 1 - standing.value, 0);
}

int64_t standing_reopens(const Rules *rules, Standing standing) {
    const int32_t steps = standing_shortfall(rules, standing);
    return steps ? MIN(standing.since + steps * rules->reputation.recovery.ticks, MAX_EXACT) : 0;
}

bool standings_reserve(Standings *standings, const Allocator *allocator, uint64_t more) {
    return table_reserve(&standings->regards, allocator, standings->regards.count + more) &&
           table_reserve(&standings->withdrawals, allocator, standings->withdrawals.count + more);
}

int32_t standing_allowed(const Galaxy *galaxy, Party party, int64_t value) {
    const int32_t limit = galaxy->rules->reputation.limit;
    return is_home(galaxy, party) ? limit : (int32_t)CLAMP(value, -limit, limit);
}

void standings_set(Standings *standings, const Galaxy *galaxy, Party party, int32_t value,
                   int64_t now) {
    if (is_home(galaxy, party)) return;
    Regard *regard = table_put(&standings->regards, party);
    regard->standing = value;
    regard->since = now;
}

void standings_note_purchase(Standings *standings, uint32_t market, int64_t units) {
    Withdrawal *withdrawal = table_put(&standings->withdrawals, market);
    withdrawal->units = MIN(withdrawal->units + units, MAX_EXACT);
}

bool standings_note_sale(Standings *standings, uint32_t market, int64_t units) {
    Withdrawal *withdrawal = table_find(&standings->withdrawals, market);
    if (!withdrawal) return true;
    const int64_t left = withdrawal->units -= units;
    if (left <= 0) table_remove(&standings->withdrawals, market);
    return left < 0;
}

bool standings_reward(Standings *standings, const Galaxy *galaxy, Party port, int64_t now) {
    const ReputationRules *rules = &galaxy->rules->reputation;
    const Standing standing = standing_with(standings, galaxy, port, now);
    const Regard *before = table_find(&standings->regards, port);
    if (standing.value >= rules->trade_limit || (before && now < before->next_reward)) return false;
    // Keeping `since` keeps the part of a step that a negative standing has recovered.
    *(Regard *)table_put(&standings->regards, port) =
        (Regard){port, standing.value + 1, standing.since, now + rules->reward_interval.ticks};
    return true;
}

static void walk_regard(Regard *regard, const Galaxy *galaxy, int64_t now, Codec *codec) {
    const ReputationRules *rules = &galaxy->rules->reputation;
    CODEC(codec, regard->standing);
    CODEC(codec, regard->since);
    CODEC(codec, regard->next_reward);
    if (!codec_reading(codec)) return;
    const bool sound = party_exists(galaxy, regard->party) && !is_home(galaxy, regard->party) &&
                       regard->standing >= -rules->limit && regard->standing <= rules->limit &&
                       regard->since >= 0 && regard->since <= now && regard->next_reward >= 0 &&
                       regard->next_reward <= now + rules->reward_interval.ticks;
    codec_require(codec, sound, "a standing is impossible");
}

void standings_walk(Standings *standings, const Allocator *allocator, const Galaxy *galaxy,
                    uint32_t markets, int64_t now, Codec *codec) {
    table_walk_keys(&standings->regards, allocator, port_party(galaxy->system_count, 0), codec);
    for (uint32_t i = 0; i < standings->regards.count; i++)
        walk_regard(table_at(&standings->regards, i), galaxy, now, codec);
    table_walk_keys(&standings->withdrawals, allocator, markets, codec);
    for (uint32_t i = 0; i < standings->withdrawals.count; i++) {
        Withdrawal *withdrawal = table_at(&standings->withdrawals, i);
        CODEC(codec, withdrawal->units);
        codec_require(codec, withdrawal->units > 0 && withdrawal->units <= MAX_EXACT,
                      "a record of purchases is impossible");
    }
}
