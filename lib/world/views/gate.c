// Views of the states of gates.
#include "progress/hearsay.h"
#include "world/lookup/map.h"
#include "world/play/gate_ledger.h"
#include "world/play/lanes.h"
#include "world/play/progress.h"
#include "world/spec/topics.h"
#include "world/state/ships.h"
#include "world/views/rows.h"

#define GATE_COLUMN(...) COLUMN(orr_gate, __VA_ARGS__)

static const RowType gate_row = ROW_TYPE(
    orr_gate, GATE_COLUMN(id, ID, "The gate."),
    GATE_COLUMN(system, ID, "The system that it stands in."),
    GATE_COLUMN(to, ID, "The system at the far end of its lane."),
    GATE_COLUMN(lane, ID, "Its lane."),
    GATE_COLUMN(ore_delivered, I64, "The ore that it has had since it broke, while it is broken."),
    GATE_COLUMN(ore_missing, I64, "The ore that it still needs."),
    GATE_STATE_COLUMN(orr_gate, state, "Its state."),
    GATE_STATE_COLUMN(orr_gate, far_state, "That of the gate at the far end."),
    GATE_COLUMN(under_repair, BOOL,
                "Whether it has had ore or assembly, or a ship is working on it."),
    GATE_COLUMN(current, BOOL,
                "Whether the player has a ship there. If not, it is as last heard, with no work."),
    GATE_COLUMN(ore, ITEM, "The good that is ore, or none with no economy.",
                .catalog = ORR_CATALOG_GOODS),
    PADDING(orr_gate, reserved));

static orr_gate describe_gate(const View *view, uint32_t system, uint32_t slot, bool current) {
    const World *world = view->world;
    const LaneEnd end = gate_end(world->galaxy, system, slot);
    const LaneState lane =
        current ? lane_now(world, end.lane) : last_heard(view_knowledge(view), end.lane);
    orr_gate row = {.id = object_id(system, slot),
                    .system = system_id(system),
                    .to = system_id(lane_other_end(world->galaxy, end.lane, system)),
                    .lane = lane_id(end.lane),
                    .state = gate_state_on(lane.gates, end.side),
                    .far_state = gate_state_on(lane.gates, !end.side),
                    .current = current,
                    .ore = world->economy ? world->rules->economy.ore + 1 : 0};
    if (row.state != ORR_GATE_STATE_BROKEN) return row;
    row.ore_delivered = current ? gate_ore_delivered(world, end) : 0;
    row.ore_missing = world->rules->gates.ore - row.ore_delivered;
    return row;
}

static orr_status fill_gates(const View *view) {
    const World *world = view->world;
    const bool host = view->player == NO_INDEX;
    uint32_t system = host ? NO_INDEX : world->players.items[view->player].flagship.system;
    if (host || view->query->target)
        TRY(find_system(world->galaxy, view->query->target, &system, view->error));
    const bool current = host || is_present(world, view->player, system);
    const uint32_t under_repair = current ? gates_under_repair(world, system) : 0;
    for (uint32_t gate = 0; gate < galaxy_gate_count(world->galaxy, system); gate++) {
        const uint32_t slot = FIRST_GATE_SLOT + gate;
        if (!host && !progress_knows(world, view->player, system, slot)) continue;
        orr_gate row = describe_gate(view, system, slot, current);
        row.under_repair = under_repair >> gate & 1;
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

const ViewSpec gate_views[] = {
    {METHOD(ORR_VIEW_GATES, "gates", "The states of the discovered gates of a system.",
            .parameters =
                FIELDS(QUERY("system", target, ID, "The system, or else the flagship's."))),
     .row = &gate_row, .fill = fill_gates},
    {METHOD(ORR_INSPECT_GATES, "inspect.gates", "The true states of a system's gates.",
            .parameters = FIELDS(QUERY("system", target, ID, "The system.", .required = true))),
     .row = &gate_row, .fill = fill_gates},
    END_OF_SPECS,
};
