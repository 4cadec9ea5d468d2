// Walking the branch tree of a plan that a player knows.
#include "intel/branches.h"
#include "world/spec/topics.h"
#include "world/views/cloud_reader.h"

#include <orrery/clouds.h>

static const Choices branch_choices =
    CHOICES(orr_branch_kind, {ORR_BRANCH_ROUTE, "route"}, {ORR_BRANCH_EARLY, "early"},
            {ORR_BRANCH_ON_TIME, "on_time"}, {ORR_BRANCH_LATE, "late"},
            {ORR_BRANCH_DESTROYED, "destroyed"}, {ORR_BRANCH_CARGO_LOST, "cargo_lost"},
            {ORR_BRANCH_DELAYED, "delayed"}, {ORR_BRANCH_SAFE, "safe"});

static const RowType branch_row = ROW_TYPE(
    orr_branch, COLUMN(orr_branch, node, U64, "Its number, by which to ask for its children."),
    COLUMN(orr_branch, from, ID, "The port or gate where its route, leg or lane begins."),
    COLUMN(orr_branch, to, ID, "Where that ends."),
    COLUMN(orr_branch, tick, U64, "When the leg or lane ends, or when the ship sets out."),
    COLUMN(orr_branch, prior, REAL, "The chance of the whole path to it, when the plan was filed."),
    COLUMN(orr_branch, posterior, REAL, "The same, given what the player knows."),
    COLUMN(orr_branch, kind, ENUM, "What it stands for.", .choices = &branch_choices,
           .required = true),
    COLUMN(orr_branch, lanes, U32, "The lanes on its route."),
    COLUMN(orr_branch, leaf, BOOL, "Whether the trip ends with it."), PADDING(orr_branch, reserved),
    COLUMN(orr_branch, from_system, ID, "The system that `from` is in."),
    COLUMN(orr_branch, to_system, ID, "The system that `to` is in."));

static void emit_node(const CloudReader *reader, const TreeNode *node, double evidence_chance) {
    const TraderCourse *course = &reader->courses.items[node->fate.branch];
    Stage stage = {.from = stage_at_origin(course).from, .to = stage_after_docking(course).to};
    uint32_t kind = ORR_BRANCH_ROUTE;
    if (node_is_leg(node)) {
        stage = stage_on_leg(course, node_leg(node));
        kind = ORR_BRANCH_EARLY + node_outcome(node);
    } else if (node->depth > 1) {
        stage = stage_in_lane(course, node_leg(node));
        kind = ORR_BRANCH_DESTROYED + node_outcome(node);
    }
    const orr_branch row = {
        .node = node->path,
        .from = stage.from,
        .to = stage.to,
        .tick = reader_tick(reader, node->reached),
        .prior = node->prior,
        .posterior = evidence_chance > 0 ? CLAMP(node->weight / evidence_chance, 0, 1) : 0,
        .kind = kind,
        .lanes = course->lanes,
        .leaf = node->leaf,
        .from_system = system_id(id_index(stage.from, ID_OBJECT)),
        .to_system = system_id(id_index(stage.to, ID_OBJECT))};
    EMIT(reader->view->rows, row);
}

static orr_status emit_children(const CloudReader *reader, Branches *branches) {
    const int64_t asked = reader->view->query->amount;
    const double evidence_chance = branches_root(branches).weight;
    TreeNode parent, children[MOST_CHILDREN];
    if (!branches_find(branches, asked ? (uint64_t)asked : ROOT_NODE, &parent))
        return REFUSE(reader->view->error, ORR_NOT_FOUND, "the plan has no node %lld",
                      (long long)asked);
    const uint32_t count = branches_children(branches, &parent, children);
    for (uint32_t i = 0; i < count; i++) emit_node(reader, &children[i], evidence_chance);
    return ORR_OK;
}

static orr_status visit_tree(CloudReader *reader) {
    reader_weigh(reader);
    Branches branches = {.allocator = &reader->view->world->host.allocator};
    if (!branches_reserve(&branches, lattice_width(&reader->courses)))
        return OUT_OF_MEMORY(reader->view->error, "a branch tree");
    branches_prepare(&branches, &reader->courses, &reader->evidence);
    const orr_status status = emit_children(reader, &branches);
    branches_free(&branches);
    return status;
}

static orr_status fill_branches(const View *view) {
    return each_track(view, view->query->target, visit_tree);
}

const ViewSpec branch_views[] = {
    {METHOD(ORR_VIEW_BRANCHES, "branches",
            "The children of one node in a known plan's branch tree.", .module = MODULE_CLOUDS,
            .parameters = FIELDS(
                QUERY_TRADER("The trader.", .required = true),
                QUERY("node", amount, I64, "The node, or else the root.", .max = MAX_EXACT))),
     .row = &branch_row, .fill = fill_branches},
    END_OF_SPECS,
};
