// A desktop frontend on SDL2, and a model for a host in C. The library keeps the fixed step: the
// loop only tells it how much real time has passed.
#include "news.h"
#include "screen.h"

#include <math.h>
#include <stdio.h>

enum { LEAST_FRAME_MS = 8 }; // for displays that don't wait for a refresh

static void turn_wheel(Screen *screen, int notches) {
    const double factor = pow(1.2, notches);
    if (screen->canvas.mouse.x >= SCENE_WIDTH)
        screen->scroll = SDL_max(screen->scroll - notches, 0);
    else if (screen->on_map)
        screen->map_zoom = SDL_clamp(screen->map_zoom * factor, 1, 100);
    else
        screen->system_zoom = SDL_clamp(screen->system_zoom * factor, 0.1, 10);
}

// Returns false to quit. It stops at a click, so that each is acted on where it was made.
static bool read_input(Screen *screen) {
    Canvas *canvas = &screen->canvas;
    canvas->clicked = false;
    for (SDL_Event event; !canvas->clicked && SDL_PollEvent(&event);) {
        if (event.type == SDL_QUIT) return false;
        if (event.type == SDL_MOUSEWHEEL) turn_wheel(screen, event.wheel.y);
        if (event.type == SDL_MOUSEMOTION) canvas->mouse = (Point){event.motion.x, event.motion.y};
        if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
            canvas->mouse = (Point){event.button.x, event.button.y};
            canvas->clicked = true;
        }
    }
    return true;
}

static void show_frame(Screen *screen, Game *game) {
    Canvas *canvas = &screen->canvas;
    draw_background(canvas, SPACE);
    if (screen->on_map || game->ship.lane)
        show_map(screen, game);
    else
        show_system(screen, game);
    for (int line = 0; line < LOG_LINES; line++)
        draw_text(canvas, (Point){16, HEIGHT - 30 - 18 * line}, faded(WHITE, 1 - 0.17 * line), "%s",
                  game->log[line]);
    show_panel(screen, game);
    SDL_RenderPresent(canvas->renderer);
}

static void play(Screen *screen, Game *game) {
    game_say(game, "Click a place to dock or jump, or open space to fly. The wheel zooms.");
    uint64_t before = SDL_GetPerformanceCounter();
    while (read_input(screen)) {
        const uint64_t now = SDL_GetPerformanceCounter();
        const double seconds = (double)(now - before) / (double)SDL_GetPerformanceFrequency();
        before = now;

        game_advance(game, seconds);
        tell_news(game);
        show_frame(screen, game);
        if (seconds * 1000 < LEAST_FRAME_MS) SDL_Delay(LEAST_FRAME_MS);
    }
}

int main(int argc, char **argv) {
    if (argc > 4 || (argc > 1 && argv[1][0] == '-')) {
        fputs("Usage: orrery-desktop [SEED [PRESET [SAVE_FILE]]]\n", stderr);
        return 2;
    }
    static Game game;
    game.save_file = argc > 3 ? argv[3] : "orrery.save";
    orr_error error;
    if (!game_start(&game, argc > 1 ? argv[1] : "andromeda", argc > 2 ? argv[2] : "trader",
                    &error)) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }

    Screen screen = {.map_zoom = 1, .system_zoom = 1};
    const bool opened = canvas_open(&screen.canvas);
    if (opened)
        play(&screen, &game);
    else
        fprintf(stderr, "Can't open a window: %s\n", SDL_GetError());
    canvas_close(&screen.canvas);
    game_free(&game);
    return opened ? 0 : 1;
}
