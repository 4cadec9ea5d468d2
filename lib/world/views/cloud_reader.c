#include "world/views/cloud_reader.h"

#include "intel/observe.h"

static bool find_track(CloudReader *reader, uint32_t page) {
    if (!outlook_track(&reader->outlook, page, &reader->track)) return false;
    reader->trader = id_pack(ID_TRADER, reader->track.slot, reader->track.trip.generation);
    return true;
}

static orr_status visit_all(CloudReader *reader, TrackVisitor visit) {
    const Logbook *logbook = &reader->economy->logbook;
    for (uint32_t at = 0; at < logbook->count; at++)
        if (find_track(reader, logbook->order[at])) TRY(visit(reader));
    return ORR_OK;
}

// A trader that doesn't exist gets the same refusal as one that hasn't been seen.
static orr_status visit_one(CloudReader *reader, orr_id trader, TrackVisitor visit) {
    const Traders *traders = &reader->economy->traders;
    const uint32_t slot = id_index(trader, ID_TRADER);
    const uint32_t page = slot < traders->slots ? traders->items[slot].page : 0;
    if (page && find_track(reader, page - 1) && reader->trader == trader) return visit(reader);
    return REFUSE(reader->view->error, ORR_NOT_FOUND,
                  "%llu is not a trader that the player follows", (unsigned long long)trader);
}

orr_status each_track(const View *view, orr_id trader, TrackVisitor visit) {
    const World *world = view->world;
    CloudReader *reader = memory_take(&world->host.allocator, 1, sizeof *reader);
    if (!reader) return OUT_OF_MEMORY(view->error, "reading clouds");
    reader->view = view;
    reader->economy = world->economy;
    reader->cloud = (Cloud){.allocator = &world->host.allocator};
    surveyor_init(&reader->surveyor, &world->economy->atlas->ports,
                  &world->economy->atlas->timetable);
    outlook_take(&reader->outlook, world->economy, &world->players.items[view->player].lookout,
                 &reader->surveyor, world->tick);
    const orr_status status = trader ? visit_one(reader, trader, visit) : visit_all(reader, visit);
    cloud_free(&reader->cloud);
    memory_release(&world->host.allocator, reader);
    return status;
}

void reader_weigh(CloudReader *reader) {
    if (courses_recall(&reader->courses, reader->economy, &reader->surveyor,
                       &reader->track.trip.plan)) {
        observe(&reader->evidence, reader->outlook.lookout, reader->outlook.now.step,
                &reader->track, &reader->courses);
        return;
    }
    // Only a tampered save holds a plan with no route.
    reader->courses = (Courses){0};
    reader->evidence = (Evidence){.posts = &reader->outlook.lookout->posts, .vanished = true};
}

orr_status reader_work_out(CloudReader *reader, uint32_t awaited) {
    if (cloud_work_out(&reader->cloud, &reader->courses, &reader->evidence, &reader->outlook.now,
                       awaited))
        return ORR_OK;
    return OUT_OF_MEMORY(reader->view->error, "a cloud");
}

orr_status reader_cloud(CloudReader *reader) {
    reader_weigh(reader);
    return reader_work_out(reader, NO_INDEX);
}
