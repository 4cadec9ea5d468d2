// Views of the research tree and of builds.
#include "progress/gains.h"
#include "progress/research.h"
#include "world/lookup/map.h"
#include "world/lookup/progress.h"
#include "world/play/progress.h"
#include "world/spec/topics.h"

#define NODE_COLUMN(...) COLUMN(orr_research, __VA_ARGS__)
#define BUILD_COLUMN(...) COLUMN(orr_build, __VA_ARGS__)
#define A_CATEGORY .catalog = ORR_CATALOG_RESEARCH_CATEGORIES

#define CLOCK_COLUMNS(Row)                                                                         \
    COLUMN(Row, seconds, REAL, "How long it takes."), COLUMN(Row, progress, REAL, "From 0 to 1."), \
        COLUMN(Row, finish_tick, U64, "When it ends if it is active, or 0.")
#define LACKS_COLUMN(Row) COLUMN(Row, lacks, FLAGS, "Why it is locked.", .choices = &lack_choices)

static const Choices lack_choices =
    CHOICES(orr_lack, {ORR_LACKS_RESEARCH, "research"}, {ORR_LACKS_NAV_POINTS, "nav_points"},
            {ORR_LACKS_TURN, "turn"}, {ORR_LACKS_DOCK, "dock"}, {ORR_LACKS_TETHER, "tether"},
            {ORR_LACKS_MINERALS, "minerals"}, {ORR_LACKS_CREDITS, "credits"});

typedef struct Timing {
    double seconds, progress;
    uint64_t finish_tick;
} Timing;

// `project` is the one of its sort that is under way.
static Timing timing_of(const World *world, Duration duration, uint32_t state,
                        const Project *project) {
    const double ticks = (double)duration.ticks;
    Timing timing = {ticks / world->rules->clock.ticks_per_second, state == ORR_TASK_DONE, 0};
    if (state != ORR_TASK_ACTIVE) return timing;
    timing.progress = (ticks - (double)(project->finish - world->tick)) / ticks;
    timing.finish_tick = (uint64_t)project->finish;
    return timing;
}

static const RowType node_row = ROW_TYPE(
    orr_research, NODE_COLUMN(system, ID, "The system that it is for, or 0 if it is for all."),
    CLOCK_COLUMNS(orr_research), NODE_COLUMN(node, ITEM, "The node.", A_NODE, .required = true),
    NODE_COLUMN(category, ITEM, "Its branch of the tree.", A_CATEGORY, .required = true),
    STATE_COLUMN(orr_research), LACKS_COLUMN(orr_research),
    NODE_COLUMN(waits_for, ITEM, "The first node that it requires and that isn't done.", A_NODE),
    NODE_COLUMN(nav_missing, U32, "The NAV points that it still needs discovered."),
    NODE_COLUMN(row, U32, "Where to draw it in its category, from 0."),
    NODE_COLUMN(column, U32, "From 0, and past those of its category that it requires."),
    NODE_COLUMN(tether_level, U32, "The level that it tethers discovered planets at, or 0."),
    NODE_COLUMN(opens_gates, BOOL, "Whether it gives keys."), WORDS_COLUMNS(orr_research));

static void emit_node(const View *view, uint32_t index, uint32_t system) {
    const Knowledge known = view_knowledge(view);
    const ResearchRules *rules = &view->world->rules->research;
    const ResearchNode *node = &rules->nodes.items[index];
    const NodeStatus status = research_status(known, index, system);
    const Timing timing =
        timing_of(view->world, node->duration, status.state, &known.progress->research);
    orr_research row = {.system = system_id(node_system(view->world->rules, index, system)),
                        .seconds = timing.seconds,
                        .progress = timing.progress,
                        .finish_tick = timing.finish_tick,
                        .node = index + 1,
                        .category = node->category + 1,
                        .state = status.state,
                        .lacks = status.lacks,
                        .waits_for = status.waits_for + 1,
                        .nav_missing = status.nav_missing,
                        .row = rules->places[index].row,
                        .column = rules->places[index].column,
                        .tether_level = (uint32_t)node->effects.tether_level,
                        .opens_gates = node->effects.opens_gates};
    PUT_WORDS(row, node);
    EMIT(view->rows, row);
}

static orr_status fill_research(const View *view) {
    const ResearchRules *rules = &view->world->rules->research;
    const uint32_t category = view->query->item;
    uint32_t system;
    TRY(find_visited(view->world, view->player, view->query->target, &system, view->error));
    for (uint32_t node = 0; node < rules->nodes.count; node++)
        if (!category || rules->nodes.items[node].category == category - 1)
            emit_node(view, node, system);
    return ORR_OK;
}

static const RowType edge_row = ROW_TYPE(
    orr_research_edge,
    COLUMN(orr_research_edge, from, ITEM, "The node that comes first.", A_NODE, .required = true),
    COLUMN(orr_research_edge, to, ITEM, "A node that requires it.", A_NODE),
    COLUMN(orr_research_edge, build, ITEM, "Or a build that it unlocks.", A_BUILD),
    PADDING(orr_research_edge, reserved));

static orr_status fill_edges(const View *view) {
    const Rules *rules = view->world->rules;
    for (uint32_t index = 0; index < rules->research.nodes.count; index++) {
        const ResearchNode *node = &rules->research.nodes.items[index];
        for (uint32_t i = 0; i < node->requires.count; i++) {
            const orr_research_edge row = {.from = node->requires.items[i] + 1, .to = index + 1};
            EMIT(view->rows, row);
        }
        for (uint32_t i = 0; rules->builds.enabled && i < node->unlocks.count; i++) {
            const orr_research_edge row = {.from = index + 1, .build = node->unlocks.items[i] + 1};
            EMIT(view->rows, row);
        }
    }
    return ORR_OK;
}

static const RowType build_row = ROW_TYPE(
    orr_build, CLOCK_COLUMNS(orr_build), BUILD_COLUMN(minerals, I64, "Its price in minerals."),
    BUILD_COLUMN(credits, I64, "Its price in credits."),
    BUILD_COLUMN(missing_minerals, I64, "The minerals that are lacking."),
    BUILD_COLUMN(missing_credits, I64, "The credits that are lacking."),
    BUILD_COLUMN(mineral_hold, I64, "The mineral hold that the ship would have after it."),
    BUILD_COLUMN(build, ITEM, "The build.", A_BUILD, .required = true), STATE_COLUMN(orr_build),
    LACKS_COLUMN(orr_build), BUILD_COLUMN(research, ITEM, "The node that it needs.", A_NODE),
    BUILD_COLUMN(for_ship, BOOL, "Whether it is for the ship, and not for the planet."),
    BUILD_COLUMN(repeatable, BOOL, "Whether it can be built again."),
    BUILD_COLUMN(times, U32, "How often the player has built it, anywhere."),
    BUILD_COLUMN(needs_tether, U32, "The tether level that the planet must have."),
    BUILD_COLUMN(tether_level, U32, "The level that it raises the planet's tether to, or 0."),
    PADDING(orr_build, reserved), WORDS_COLUMNS(orr_build));

static void emit_build(const View *view, uint32_t index, const Yard *yard, Outfit outfit) {
    const Knowledge known = view_knowledge(view);
    const Rules *rules = view->world->rules;
    const Build *build = &rules->builds.recipes.items[index];
    const BuildStatus status = build_status(known, index, yard);
    const Timing timing =
        timing_of(view->world, build->duration, status.state, &known.progress->build);
    outfit_add(&outfit, &build->effects, status.state != ORR_TASK_DONE);
    orr_build row = {.seconds = timing.seconds,
                     .progress = timing.progress,
                     .finish_tick = timing.finish_tick,
                     .minerals = build->minerals,
                     .credits = build->credits,
                     .missing_minerals = status.missing_minerals,
                     .missing_credits = status.missing_credits,
                     .build = index + 1,
                     .state = status.state,
                     .lacks = status.lacks,
                     .research = rules->research.enabled ? build->research + 1 : 0,
                     .for_ship = build->scope == BUILD_FOR_SHIP,
                     .repeatable = build->repeatable,
                     .times = known.progress->built[index],
                     .needs_tether = (uint32_t)build->needs_tether,
                     .tether_level = (uint32_t)build->effects.tether_level,
                     .mineral_hold = outfit_stats(&outfit).mineral_hold};
    PUT_WORDS(row, build);
    EMIT(view->rows, row);
}

static orr_status find_yard(const View *view, Yard *yard) {
    const orr_id id = view->query->target;
    *yard = yard_at_dock(view->world, &view->world->players.items[view->player].flagship);
    if (!id || id == object_id(yard->system, yard->site)) return ORR_OK;
    Body body;
    TRY(progress_find_body(view->world, view->player, id, &body, view->error));
    TRY(check_body_kind(&body, id, 1 << ORR_OBJECT_HOME | 1 << ORR_OBJECT_PLANET, "a planet",
                        view->error));
    yard->system = id_index(id, ID_OBJECT);
    yard->site = body.slot;
    yard->docked = false;
    return ORR_OK;
}

static orr_status fill_builds(const View *view) {
    Yard yard;
    TRY(find_yard(view, &yard));
    const Outfit outfit = outfit_of(view_knowledge(view));
    for (uint32_t build = 0; build < view->world->rules->builds.recipes.count; build++)
        emit_build(view, build, &yard, outfit);
    return ORR_OK;
}

const ViewSpec project_views[] = {
    {METHOD(ORR_VIEW_RESEARCH, "research", "The nodes of the research tree.",
            .parameters = FIELDS(
                QUERY("category", item, ITEM, "One branch, in place of all.", A_CATEGORY),
                QUERY("system", target, ID,
                      "For the nodes made per system, a visited one: the ship's unless given.")),
            .module = MODULE_RESEARCH),
     .row = &node_row, .fill = fill_research},
    {METHOD(ORR_VIEW_RESEARCH_EDGES, "research_edges", "The arrows of the research tree.",
            .module = MODULE_RESEARCH),
     .row = &edge_row, .fill = fill_edges},
    {METHOD(ORR_VIEW_BUILDS, "builds", "Each build, as it stands at one planet.",
            .parameters = FIELDS(QUERY("planet", target, ID, "The planet: the dock unless given.")),
            .module = MODULE_BUILDS),
     .row = &build_row, .fill = fill_builds},
    END_OF_SPECS,
};
