#include "galaxy/comb.h"

// Neighbours in a row or a column are more than 1 apart, and less than a short lane.
#define PITCH 1.19
#define JITTER 0.18

bool comb_field(PointField *field, Scratch *scratch, uint32_t count, Random *random) {
    uint32_t rows = 2;
    while (rows * (2 * rows - 1) < count) rows++;
    const uint32_t columns = 2 * rows - 1;
    const double height = (float)((rows - 1) * PITCH + JITTER);
    *field = (PointField){scratch_array(scratch, count, sizeof(Point)), count, 2 * height, height};
    if (!field->points) return false;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t row = i / columns, column = i % columns;
        field->points[i].x = (float)(column * PITCH + random_between(random, 0.005, JITTER));
        field->points[i].y = (float)(row * PITCH + random_between(random, 0, JITTER - 0.005));
    }
    return true;
}

static uint32_t line_of(float coordinate) {
    return (uint32_t)(coordinate / PITCH + 0.5);
}

// The first column is the spine and every other row a branch, from which the row below hangs.
void comb_tree(Network *network) {
    const PointField *field = &network->grid->field;
    for (uint32_t star = 0; star < field->count; star++) {
        Point parent = field->points[star];
        const uint32_t column = line_of(parent.x), row = line_of(parent.y);
        if (column == 0 && row == 0) continue;
        if (column == 0 || row % 2 == 1)
            parent.y -= (float)PITCH;
        else
            parent.x -= (float)PITCH;
        network_add(network, star, grid_nearest(network->grid, parent, 1, star).points[0]);
    }
}
