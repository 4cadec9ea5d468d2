#include "combat/muster.h"

#include "base/random.h"
#include "combat/cover.h"
#include "galaxy/derelict.h"

// ---- Sites. A kind has slots, each of which may hold a site.

static bool is_at_gate(const SpawnTable *table) {
    return table->site == SITE_GATE || table->site == SITE_REPAIR;
}

static bool is_at_place(const SpawnTable *table) {
    return table->site == SITE_PLANET || table->site == SITE_STATION;
}

static uint32_t slots_worth_rolling(const Muster *muster, const SpawnTable *table) {
    if (table->site == SITE_REPAIR && !muster->repairs) return 0;
    if (is_at_gate(table)) return galaxy_gate_count(muster->galaxy, muster->system);
    return is_at_place(table) ? MAX_SITES : 1;
}

static bool has_place(const Muster *muster, uint32_t slot, bool planet) {
    Layout layout;
    system_count_sites(muster->galaxy, muster->system, &layout);
    return slot < layout.site_count && (slot < layout.planet_count) == planet;
}

static bool find_black_hole(const Muster *muster, Disc *site) {
    *site = (Disc){.radius = system_well(muster->galaxy, muster->system).horizon};
    return site->radius > 0;
}

// All of a system's folds count as one site, the latest, so that folding again re-rolls nothing.
static bool find_fold(const Muster *muster, Disc *site) {
    FoldTrace traces[TRACES_A_SYSTEM];
    const uint32_t count = fold_log_recent(muster->folds, &muster->galaxy->rules->fold,
                                           muster->system, muster->now, traces);
    if (count) *site = (Disc){.centre = traces[count - 1].position};
    return count > 0;
}

static bool find_derelict(const Muster *muster, Disc *site) {
    if (!may_have_derelict(muster->galaxy, muster->system)) return false;
    Bodies bodies;
    find_bodies(muster->galaxy, muster->system, &bodies);
    const Body *derelict = bodies_derelict(&bodies);
    if (derelict) *site = (Disc){derelict->position, derelict->radius};
    return derelict != NULL;
}

// It leaves gates, planets and stations to site_of, so that one layout serves all of a system's.
static bool find_site(const Muster *muster, Roll *roll) {
    switch (roll->table->site) {
    case SITE_GATE: return true;
    case SITE_REPAIR: return muster->repairs >> roll->slot & 1;
    case SITE_BLACK_HOLE: return find_black_hole(muster, &roll->site);
    case SITE_FOLD: return find_fold(muster, &roll->site);
    case SITE_DERELICT: return find_derelict(muster, &roll->site);
    default: return has_place(muster, roll->slot, roll->table->site == SITE_PLANET);
    }
}

static Disc site_of(const Roll *roll, const Rules *rules, const Layout *layout) {
    if (is_at_gate(roll->table))
        return (Disc){layout->gates[roll->slot].position, rules->systems.gates.radius};
    const Site *place = &layout->sites[roll->slot];
    return is_at_place(roll->table) ? (Disc){place->position, place->radius} : roll->site;
}

// ---- Rolls

static uint32_t zone_index(const Galaxy *galaxy, uint32_t system) {
    return zone_at_depth(galaxy_depth(galaxy, system)) - ORR_ZONE_NEAR;
}

static double zone_weight(const SpawnTable *table, uint32_t zone, bool at_home) {
    return at_home && !table->at_home ? 0 : table->zones[zone];
}

bool muster_concerns(const Galaxy *galaxy, uint32_t system) {
    const CombatRules *rules = &galaxy->rules->combat;
    if (!rules->hostiles) return false;
    const uint32_t zone = zone_index(galaxy, system);
    for (uint32_t i = 0; i < rules->spawns.count; i++)
        if (zone_weight(&rules->spawns.items[i], zone, system == galaxy->home) > 0) return true;
    return false;
}

static int64_t head_start(const Galaxy *galaxy, uint32_t system) {
    Random random = random_stream(galaxy->key, PURPOSE('s', 'h', 'f', 't'), system);
    return (int64_t)(random_bits(&random) % (uint64_t)galaxy->rules->combat.period.ticks);
}

int64_t muster_next_period(const Galaxy *galaxy, uint32_t system, int64_t now) {
    const int64_t period = galaxy->rules->combat.period.ticks;
    return now + period - (now + head_start(galaxy, system)) % period;
}

// By gate, and last the worst of them.
static void find_dangers(const Muster *muster, double dangers[MAX_GATES + 1]) {
    const Galaxy *galaxy = muster->galaxy;
    memset(dangers, 0, (MAX_GATES + 1) * sizeof *dangers);
    for (uint32_t gate = 0; gate < galaxy_gate_count(galaxy, muster->system); gate++) {
        const uint32_t lane = galaxy_links(galaxy, muster->system)[gate].lane;
        dangers[gate] = danger_of(lane_danger_at(muster->lanes, galaxy, lane, muster->now));
        dangers[MAX_GATES] = MAX(dangers[MAX_GATES], dangers[gate]);
    }
}

static bool keep_roll(Combat *combat, const Muster *muster, Roll roll) {
    if (!find_site(muster, &roll) || combat_find_pack(combat, roll.system, roll.tag)) return true;
    if (!table_reserve(&combat->rolls, muster->allocator, combat->rolls.count + 1U)) return false;
    *(Roll *)table_at(&combat->rolls, combat->rolls.count++) = roll;
    return true;
}

bool muster_roll(Combat *combat, const Muster *muster) {
    const Galaxy *galaxy = muster->galaxy;
    const CombatRules *rules = &galaxy->rules->combat;
    const uint32_t system = muster->system, zone = zone_index(galaxy, system);
    const int64_t period = (muster->now + head_start(galaxy, system)) / rules->period.ticks;
    const Random stream = random_stream(muster->history_key, PURPOSE('h', 'o', 's', 't'), system);
    const uint64_t period_key = random_at(stream.state, (uint64_t)period);
    double dangers[MAX_GATES + 1];
    find_dangers(muster, dangers);
    for (uint32_t index = 0; index < rules->spawns.count; index++) {
        const SpawnTable *table = &rules->spawns.items[index];
        const double weight = zone_weight(table, zone, system == galaxy->home);
        const uint32_t slots = weight > 0 ? slots_worth_rolling(muster, table) : 0;
        for (uint32_t slot = 0; slot < slots; slot++) {
            const double danger = dangers[is_at_gate(table) ? slot : MAX_GATES];
            const uint64_t key = random_at(period_key, pack_tag(index, slot, 0));
            if (random_to_unit(key) < weight * (table->chance + table->per_danger * danger) &&
                !keep_roll(combat, muster,
                           (Roll){system, pack_tag(index, slot, period), slot, table, .key = key}))
                return false;
        }
    }
    return true;
}

void muster_pack(Combat *combat, const Galaxy *galaxy, const Roll *roll, const Layout *layout,
                 const Cover *cover, int64_t now) {
    if (combat->packs.count == MAX_PACKS) return;
    const Disc site = site_of(roll, galaxy->rules, layout);
    const Vec2 side = maths_direction(TAU * random_to_unit(random_at(roll->key, 1)));
    const Vec2 post = vec_along(site.centre, side, site.radius + roll->table->distance);
    Pack *pack = combat_add_pack(combat, roll->system, roll->tag);
    pack->doctrine = roll->table->doctrine;
    pack->key = roll->key;
    pack->expires = muster_next_period(galaxy, roll->system, now);
    pack_form(pack, galaxy->rules, cover, post, 0);
    pack->lost = combat_losses(combat, roll->system, roll->tag, now) & ((1U << pack->size) - 1);
    pack->settled = !pack->lost;
    if (pack_is_wiped_out(pack)) combat_disband(combat, galaxy->rules, pack, now);
}
