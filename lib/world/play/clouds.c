#include "world/play/clouds.h"

#include "economy/watching.h"
#include "flight/presence.h"
#include "intel/resample.h"
#include "world/state/ships.h"

static Lookout *lookout_of(const World *world, uint32_t player) {
    return &world->players.items[player].lookout;
}

static Step step_now(const World *world) {
    return (Step)(world->tick / world->economy->atlas->timetable.ticks_per_step);
}

bool clouds_reserve(World *world, uint32_t player, uint32_t ships) {
    Lookout *lookout = lookout_of(world, player);
    const Allocator *allocator = &world->host.allocator;
    return !clouds_are_on(world) ||
           (table_reserve(&lookout->tracks, allocator, world->economy->logbook.capacity) &&
            table_reserve(&lookout->posts, allocator, lookout->posts.count + ships) &&
            table_reserve(&lookout->ledgers, allocator, lookout->ledgers.count + ships));
}

static void look_out(World *world, const Lookout *lookout, Outlook *outlook) {
    outlook_take(outlook, world->economy, lookout, &world->economy->workers->surveyor, world->tick);
}

static void update(World *world, Lookout *lookout) {
    Outlook outlook;
    look_out(world, lookout, &outlook);
    outlook_store(&outlook, lookout);
}

void clouds_note_move(World *world, const Ship *ship, uint32_t left) {
    if (!clouds_are_on(world)) return;
    Lookout *lookout = lookout_of(world, ship_owner(ship));
    const uint32_t system = ship_whereabouts(ship);
    if (is_flagship(ship)) {
        if (lookout->ear.open) update(world, lookout);
        lookout->ear = (Ear){system != NO_INDEX, system, step_now(world)};
    }
    if (left != NO_INDEX) posts_leave(&lookout->posts, left, step_now(world));
    if (system != NO_INDEX) lookout_enter(lookout, world->economy, system, step_now(world));
}

void clouds_note_dock(World *world, const Ship *ship) {
    if (!clouds_are_on(world)) return;
    const Economy *economy = world->economy;
    const uint32_t port = port_of_id(&economy->atlas->ports, object_id(ship->system, ship->docked));
    if (port != NO_INDEX)
        readings_add(&lookout_of(world, ship_owner(ship))->ledgers, economy, port, step_now(world));
}

int64_t clouds_next_review(const World *world, int64_t tick) {
    if (!clouds_are_on(world)) return INT64_MAX;
    const int64_t period = REVIEW_STEPS * world->economy->atlas->timetable.ticks_per_step;
    return (tick / period + 1) * period;
}

static void page_all_passers(World *world) {
    for (uint32_t player = 0; player < world->players.count; player++)
        EACH_RECORD (Post, post, &lookout_of(world, player)->posts)
            if (post->attended) economy_page_passers(world->economy, post->system);
}

// What was seen from a post can be worked out only while it is attended, so it is stored first.
static void abandon_old_posts(World *world, Lookout *lookout) {
    const Step now = step_now(world);
    EACH_RECORD (Post, post, &lookout->posts) {
        if (!post->attended || post->ships || now - post_left(post) < REVIEW_STEPS) continue;
        if (lookout->taken < now) update(world, lookout);
        post->attended = false;
        economy_attend(world->economy, post->system, -1);
    }
    lookout_prune(lookout, world->economy, now);
}

void clouds_review(World *world) {
    Economy *economy = world->economy;
    const bool was_full = economy->logbook.count == economy->logbook.capacity;
    logbook_age(&economy->logbook, step_now(world));
    for (uint32_t player = 0; player < world->players.count; player++) {
        Lookout *lookout = lookout_of(world, player);
        abandon_old_posts(world, lookout);
        Outlook outlook;
        look_out(world, lookout, &outlook);
        outlook_review(&outlook, lookout, economy->logbook.pages);
    }
    economy_trim_logbook(economy);
    if (was_full) page_all_passers(world);
}

bool clouds_note_news(World *world) {
    for (uint32_t player = 0; player < world->players.count; player++)
        if (!clouds_reserve(world, player, 0)) return false;
    for (uint32_t player = 0; player < world->players.count && clouds_are_on(world); player++)
        update(world, lookout_of(world, player));
    return true;
}

void clouds_note_removal(World *world, uint32_t slot) {
    for (uint32_t player = 0; player < world->players.count; player++)
        lookout_amend(lookout_of(world, player), world->economy, slot);
}

static void resample_for(World *world, Lookout *lookout, Branches *branches, uint64_t history_key) {
    Outlook outlook;
    look_out(world, lookout, &outlook);
    outlook_store(&outlook, lookout);
    resample_trips(world->economy, lookout, &outlook, branches, history_key);
}

// Without clouds, a player still sees the traders around their ships.
static bool glance_around(const World *world, const Player *owner, Table *posts) {
    if (!table_reserve(posts, &world->host.allocator, owner->fleet.ships.count + 1)) return false;
    EACH_SHIP (ship, owner)
        if (ship_whereabouts(ship) != NO_INDEX) posts_enter(posts, ship->system, step_now(world));
    return true;
}

bool clouds_resample(World *world, uint32_t player, uint64_t history_key) {
    if (!world->economy) return true;
    const bool on = clouds_are_on(world);
    Branches branches = {.allocator = &world->host.allocator};
    Lookout glance = {.posts.record_size = sizeof(Post)};
    const bool ready =
        branches_reserve(&branches, widest_lattice(&world->economy->atlas->timetable)) &&
        (on || glance_around(world, &world->players.items[player], &glance.posts));
    if (ready)
        resample_for(world, on ? lookout_of(world, player) : &glance, &branches, history_key);
    branches_free(&branches);
    table_free(&glance.posts, &world->host.allocator);
    if (!ready || !on) return ready;
    for (uint32_t other = 0; other < world->players.count; other++)
        if (other != player)
            lookout_forget(lookout_of(world, other), world->economy, step_now(world));
    page_all_passers(world);
    return true;
}

// Counts a loaded player's ships into their posts. False unless just those posts are being watched.
static bool man_posts(Player *owner) {
    Lookout *lookout = &owner->lookout;
    lookout->ear.system = ship_whereabouts(&owner->flagship);
    lookout->ear.open = lookout->ear.system != NO_INDEX;
    EACH_SHIP (ship, owner) {
        if (ship_whereabouts(ship) == NO_INDEX) continue;
        Post *post = table_find(&lookout->posts, ship->system);
        if (!post) return false;
        post->ships++;
    }
    EACH_RECORD (Post, post, &lookout->posts)
        if ((post->ships > 0) != (post_left(post) == NEVER)) return false;
    return true;
}

void clouds_walk(World *world, Codec *codec) {
    if (!clouds_are_on(world)) return;
    economy_walk_logbook(world->economy, step_now(world), codec);
    for (uint32_t player = 0; player < world->players.count && codec_ok(codec); player++) {
        Player *owner = &world->players.items[player];
        if (codec_reading(codec)) lookout_attend(&owner->lookout, world->economy, -1);
        lookout_walk(&owner->lookout, world->economy, step_now(world), codec);
        if (codec_reading(codec) && codec_ok(codec) &&
            codec_require(codec, man_posts(owner), "a player watches where they have no ship"))
            lookout_attend(&owner->lookout, world->economy, 1);
    }
}
