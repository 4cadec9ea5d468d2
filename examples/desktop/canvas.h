// A window to draw in, and what the mouse did to it this frame. It knows nothing of the game.
#ifndef DESKTOP_CANVAS_H
#define DESKTOP_CANVAS_H

#include <SDL.h>
#include <SDL_ttf.h>
#include <stdbool.h>

enum { WIDTH = 1280, HEIGHT = 800, SCENE_WIDTH = 900, LINE_HEIGHT = 22 };

// As 0xRRGGBB, like the library's colours. A top byte says how transparent one is.
enum {
    SPACE = 0x060913,
    SLATE = 0x10172a,
    STEEL = 0x25324f,
    GREY = 0x7e8aa5,
    WHITE = 0xe4ecff,
    CYAN = 0x3fe0ff,
    GREEN = 0x5df2a0,
    AMBER = 0xffc14d,
    PINK = 0xff5fa8
};

typedef struct {
    double x, y;
} Point;

// Shows `centre` in the middle of the scene, at `scale` pixels to a unit.
typedef struct {
    Point centre;
    double scale;
} Camera;

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    TTF_Font *font;
    Point mouse;
    bool clicked; // until something takes the click
} Canvas;

// On failure, SDL_GetError() says why.
bool canvas_open(Canvas *canvas);
void canvas_close(Canvas *canvas);

Point to_screen(Camera camera, double x, double y);
Point from_screen(Camera camera, Point screen);
uint32_t faded(uint32_t color, double opacity);

void draw_background(Canvas *canvas, uint32_t color);
void draw_box(Canvas *canvas, SDL_Rect box, uint32_t color);
void draw_line(Canvas *canvas, Point from, Point to, uint32_t color);
void draw_arc(Canvas *canvas, Point centre, double radius, double start, double sweep,
              uint32_t color);
void draw_ring(Canvas *canvas, Point centre, double radius, uint32_t color);
// A disc that goes from `color` in its middle to `rim` at its edge.
void draw_disc(Canvas *canvas, Point centre, double radius, uint32_t color, uint32_t rim);
void draw_dart(Canvas *canvas, Point centre, double heading, double length, uint32_t color);
void draw_text(Canvas *canvas, Point corner, uint32_t color, const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(4);
// Text on a dark ground, which ends at `right`.
void draw_hint(Canvas *canvas, int right, int top, const char *text);

bool mouse_near(const Canvas *canvas, Point point, double radius);
bool mouse_in(const Canvas *canvas, SDL_Rect box);
// Whether there was a click that nothing has taken yet.
bool take_click(Canvas *canvas);

#endif
