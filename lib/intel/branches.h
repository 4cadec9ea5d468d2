// A plan's branch tree under evidence. One pass backward gives how well each point of a course
// explains the evidence after it, and from that any node's posterior without listing its leaves.
#ifndef ORRERY_INTEL_BRANCHES_H
#define ORRERY_INTEL_BRANCHES_H

#include "intel/evidence.h"

enum { ROOT_NODE = 1, MOST_CHILDREN = 4 };

// One way that a trip can begin. Below the root comes a course, and then legs and lanes in turn.
typedef struct TreeNode {
    uint64_t path;  // its parent's times MOST_CHILDREN, plus its outcome
    uint32_t depth; // 0 at the root
    Fate fate;      // so far
    Step reached;   // when its last leg or lane ends
    uint32_t slack; // the steps since the earliest that this could be
    bool allowed;   // by the evidence about those legs
    bool leaf;
    double prior;
    double weight; // the chance of both it and all the evidence
} TreeNode;

// Start with a zeroed one that has its allocator. Using it again keeps its memory.
typedef struct Branches {
    const Allocator *allocator;
    const Courses *courses;
    const Evidence *evidence;
    uint32_t solved; // the course that the rest is for
    bool possible;
    Constraints constraints;
    uint32_t width, room;
    double *fits; // by leg and slack: for any cargo, then for a cargo that is never lost
} Branches;

// Makes room for plans of up to that lattice width.
bool branches_reserve(Branches *branches, uint32_t width);
// Both must outlast their use.
void branches_prepare(Branches *branches, const Courses *courses, const Evidence *evidence);
void branches_free(Branches *branches);

// Its weight is the chance of the evidence.
TreeNode branches_root(Branches *branches);
// Leaves out those with a prior of 0, and returns how many there are.
uint32_t branches_children(Branches *branches, const TreeNode *parent,
                           TreeNode children[MOST_CHILDREN]);
// False if there is no such node.
bool branches_find(Branches *branches, uint64_t path, TreeNode *node);
// Draws a leaf from the posterior. False if the evidence is impossible.
bool branches_draw(Branches *branches, Random *random, TreeNode *leaf);

static inline uint32_t node_outcome(const TreeNode *node) {
    return (uint32_t)(node->path % MOST_CHILDREN);
}

// The leg that a node at depth 2 or more flew, or that its lane followed.
static inline uint32_t node_leg(const TreeNode *node) {
    return node->depth / 2 - 1;
}

static inline bool node_is_leg(const TreeNode *node) {
    return node->depth > 0 && node->depth % 2 == 0;
}

#endif
