#include "intel/posts.h"

Post *posts_enter(Table *posts, uint32_t system, Step now) {
    Post *post = table_put(posts, system);
    if (post->ships++) return post;
    if (post->watch_count && post_left(post) + 1 >= now) {
        post->watches[post->watch_count - 1].to = NEVER;
        return post;
    }
    if (post->watch_count == MAX_WATCHES)
        memmove(post->watches, post->watches + 1, --post->watch_count * sizeof(Watch));
    post->watches[post->watch_count++] = (Watch){now, NEVER};
    return post;
}

void posts_leave(Table *posts, uint32_t system, Step now) {
    Post *post = table_find(posts, system);
    if (--post->ships == 0) post->watches[post->watch_count - 1].to = now;
}

void posts_prune(Table *posts, Step oldest) {
    Post *items = posts->records;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < posts->count; i++)
        if (post_left(&items[i]) >= oldest && kept++ < i) items[kept - 1] = items[i];
    table_shorten(posts, kept);
}

void posts_forget(Table *posts, Step now) {
    posts_prune(posts, NEVER);
    for (uint32_t i = 0; i < posts->count; i++) {
        Post *post = table_at(posts, i);
        post->watch_count = 1;
        post->watches[0] = (Watch){now, NEVER};
    }
}

static void walk_post(Post *post, Step now, Codec *codec) {
    uint32_t count = post->watch_count;
    codec_count(codec, &count, MAX_WATCHES, 0);
    codec_bool(codec, &post->attended);
    if (codec_reading(codec)) post->watch_count = (uint8_t)count;
    bool sound = count > 0;
    for (uint32_t i = 0; i < count; i++) {
        Watch *watch = &post->watches[i];
        CODEC(codec, watch->from);
        CODEC(codec, watch->to);
        sound = sound && watch->from <= MIN(watch->to, now) &&
                (i == 0 || watch[-1].to < watch->from) &&
                (watch->to <= now || (watch->to == NEVER && post->attended));
    }
    codec_require(codec, sound, "a player's stay in a system is impossible");
}

void posts_walk(Table *posts, const Economy *economy, Step now, Codec *codec) {
    table_walk_keys(posts, &economy->allocator, economy->atlas->galaxy->system_count, codec);
    for (uint32_t i = 0; i < posts->count; i++) walk_post(table_at(posts, i), now, codec);
}
