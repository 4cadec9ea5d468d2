// The galaxy: click a star to travel there.
#include "screen.h"

#include <math.h>

enum { MARGIN = 50, STAR_RADIUS = 12, NAMES_FROM_SCALE = 70 };

// Zooming in slides the view from the middle of the galaxy to the ship.
static Camera map_camera(const Game *game, double zoom) {
    orr_galaxy galaxy;
    READ_ROW(&galaxy, game, .kind = ORR_VIEW_GALAXY);
    const double fit =
        fmin((SCENE_WIDTH - 2 * MARGIN) / galaxy.width, (HEIGHT - 2 * MARGIN) / galaxy.height);
    const Point ship = {game->ship.map_x, game->ship.map_y};
    return (Camera){
        {ship.x + (galaxy.width / 2 - ship.x) / zoom, ship.y + (galaxy.height / 2 - ship.y) / zoom},
        fit * zoom};
}

static Point star_place(const Game *game, Camera camera, orr_id system) {
    orr_star star;
    READ_ROW(&star, game, .kind = ORR_VIEW_STARS, .target = system);
    return to_screen(camera, star.x, star.y);
}

static void draw_lane(Canvas *canvas, Game *game, Camera camera, const orr_chart_lane *lane) {
    uint32_t color = faded(lane->danger > 0.2 ? PINK : CYAN, lane->open ? 0.45 : 0.15);
    if (lane->on_route) color = WHITE;
    Point from = star_place(game, camera, lane->a);
    EACH_ROW (orr_point, bend, game, .kind = ORR_VIEW_LANE_PATH, .target = lane->id, .amount = 9) {
        const Point to = to_screen(camera, bend->x, bend->y);
        draw_line(canvas, from, to, color);
        from = to;
    }
}

static void draw_smear(Canvas *canvas, Camera camera, const orr_smear *smear) {
    draw_disc(canvas, to_screen(camera, smear->x, smear->y), 14,
              faded(AMBER, sqrt(smear->mass) / 2), faded(AMBER, 0));
}

// Old news, so each price comes with its age.
static void draw_prices(Canvas *canvas, Game *game, const orr_system *system) {
    Point at = {16, 12};
    draw_text(canvas, at, WHITE, "%s", system->name);
    orr_id port = 0;
    EACH_ROW (orr_known_price, known, game, .kind = ORR_VIEW_PRICES, .target = system->id) {
        if (known->port != port) {
            at = (Point){port ? at.x + 190 : at.x, 12 + LINE_HEIGHT};
            draw_text(canvas, at, GREY, "A port, %.1f days ago",
                      (double)known->age / game->clock.ticks_per_day);
        }
        port = known->port;
        at.y += 17;
        const orr_content good = game_content(game, ORR_CATALOG_GOODS, known->good);
        draw_text(canvas, at, WHITE, "%s %.0f", good.label, known->price);
    }
}

static void show_star(Canvas *canvas, Game *game, Camera camera, const orr_system *system) {
    const Point at = to_screen(camera, system->x, system->y);
    draw_disc(canvas, at, STAR_RADIUS, system->color, faded(system->color, 0));
    draw_disc(canvas, at, 3, WHITE, system->color);
    if (camera.scale > NAMES_FROM_SCALE)
        draw_text(canvas, (Point){at.x - 20, at.y + STAR_RADIUS}, GREY, "%s", system->name);

    if (!mouse_near(canvas, at, STAR_RADIUS)) return;
    draw_ring(canvas, at, STAR_RADIUS, WHITE);
    draw_prices(canvas, game, system);
    if (take_click(canvas))
        game_order(game, (orr_command){.kind = ORR_TRAVEL, .target = system->id});
}

void show_map(Screen *screen, Game *game) {
    Canvas *canvas = &screen->canvas;
    const Camera camera = map_camera(game, screen->map_zoom);
    const Point from = from_screen(camera, (Point){0, 0});
    const Point to = from_screen(camera, (Point){SCENE_WIDTH, HEIGHT});

// Asking for what is in sight alone keeps a frame cheap in a galaxy of any size.
#define IN_SIGHT .left = from.x, .top = from.y, .right = to.x, .bottom = to.y
    EACH_ROW (orr_chart_lane, lane, game, .kind = ORR_VIEW_CHART, IN_SIGHT)
        draw_lane(canvas, game, camera, lane);
    EACH_ROW (orr_smear, smear, game, .kind = ORR_VIEW_SMEARS, IN_SIGHT)
        draw_smear(canvas, camera, smear);
    EACH_ROW (orr_system, system, game, .kind = ORR_VIEW_SYSTEMS, IN_SIGHT)
        show_star(canvas, game, camera, system);
    draw_ring(canvas, to_screen(camera, game->ship.map_x, game->ship.map_y), 15, GREEN);
}
