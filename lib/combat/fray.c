#include "combat/fray.h"

#include "base/random.h"

#define CELL 256.0
#define NO_IMPACT 2.0

static uint32_t buckets_for(uint32_t fighters) {
    uint32_t buckets = 4;
    while (buckets < 2 * fighters) buckets *= 2;
    return buckets;
}

bool fray_grow(FrayRoom *room, const Allocator *allocator, uint32_t fighters) {
    room->fighters.record_size = sizeof(Fighter);
    room->buckets.record_size = sizeof(uint32_t);
    if (!table_reserve(&room->fighters, allocator, fighters) ||
        !table_reserve(&room->buckets, allocator, 2ULL * buckets_for(fighters)))
        return false;
    room->most = fighters;
    return true;
}

void fray_free(FrayRoom *room, const Allocator *allocator) {
    table_free(&room->fighters, allocator);
    table_free(&room->buckets, allocator);
    room->most = 0;
}

void fray_open(Fray *fray, const FrayRoom *room, uint32_t most) {
    const uint32_t buckets = buckets_for(most);
    fray->fighters = room->fighters.records;
    fray->count = 0;
    fray->by_cell = room->buckets.records;
    fray->by_id = fray->by_cell + buckets;
    fray->mask = buckets - 1;
    fray->stride = 0;
    memset(fray->by_cell, 0xff, 2 * sizeof(uint32_t) * buckets); // NO_INDEX
}

static int64_t cell_of(double coordinate) {
    return (int64_t)floor(coordinate / CELL);
}

static uint32_t bucket_of(const Fray *fray, uint64_t key) {
    return (uint32_t)(key * RANDOM_STRIDE >> 32) & fray->mask;
}

static uint32_t *cell_bucket(const Fray *fray, int64_t column, int64_t row) {
    return &fray->by_cell[bucket_of(fray, (uint64_t)column * 8191 + (uint64_t)row)];
}

static uint32_t *id_bucket(const Fray *fray, orr_id id) {
    return &fray->by_id[bucket_of(fray, id ^ id >> ID_INDEX_BITS)];
}

void fray_add(Fray *fray, const Fighter *fighter) {
    Fighter *added = &fray->fighters[fray->count];
    uint32_t *cell = cell_bucket(fray, cell_of(fighter->position.x), cell_of(fighter->position.y));
    uint32_t *id = id_bucket(fray, fighter->id);
    *added = *fighter;
    added->next_by_cell = *cell;
    added->next_by_id = *id;
    *cell = *id = fray->count++;
    const double speed = MAX(fabs(fighter->velocity.x), fabs(fighter->velocity.y));
    fray->stride = MAX(fray->stride, fighter->radius + speed * fray_seconds(fray));
}

Fighter *fray_find(const Fray *fray, orr_id id) {
    for (uint32_t i = *id_bucket(fray, id); i != NO_INDEX; i = fray->fighters[i].next_by_id)
        if (fray->fighters[i].id == id) return &fray->fighters[i];
    return NULL;
}

// The share of `way` after which a point enters a disc that lies at `offset` from it.
static double entry_share(Vec2 offset, double radius, Vec2 way) {
    const double outside = vec_dot(offset, offset) - radius * radius;
    if (outside <= 0) return 0;
    const double ahead = vec_dot(offset, way);
    const double square = ahead * ahead - vec_dot(way, way) * outside;
    return ahead <= 0 || square < 0 ? NO_IMPACT : outside / (ahead + sqrt(square));
}

double fray_wall_share(const Fray *fray, Vec2 from, Vec2 way) {
    double first = NO_IMPACT;
    for (uint32_t i = 0; i < fray->wall_count; i++) {
        const Disc *wall = &fray->walls[i];
        const double share = entry_share(vec_sub(wall->centre, from), wall->radius, way);
        first = MIN(first, share);
    }
    return first;
}

typedef struct Sweeping {
    uint32_t side;
    Vec2 from, velocity;
    double seconds, step;
    Impact first;
} Sweeping;

// Ties go to the earlier fighter, so the buckets decide nothing.
static void try_fighter(Sweeping *sweep, Fighter *fighter) {
    if (fighter->side == sweep->side) return;
    const Vec2 start = vec_along(fighter->position, fighter->velocity, -sweep->step);
    const double share =
        entry_share(vec_sub(start, sweep->from), fighter->radius,
                    vec_scale(vec_sub(sweep->velocity, fighter->velocity), sweep->seconds));
    const Impact *first = &sweep->first;
    const bool sooner =
        share < first->share || (share == first->share && first->victim && fighter < first->victim);
    if (share <= 1 && sooner && fighter_is_exposed(fighter))
        sweep->first = (Impact){share, fighter};
}

Impact fray_sweep(const Fray *fray, uint32_t side, Vec2 from, Vec2 velocity, double seconds) {
    const Vec2 way = vec_scale(velocity, seconds), to = vec_add(from, way);
    Sweeping sweep = {side,
                      from,
                      velocity,
                      seconds,
                      fray_seconds(fray),
                      {fray_wall_share(fray, from, way), NULL}};
    const int64_t left = cell_of(MIN(from.x, to.x) - fray->stride);
    const int64_t right = cell_of(MAX(from.x, to.x) + fray->stride);
    const int64_t top = cell_of(MIN(from.y, to.y) - fray->stride);
    const int64_t bottom = cell_of(MAX(from.y, to.y) + fray->stride);
    if ((right - left + 1) * (bottom - top + 1) >= fray->count) {
        for (uint32_t i = 0; i < fray->count; i++) try_fighter(&sweep, &fray->fighters[i]);
        return sweep.first;
    }
    for (int64_t column = left; column <= right; column++)
        for (int64_t row = top; row <= bottom; row++)
            for (uint32_t i = *cell_bucket(fray, column, row); i != NO_INDEX;
                 i = fray->fighters[i].next_by_cell)
                try_fighter(&sweep, &fray->fighters[i]);
    return sweep.first;
}
