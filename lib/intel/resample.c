#include "intel/resample.h"

#include "economy/changes.h"
#include "intel/observe.h"

// The step at which a plan's arrival window closes.
static Step window_close(const Economy *economy, Surveyor *surveyor, const Plan *plan) {
    FiledPlan filed;
    return plan->filed + (plan_recall(&filed, economy, surveyor, plan) ? filed.tree.latest : 0);
}

static void resample_trip(Economy *economy, const Outlook *outlook, Branches *branches,
                          uint32_t slot, uint64_t key) {
    const Trader *trader = &economy->traders.items[slot];
    const Trip trip = trip_of(trader, economy->traders.dues[slot].step, 0);
    Courses courses;
    if (!courses_recall(&courses, economy, outlook->surveyor, &trip.plan)) return;
    // Being under way implies all that ledgers and unheard news could add.
    Track track = bare_track(slot, &trip);
    track.heard_before = outlook->now.step + 1;
    Evidence evidence;
    observe(&evidence, outlook->lookout, outlook->now.step, &track, &courses);
    branches_prepare(branches, &courses, &evidence);
    Random random = random_stream(key, PURPOSE('a', 'n', 'e', 'w'), slot);
    TreeNode leaf;
    if (!branches_draw(branches, &random, &leaf)) return;
    const Step ends =
        leaf.fate.destroyed ? window_close(economy, outlook->surveyor, &trip.plan) : leaf.reached;
    if (ends > outlook->now.step) economy_refate(economy, slot, &leaf.fate, ends);
}

void resample_trips(Economy *economy, Lookout *lookout, const Outlook *outlook, Branches *branches,
                    uint64_t key) {
    for (uint32_t slot = 0; slot < economy->traders.slots; slot++) {
        if (slot_is_vacant(&economy->traders, slot)) continue;
        resample_trip(economy, outlook, branches, slot, key);
        lookout_amend(lookout, economy, slot);
    }
    economy_rekey(economy, key);
}
