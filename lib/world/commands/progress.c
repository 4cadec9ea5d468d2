// Commands that plot routes, research and build.
#include "world/play/progress.h"
#include "progress/gains.h"
#include "progress/itinerary.h"
#include "progress/research.h"
#include "world/lookup/map.h"
#include "world/lookup/progress.h"
#include "world/lookup/ship.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"

static orr_status check_destination(const World *world, const Order *order) {
    uint32_t system;
    TRY(find_system(world->galaxy, order->command->target, &system, order->error));
    return progress_check_destination(world, order->player, system, order->command->option,
                                      order->error);
}

static orr_status set_destination(World *world, const Order *order) {
    return progress_set_destination(world, order->player,
                                    id_index(order->command->target, ID_SYSTEM),
                                    order->command->option, order->error);
}

static orr_status check_has_destination(const World *world, const Order *order) {
    if (world->players.items[order->player].progress.itinerary.destination != NO_INDEX)
        return ORR_OK;
    return REFUSE(order->error, ORR_NO_DESTINATION, "no destination is set");
}

static orr_status clear_destination(World *world, const Order *order) {
    const Career career = player_career(world, order->player);
    itinerary_clear(&career);
    return ORR_OK;
}

static const char *node_label(const World *world, uint32_t node) {
    return world->rules->research.nodes.items[node].entry.label;
}

static orr_status check_research(const World *world, const Order *order) {
    const Knowledge known = player_knowledge(world, order->player);
    const uint32_t node = order->command->item - 1;
    uint32_t system;
    TRY(ship_check_intact(&world->players.items[order->player].flagship, order->error));
    TRY(find_unknown_node(world, order->player, order, &system));
    const NodeStatus status = research_status(known, node, system);
    const Project *project = &known.progress->research;
    if (status.lacks & ORR_LACKS_RESEARCH)
        return REFUSE(order->error, ORR_NEEDS_RESEARCH, "%s needs %s to be researched first",
                      node_label(world, node), node_label(world, status.waits_for));
    if (status.lacks & ORR_LACKS_NAV_POINTS) {
        order->result->missing = status.nav_missing;
        return REFUSE(order->error, ORR_NEEDS_NAV_POINTS,
                      "%s needs %lu more of the system's planets, stations and gates discovered",
                      node_label(world, node), (unsigned long)status.nav_missing);
    }
    if (project->item != NO_INDEX) {
        order->result->missing = project->finish - world->tick;
        return REFUSE(order->error, ORR_RESEARCH_BUSY, "%s is being researched until tick %lld",
                      node_label(world, project->item), (long long)project->finish);
    }
    return ORR_OK;
}

static orr_status start_research(World *world, const Order *order) {
    const Career career = player_career(world, order->player);
    research_start(&career, order->command->item - 1,
                   system_or_own(world, order->player, order->command->target));
    return ORR_OK;
}

static orr_status check_researching(const World *world, const Order *order) {
    if (world->players.items[order->player].progress.research.item != NO_INDEX) return ORR_OK;
    return REFUSE(order->error, ORR_NOT_RESEARCHING, "nothing is being researched");
}

static orr_status cancel_research(World *world, const Order *order) {
    const Career career = player_career(world, order->player);
    research_cancel(&career);
    return ORR_OK;
}

static const Build *ordered_build(const World *world, const Order *order) {
    return &world->rules->builds.recipes.items[order->command->item - 1];
}

static orr_status refuse_short(const Order *order, orr_status status, const Build *build,
                               int64_t missing, const char *units) {
    order->result->missing = missing;
    return REFUSE(order->error, status, "%s needs %lld more %s", build->entry.label,
                  (long long)missing, units);
}

static orr_status check_means(const Order *order, Knowledge known, const Build *build,
                              const Yard *yard, BuildStatus status) {
    if (status.lacks & ORR_LACKS_TETHER) {
        order->result->missing =
            build->needs_tether - (int64_t)tether_level(known, yard->system, yard->site);
        return REFUSE(order->error, ORR_NEEDS_TETHER,
                      "%s needs a tether of level %d on this planet", build->entry.label,
                      (int)build->needs_tether);
    }
    if (status.missing_minerals)
        return refuse_short(order, ORR_NOT_ENOUGH_MINERALS, build, status.missing_minerals,
                            "minerals");
    if (status.missing_credits)
        return refuse_short(order, ORR_NOT_ENOUGH_CREDITS, build, status.missing_credits,
                            "credits");
    order->result->total = build->credits;
    return ORR_OK;
}

static orr_status check_build(const World *world, const Order *order) {
    const Ship *ship;
    TRY(find_intact_ship(world, order, &ship));
    const Knowledge known = player_knowledge(world, order->player);
    const Build *build = ordered_build(world, order);
    const Yard yard = yard_at_dock(world, ordered_ship(world, order));
    const BuildStatus status = build_status(known, order->command->item - 1, &yard);
    const Project *project = &known.progress->build;
    if (status.state == ORR_TASK_DONE)
        return REFUSE(order->error, ORR_ALREADY_DONE, "%s is built already", build->entry.label);
    if (!yard.docked)
        return REFUSE(order->error, ORR_NOT_AT_PLANET, "the ship must be docked at a planet");
    if (status.lacks & ORR_LACKS_RESEARCH)
        return REFUSE(order->error, ORR_NEEDS_RESEARCH, "building %s needs the research %s",
                      build->entry.label, node_label(world, build->research));
    if (project->item != NO_INDEX) {
        order->result->missing = project->finish - world->tick;
        return REFUSE(order->error, ORR_BUILD_BUSY, "%s is being built until tick %lld",
                      world->rules->builds.recipes.items[project->item].entry.label,
                      (long long)project->finish);
    }
    return check_means(order, known, build, &yard, status);
}

static orr_status start_build(World *world, const Order *order) {
    Player *player = &world->players.items[order->player];
    const Career career = player_career(world, order->player);
    const Yard yard = yard_at_dock(world, ordered_ship(world, order));
    player->credits -= ordered_build(world, order)->credits;
    ship_add_minerals(ordered_ship(world, order), world->tick,
                      -ordered_build(world, order)->minerals);
    build_start(&career, order->command->item - 1, &yard);
    return ORR_OK;
}

const CommandSpec progress_commands[] = {
    {METHOD(ORR_SET_DESTINATION, "set_destination",
            "Plots a route, which keeps to lanes that `travel` can fly if any lead there.",
            .parameters = FIELDS(
                ARGUMENT("target", target, ID, "The system.", .required = true),
                ARGUMENT("goal", option, ENUM, "What to make least.", .choices = &goal_choices))),
     .targets = TARGETS_SYSTEMS, .check = check_destination, .run = set_destination},
    {METHOD(ORR_CLEAR_DESTINATION, "clear_destination", "Drops the route."),
     .check = check_has_destination, .run = clear_destination},
    {METHOD(ORR_START_RESEARCH, "start_research", "Starts a research project.",
            .parameters = FIELDS(ARGUMENT_NODE), .module = MODULE_RESEARCH),
     .targets = TARGETS_VISITED, .check = check_research, .run = start_research},
    {METHOD(ORR_CANCEL_RESEARCH, "cancel_research",
            "Gives up the project under way, and the time spent on it.", .module = MODULE_RESEARCH),
     .check = check_researching, .run = cancel_research},
    {METHOD(ORR_BUILD, "build", "Pays for a build, and starts it at the planet of the dock.",
            .parameters = FIELDS(ARGUMENT("build", item, ITEM, "What to build.",
                                          .catalog = ORR_CATALOG_BUILDS, .required = true),
                                 ACTING_SHIP),
            .module = MODULE_BUILDS),
     .results = FIELDS(RESULT("total", total, I64, "The credits paid.")), .check = check_build,
     .run = start_build},
    END_OF_SPECS,
};
