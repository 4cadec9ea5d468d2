// The side panel: controls, the ship, the market and the orders that can be given.
#include "saves.h"
#include "screen.h"

#include <inttypes.h>
#include <stdio.h>

enum { LEFT = SCENE_WIDTH + 10, COLUMNS = 8, COLUMN_WIDTH = 45, GAP = 3, LOT = 10 };

// A grid that is filled from the top.
typedef struct {
    Canvas *canvas;
    Game *game;
    int top;
} Panel;

static Point cell(const Panel *panel, int column) {
    return (Point){LEFT + column * COLUMN_WIDTH + 5, panel->top + 2};
}

static SDL_Rect cells(const Panel *panel, int column, int span) {
    return (SDL_Rect){LEFT + column * COLUMN_WIDTH, panel->top, span * COLUMN_WIDTH - GAP,
                      LINE_HEIGHT - GAP};
}

static bool button(Panel *panel, int column, int span, uint32_t color, const char *label) {
    const SDL_Rect box = cells(panel, column, span);
    const bool hovered = mouse_in(panel->canvas, box);
    draw_box(panel->canvas, box, faded(STEEL, hovered ? 1 : 0.6));
    draw_text(panel->canvas, cell(panel, column), color, "%s", label);
    return hovered && take_click(panel->canvas);
}

// The library says whether an order is allowed and why not, so no rule is repeated here.
static void order_button(Panel *panel, int column, int span, const char *label, orr_command order) {
    orr_error why;
    order.size = sizeof order;
    const bool allowed = orr_world_check(panel->game->world, PLAYER, &order, NULL, &why) == ORR_OK;
    if (button(panel, column, span, allowed ? WHITE : faded(GREY, 0.7), label) && allowed)
        game_order(panel->game, order);
    if (!allowed && mouse_in(panel->canvas, cells(panel, column, span)))
        draw_hint(panel->canvas, SCENE_WIDTH, panel->top, why.message);
}

static void order_line(Panel *panel, const char *verb, const char *noun, orr_command order) {
    char label[2 * ORR_NAME_SIZE];
    snprintf(label, sizeof label, "%s %s", verb, noun);
    order_button(panel, 0, COLUMNS, label, order);
    panel->top += LINE_HEIGHT;
}

static void show_controls(Panel *panel, Screen *screen) {
    Game *game = panel->game;
    if (button(panel, 0, 2, screen->on_map ? CYAN : WHITE, "Map")) screen->on_map = !screen->on_map;
    if (button(panel, 2, 2, game->pilot.kind ? CYAN : WHITE, "Pilot"))
        game->pilot.kind = game->pilot.kind ? ORR_PILOT_NONE : ORR_PILOT_AUTO;
    if (button(panel, 4, 2, WHITE, "Save")) save_game(game);
    if (button(panel, 6, 2, WHITE, "Load")) load_game(game);
    panel->top += LINE_HEIGHT;

    static const char *const labels[] = {"Pause", "x1", "x4", "x16"};
    static const double speeds[] = {0, 1, 4, 16};
    for (int i = 0; i < 4; i++)
        if (button(panel, 2 * i, 2, game->speed == speeds[i] ? CYAN : WHITE, labels[i]))
            game->speed = speeds[i];
    panel->top += 2 * LINE_HEIGHT;
}

static void show_status(Panel *panel) {
    const Game *game = panel->game;
    const orr_ship *ship = &game->ship;
    orr_system system;
    READ_ROW(&system, game, .kind = ORR_VIEW_SYSTEMS,
             .target = ship->lane ? ship->to : ship->system);
    draw_text(panel->canvas, cell(panel, 0), CYAN, "%s%s, day %.2f", ship->lane ? "To " : "",
              system.name, (double)game->clock.tick / game->clock.ticks_per_day);
    panel->top += LINE_HEIGHT;
    draw_text(panel->canvas, cell(panel, 0), WHITE,
              "%" PRId64 " credits, cargo %" PRId64 "/%" PRId64 ", minerals %" PRId64,
              ship->credits, ship->cargo, ship->cargo_hold, ship->minerals);
    panel->top += 2 * LINE_HEIGHT;
}

static void trade_button(Panel *panel, int column, uint32_t kind, const orr_offer *offer) {
    const bool buying = kind == ORR_BUY;
    const int64_t amount = SDL_clamp(buying ? offer->most : offer->held, 1, LOT);
    char label[32];
    snprintf(label, sizeof label, "%s at %.0f", buying ? "Buy" : "Sell",
             buying ? offer->buy_price : offer->sell_price);
    order_button(panel, column, 2, label,
                 (orr_command){.kind = kind, .item = offer->good, .amount = amount});
}

static void show_market(Panel *panel) {
    EACH_ROW (orr_offer, offer, panel->game, .kind = ORR_VIEW_MARKET) {
        const orr_content good = game_content(panel->game, ORR_CATALOG_GOODS, offer->good);
        draw_text(panel->canvas, cell(panel, 0), offer->wanted ? AMBER : WHITE, "%s", good.label);
        if (offer->held) draw_text(panel->canvas, cell(panel, 3), GREEN, "%" PRId64, offer->held);
        trade_button(panel, 4, ORR_BUY, offer);
        trade_button(panel, 6, ORR_SELL, offer);
        panel->top += LINE_HEIGHT;
    }
}

static void show_places(Panel *panel) {
    EACH_ROW (orr_object, object, panel->game, .kind = ORR_VIEW_OBJECTS) {
        const orr_command order = order_for(object);
        const char *verb = order.kind == ORR_JUMP ? "Jump:" : "Dock:";
        order_line(panel, order.kind == ORR_MINE ? "Mine:" : verb, object->name, order);
    }
}

static void show_projects(Panel *panel) {
    EACH_ROW (orr_research, node, panel->game, .kind = ORR_VIEW_RESEARCH)
        if (node->state != ORR_TASK_DONE && !node->waits_for)
            order_line(panel,
                       node->state == ORR_TASK_ACTIVE ? "Researching:" : "Research:", node->label,
                       (orr_command){.kind = ORR_START_RESEARCH, .item = node->node});
    EACH_ROW (orr_build, build, panel->game, .kind = ORR_VIEW_BUILDS)
        if (build->state != ORR_TASK_DONE && !(build->lacks & ORR_LACKS_RESEARCH))
            order_line(panel,
                       build->state == ORR_TASK_ACTIVE ? "Building:" : "Build:", build->label,
                       (orr_command){.kind = ORR_BUILD, .item = build->build});
}

static void show_objectives(Panel *panel) {
    EACH_ROW (orr_objective, goal, panel->game, .kind = ORR_VIEW_OBJECTIVES) {
        if (goal->state != ORR_TASK_ACTIVE) continue;
        draw_text(panel->canvas, cell(panel, 0), GREEN, "%s: %" PRId64 " of %" PRId64, goal->label,
                  goal->reached, goal->goal);
        panel->top += LINE_HEIGHT;
    }
}

void show_panel(Screen *screen, Game *game) {
    Panel panel = {&screen->canvas, game, 10 - screen->scroll * LINE_HEIGHT};
    draw_box(panel.canvas, (SDL_Rect){SCENE_WIDTH, 0, WIDTH - SCENE_WIDTH, HEIGHT}, SLATE);
    show_controls(&panel, screen);
    show_status(&panel);

    void (*const lists[])(Panel *) = {show_market, show_places, show_projects, show_objectives};
    for (size_t i = 0; i < SDL_arraysize(lists); i++) {
        const int top = panel.top;
        lists[i](&panel);
        if (panel.top > top) panel.top += LINE_HEIGHT / 2;
    }
}
