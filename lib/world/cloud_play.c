#include "world/cloud_play.h"

#include "economy/changes.h"
#include "economy/watching.h"
#include "flight/presence.h"
#include "intel/resample.h"

static Lookout *lookout_of(const World *world, uint32_t player) {
    return &world->players.items[player].lookout;
}

static Step step_now(const World *world) {
    return moment_at(&world->economy->atlas->timetable, world->tick).step;
}

bool clouds_reserve(World *world, uint32_t player) {
    return !clouds_are_on(world) ||
           table_reserve(&lookout_of(world, player)->tracks, &world->host.allocator,
                         world->economy->logbook.capacity);
}

static void look_out(World *world, const Lookout *lookout, Outlook *outlook) {
    outlook_take(outlook, world->economy, lookout, &world->economy->workers->surveyor, world->tick);
}

static void update(World *world, Lookout *lookout) {
    Outlook outlook;
    look_out(world, lookout, &outlook);
    outlook_store(&outlook, lookout);
}

static void move_watch(World *world, uint32_t player, uint32_t system) {
    Lookout *lookout = lookout_of(world, player);
    const Watch *watch = lookout_watch(lookout);
    if (watch) {
        update(world, lookout);
        economy_attend(world->economy, watch->system, -1);
        lookout_end_watch(lookout, step_now(world));
    }
    if (system == NO_INDEX) return;
    lookout_begin_watch(lookout, system, step_now(world));
    economy_attend(world->economy, system, 1);
    economy_page_passers(world->economy, system);
}

static void read_ledger(World *world, uint32_t player, orr_id dock) {
    const uint32_t port = port_of_id(&world->economy->atlas->ports, dock);
    if (port != NO_INDEX)
        lookout_read_ledger(lookout_of(world, player), world->economy, port, step_now(world));
}

void clouds_settle(World *world, uint32_t player) {
    if (!clouds_are_on(world)) return;
    Lookout *lookout = lookout_of(world, player);
    const Ship *ship = &world->players.items[player].flagship;
    const Watch *watch = lookout_watch(lookout);
    const uint32_t system = ship_whereabouts(ship);
    if (system != (watch ? watch->system : NO_INDEX)) move_watch(world, player, system);
    // Whoever docks later is seen, so one reading of the ledger does for the whole stay.
    const orr_id dock = object_id(ship->system, ship->docked);
    if (dock != lookout->dock) read_ledger(world, player, dock);
    lookout->dock = dock;
}

int64_t clouds_next_review(const World *world, int64_t tick) {
    if (!clouds_are_on(world)) return INT64_MAX;
    const int64_t period = REVIEW_STEPS * world->economy->atlas->timetable.ticks_per_step;
    return (tick / period + 1) * period;
}

static void page_all_passers(World *world) {
    for (uint32_t player = 0; player < world->players.count; player++) {
        const Watch *watch = lookout_watch(lookout_of(world, player));
        if (watch) economy_page_passers(world->economy, watch->system);
    }
}

void clouds_review(World *world) {
    Economy *economy = world->economy;
    const bool was_full = economy->logbook.count == economy->logbook.capacity;
    logbook_age(&economy->logbook, step_now(world));
    for (uint32_t player = 0; player < world->players.count; player++) {
        Outlook outlook;
        look_out(world, lookout_of(world, player), &outlook);
        outlook_review(&outlook, lookout_of(world, player), economy->logbook.pages);
    }
    economy_trim_logbook(economy);
    if (was_full) page_all_passers(world);
}

bool clouds_note_news(World *world) {
    for (uint32_t player = 0; player < world->players.count; player++)
        if (!clouds_reserve(world, player)) return false;
    for (uint32_t player = 0; player < world->players.count && clouds_are_on(world); player++)
        update(world, lookout_of(world, player));
    return true;
}

void clouds_note_removal(World *world, uint32_t slot) {
    for (uint32_t player = 0; player < world->players.count; player++)
        lookout_amend(lookout_of(world, player), world->economy, slot);
}

static void forget(Lookout *lookout, Step now) {
    const Watch *watch = lookout_watch(lookout);
    const uint32_t system = watch ? watch->system : NO_INDEX;
    lookout->tracks.count = lookout->watch_count = lookout->reading_count = 0;
    lookout->dock = 0;
    if (system != NO_INDEX) lookout_begin_watch(lookout, system, now);
}

bool clouds_resample(World *world, uint32_t player, uint64_t history_key) {
    if (!world->economy) return true;
    Branches branches = {.allocator = &world->host.allocator};
    if (!branches_reserve(&branches, widest_lattice(&world->economy->atlas->timetable)))
        return false;
    // Without clouds, a player still sees the traders around them.
    Lookout glance = {0}, *lookout = clouds_are_on(world) ? lookout_of(world, player) : &glance;
    const uint32_t system = ship_whereabouts(&world->players.items[player].flagship);
    if (system != NO_INDEX) lookout_begin_watch(&glance, system, step_now(world));
    Outlook outlook;
    look_out(world, lookout, &outlook);
    outlook_store(&outlook, lookout);
    resample_trips(world->economy, lookout, &outlook, &branches, history_key);
    branches_free(&branches);
    for (uint32_t other = 0; other < world->players.count; other++)
        if (other != player) forget(lookout_of(world, other), step_now(world));
    page_all_passers(world);
    return true;
}

static void attend_all(World *world, int change) {
    for (uint32_t player = 0; player < world->players.count; player++) {
        const Watch *watch = lookout_watch(lookout_of(world, player));
        if (watch) economy_attend(world->economy, watch->system, change);
    }
}

void clouds_walk(World *world, Codec *codec) {
    if (!clouds_are_on(world)) return;
    if (codec_reading(codec)) attend_all(world, -1);
    economy_walk_logbook(world->economy, step_now(world), codec);
    for (uint32_t player = 0; player < world->players.count && codec_ok(codec); player++)
        lookout_walk(lookout_of(world, player), world->economy, step_now(world), codec);
    if (codec_reading(codec) && codec_ok(codec)) attend_all(world, 1);
}
