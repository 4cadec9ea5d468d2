// The ship's system: click an object to use it, or open space to fly there.
#include "screen.h"

#include <math.h>

#define PIXELS_PER_PX 0.05
enum { COMPASS_RADIUS = 340, LEAST_RADIUS = 5, CLICK_MARGIN = 6 };

// The ship is drawn up to a tick late, between its last two places, so that it moves smoothly.
static Point ship_place(const Game *game) {
    const orr_ship *ship = &game->ship;
    return (Point){ship->previous_x + (ship->x - ship->previous_x) * game->fraction,
                   ship->previous_y + (ship->y - ship->previous_y) * game->fraction};
}

static uint32_t color_of(uint32_t kind) {
    switch (kind) {
    case ORR_OBJECT_HOME: return GREEN;
    case ORR_OBJECT_STATION: return AMBER;
    case ORR_OBJECT_GATE: return PINK;
    case ORR_OBJECT_ASTEROIDS: return GREY;
    default: return CYAN;
    }
}

static void show_object(Canvas *canvas, Game *game, Camera camera, const orr_object *object) {
    const Point at = to_screen(camera, object->x, object->y);
    const double radius = fmax(object->radius * camera.scale, LEAST_RADIUS);
    const uint32_t color = color_of(object->kind);
    if (object->kind != ORR_OBJECT_GATE) draw_disc(canvas, at, radius, faded(color, 0.6), SLATE);
    draw_ring(canvas, at, radius, color);
    draw_text(canvas, (Point){at.x - radius, at.y + radius + 4}, color, "%s", object->name);

    if (!mouse_near(canvas, at, radius + CLICK_MARGIN)) return;
    draw_ring(canvas, at, radius + CLICK_MARGIN, WHITE);
    if (take_click(canvas)) game_order(game, order_for(object));
}

// Traders are drawn as late as the ship is.
static void show_traders(Canvas *canvas, Game *game, Camera camera) {
    const double ahead = (game->fraction - 1) / game->clock.ticks_per_second;
    EACH_ROW (orr_sighting, trader, game, .kind = ORR_VIEW_TRADERS) {
        if (trader->state != ORR_TRADER_FLYING) continue;
        const Point at =
            to_screen(camera, trader->x + trader->vx * ahead, trader->y + trader->vy * ahead);
        draw_dart(canvas, at, atan2(trader->vy, trader->vx), 7, AMBER);
        if (mouse_near(canvas, at, 12))
            draw_text(canvas, (Point){at.x + 12, at.y - 8}, AMBER, "%s", trader->name);
    }
}

static void show_course(Canvas *canvas, Game *game, Camera camera, Point from) {
    EACH_ROW (orr_point, turn, game, .kind = ORR_VIEW_COURSE) {
        const Point to = to_screen(camera, turn->x, turn->y);
        draw_line(canvas, from, to, faded(WHITE, 0.3));
        from = to;
    }
}

static void draw_needle(Canvas *canvas, Point ship, double bearing, uint32_t color) {
    const Point at = {ship.x + COMPASS_RADIUS * cos(bearing),
                      ship.y + COMPASS_RADIUS * sin(bearing)};
    draw_dart(canvas, at, bearing, 8, color);
}

// Needles point at what is out of sight, and white ones at what is yet to be discovered.
static void show_compass(Canvas *canvas, Game *game, Camera camera, Point ship) {
    draw_ring(canvas, ship, COMPASS_RADIUS, faded(STEEL, 0.5));
    EACH_ROW (orr_bearing, known, game, .kind = ORR_VIEW_COMPASS)
        if (known->distance * camera.scale > COMPASS_RADIUS)
            draw_needle(canvas, ship, known->bearing, color_of(known->kind));
    EACH_ROW (orr_echo, echo, game, .kind = ORR_VIEW_SCAN)
        draw_needle(canvas, ship, echo->bearing, WHITE);
}

void show_system(Screen *screen, Game *game) {
    Canvas *canvas = &screen->canvas;
    const Camera camera = {ship_place(game), PIXELS_PER_PX * screen->system_zoom};
    const Point ship = to_screen(camera, camera.centre.x, camera.centre.y);

    EACH_ROW (orr_arc, arc, game, .kind = ORR_VIEW_BOUNDARY)
        draw_arc(canvas, to_screen(camera, arc->x, arc->y), arc->radius * camera.scale, arc->start,
                 arc->sweep, faded(CYAN, 0.6));
    show_compass(canvas, game, camera, ship);
    EACH_ROW (orr_object, object, game, .kind = ORR_VIEW_OBJECTS)
        show_object(canvas, game, camera, object);
    show_traders(canvas, game, camera);
    show_course(canvas, game, camera, ship);
    draw_dart(canvas, ship, game->ship.heading, 11, WHITE);

    if (canvas->mouse.x < SCENE_WIDTH && take_click(canvas)) {
        const Point goal = from_screen(camera, canvas->mouse);
        game_order(game, (orr_command){.kind = ORR_FLY_TO, .x = goal.x, .y = goal.y});
    }
}
