// Views of a gate's assembly, and of the master switch.
#include "world/lookup/map.h"
#include "world/play/gate_ledger.h"
#include "world/play/master_switch.h"
#include "world/play/progress.h"
#include "world/spec/topics.h"
#include "world/state/ships.h"

static const Choices stage_kind_choices = CHOICES(
    orr_stage_kind, {ORR_STAGE_SEAT, "seat"}, {ORR_STAGE_CONNECT, "connect"},
    {ORR_STAGE_TIGHTEN, "tighten"}, {ORR_STAGE_BALANCE, "balance"}, {ORR_STAGE_TEST, "test"});

#define PART_COLUMN(...) COLUMN(orr_part, __VA_ARGS__)

static const RowType part_row = ROW_TYPE(
    orr_part,
    PART_COLUMN(stage, ITEM, "Its stage.", .catalog = ORR_CATALOG_STAGES, .required = true),
    PART_COLUMN(kind, ENUM, "What that asks for.", .choices = &stage_kind_choices,
                .required = true),
    PART_COLUMN(part, U32, "Its number in the stage, from 1, or 0 for the test."),
    PART_COLUMN(set, BOOL, "Whether it has a setting."),
    PART_COLUMN(setting, U32, "Its turn, pin, tightness or weight."),
    PART_COLUMN(most, U32, "Its settings run from 0 to this."),
    PART_COLUMN(faults, FLAGS, "What the last test found in its stage, or for the test in all.",
                .choices = &fault_choices),
    PART_COLUMN(tested, BOOL, "Whether those are the faults of the settings as they stand."),
    PART_COLUMN(answer, U32, "For the host, a setting that passes. For a player, 0."),
    PADDING(orr_part, reserved));

static void emit_test(const View *view, const Assembly *assembly, uint32_t stage) {
    orr_part row = {.stage = stage + 1, .kind = ORR_STAGE_TEST, .tested = 1};
    for (uint32_t i = 0; i < view->world->rules->workshop.stages.count; i++) {
        row.faults |= assembly->benches[i].faults;
        row.tested &= assembly->benches[i].tested;
    }
    EMIT(view->rows, row);
}

static void emit_parts(const View *view, const Assembly *assembly, uint32_t stage) {
    const WorkshopRules *rules = &view->world->rules->workshop;
    const AssemblyStage *task = &rules->stages.items[stage];
    const Bench *bench = &assembly->benches[stage];
    uint8_t answers[MAX_PARTS] = {0};
    if (view->player == NO_INDEX) assembly_answers(assembly, rules, stage, answers);
    for (uint32_t part = 0; part < stage_parts(task); part++) {
        const bool set = bench->settings[part] > 0;
        const orr_part row = {.stage = stage + 1,
                              .kind = (uint32_t)task->kind + 1,
                              .part = part + 1,
                              .set = set,
                              .setting = set ? bench->settings[part] - 1U : 0,
                              .most = stage_most(task),
                              .faults = bench->faults,
                              .tested = bench->tested,
                              .answer = answers[part]};
        EMIT(view->rows, row);
    }
}

static orr_status find_gate(const View *view, LaneEnd *end) {
    const World *world = view->world;
    const orr_id id = view->query->target;
    Body body;
    TRY(progress_find_body(world, view->player, id, &body, view->error));
    const uint32_t system = id_index(id, ID_OBJECT);
    TRY(check_body_kind(&body, id, 1 << ORR_OBJECT_GATE, "a gate", view->error));
    if (view->player != NO_INDEX && !is_present(world, view->player, system))
        return REFUSE(view->error, ORR_OTHER_SYSTEM, "the player has no ship in the gate's system");
    *end = gate_end(world->galaxy, system, body.slot);
    return ORR_OK;
}

static orr_status fill_assembly(const View *view) {
    const WorkshopRules *rules = &view->world->rules->workshop;
    LaneEnd end;
    TRY(find_gate(view, &end));
    if (gate_state(view->world, end) != ORR_GATE_STATE_BROKEN) return ORR_OK;
    const Assembly assembly = gate_assembly(view->world, end);
    for (uint32_t stage = 0; stage < rules->stages.count; stage++)
        (rules->stages.items[stage].kind == STAGE_TEST ? emit_test : emit_parts)(view, &assembly,
                                                                                 stage);
    return ORR_OK;
}

static const Choices switch_state_choices =
    CHOICES(orr_switch_state, {ORR_SWITCH_STATE_UNARMED, "unarmed"},
            {ORR_SWITCH_STATE_ARMED, "armed"}, {ORR_SWITCH_STATE_COOLING, "cooling"},
            {ORR_SWITCH_STATE_THROWN, "thrown"}, {ORR_SWITCH_STATE_HELD, "held"});

#define SWITCH_COLUMN(...) COLUMN(orr_master_switch, __VA_ARGS__)

static const RowType switch_row =
    ROW_TYPE(orr_master_switch, SWITCH_COLUMN(system, ID, "The system that it is in."),
             SWITCH_COLUMN(site, ID, "The planet or station to dock at."),
             SWITCH_COLUMN(finish_tick, U64, "When its cooldown or its hold ends, or 0."),
             SWITCH_COLUMN(state, ENUM, "How it stands.", .choices = &switch_state_choices,
                           .required = true),
             SWITCH_COLUMN(gates, U32, "Its gates, which are those that start out dead."),
             SWITCH_COLUMN(gates_left, U32, "Those of them that don't work."),
             SWITCH_COLUMN(resets, U32, "The times that it has been reset."),
             SWITCH_COLUMN(holder, U32, "The player who holds it, or 0."),
             PADDING(orr_master_switch, reserved));

static orr_status fill_switch(const View *view) {
    const orr_master_switch row = switch_report(view->world);
    EMIT(view->rows, row);
    return ORR_OK;
}

#define A_GATE(doc) FIELDS(QUERY("gate", target, ID, doc, .required = true))

const ViewSpec workshop_views[] = {
    {METHOD(ORR_VIEW_ASSEMBLY, "assembly",
            "The parts of a gate, and its test. Unless it is broken there are none.",
            .module = MODULE_WORKSHOP,
            .parameters = A_GATE("A discovered gate, in a system where the player has a ship.")),
     .row = &part_row, .fill = fill_assembly},
    {METHOD(ORR_INSPECT_ASSEMBLY, "inspect.assembly",
            "The parts of a broken gate, with the answers.", .module = MODULE_WORKSHOP,
            .parameters = A_GATE("The gate.")),
     .row = &part_row, .fill = fill_assembly},
    {METHOD(ORR_VIEW_MASTER_SWITCH, "master_switch",
            "The master switch, which every player sees alike.", .module = MODULE_SWITCH),
     .row = &switch_row, .fill = fill_switch, .single = true},
    END_OF_SPECS,
};
