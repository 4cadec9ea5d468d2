#include "progress/builds.h"

#include "progress/gains.h"
#include "progress/research.h"

static const Build *recipe_of(const Galaxy *galaxy, uint32_t build) {
    return &galaxy->rules->builds.recipes.items[build];
}

static bool is_built(Knowledge known, uint32_t build, const Yard *yard) {
    const Build *recipe = recipe_of(known.galaxy, build);
    if (recipe->repeatable) return false;
    if (recipe->scope == BUILD_FOR_SHIP) return known.progress->built[build] > 0;
    const SystemRecord *record = record_of(known, yard->system);
    return record && yard->site != NO_INDEX && (record->built[yard->site] >> build & 1);
}

static bool is_active(Knowledge known, uint32_t build, const Yard *yard) {
    const Project *project = &known.progress->build;
    const bool anywhere =
        recipe_of(known.galaxy, build)->scope == BUILD_FOR_SHIP || yard->site == NO_INDEX;
    return project->item == build &&
           (anywhere || (project->system == yard->system && project->site == yard->site));
}

BuildStatus build_status(Knowledge known, uint32_t build, const Yard *yard) {
    if (is_built(known, build, yard)) return (BuildStatus){.state = ORR_TASK_DONE};
    if (is_active(known, build, yard)) return (BuildStatus){.state = ORR_TASK_ACTIVE};
    const Build *recipe = recipe_of(known.galaxy, build);
    BuildStatus status = {.missing_minerals = MAX(recipe->minerals - yard->minerals, 0),
                          .missing_credits = MAX(recipe->credits - yard->credits, 0)};
    if (known.galaxy->rules->research.enabled && recipe->research != NO_INDEX &&
        !is_researched(known, recipe->research, yard->system))
        status.lacks |= ORR_LACKS_RESEARCH;
    if (known.progress->build.item != NO_INDEX) status.lacks |= ORR_LACKS_TURN;
    if (!yard->docked) status.lacks |= ORR_LACKS_DOCK;
    if (tether_level(known, yard->system, yard->site) < (uint32_t)recipe->needs_tether)
        status.lacks |= ORR_LACKS_TETHER;
    if (status.missing_minerals) status.lacks |= ORR_LACKS_MINERALS;
    if (status.missing_credits) status.lacks |= ORR_LACKS_CREDITS;
    status.state = status.lacks ? ORR_TASK_LOCKED : ORR_TASK_AVAILABLE;
    return status;
}

static void complete(const Career *career, uint32_t build, uint32_t system, uint32_t site) {
    Progress *progress = career->progress;
    SystemRecord *record = table_find(&progress->systems, system);
    record->built[site] |= 1ULL << build;
    progress->built[build] += progress->built[build] < UINT32_MAX;
    gain_effects(career, &recipe_of(career->galaxy, build)->effects, system, site);
    career_tell(career, (orr_event){.kind = ORR_EVENT_BUILD_DONE,
                                    .item = build + 1,
                                    .target = object_id(system, site)});
}

void build_start(const Career *career, uint32_t build, const Yard *yard) {
    const int64_t finish = career->now + recipe_of(career->galaxy, build)->duration.ticks;
    career->progress->build = (Project){build, yard->system, yard->site, finish};
    career_tell(career, (orr_event){.kind = ORR_EVENT_BUILD_STARTED,
                                    .item = build + 1,
                                    .target = object_id(yard->system, yard->site),
                                    .amount = finish});
    build_run_due(career);
}

void build_run_due(const Career *career) {
    const Project project = career->progress->build;
    if (project.finish > career->now) return;
    career->progress->build = NO_PROJECT;
    complete(career, project.item, project.system, project.site);
}

void build_home(const Career *career) {
    const Galaxy *galaxy = career->galaxy;
    const BuildRules *rules = &galaxy->rules->builds;
    gain_effects(career, &(Effects){.tether_level = 1}, galaxy->home, 0);
    for (uint32_t build = 0; rules->enabled && build < rules->recipes.count; build++)
        if (rules->recipes.items[build].built_at_start) complete(career, build, galaxy->home, 0);
}
