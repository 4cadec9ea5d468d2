// Points grow from a first one: each tries a ring of places around itself, newest first, since an
// even front would line them up. A bitmap records the pixels that are too near to a point, so a try
// costs one bit test.
#include "geometry/poisson.h"

#include <math.h>
#include <string.h>

// A point is moved by up to JITTER on each axis within its pixel, so that no two share a
// coordinate. SPACING is the least distance that this leaves: just under DISC - JITTER * sqrt(2).
#define JITTER 0.25F
#define SPACING 15.6F
#define RING_INNER 16.5
#define RING_WIDTH 3.5
#define PIXELS_A_POINT 356.0 // a little more than a point takes on average

enum {
    DISC = 16,  // a point blocks the pixels nearer than this
    STRIP = 32, // the pixels in a word
    MARGIN = STRIP,
    WINDOW = 32, // the strips that are kept
    STRIDE = 16, // the strips that it moves by
    TRIES = 16,
    DIRECTIONS = 256
};

// The rows of the disc, from DISC - 1 above its centre, with the centre at bit DISC - 1.
#define ROW(reach) (((UINT32_C(2) << 2 * (reach)) - 1) << (DISC - 1 - (reach)))
static const uint32_t disc_rows[2 * DISC] = {
    ROW(5),  ROW(7),  ROW(9),  ROW(10), ROW(11), ROW(12), ROW(13), ROW(13),
    ROW(14), ROW(14), ROW(15), ROW(15), ROW(15), ROW(15), ROW(15), ROW(15),
    ROW(15), ROW(15), ROW(15), ROW(15), ROW(15), ROW(14), ROW(14), ROW(13),
    ROW(13), ROW(12), ROW(11), ROW(10), ROW(9),  ROW(7),  ROW(5),  0};

typedef struct Pixel {
    int32_t x, y;
} Pixel;

// A pixel while the field grows, and a point once it is cropped.
typedef union Spot {
    Pixel pixel; // counted from the margin's corner
    Point point;
} Spot;

// The bitmap is cut into upright strips, so that a disc covers two runs of consecutive words.
// The field grows from west to east, and only a window of strips is kept, which stays in cache.
typedef struct Sampler {
    uint32_t width, height; // in pixels, without the margin, which starts out blocked
    uint32_t rows, strips;  // with it
    uint32_t opened;        // the strips that the window has reached
    uint32_t *blocked;
    Spot *spots;
    uint32_t count;             // the spots at the start, which have had their tries
    uint32_t waiting, capacity; // those from one to the other have not
    uint32_t *tally;            // the points by their extent
} Sampler;

static void lay_out(Sampler *sampler, Block *block) {
    // Discs that don't overlap can't be packed tighter than hexagons.
    const double most =
        (double)(sampler->width + DISC) * (sampler->height + DISC) / (0.866 * DISC * DISC);
    sampler->blocked = block_array(block, (uint64_t)MIN(sampler->strips, WINDOW) * sampler->rows,
                                   sizeof(uint32_t));
    sampler->waiting = sampler->capacity = (uint32_t)most + 1;
    sampler->spots = block_array(block, sampler->capacity, sizeof(Spot));
    sampler->tally = block_array(block, sampler->width, sizeof(uint32_t));
}

static bool sampler_start(Sampler *sampler, Scratch *scratch, uint32_t height) {
    *sampler = (Sampler){.width = 2 * height,
                         .height = height,
                         .strips = (2 * height + 2 * MARGIN) / STRIP + 1,
                         .rows = height + 2 * MARGIN};
    Block block = {0};
    lay_out(sampler, &block);
    if (!scratch_reserve(scratch, block.size)) return false;
    block = scratch->block;
    lay_out(sampler, &block);
    return true;
}

static uint32_t *word_at(const Sampler *sampler, uint32_t x, uint32_t y) {
    return sampler->blocked + (size_t)(x / STRIP % WINDOW) * sampler->rows + y;
}

static void open_strip(const Sampler *sampler, uint32_t strip) {
    uint32_t *words = word_at(sampler, strip * STRIP, 0);
    const int32_t inside = strip ? (int32_t)sampler->width - (int32_t)(strip - 1) * STRIP : 0;
    const uint32_t outside = inside >= STRIP ? 0 : UINT32_MAX << MAX(inside, 0);
    const size_t height = sampler->height;
    for (size_t row = 0; row < MARGIN; row++)
        words[row] = words[MARGIN + height + row] = UINT32_MAX;
    for (size_t row = 0; row < height; row++) words[MARGIN + row] = outside;
}

// Makes room for the tries of the points west of `limit`, and for their discs.
static void move_window(Sampler *sampler, uint32_t limit) {
    const uint32_t end = MIN(limit / STRIP + 2, sampler->strips);
    for (; sampler->opened < end; sampler->opened++) open_strip(sampler, sampler->opened);
    // The oldest strip becomes a wall, so that no growth to the west can wrap round.
    if (end >= WINDOW)
        memset(word_at(sampler, end * STRIP, 0), -1, sampler->rows * sizeof(uint32_t));
}

static bool is_free(const Sampler *sampler, Pixel pixel) {
    const uint32_t x = (uint32_t)pixel.x;
    return !(*word_at(sampler, x, (uint32_t)pixel.y) >> x % STRIP & 1);
}

static void stamp(uint32_t *restrict west, uint32_t *restrict east, uint32_t shift) {
    for (int row = 0; row < 2 * DISC; row++) {
        west[row] |= disc_rows[row] << shift;
        east[row] |= disc_rows[row] >> 1 >> (STRIP - 1 - shift);
    }
}

static inline void add_point(Sampler *sampler, Pixel pixel) {
    const uint32_t left = (uint32_t)pixel.x - (DISC - 1), top = (uint32_t)pixel.y - (DISC - 1);
    stamp(word_at(sampler, left, top), word_at(sampler, left + STRIP, top), left % STRIP);
    sampler->spots[--sampler->waiting].pixel = pixel;
}

// Steps in evenly spread directions, with lengths that the golden ratio spreads over the ring.
static void make_ring(Pixel ring[DIRECTIONS]) {
    enum { QUARTER = DIRECTIONS / 4 };
    const Vec2 turn = maths_direction(TAU / DIRECTIONS);
    Vec2 way = {1, 0};
    for (uint32_t i = 0; i < QUARTER; i++) {
        const double length = RING_INNER + RING_WIDTH * random_to_unit(i * RANDOM_STRIDE);
        const int32_t x = (int32_t)(way.x * length + 0.5), y = (int32_t)(way.y * length + 0.5);
        ring[i] = (Pixel){x, y};
        ring[i + QUARTER] = (Pixel){-y, x};
        ring[i + 2 * QUARTER] = (Pixel){-x, -y};
        ring[i + 3 * QUARTER] = (Pixel){y, -x};
        way = (Vec2){way.x * turn.x - way.y * turn.y, way.x * turn.y + way.y * turn.x};
    }
}

// Gives every point west of `limit` its tries. The sampler is a copy, to keep it in registers.
static Sampler fill_to(Sampler sampler, uint32_t limit, const Pixel *ring, Random random) {
    while (sampler.waiting < sampler.capacity) {
        const Pixel centre = sampler.spots[sampler.waiting++].pixel;
        sampler.spots[sampler.count++].pixel = centre;
        if ((uint32_t)centre.x >= limit) continue;
        const uint32_t start = random_below(&random, DIRECTIONS);
        for (uint32_t i = 0; i < TRIES; i++) {
            const Pixel step = ring[(start + i * (DIRECTIONS / TRIES)) % DIRECTIONS];
            const Pixel pixel = {centre.x + step.x, centre.y + step.y};
            if (is_free(&sampler, pixel)) add_point(&sampler, pixel);
        }
    }
    return sampler;
}

// Makes the points that were passed over wait again. They are among those from `first` on.
static void recall(Sampler *sampler, uint32_t first, uint32_t limit) {
    for (uint32_t i = sampler->count; i-- > first;) {
        const Spot spot = sampler->spots[i];
        if ((uint32_t)spot.pixel.x < limit) continue;
        sampler->spots[i] = sampler->spots[--sampler->count];
        sampler->spots[--sampler->waiting] = spot;
    }
}

static void grow(Sampler *sampler, Random *random) {
    Pixel ring[DIRECTIONS];
    make_ring(ring);
    uint32_t limit = STRIDE * STRIP;
    move_window(sampler, limit);
    const uint32_t x = random_below(random, MIN(sampler->width, limit - MARGIN));
    const uint32_t y = random_below(random, sampler->height);
    add_point(sampler, (Pixel){(int32_t)x + MARGIN, (int32_t)y + MARGIN});
    while (sampler->waiting < sampler->capacity) {
        const uint32_t first = sampler->count;
        *sampler = fill_to(*sampler, limit, ring, (Random){random_bits(random)});
        recall(sampler, first, limit);
        limit += STRIDE * STRIP;
        move_window(sampler, limit);
    }
}

// The last column of the smallest 2:1 field that holds a pixel.
static uint32_t extent_of(Pixel pixel) {
    return (uint32_t)MAX(pixel.x - MARGIN, 2 * (pixel.y - MARGIN));
}

static float jittered(int32_t pixel, uint16_t bits) {
    return ((float)(pixel - MARGIN) + (float)bits * (JITTER / 65536)) * (1 / SPACING);
}

// Shrinks the field until it holds just the points wanted. To stop growing at that number instead
// would leave a hole where growth had yet to reach.
static PointField crop(const Sampler *sampler, uint32_t count, Random random) {
    uint32_t *tally = sampler->tally;
    memset(tally, 0, sampler->width * sizeof *tally);
    Spot *spots = sampler->spots;
    for (uint32_t i = 0; i < sampler->count; i++) tally[extent_of(spots[i].pixel)]++;
    uint32_t edge = 0, room_on_edge = count;
    while (tally[edge] < room_on_edge) room_on_edge -= tally[edge++];

    for (uint32_t i = 0, kept = 0; kept < count; i++) {
        const Pixel pixel = spots[i].pixel;
        const uint32_t extent = extent_of(pixel);
        if (extent > edge || (extent == edge && room_on_edge == 0)) continue;
        room_on_edge -= extent == edge;
        const uint64_t bits = random_bits(&random);
        spots[kept++].point =
            (Point){jittered(pixel.x, (uint16_t)bits), jittered(pixel.y, (uint16_t)(bits >> 16))};
    }
    const double width = (float)(edge + 1) / SPACING;
    return (PointField){&spots->point, count, width, width / 2};
}

bool poisson_field(PointField *field, Scratch *scratch, uint32_t count, Random *random) {
    Sampler sampler;
    uint32_t height = (uint32_t)sqrt(count * (PIXELS_A_POINT / 2));
    do {
        height++;
        if (!sampler_start(&sampler, scratch, height)) return false;
        grow(&sampler, random);
        height += height / 32;
    } while (sampler.count < count);
    *field = crop(&sampler, count, (Random){random_bits(random)});
    return true;
}
