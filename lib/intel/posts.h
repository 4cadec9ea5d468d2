// When a player has had ships in each system. A Table of posts is all that they have watched.
#ifndef ORRERY_INTEL_POSTS_H
#define ORRERY_INTEL_POSTS_H

#include "base/table.h"
#include "economy/course.h"

enum { MAX_WATCHES = 16 };

// Both steps are included. One that is still going on lasts until NEVER.
typedef struct Watch {
    Step from, to;
} Watch;

typedef struct Post {
    uint32_t system;
    uint16_t ships; // that are there now; it follows from the ships, and isn't saved
    bool attended;  // the logbook takes the traders that pass it
    uint8_t watch_count;
    Watch watches[MAX_WATCHES]; // oldest first, and at least one
} Post;

// The last step that it was watched, or NEVER.
static inline Step post_left(const Post *post) {
    return post->watches[post->watch_count - 1].to;
}

// Whether any of a stint has been watched by `now`. The post may be NULL.
static inline bool post_watched(const Post *post, Stint stint, Step now) {
    if (!post || stint.start > now) return false;
    for (uint32_t i = post->watch_count; i-- > 0 && post->watches[i].to >= stint.start;)
        if (post->watches[i].from < stint.start + stint.steps) return true;
    return false;
}

// The system's post if it has been watched since that step, or else NULL.
static inline const Post *post_since(const Table *posts, uint32_t system, Step since) {
    const Post *post = table_find(posts, system);
    return post && post_left(post) >= since ? post : NULL;
}

// A ship has come. There must be room for one more post.
Post *posts_enter(Table *posts, uint32_t system, Step now);
void posts_leave(Table *posts, uint32_t system, Step now);

// Drops the posts that were left before `oldest`, none of which may be attended.
void posts_prune(Table *posts, Step oldest);
// Forgets all that was watched before now.
void posts_forget(Table *posts, Step now);

void posts_walk(Table *posts, const Economy *economy, Step now, Codec *codec);

#endif
