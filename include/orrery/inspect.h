/** @file
 * The host's own powers: reading the truth, and intervening. A fair player needs none of this, and
 * orrery.h doesn't include it.
 */
#ifndef ORRERY_INSPECT_H
#define ORRERY_INSPECT_H

#include <orrery/command.h>
#include <orrery/economy.h>
#include <orrery/galaxy.h>
#include <orrery/view.h>

/** What the host can read. Each names its row type and the fields of #orr_query that it reads. */
enum orr_inspection_kind {
    ORR_INSPECT_WORLD = 1001,        /**< One #orr_world_info. */
    ORR_INSPECT_SYSTEMS = 1010,      /**< An #orr_system for `target`, or each in the area. */
    ORR_INSPECT_OBJECTS = 1011,      /**< An #orr_object for each object of the system `target`. */
    ORR_INSPECT_LANES = 1012,        /**< An #orr_lane for each lane of `target`, or in the area. */
    ORR_INSPECT_GALAXY_STATS = 1013, /**< One #orr_galaxy_stats. */
    ORR_INSPECT_TYPE_COUNTS = 1014,  /**< An #orr_type_count for each archetype. */
    ORR_INSPECT_ROUTE = 1015,        /**< As #ORR_VIEW_ROUTE, by the true state of the lanes. */
    ORR_INSPECT_ECONOMY = 1020,      /**< One #orr_economy_stats. */
    ORR_INSPECT_GROUPS = 1021        /**< An #orr_group_stats for each group of traders. */
};

/** What the host can do. Each names the fields of #orr_command that it reads. */
enum orr_intervention_kind {
    ORR_ADD_PLAYER = 1001 /**< Lets a player join. Their number is the result's `id`. */
};

/** What a world was made from. */
typedef struct orr_world_info {
    uint64_t rules_hash; /**< The orr_rules_hash() of its rules. */
    uint32_t generator;  /**< The version of its galaxy generator. */
    uint32_t simulation; /**< The simulation version that it began under. */
    uint32_t players;    /**< The number of players. */
    uint32_t vectorised; /**< 1 if it steps with vector instructions. */
} orr_world_info;

/** Answers a query of an #orr_inspection_kind with the truth. */
ORR_API orr_status orr_world_inspect(const orr_world *world, const orr_query *query, orr_rows *rows,
                                     orr_error *error);

/** Carries out a command of an #orr_intervention_kind at once, or refuses it. */
ORR_API orr_status orr_world_intervene(orr_world *world, const orr_command *command,
                                       orr_result *result, orr_error *error);

#endif
