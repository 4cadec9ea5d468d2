#include "economy/atlas.h"

#include "economy/roles.h"

// Surveying a system takes about as long as five trips, and keeping the result about a kilobyte.
enum { ALWAYS_SURVEYED_SYSTEMS = 1 << 17, SYSTEMS_WORTH_A_TRADER = 4 };

static bool is_worth_filing_surveys(const Galaxy *galaxy) {
    const uint32_t traders = (uint32_t)galaxy->rules->traders.count;
    return traders > 0 &&
           galaxy->system_count <= MAX(ALWAYS_SURVEYED_SYSTEMS, traders * SYSTEMS_WORTH_A_TRADER);
}

typedef struct Filing {
    Surveyor surveyor;
    uint32_t route_room, batch_room;
} Filing;

static bool file_survey(Atlas *atlas, Filing *filing, uint32_t system) {
    const Survey survey = survey_make(&filing->surveyor, system, NULL, 0);
    const uint32_t routes = filing->surveyor.route_count;
    const uint32_t batches = batches_for(filing->surveyor.prospect_count);
    if (!memory_reserve(&atlas->allocator, &atlas->routes, &filing->route_room,
                        (uint64_t)atlas->route_count + routes, sizeof(TradeRoute)) ||
        !memory_reserve(&atlas->allocator, &atlas->prospects, &filing->batch_room,
                        (uint64_t)atlas->batch_count + batches + 1, sizeof(Prospects)))
        return false;
    atlas->surveys[system] = (FiledSurvey){atlas->route_count, atlas->batch_count, *survey.extent};
    memcpy(atlas->routes + atlas->route_count, survey.routes, routes * sizeof(TradeRoute));
    memcpy(atlas->prospects + atlas->batch_count, survey.prospects, batches * sizeof(Prospects));
    atlas->route_count += routes;
    atlas->batch_count += batches;
    return true;
}

static bool file_surveys(Atlas *atlas) {
    const uint32_t systems = atlas->galaxy->system_count;
    atlas->surveys = memory_take(&atlas->allocator, systems, sizeof *atlas->surveys);
    Filing *filing = memory_take_zeroed(&atlas->allocator, 1, sizeof *filing);
    bool filed = atlas->surveys && filing;
    if (filed) surveyor_init(&filing->surveyor, &atlas->ports, &atlas->timetable);
    for (uint32_t system = 0; filed && system < systems; system++)
        filed = file_survey(atlas, filing, system);
    memory_release(&atlas->allocator, filing);
    return filed;
}

static bool assign_roles(Atlas *atlas) {
    const size_t goods = atlas->tariff.goods;
    atlas->roles = memory_take(&atlas->allocator, atlas->ports.count, goods);
    if (!atlas->roles) return false;
    for (uint32_t port = 0; port < atlas->ports.count; port++)
        port_roles(&atlas->ports, port, atlas->roles + port * goods);
    return true;
}

static bool fill(Atlas *atlas) {
    if (!ports_build(&atlas->ports, atlas->galaxy, &atlas->allocator)) return false;
    tariff_init(&atlas->tariff, atlas->rules, atlas->ports.count);
    return assign_roles(atlas) && (!is_worth_filing_surveys(atlas->galaxy) || file_surveys(atlas));
}

const Atlas *atlas_create(const Galaxy *galaxy, const Allocator *allocator) {
    Atlas *atlas = memory_take_zeroed(allocator, 1, sizeof *atlas);
    if (!atlas) return NULL;
    atomic_init(&atlas->references, 1);
    atlas->allocator = *allocator;
    atlas->galaxy = galaxy_share(galaxy);
    atlas->rules = galaxy->rules;
    atlas->timetable = timetable_of(galaxy->rules);
    atlas->odds = hazard_odds(&galaxy->rules->hazards);
    if (fill(atlas)) return atlas;
    atlas_release(atlas);
    return NULL;
}

const Atlas *atlas_share(const Atlas *atlas) {
    references_add(&atlas->references);
    return atlas;
}

void atlas_release(const Atlas *shared) {
    if (!shared || !references_drop(&shared->references)) return;
    Atlas *atlas = (Atlas *)shared;
    const Allocator allocator = atlas->allocator;
    ports_free(&atlas->ports, &allocator);
    memory_release(&allocator, atlas->roles);
    memory_release(&allocator, atlas->surveys);
    memory_release(&allocator, atlas->routes);
    memory_release(&allocator, atlas->prospects);
    galaxy_release(atlas->galaxy);
    memory_release(&allocator, atlas);
}
