#include "progress/walk.h"

#include "progress/research.h"

typedef struct Walk {
    Progress *progress;
    const Galaxy *galaxy;
    int64_t now;
    const Allocator *allocator;
    Codec *codec;
} Walk;

static bool fits_bits(uint64_t bits, uint32_t count) {
    return count >= 64 || bits >> count == 0;
}

static void walk_level(uint8_t *level, Codec *codec) {
    codec_number(codec, level, sizeof *level);
    codec_require(codec, *level <= MAX_TETHER_LEVEL, "a tether's level is impossible");
}

static void walk_grants(Grants *grants, Codec *codec) {
    walk_level(&grants->tether_level, codec);
    codec_bool(codec, &grants->keys);
}

static void walk_record(const Walk *walk, SystemRecord *record) {
    Codec *codec = walk->codec;
    CODEC(codec, record->found);
    CODEC(codec, record->researched);
    codec_bool(codec, &record->visited);
    CODEC(codec, record->travelled);
    CODEC(codec, record->anchors);
    walk_grants(&record->grants, codec);
    CODEC(codec, record->first_tick);
    codec_array(codec, record->built, MAX_SITES, sizeof *record->built);
    bool sound = record->first_tick >= 0 && record->first_tick <= walk->now &&
                 fits_bits(record->found, MAX_BODIES) &&
                 fits_bits(record->travelled | record->anchors,
                           galaxy_gate_count(walk->galaxy, record->system));
    for (uint32_t site = 0; site < MAX_SITES; site++) {
        walk_level(&record->tethers[site], codec);
        sound &= fits_bits(record->built[site], walk->galaxy->rules->builds.recipes.count);
    }
    codec_require(codec, sound, "what a player knows of a system is impossible");
}

static void walk_systems(const Walk *walk) {
    Table *systems = &walk->progress->systems;
    table_walk_keys(systems, walk->allocator, walk->galaxy->system_count, walk->codec);
    uint32_t visited = 0;
    for (uint32_t i = 0; i < systems->count; i++) {
        SystemRecord *record = table_at(systems, i);
        walk_record(walk, record);
        visited += record->visited;
    }
    if (codec_reading(walk->codec)) walk->progress->visited = visited;
}

static void walk_hearsay(const Walk *walk) {
    Codec *codec = walk->codec;
    Progress *progress = walk->progress;
    table_walk_keys(&progress->heard, walk->allocator, walk->galaxy->lane_count, codec);
    for (uint32_t i = 0; i < progress->heard.count; i++) {
        HeardLane *heard = table_at(&progress->heard, i);
        lane_state_walk(&heard->state, walk->galaxy->rules, codec);
        CODEC(codec, heard->tick);
        codec_require(codec, heard->tick >= 0 && heard->tick <= walk->now,
                      "what a player has heard of a lane is impossible");
    }
    CODEC(codec, progress->next_news);
    codec_require(codec, progress->next_news > walk->now, "a player's news is overdue");
}

// Its lanes must join up, from the destination back.
static void walk_itinerary(const Walk *walk) {
    Codec *codec = walk->codec;
    const Galaxy *galaxy = walk->galaxy;
    Itinerary *itinerary = &walk->progress->itinerary;
    CODEC(codec, itinerary->destination);
    CODEC(codec, itinerary->goal);
    codec_bool(codec, &itinerary->stale);
    table_walk_keys(&itinerary->legs, walk->allocator, 2 * galaxy->lane_count, codec);
    const bool plotted = itinerary->legs.count > 0;
    uint32_t at = itinerary->destination;
    bool sound = itinerary->goal <= ORR_ROUTE_SAFEST &&
                 (at == NO_INDEX ? !plotted && !itinerary->stale
                                 : at < galaxy->system_count && plotted != itinerary->stale);
    for (uint32_t i = 0; sound && i < itinerary->legs.count; i++) {
        Leg *leg = table_at(&itinerary->legs, i);
        CODEC(codec, leg->lane);
        sound = leg->jumps_left == i && galaxy_gate_of(galaxy, at, leg->lane) != NO_INDEX;
        if (sound) at = lane_other_end(galaxy, leg->lane, at);
    }
    codec_require(codec, sound, "a player's route is impossible");
}

// Returns whether there is a project.
static bool walk_project(const Walk *walk, Project *project, uint32_t items) {
    Codec *codec = walk->codec;
    CODEC(codec, project->item);
    if (project->item == NO_INDEX) {
        if (codec_reading(codec)) *project = NO_PROJECT;
        return false;
    }
    CODEC(codec, project->system);
    CODEC(codec, project->site);
    CODEC(codec, project->finish);
    return codec_require(codec, project->item < items && project->finish > walk->now,
                         "a project is unknown or overdue");
}

static void walk_research(const Walk *walk) {
    const Knowledge known = {walk->progress, walk->galaxy};
    const ResearchRules *rules = &walk->galaxy->rules->research;
    const uint32_t nodes = rules->enabled ? rules->nodes.count : 0;
    Project *project = &walk->progress->research;
    codec_array(walk->codec, walk->progress->researched, nodes, sizeof(uint32_t));
    for (uint32_t node = 0; node < nodes; node++)
        codec_require(walk->codec,
                      walk->progress->researched[node] <=
                          (node_is_per_system(rules, node) ? walk->progress->visited : 1),
                      "a node is researched too often");
    if (!walk_project(walk, project, nodes)) return;
    const uint32_t node = project->item;
    codec_require(walk->codec,
                  (node_is_per_system(rules, node) ? has_visited(known, project->system)
                                                   : project->system == NO_INDEX) &&
                      project->site == NO_INDEX && !is_researched(known, node, project->system) &&
                      project->finish - walk->now <= rules->nodes.items[node].duration.ticks,
                  "a research project is impossible");
}

static void walk_builds(const Walk *walk) {
    const Knowledge known = {walk->progress, walk->galaxy};
    const BuildRules *rules = &walk->galaxy->rules->builds;
    const uint32_t recipes = rules->enabled ? rules->recipes.count : 0;
    Project *project = &walk->progress->build;
    codec_array(walk->codec, walk->progress->built, recipes, sizeof(uint32_t));
    if (!walk_project(walk, project, recipes)) return;
    codec_require(walk->codec,
                  has_visited(known, project->system) && project->site < MAX_SITES &&
                      project->finish - walk->now <=
                          rules->recipes.items[project->item].duration.ticks,
                  "a build is impossible");
}

void progress_walk(Progress *progress, const Galaxy *galaxy, int64_t now,
                   const Allocator *allocator, Codec *codec) {
    const Walk walk = {progress, galaxy, now, allocator, codec};
    walk_systems(&walk);
    walk_hearsay(&walk);
    walk_itinerary(&walk);
    walk_research(&walk);
    walk_builds(&walk);
    walk_grants(&progress->grants, codec);
    CODEC(codec, progress->capabilities);
    CODEC(codec, progress->objectives);
    if (galaxy->rules->gates.enabled) CODEC(codec, progress->gates_woken);
    if (galaxy->rules->master_switch.enabled) codec_bool(codec, &progress->saw_throw);
    codec_bool(codec, &progress->won);
    codec_bool(codec, &progress->lost);
    CODEC(codec, progress->won_tick);
    codec_require(codec, progress->won_tick >= 0 && progress->won_tick <= (progress->won ? now : 0),
                  "a player won at an impossible time");
    codec_require(codec,
                  fits_bits(progress->capabilities, galaxy->rules->capabilities.count) &&
                      fits_bits(progress->objectives, galaxy->rules->objectives.count),
                  "a player has a capability or an objective that the rules lack");
}
