// The arrays of specs that the topic files define. Each is also listed in registry.c.
#ifndef ORRERY_WORLD_SPEC_TOPICS_H
#define ORRERY_WORLD_SPEC_TOPICS_H

#include "world/spec/spec.h"

extern const ViewSpec core_views[];
extern const ViewSpec company_views[];
extern const ViewSpec map_views[];
extern const ViewSpec system_views[];
extern const ViewSpec market_views[];
extern const ViewSpec trader_views[];
extern const ViewSpec measure_views[];
extern const ViewSpec cloud_views[];
extern const ViewSpec branch_views[];
extern const ViewSpec sighting_views[];
extern const ViewSpec blip_views[];
extern const ViewSpec scan_views[];
extern const ViewSpec light_views[];
extern const ViewSpec chart_views[];
extern const ViewSpec gate_views[];
extern const ViewSpec workshop_views[];
extern const ViewSpec progress_views[];
extern const ViewSpec project_views[];
extern const ViewSpec combat_views[];
extern const ViewSpec parley_views[];
extern const ViewSpec ship_views[];
extern const ViewSpec duty_views[];
extern const ViewSpec fold_views[];
extern const ViewSpec raid_views[];
extern const ViewSpec floor_views[];
extern const ViewSpec loot_views[];
extern const ViewSpec orbit_views[];
extern const ViewSpec trade_views[];
extern const ViewSpec price_views[];
extern const ViewSpec standing_views[];
extern const ViewSpec schedule_views[];

extern const CommandSpec core_commands[];
extern const CommandSpec company_commands[];
extern const CommandSpec flight_commands[];
extern const CommandSpec fold_commands[];
extern const CommandSpec raid_commands[];
extern const CommandSpec raid_host_commands[];
extern const CommandSpec ship_host_commands[];
extern const CommandSpec combat_commands[];
extern const CommandSpec combat_host_commands[];
extern const CommandSpec parley_commands[];
extern const CommandSpec trade_commands[];
extern const CommandSpec duty_commands[];
extern const CommandSpec shipyard_commands[];
extern const CommandSpec standing_commands[];
extern const CommandSpec lane_commands[];
extern const CommandSpec gate_commands[];
extern const CommandSpec workshop_commands[];
extern const CommandSpec switch_commands[];
extern const CommandSpec economy_commands[];
extern const CommandSpec progress_commands[];
extern const CommandSpec progress_host_commands[];

#endif
