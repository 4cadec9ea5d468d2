#include "intel/branches.h"

enum { ANY_CARGO, KEPT_CARGO, CARGO_CASES };

bool branches_reserve(Branches *branches, uint32_t width) {
    return memory_reserve(branches->allocator, &branches->fits, &branches->room,
                          (uint64_t)CARGO_CASES * (MAX_RANGE + 1) * width, sizeof(double));
}

void branches_prepare(Branches *branches, const Courses *courses, const Evidence *evidence) {
    branches->courses = courses;
    branches->evidence = evidence;
    branches->solved = NO_INDEX;
    branches->width = lattice_width(courses);
}

void branches_free(Branches *branches) {
    memory_release(branches->allocator, branches->fits);
}

// The chances of the evidence from a leg on, by the slack with which it starts.
static double *fits_from(const Branches *branches, uint32_t cargo, uint32_t leg) {
    return branches->fits + (size_t)(cargo * (MAX_RANGE + 1) + leg) * branches->width;
}

static double wreck_fit(const Branches *branches, uint32_t lane) {
    return lane >= branches->constraints.reached;
}

// The chance of the evidence after a leg that ends at `step`.
static double fit_after(const Branches *branches, uint32_t cargo, uint32_t leg, uint32_t slack,
                        Step step) {
    const TraderCourse *course = branches->constraints.course;
    if (leg == course->lanes)
        return docking_is_allowed(&branches->constraints, branches->courses, step);
    const HazardChances chances = hazard_chances(branches->courses, &course->legs[leg]);
    const double *next = fits_from(branches, cargo, leg + 1) + slack;
    const double robbed = cargo == ANY_CARGO ? chances.of[HAZARD_CARGO_LOST] : 0;
    return chances.of[HAZARD_DESTROYED] * wreck_fit(branches, leg) +
           (chances.of[HAZARD_NONE] + robbed) * next[0] +
           chances.of[HAZARD_DELAYED] * next[branches->courses->delay];
}

static void solve_leg(Branches *branches, uint32_t cargo, uint32_t leg, Step earliest) {
    const TraderLeg *planned = &branches->constraints.course->legs[leg];
    double *fits = fits_from(branches, cargo, leg);
    for (uint32_t slack = 0; slack <= leg * (JITTERS - 1 + branches->courses->delay); slack++) {
        fits[slack] = 0;
        for (uint32_t jitter = 0; jitter < JITTERS; jitter++) {
            const Stint stint = jittered(planned, earliest + slack, jitter);
            if (!leg_is_allowed(&branches->constraints, leg, stint)) continue;
            fits[slack] +=
                jitter_chance(branches->courses, jitter) *
                fit_after(branches, cargo, leg, slack + jitter, stint.start + stint.steps);
        }
    }
}

static void solve(Branches *branches, uint32_t number) {
    if (branches->solved == number) return;
    const Courses *courses = branches->courses;
    const TraderCourse *course = &courses->items[number];
    branches->solved = number;
    branches->possible =
        constraints_on(&branches->constraints, branches->evidence, courses, course);
    Step earliest = courses->filed + courses->dock;
    for (uint32_t leg = 0; leg <= course->lanes; leg++)
        earliest += course->legs[leg].steps - 1U + courses->lane;
    for (uint32_t leg = course->lanes + 1; leg-- > 0;) {
        earliest -= course->legs[leg].steps - 1U + courses->lane;
        solve_leg(branches, ANY_CARGO, leg, earliest);
        if (branches->evidence->cargo != CARGO_UNKNOWN)
            solve_leg(branches, KEPT_CARGO, leg, earliest);
    }
}

static double fit_below(const Branches *branches, uint32_t cargo, const TreeNode *node) {
    if (cargo == KEPT_CARGO && node->fate.lost) return 0;
    if (node->fate.destroyed) return wreck_fit(branches, node_leg(node));
    if (node_is_leg(node))
        return fit_after(branches, cargo, node_leg(node), node->slack, node->reached);
    return fits_from(branches, cargo, node->depth / 2)[node->slack];
}

static double weight_of(const Branches *branches, const TreeNode *node) {
    if (!node->allowed) return 0;
    const double any = fit_below(branches, ANY_CARGO, node);
    if (branches->evidence->cargo == CARGO_UNKNOWN) return node->prior * any;
    const double kept = fit_below(branches, KEPT_CARGO, node);
    return node->prior * (branches->evidence->cargo == CARGO_DELIVERED ? kept : any - kept);
}

static void take_course(Branches *branches, TreeNode *node) {
    solve(branches, node_outcome(node));
    node->fate.branch = (uint8_t)node_outcome(node);
    node->prior = branches->constraints.course->probability;
    node->reached += branches->courses->dock;
    node->allowed = branches->possible;
}

static void take_leg(const Branches *branches, TreeNode *node) {
    const TraderCourse *course = branches->constraints.course;
    const uint32_t leg = node_leg(node), jitter = node_outcome(node);
    const Stint stint = jittered(&course->legs[leg], node->reached, jitter);
    fate_add_leg(&node->fate, leg, jitter);
    node->prior *= jitter_chance(branches->courses, jitter);
    node->reached += stint.steps;
    node->slack += jitter;
    node->allowed = node->allowed && leg_is_allowed(&branches->constraints, leg, stint);
    node->leaf = leg == course->lanes;
}

static void take_lane(const Branches *branches, TreeNode *node) {
    const TraderLeg *leg = &branches->constraints.course->legs[node_leg(node)];
    const Hazard hazard = (Hazard)node_outcome(node);
    const Step delay = hazard == HAZARD_DELAYED ? branches->courses->delay : 0;
    fate_add_lane(&node->fate, node_leg(node), leg->danger, hazard);
    node->prior *= hazard_chances(branches->courses, leg).of[hazard];
    node->reached += branches->courses->lane + delay;
    node->slack += delay;
    node->leaf = node->fate.destroyed;
}

static uint32_t outcomes_after(const Branches *branches, const TreeNode *node) {
    if (node->leaf) return 0;
    if (node->depth == 0) return branches->courses->count;
    return node_is_leg(node) ? HAZARDS : JITTERS;
}

uint32_t branches_children(Branches *branches, const TreeNode *parent,
                           TreeNode children[MOST_CHILDREN]) {
    if (parent->depth > 0) solve(branches, parent->fate.branch);
    uint32_t count = 0;
    for (uint32_t outcome = 0; outcome < outcomes_after(branches, parent); outcome++) {
        TreeNode child = *parent;
        child.path = parent->path * MOST_CHILDREN + outcome;
        child.depth++;
        if (child.depth < 2)
            take_course(branches, &child);
        else if (node_is_leg(&child))
            take_leg(branches, &child);
        else
            take_lane(branches, &child);
        child.weight = weight_of(branches, &child);
        if (child.prior > 0) children[count++] = child;
    }
    return count;
}

TreeNode branches_root(Branches *branches) {
    TreeNode root = {
        .path = ROOT_NODE, .reached = branches->courses->filed, .allowed = true, .prior = 1};
    TreeNode children[MOST_CHILDREN];
    for (uint32_t i = branches_children(branches, &root, children); i-- > 0;)
        root.weight += children[i].weight;
    return root;
}

bool branches_find(Branches *branches, uint64_t path, TreeNode *node) {
    if (path <= ROOT_NODE) {
        *node = branches_root(branches);
        return path == ROOT_NODE;
    }
    TreeNode children[MOST_CHILDREN];
    if (!branches_find(branches, path / MOST_CHILDREN, node)) return false;
    for (uint32_t i = branches_children(branches, node, children); i-- > 0;)
        if (children[i].path == path) *node = children[i];
    return node->path == path;
}

bool branches_draw(Branches *branches, Random *random, TreeNode *leaf) {
    *leaf = branches_root(branches);
    while (!leaf->leaf && leaf->weight > 0) {
        TreeNode children[MOST_CHILDREN];
        double weights[MOST_CHILDREN];
        const uint32_t count = branches_children(branches, leaf, children);
        if (count == 0) return false;
        for (uint32_t i = 0; i < count; i++) weights[i] = children[i].weight;
        *leaf = children[random_weighted(random, weights, count)];
    }
    return leaf->weight > 0;
}
