// Points grow outward from a first one: each in turn tries a ring of places around itself. A bitmap
// records the pixels that are too near to a point, so a try costs one bit test.
#include "geometry/poisson.h"

#include <math.h>
#include <string.h>

// A point is moved by up to JITTER on each axis within its pixel, so that no two share a
// coordinate. SPACING is the least distance that this leaves: just under DISC - JITTER * sqrt(2).
#define JITTER 0.25F
#define SPACING 15.6F
#define RING_INNER 16.5
#define RING_WIDTH 3.5
#define PIXELS_A_POINT 336.0

enum {
    DISC = 16,  // a point blocks the pixels nearer than this
    STRIP = 32, // the pixels in a word
    MARGIN = STRIP,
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
typedef struct Sampler {
    uint32_t width, height; // in pixels, without the margin, which starts out blocked
    uint32_t strips, rows;
    uint32_t *blocked;
    Spot *spots;
    uint32_t count;
    uint32_t *tally; // the points by their extent
} Sampler;

static void lay_out(Sampler *sampler, Block *block) {
    // Discs that don't overlap can't be packed tighter than hexagons.
    const double most =
        (double)(sampler->width + DISC) * (sampler->height + DISC) / (0.866 * DISC * DISC);
    sampler->blocked = block_array(block, (uint64_t)sampler->strips * sampler->rows, 4);
    sampler->spots = block_array(block, (uint64_t)most + 1, sizeof(Spot));
    sampler->tally = block_array(block, sampler->width, sizeof(uint32_t));
}

static void block_the_margin(const Sampler *sampler) {
    for (uint32_t strip = 0; strip < sampler->strips; strip++) {
        uint32_t *words = sampler->blocked + (size_t)strip * sampler->rows;
        const int32_t inside = strip ? (int32_t)sampler->width - (int32_t)(strip - 1) * STRIP : 0;
        const uint32_t outside = inside >= STRIP ? 0 : UINT32_MAX << MAX(inside, 0);
        for (size_t row = 0; row < MARGIN; row++)
            words[row] = words[MARGIN + sampler->height + row] = UINT32_MAX;
        for (size_t row = 0, height = sampler->height; row < height; row++)
            words[MARGIN + row] = outside;
    }
}

static bool sampler_start(Sampler *sampler, Scratch *scratch, uint32_t height) {
    *sampler = (Sampler){.width = 2 * height,
                         .height = height,
                         .strips = (2 * height + 2 * MARGIN) / STRIP + 1,
                         .rows = height + 2 * MARGIN};
    Block block = {0};
    lay_out(sampler, &block);
    if (!scratch_place(scratch, &block)) return false;
    lay_out(sampler, &block);
    block_the_margin(sampler);
    return true;
}

static uint32_t *word_at(const Sampler *sampler, uint32_t x, uint32_t y) {
    return sampler->blocked + (size_t)(x / STRIP) * sampler->rows + y;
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
    uint32_t *west = word_at(sampler, left, top);
    stamp(west, west + sampler->rows, left % STRIP);
    sampler->spots[sampler->count++].pixel = pixel;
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

// Returns the number of points. The sampler is a copy, so that it can stay in registers.
static uint32_t grow(Sampler sampler, Random random) {
    Pixel ring[DIRECTIONS];
    make_ring(ring);
    const uint32_t x = random_below(&random, sampler.width);
    const uint32_t y = random_below(&random, sampler.height);
    add_point(&sampler, (Pixel){(int32_t)x + MARGIN, (int32_t)y + MARGIN});
    for (uint32_t parent = 0; parent < sampler.count; parent++) {
        const Pixel centre = sampler.spots[parent].pixel;
        const uint32_t start = random_below(&random, DIRECTIONS);
        for (uint32_t i = 0; i < TRIES; i++) {
            const Pixel step = ring[(start + i * (DIRECTIONS / TRIES)) % DIRECTIONS];
            const Pixel pixel = {centre.x + step.x, centre.y + step.y};
            if (is_free(&sampler, pixel)) add_point(&sampler, pixel);
        }
    }
    return sampler.count;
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
    const double width = (edge + 1) / (double)SPACING;
    return (PointField){&spots->point, count, width, width / 2};
}

bool poisson_field(PointField *field, Scratch *scratch, uint32_t count, Random *random) {
    Sampler sampler = {0};
    uint32_t height = (uint32_t)sqrt(count * (PIXELS_A_POINT / 2)) + 1;
    for (; sampler.count < count; height += height / 32 + 1) {
        if (!sampler_start(&sampler, scratch, height)) return false;
        sampler.count = grow(sampler, (Random){random_bits(random)});
    }
    *field = crop(&sampler, count, (Random){random_bits(random)});
    return true;
}
