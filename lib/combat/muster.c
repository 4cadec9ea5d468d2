#include "combat/muster.h"

#include "base/random.h"
#include "combat/cover.h"
#include "galaxy/derelict.h"

// ---- Sites. A kind has slots, each of which may hold a site.

typedef struct SiteFinder {
    uint32_t slots;
    bool is_gate;
    bool (*find)(const Muster *muster, uint32_t slot, Disc *site);
} SiteFinder;

static bool find_gate(const Muster *muster, uint32_t slot, Disc *site) {
    Layout layout;
    system_layout(muster->galaxy, muster->system, &layout);
    *site = (Disc){layout.gates[slot].position, muster->galaxy->rules->systems.gates.radius};
    return true;
}

static bool find_place(const Muster *muster, uint32_t slot, bool planet, Disc *site) {
    Layout layout;
    system_layout(muster->galaxy, muster->system, &layout);
    if (slot >= layout.site_count || (slot < layout.planet_count) != planet) return false;
    *site = (Disc){layout.sites[slot].position, layout.sites[slot].radius};
    return true;
}

static bool find_planet(const Muster *muster, uint32_t slot, Disc *site) {
    return find_place(muster, slot, true, site);
}

static bool find_station(const Muster *muster, uint32_t slot, Disc *site) {
    return find_place(muster, slot, false, site);
}

static bool find_black_hole(const Muster *muster, uint32_t slot, Disc *site) {
    (void)slot;
    *site = (Disc){.radius = system_well(muster->galaxy, muster->system).horizon};
    return site->radius > 0;
}

// All of a system's folds count as one site, the latest, so that folding again re-rolls nothing.
static bool find_fold(const Muster *muster, uint32_t slot, Disc *site) {
    (void)slot;
    FoldTrace traces[TRACES_A_SYSTEM];
    const uint32_t count = fold_log_recent(muster->folds, &muster->galaxy->rules->fold,
                                           muster->system, muster->now, traces);
    if (count) *site = (Disc){.centre = traces[count - 1].position};
    return count > 0;
}

static bool find_repair(const Muster *muster, uint32_t slot, Disc *site) {
    return muster->repairs >> slot & 1 && find_gate(muster, slot, site);
}

static bool find_derelict(const Muster *muster, uint32_t slot, Disc *site) {
    (void)slot;
    if (!may_have_derelict(muster->galaxy, muster->system)) return false;
    Bodies bodies;
    find_bodies(muster->galaxy, muster->system, &bodies);
    const Body *derelict = bodies_derelict(&bodies);
    if (derelict) *site = (Disc){derelict->position, derelict->radius};
    return derelict != NULL;
}

static const SiteFinder finders[SITE_KIND_COUNT] = {
    [SITE_GATE] = {MAX_GATES, true, find_gate},
    [SITE_PLANET] = {MAX_SITES, false, find_planet},
    [SITE_STATION] = {MAX_SITES, false, find_station},
    [SITE_BLACK_HOLE] = {1, false, find_black_hole},
    [SITE_FOLD] = {1, false, find_fold},
    [SITE_REPAIR] = {MAX_GATES, true, find_repair},
    [SITE_DERELICT] = {1, false, find_derelict},
};

// ---- Rolls

static double zone_weight(const Galaxy *galaxy, const SpawnTable *table, uint32_t system) {
    if (system == galaxy->home && !table->at_home) return 0;
    return table->zones[zone_at_depth(galaxy_depth(galaxy, system)) - ORR_ZONE_NEAR];
}

bool muster_concerns(const Galaxy *galaxy, uint32_t system) {
    const CombatRules *rules = &galaxy->rules->combat;
    for (uint32_t i = 0; rules->hostiles && i < rules->spawns.count; i++)
        if (zone_weight(galaxy, &rules->spawns.items[i], system) > 0) return true;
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
        dangers[gate] =
            (double)lane_state_at(muster->lanes, galaxy, lane, muster->now).danger / DANGER_SCALE;
        dangers[MAX_GATES] = MAX(dangers[MAX_GATES], dangers[gate]);
    }
}

// A roll that has come up.
typedef struct Roll {
    const SpawnTable *table;
    uint32_t tag;
    uint64_t key;
    Disc site;
} Roll;

static void add_pack(Combat *combat, const Muster *muster, const Cover *cover, const Roll *roll) {
    const Galaxy *galaxy = muster->galaxy;
    const Vec2 side = maths_direction(TAU * random_to_unit(random_at(roll->key, 1)));
    const Vec2 post = vec_along(roll->site.centre, side, roll->site.radius + roll->table->distance);
    Pack *pack = combat_add_pack(combat, muster->system, roll->tag);
    pack->doctrine = roll->table->doctrine;
    pack->key = roll->key;
    pack->expires = muster_next_period(galaxy, muster->system, muster->now);
    pack_form(pack, galaxy->rules, cover, post, 0);
    pack->lost =
        combat_losses(combat, muster->system, roll->tag, muster->now) & ((1U << pack->size) - 1);
    if (pack_is_wiped_out(pack)) combat_disband(combat, galaxy->rules, pack, muster->now);
}

static uint32_t slots_worth_rolling(const Muster *muster, const SpawnTable *table) {
    if (table->site == SITE_REPAIR && !muster->repairs) return 0;
    const SiteFinder *finder = &finders[table->site];
    return finder->is_gate ? galaxy_gate_count(muster->galaxy, muster->system) : finder->slots;
}

// Counts the rolls that come up and have no pack, and gives them one if it may change the combat.
static uint32_t read_tables(const Combat *combat, const Muster *muster, Combat *changed,
                            const Cover *cover) {
    const Galaxy *galaxy = muster->galaxy;
    const CombatRules *rules = &galaxy->rules->combat;
    const int64_t period = (muster->now + head_start(galaxy, muster->system)) / rules->period.ticks;
    const Random stream =
        random_stream(muster->history_key, PURPOSE('h', 'o', 's', 't'), muster->system);
    const uint64_t key = random_at(stream.state, (uint64_t)period);
    double dangers[MAX_GATES + 1];
    find_dangers(muster, dangers);
    uint32_t count = 0;
    for (uint32_t index = 0; index < rules->spawns.count; index++) {
        const SpawnTable *table = &rules->spawns.items[index];
        const SiteFinder *finder = &finders[table->site];
        const double weight = zone_weight(galaxy, table, muster->system);
        const uint32_t slots = weight > 0 ? slots_worth_rolling(muster, table) : 0;
        for (uint32_t slot = 0; slot < slots; slot++) {
            const double danger = dangers[finder->is_gate ? slot : MAX_GATES];
            Roll roll = {table, pack_tag(index, slot, period),
                         .key = random_at(key, pack_tag(index, slot, 0))};
            if (random_to_unit(roll.key) >= weight * (table->chance + table->per_danger * danger) ||
                combat_find_pack(combat, muster->system, roll.tag))
                continue;
            // Each slot that is rolled has a gate, so counting needn't find it.
            if ((changed || table->site != SITE_GATE) && !finder->find(muster, slot, &roll.site))
                continue;
            count++;
            if (changed && combat->packs.count < MAX_PACKS) add_pack(changed, muster, cover, &roll);
        }
    }
    return count;
}

uint32_t muster_count(const Combat *combat, const Muster *muster) {
    return read_tables(combat, muster, NULL, NULL);
}

void muster_packs(Combat *combat, const Muster *muster, const Cover *cover) {
    read_tables(combat, muster, combat, cover);
}
