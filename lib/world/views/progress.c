// Views of a player's career and objectives.
#include "world/play/progress.h"
#include "progress/objectives.h"
#include "world/lookup/map.h"
#include "world/lookup/progress.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"

#define CAREER_COLUMN(...) COLUMN(orr_career, __VA_ARGS__)
#define OBJECTIVE_COLUMN(...) COLUMN(orr_objective, __VA_ARGS__)

static const RowType career_row = ROW_TYPE(
    orr_career, CAREER_COLUMN(destination, ID, "The system that the route leads to, or 0."),
    CAREER_COLUMN(next_gate, ID, "The gate to take next on it, or 0 if it is undiscovered."),
    CAREER_COLUMN(research_system, ID, "The system that the project under way is for, or 0."),
    CAREER_COLUMN(build_planet, ID, "The planet where the build under way was ordered, or 0."),
    CAREER_COLUMN(research_finish_tick, U64, "The tick at which the project ends, or 0."),
    CAREER_COLUMN(build_finish_tick, U64, "The tick at which the build ends, or 0."),
    CAREER_COLUMN(won_tick, U64, "The tick at which they won, or 0."),
    CAREER_COLUMN(research, ITEM, "The node being researched.", A_NODE),
    CAREER_COLUMN(build, ITEM, "What is being built.", A_BUILD),
    CAREER_COLUMN(won, BOOL, "Whether every objective that isn't optional is complete."),
    CAREER_COLUMN(lost, BOOL,
                  "Whether the game is lost, with the ship or in a raid that decides it."),
    CAREER_COLUMN(systems_visited, U32, "The systems that the player has been in."),
    CAREER_COLUMN(objectives_done, U32, "The objectives that they have completed."));

static uint64_t finish_of(const Project *project) {
    return project->item == NO_INDEX ? 0 : (uint64_t)project->finish;
}

static orr_id known_next_gate(const View *view) {
    const uint32_t system = view->world->players.items[view->player].flagship.system;
    const uint32_t gate = progress_next_gate(view->world, view->player);
    const uint32_t slot = FIRST_GATE_SLOT + gate;
    const bool known = gate != NO_INDEX && progress_knows(view->world, view->player, system, slot);
    return known ? object_id(system, slot) : 0;
}

static orr_status fill_career(const View *view) {
    const Progress *progress = view_knowledge(view).progress;
    orr_career row = {.destination = system_id(progress->itinerary.destination),
                      .next_gate = known_next_gate(view),
                      .research_system = system_id(progress->research.system),
                      .build_planet = object_id(progress->build.system, progress->build.site),
                      .research_finish_tick = finish_of(&progress->research),
                      .build_finish_tick = finish_of(&progress->build),
                      .research = progress->research.item + 1,
                      .build = progress->build.item + 1,
                      .won_tick = (uint64_t)progress->won_tick,
                      .won = progress->won,
                      .lost = progress->lost,
                      .systems_visited = progress->visited};
    for (uint32_t i = 0; i < view->world->rules->objectives.count; i++)
        row.objectives_done += objective_is_done(progress, i);
    EMIT(view->rows, row);
    return ORR_OK;
}

static const Choices objective_kind_choices = CHOICES(
    orr_objective_kind, {ORR_OBJECTIVE_CREDITS, "credits"}, {ORR_OBJECTIVE_SYSTEMS, "systems"},
    {ORR_OBJECTIVE_PLACE, "place"}, {ORR_OBJECTIVE_RESEARCH, "research"},
    {ORR_OBJECTIVE_BUILD, "build"}, {ORR_OBJECTIVE_HOST, "host"}, {ORR_OBJECTIVE_GATE, "gate"},
    {ORR_OBJECTIVE_SWITCH, "switch"}, {ORR_OBJECTIVE_RAID, "raid"});

static const RowType objective_row = ROW_TYPE(
    orr_objective, OBJECTIVE_COLUMN(reached, I64, "How much of the goal the player has."),
    OBJECTIVE_COLUMN(goal, I64, "The count that completes it."),
    OBJECTIVE_COLUMN(system, ID, "The system to reach, or the end `a` of its lane, or 0."),
    OBJECTIVE_COLUMN(lane, ID, "The lane whose gates are to be repaired, if it names one."),
    OBJECTIVE_COLUMN(x, REAL, "The distance east of the spot to reach in that system."),
    OBJECTIVE_COLUMN(y, REAL, "Its distance south."),
    OBJECTIVE_COLUMN(within, REAL, "How near to the spot to come, or 0 if anywhere will do."),
    OBJECTIVE_COLUMN(zone, ENUM, "The zone to reach, if it names one.", .choices = &zone_choices),
    OBJECTIVE_COLUMN(type, ITEM, "The type of system to reach, if it names one.",
                     .catalog = ORR_CATALOG_ARCHETYPES),
    OBJECTIVE_COLUMN(objective, ITEM, "The objective.", AN_OBJECTIVE, .required = true),
    OBJECTIVE_COLUMN(kind, ENUM, "What completes it.", .choices = &objective_kind_choices,
                     .required = true),
    STATE_COLUMN(orr_objective),
    OBJECTIVE_COLUMN(waits_for, ITEM, "The first that it requires and isn't done.", AN_OBJECTIVE),
    OBJECTIVE_COLUMN(research, ITEM, "The node that it asks for.", A_NODE),
    OBJECTIVE_COLUMN(build, ITEM, "The build that it asks for.", A_BUILD),
    OBJECTIVE_COLUMN(optional, BOOL, "Whether the game can be won without it."),
    PADDING(orr_objective, reserved), WORDS_COLUMNS(orr_objective));

static void emit_objective(const View *view, uint32_t index) {
    const Rules *rules = view->world->rules;
    const Player *player = &view->world->players.items[view->player];
    const Objective *objective = &rules->objectives.items[index];
    const bool done = objective_is_done(&player->progress, index);
    const int64_t goal = objective_goal(rules, objective);
    const int64_t reached =
        objective_reached(view_knowledge(view), objective, &player->flagship, player->credits);
    const uint32_t lane = objective_lane(view->world->galaxy, objective);
    orr_objective row = {.reached = done ? goal : MIN(reached, goal),
                         .goal = goal,
                         .system = lane == NO_INDEX ? (orr_id)objective->place.system
                                                    : system_id(view->world->galaxy->lanes[lane].a),
                         .lane = lane_id(lane),
                         .x = objective->place.x,
                         .y = objective->place.y,
                         .within = objective->place.within,
                         .zone = (uint32_t)objective->place.zone,
                         .type = objective->place.type + 1,
                         .objective = index + 1,
                         .kind = (uint32_t)objective->kind + 1,
                         .waits_for =
                             done ? 0 : objective_waits_for(&player->progress, objective) + 1,
                         .research = objective->research + 1,
                         .build = objective->build + 1,
                         .optional = objective->optional};
    row.state = done ? ORR_TASK_DONE : row.waits_for ? ORR_TASK_LOCKED : ORR_TASK_ACTIVE;
    PUT_WORDS(row, objective);
    EMIT(view->rows, row);
}

static orr_status fill_objectives(const View *view) {
    for (uint32_t i = 0; i < view->world->rules->objectives.count; i++) emit_objective(view, i);
    return ORR_OK;
}

static const RowType capability_row =
    ROW_TYPE(orr_capability,
             COLUMN(orr_capability, capability, ITEM, "The capability.",
                    .catalog = ORR_CATALOG_CAPABILITIES, .required = true),
             PADDING(orr_capability, reserved));

static orr_status fill_capabilities(const View *view) {
    for (uint32_t i = 0; i < view->world->rules->capabilities.count; i++) {
        const orr_capability row = {.capability = i + 1};
        if (view_knowledge(view).progress->capabilities >> i & 1) EMIT(view->rows, row);
    }
    return ORR_OK;
}

const ViewSpec progress_views[] = {
    {METHOD(ORR_VIEW_CAREER, "career", "The player's game at a glance."), .row = &career_row,
     .fill = fill_career, .single = true},
    {METHOD(ORR_VIEW_OBJECTIVES, "objectives", "Each objective, and how near it is."),
     .row = &objective_row, .fill = fill_objectives},
    {METHOD(ORR_VIEW_CAPABILITIES, "capabilities", "The flags that research and builds have set."),
     .row = &capability_row, .fill = fill_capabilities},
    END_OF_SPECS,
};
