// Goes through the traders that a view's player follows.
#ifndef ORRERY_WORLD_VIEWS_CLOUD_READER_H
#define ORRERY_WORLD_VIEWS_CLOUD_READER_H

#include "intel/cloud.h"
#include "intel/outlook.h"
#include "world/spec/spec.h"

#define QUERY_TRADER(...) QUERY("trader", target, ID, __VA_ARGS__)

// It is too large for the stack.
typedef struct CloudReader {
    const View *view;
    const Economy *economy;
    Surveyor surveyor;
    Outlook outlook;
    Track track; // the one being visited, with its id
    orr_id trader;
    Courses courses; // these three follow reader_weigh and reader_work_out
    Evidence evidence;
    Cloud cloud;
} CloudReader;

typedef orr_status (*TrackVisitor)(CloudReader *reader);

// Visits the track of `trader`, which is refused if there is none, or every track for 0.
orr_status each_track(const View *view, orr_id trader, TrackVisitor visit);

// Recalls the track's courses and gathers the evidence on them.
void reader_weigh(CloudReader *reader);
// Then works the cloud out, with its comings into the system `awaited`.
orr_status reader_work_out(CloudReader *reader, uint32_t awaited);
// Does both, with no comings.
orr_status reader_cloud(CloudReader *reader);

static inline uint64_t reader_tick(const CloudReader *reader, Step step) {
    return tick_of_step(&reader->economy->atlas->timetable, step);
}

#endif
