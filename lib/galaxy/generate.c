// Making a galaxy from a seed: stars, home, lanes, and then what is drawn for each.
#include "base/error.h"
#include "base/id.h"
#include "galaxy/authored.h"
#include "galaxy/comb.h"
#include "galaxy/galaxy.h"
#include "galaxy/weave.h"
#include "geometry/poisson.h"

#define STARS PURPOSE('s', 't', 'a', 'r')
#define TYPES PURPOSE('t', 'y', 'p', 'e')
#define DANGERS PURPOSE('d', 'n', 'g', 'r')
#define FAULTS PURPOSE('d', 'e', 'a', 'd')

enum { ATTEMPTS = 64, ZONES = 3 };

static uint32_t share_of_systems(const Galaxy *galaxy, double share) {
    return (uint32_t)(galaxy->system_count * share + 0.5);
}

static uint64_t most_lanes(const Galaxy *galaxy) {
    if (galaxy->authored) return galaxy->rules->scenario.lanes.count;
    const GalaxyRules *rules = &galaxy->rules->galaxy;
    const uint64_t systems = galaxy->system_count;
    return MIN(systems - 1 + share_of_systems(galaxy, rules->loop_lanes),
               systems * (uint32_t)rules->gate_cap / 2);
}

static void lay_out(Galaxy *galaxy) {
    const uint64_t systems = galaxy->system_count, lanes = most_lanes(galaxy);
    Block *block = &galaxy->block;
    galaxy->stars = block_array(block, systems, sizeof(Star));
    galaxy->archetypes = block_array(block, systems, sizeof(uint8_t));
    galaxy->barren = block_array(block, systems, sizeof(bool));
    galaxy->lanes = block_array(block, lanes + 1, sizeof(Lane)); // see list_lanes
    galaxy->first_link = block_array(block, systems + 1, sizeof(uint32_t));
    galaxy->links = block_array(block, 2 * lanes, sizeof(Link));
}

static bool place_stars(Galaxy *galaxy, Scratch *scratch, bool comb, Random *random) {
    PointField field;
    if (!(comb ? comb_field : poisson_field)(&field, scratch, galaxy->system_count, random))
        return false;
    galaxy->width = field.width;
    galaxy->height = field.height;
    grid_free(&galaxy->grid, &galaxy->allocator);
    return grid_build(&galaxy->grid, &galaxy->allocator, &field, galaxy->stars);
}

static void place_home(Galaxy *galaxy, Random *random) {
    static const Vec2 origins[] = {[HOME_SOUTH_EAST] = {1, 1},
                                   [HOME_SOUTH_WEST] = {0, 1},
                                   [HOME_NORTH_EAST] = {1, 0},
                                   [HOME_NORTH_WEST] = {0, 0},
                                   [HOME_CENTRE] = {0.5, 0.5}};
    const int32_t place = galaxy->rules->galaxy.home;
    if (place == HOME_RANDOM) {
        galaxy_centre_on(galaxy, random_below(random, galaxy->system_count));
        return;
    }
    galaxy->origin = origins[place];
    const Point spot = {(float)(galaxy->origin.x * galaxy->width),
                        (float)(galaxy->origin.y * galaxy->height)};
    galaxy->home = grid_nearest(&galaxy->grid, spot, 1, NO_INDEX).points[0];
}

// Writes a lane for every gate, used or not, and keeps those that lead to a later star.
static void list_lanes(Galaxy *galaxy, const Network *network) {
    Lane *lane = galaxy->lanes;
    for (uint32_t a = 0; a < galaxy->system_count; a++) {
        const uint32_t *neighbours = network_neighbours(network, a);
        const uint32_t tree_gates = network->nodes[a].tree_gates;
        galaxy->first_link[a] = network->nodes[a].gates;
        for (uint32_t gate = 0; gate < network->gate_cap; gate++) {
            const uint32_t b = neighbours[gate];
            *lane = (Lane){.a = a, .b = b, .loop = gate >= tree_gates};
            lane += b > a;
        }
    }
    galaxy->lane_count = network->lane_count;
    galaxy->longest_lane = network->longest;
}

// `first_link` comes holding each system's number of gates.
static void list_links(Galaxy *galaxy) {
    // Each offset starts at the end of its system's links, and falls as they are filled in.
    uint32_t *first = galaxy->first_link, end = 0;
    for (uint32_t system = 0; system < galaxy->system_count; system++)
        first[system] = end += first[system];
    first[galaxy->system_count] = end;
    for (uint32_t i = galaxy->lane_count; i-- > 0;) {
        const Lane lane = galaxy->lanes[i];
        galaxy->links[--first[lane.a]] = (Link){lane.b, i};
        galaxy->links[--first[lane.b]] = (Link){lane.a, i};
    }
}

// False if these stars won't do.
static bool place_lanes(Galaxy *galaxy, Weave *weave, bool comb, Random *random) {
    const GalaxyRules *rules = &galaxy->rules->galaxy;
    if (comb)
        comb_tree(&weave->network);
    else if (!weave_tree(weave))
        return false;
    const uint32_t barren_count = share_of_systems(galaxy, rules->barren_share);
    if (!weave_barren(weave, barren_count, galaxy->home, galaxy->barren, random)) return false;
    weave_loops(weave, share_of_systems(galaxy, rules->loop_lanes), random);
    list_lanes(galaxy, &weave->network);
    list_links(galaxy);
    return true;
}

// Tries fields until one will do, as the comb always does. False if memory runs out.
static bool make_map(Galaxy *galaxy, Scratch *scratch, uint32_t attempts) {
    const uint32_t gate_cap = (uint32_t)galaxy->rules->galaxy.gate_cap;
    if (!weave_reserve(scratch, galaxy->system_count, gate_cap)) return false;
    for (uint32_t attempt = 0;; attempt++) {
        const bool comb = attempt >= attempts;
        Random random = random_stream(galaxy->key, STARS, attempt);
        if (!place_stars(galaxy, scratch, comb, &random)) return false;
        place_home(galaxy, &random);
        Weave weave;
        weave_start(&weave, scratch, &galaxy->grid, gate_cap);
        if (place_lanes(galaxy, &weave, comb, &random)) return true;
    }
}

// Three times the square of a uniform draw has a mean of 1, and is mostly below it.
static void draw_dangers(Galaxy *galaxy, const double *depths) {
    const DangerRules rules = galaxy->rules->galaxy.danger;
    Random random = random_stream(galaxy->key, DANGERS, 0);
    for (Lane *lane = galaxy->lanes; lane < galaxy->lanes + galaxy->lane_count; lane++) {
        const double depth = (depths[lane->a] + depths[lane->b]) / 2;
        const double mean = rules.near_mean + (rules.far_mean - rules.near_mean) * depth;
        const double draw = random_unit(&random), danger = 3 * draw * draw * mean;
        lane->danger = danger_units(MIN(danger, 1));
    }
}

static GateStates draw_faults(const RepairRules *rules, Random random) {
    const double mark = random_unit(&random);
    if (mark >= rules->broken_share + rules->dormant_share) return 0;
    const uint32_t side = random_below(&random, 2);
    const GateStates gates = with_gate_state(
        0, side, mark < rules->broken_share ? ORR_GATE_STATE_BROKEN : ORR_GATE_STATE_DORMANT);
    const bool both = random_unit(&random) < rules->both_ends;
    return both ? with_gate_state(gates, !side, ORR_GATE_STATE_DORMANT) : gates;
}

// Only loops get dead gates, so the tree always works.
static void draw_gate_states(Galaxy *galaxy) {
    for (uint32_t lane = 0; lane < galaxy->lane_count; lane++)
        if (galaxy->lanes[lane].loop)
            galaxy->lanes[lane].gates =
                draw_faults(&galaxy->rules->gates, random_stream(galaxy->key, FAULTS, lane));
}

static void draw_archetypes(Galaxy *galaxy, const double *depths) {
    const Archetypes types = galaxy->rules->archetypes;
    double sums[ZONES][MAX_CLASSES + 1]; // of the weights before each type
    for (uint32_t zone = 0; zone < ZONES; zone++) {
        sums[zone][0] = 0;
        for (uint32_t i = 0; i < types.count; i++)
            sums[zone][i + 1] =
                sums[zone][i] + types.items[i].weight * types.items[i].zone_weights[zone];
    }
    Random random = random_stream(galaxy->key, TYPES, 0);
    for (uint32_t system = 0; system < galaxy->system_count; system++) {
        const double *sum = sums[zone_at_depth(depths[system]) - ORR_ZONE_NEAR];
        const double mark = random_unit(&random) * sum[types.count];
        uint32_t type = 0;
        for (uint32_t i = 1; i < types.count; i++) type += sum[i] <= mark;
        galaxy->archetypes[system] = (uint8_t)type;
    }
}

static bool draw_by_depth(Galaxy *galaxy, Scratch *scratch) {
    double *depths = scratch_array(scratch, galaxy->system_count, sizeof *depths);
    if (!depths) return false;
    for (uint32_t i = 0; i < galaxy->system_count; i++) depths[i] = galaxy_depth(galaxy, i);
    if (!galaxy->authored) draw_dangers(galaxy, depths);
    draw_archetypes(galaxy, depths);
    return true;
}

static bool follow_scenario(Galaxy *galaxy, Scratch *scratch) {
    if (!author_map(galaxy) || !draw_by_depth(galaxy, scratch)) return false;
    list_links(galaxy);
    for (uint32_t system = 0; system < galaxy->system_count; system++)
        if (galaxy->authored[system].type != NO_INDEX)
            galaxy->archetypes[system] = (uint8_t)galaxy->authored[system].type;
    return true;
}

static bool generate(Galaxy *galaxy, uint32_t attempts) {
    lay_out(galaxy);
    if (!block_allocate(&galaxy->block, &galaxy->allocator)) return false;
    lay_out(galaxy);
    Scratch scratch = {.allocator = &galaxy->allocator};
    const bool made = galaxy->authored
                          ? follow_scenario(galaxy, &scratch)
                          : make_map(galaxy, &scratch, attempts) && draw_by_depth(galaxy, &scratch);
    scratch_free(&scratch);
    if (made && !galaxy->authored && galaxy->rules->gates.enabled) draw_gate_states(galaxy);
    if (made) place_capitals(galaxy);
    return made;
}

orr_status galaxy_create_within(uint32_t attempts, const Rules *rules, uint64_t key,
                                const Allocator *allocator, const Galaxy **galaxy,
                                orr_error *error) {
    Galaxy *made = memory_take(allocator, 1, sizeof *made);
    if (!made) return OUT_OF_MEMORY(error, "the galaxy");
    *made = (Galaxy){.references = 1,
                     .allocator = *allocator,
                     .rules = rules_share(rules),
                     .authored = rules->scenario.enabled ? rules->scenario.systems.items : NULL,
                     .key = key,
                     .generator = GENERATOR_VERSION,
                     .system_count = (uint32_t)rules->galaxy.systems};
    if (!generate(made, attempts)) {
        galaxy_release(made);
        return OUT_OF_MEMORY(error, "the galaxy");
    }
    *galaxy = made;
    return ORR_OK;
}

orr_status galaxy_create(const Rules *rules, uint64_t key, uint32_t generator,
                         const Allocator *allocator, const Galaxy **galaxy, orr_error *error) {
    if (generator != GENERATOR_VERSION)
        return REFUSE(error, ORR_UNSUPPORTED, "this release has no galaxy generator %lu",
                      (unsigned long)generator);
    return galaxy_create_within(ATTEMPTS, rules, key, allocator, galaxy, error);
}
