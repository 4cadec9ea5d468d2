// Points grow outward from a first one: each in turn tries a ring of places around itself. A bitmap
// records the pixels that are too near to a point, so a try costs one bit test.
#include "geometry/poisson.h"

#include <math.h>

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

// The bitmap is cut into upright strips, so that a disc covers two runs of consecutive words.
typedef struct Sampler {
    Block block;
    uint32_t width, height; // in pixels, without the margin, which starts out blocked
    uint32_t strips, rows;
    uint32_t *blocked;
    Pixel *pixels; // counted from the margin's corner
    uint32_t count;
    uint32_t *tally; // the points by their extent
} Sampler;

static void lay_out(Sampler *sampler) {
    // Discs that don't overlap can't be packed tighter than hexagons.
    const double most =
        (double)(sampler->width + DISC) * (sampler->height + DISC) / (0.866 * DISC * DISC);
    Block *block = &sampler->block;
    sampler->blocked = block_array(block, (uint64_t)sampler->strips * sampler->rows, 4);
    sampler->pixels = block_array(block, (uint64_t)most + 1, sizeof(Pixel));
    sampler->tally = block_array(block, sampler->width, sizeof(uint32_t));
}

static void block_the_margin(const Sampler *sampler) {
    for (uint32_t strip = 0; strip < sampler->strips; strip++) {
        uint32_t *words = sampler->blocked + (size_t)strip * sampler->rows;
        const int32_t inside = strip ? (int32_t)sampler->width - (int32_t)(strip - 1) * STRIP : 0;
        const uint32_t outside = inside >= STRIP ? 0 : UINT32_MAX << MAX(inside, 0);
        for (uint32_t row = 0; row < sampler->rows; row++)
            words[row] = row - MARGIN < sampler->height ? outside : UINT32_MAX;
    }
}

static bool sampler_start(Sampler *sampler, const Allocator *allocator, uint32_t height) {
    *sampler = (Sampler){.width = 2 * height,
                         .height = height,
                         .strips = (2 * height + 2 * MARGIN) / STRIP + 1,
                         .rows = height + 2 * MARGIN};
    lay_out(sampler);
    if (!block_allocate(&sampler->block, allocator)) return false;
    lay_out(sampler);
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

static void add_point(Sampler *sampler, Pixel pixel) {
    const uint32_t left = (uint32_t)pixel.x - (DISC - 1), top = (uint32_t)pixel.y - (DISC - 1);
    uint32_t *west = word_at(sampler, left, top);
    stamp(west, west + sampler->rows, left % STRIP);
    sampler->pixels[sampler->count++] = pixel;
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

static void grow(Sampler *sampler, Random *random) {
    Pixel ring[DIRECTIONS];
    make_ring(ring);
    const uint32_t x = random_below(random, sampler->width);
    const uint32_t y = random_below(random, sampler->height);
    add_point(sampler, (Pixel){(int32_t)x + MARGIN, (int32_t)y + MARGIN});
    for (uint32_t parent = 0; parent < sampler->count; parent++) {
        const Pixel centre = sampler->pixels[parent];
        const uint32_t start = random_below(random, DIRECTIONS);
        for (uint32_t i = 0; i < TRIES; i++) {
            const Pixel step = ring[(start + i * (DIRECTIONS / TRIES)) % DIRECTIONS];
            const Pixel pixel = {centre.x + step.x, centre.y + step.y};
            if (is_free(sampler, pixel)) add_point(sampler, pixel);
        }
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
static void crop(const Sampler *sampler, PointField *field, Random *random) {
    uint32_t *tally = sampler->tally;
    for (uint32_t extent = 0; extent < sampler->width; extent++) tally[extent] = 0;
    for (uint32_t i = 0; i < sampler->count; i++) tally[extent_of(sampler->pixels[i])]++;
    uint32_t edge = 0, room_on_edge = field->count;
    while (tally[edge] < room_on_edge) room_on_edge -= tally[edge++];
    field->width = (edge + 1) / (double)SPACING;
    field->height = field->width / 2;

    for (uint32_t i = 0, kept = 0; kept < field->count; i++) {
        const Pixel pixel = sampler->pixels[i];
        const uint64_t bits = random_bits(random);
        field->points[kept] =
            (Point){jittered(pixel.x, (uint16_t)bits), jittered(pixel.y, (uint16_t)(bits >> 16))};
        const uint32_t extent = extent_of(pixel);
        const bool on_edge = extent == edge && room_on_edge > 0;
        room_on_edge -= on_edge;
        kept += on_edge | (extent < edge);
    }
}

bool poisson_field(PointField *field, const Allocator *allocator, uint32_t count, Random *random) {
    *field = (PointField){.points = memory_take(allocator, count, sizeof(Point)), .count = count};
    uint32_t height = (uint32_t)sqrt(count * (PIXELS_A_POINT / 2)) + 1;
    for (Sampler sampler; field->points && sampler_start(&sampler, allocator, height);) {
        grow(&sampler, random);
        const bool enough = sampler.count >= count;
        if (enough) crop(&sampler, field, random);
        block_release(&sampler.block, allocator);
        if (enough) return true;
        height += height / 32 + 1;
    }
    memory_release(allocator, field->points);
    return false;
}
