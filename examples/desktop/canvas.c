#include "canvas.h"

#include <math.h>
#include <stdio.h>

#define TURN 6.283185307179586
enum { SIDES = 64, FONT_SIZE = 13 };

bool canvas_open(Canvas *canvas) {
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || TTF_Init() != 0) return false;
    canvas->window = SDL_CreateWindow("Orrery", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      WIDTH, HEIGHT, SDL_WINDOW_RESIZABLE);
    if (!canvas->window) return false;
    canvas->renderer = SDL_CreateRenderer(canvas->window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!canvas->renderer) return false;
    SDL_RenderSetLogicalSize(canvas->renderer, WIDTH, HEIGHT);
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_BLEND);
    canvas->font = TTF_OpenFont(FONT_FILE, FONT_SIZE);
    return canvas->font != NULL;
}

void canvas_close(Canvas *canvas) {
    TTF_CloseFont(canvas->font);
    SDL_DestroyRenderer(canvas->renderer);
    SDL_DestroyWindow(canvas->window);
    TTF_Quit();
    SDL_Quit();
}

Point to_screen(Camera camera, double x, double y) {
    return (Point){SCENE_WIDTH / 2.0 + (x - camera.centre.x) * camera.scale,
                   HEIGHT / 2.0 + (y - camera.centre.y) * camera.scale};
}

Point from_screen(Camera camera, Point screen) {
    return (Point){camera.centre.x + (screen.x - SCENE_WIDTH / 2.0) / camera.scale,
                   camera.centre.y + (screen.y - HEIGHT / 2.0) / camera.scale};
}

uint32_t faded(uint32_t color, double opacity) {
    return color | (uint32_t)(255 * (1 - fmin(opacity, 1))) << 24;
}

static SDL_Color channels(uint32_t color) {
    return (SDL_Color){(Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color,
                       (Uint8)(255 - (color >> 24))};
}

static void dip(Canvas *canvas, uint32_t color) {
    const SDL_Color ink = channels(color);
    SDL_SetRenderDrawColor(canvas->renderer, ink.r, ink.g, ink.b, ink.a);
}

static SDL_FPoint around(Point centre, double radius, double angle) {
    return (SDL_FPoint){(float)(centre.x + radius * cos(angle)),
                        (float)(centre.y + radius * sin(angle))};
}

static SDL_Vertex vertex(Point centre, double radius, double angle, uint32_t color) {
    return (SDL_Vertex){.position = around(centre, radius, angle), .color = channels(color)};
}

void draw_background(Canvas *canvas, uint32_t color) {
    dip(canvas, color);
    SDL_RenderClear(canvas->renderer);
}

void draw_box(Canvas *canvas, SDL_Rect box, uint32_t color) {
    dip(canvas, color);
    SDL_RenderFillRect(canvas->renderer, &box);
}

void draw_line(Canvas *canvas, Point from, Point to, uint32_t color) {
    dip(canvas, color);
    SDL_RenderDrawLineF(canvas->renderer, (float)from.x, (float)from.y, (float)to.x, (float)to.y);
}

void draw_arc(Canvas *canvas, Point centre, double radius, double start, double sweep,
              uint32_t color) {
    SDL_FPoint points[SIDES + 1];
    for (int i = 0; i <= SIDES; i++) points[i] = around(centre, radius, start + sweep * i / SIDES);
    dip(canvas, color);
    SDL_RenderDrawLinesF(canvas->renderer, points, SIDES + 1);
}

void draw_ring(Canvas *canvas, Point centre, double radius, uint32_t color) {
    draw_arc(canvas, centre, radius, 0, TURN, color);
}

void draw_disc(Canvas *canvas, Point centre, double radius, uint32_t color, uint32_t rim) {
    SDL_Vertex fan[3 * SIDES];
    const int sides = radius < 16 ? SIDES / 4 : SIDES;
    for (int i = 0; i < sides; i++) {
        fan[3 * i] = vertex(centre, 0, 0, color);
        fan[3 * i + 1] = vertex(centre, radius, TURN * i / sides, rim);
        fan[3 * i + 2] = vertex(centre, radius, TURN * (i + 1) / sides, rim);
    }
    SDL_RenderGeometry(canvas->renderer, NULL, fan, 3 * sides, NULL, 0);
}

void draw_dart(Canvas *canvas, Point centre, double heading, double length, uint32_t color) {
    const SDL_Vertex corners[] = {vertex(centre, length, heading, color),
                                  vertex(centre, 0.7 * length, heading + 0.4 * TURN, color),
                                  vertex(centre, 0.7 * length, heading - 0.4 * TURN, color)};
    SDL_RenderGeometry(canvas->renderer, NULL, corners, 3, NULL, 0);
}

void draw_text(Canvas *canvas, Point corner, uint32_t color, const char *format, ...) {
    char text[640];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    SDL_Surface *letters = TTF_RenderUTF8_Blended(canvas->font, text, channels(color));
    if (!letters) return; // as for empty text
    SDL_Texture *texture = SDL_CreateTextureFromSurface(canvas->renderer, letters);
    const SDL_Rect box = {(int)corner.x, (int)corner.y, letters->w, letters->h};
    SDL_RenderCopy(canvas->renderer, texture, NULL, &box);
    SDL_DestroyTexture(texture);
    SDL_FreeSurface(letters);
}

void draw_hint(Canvas *canvas, int right, int top, const char *text) {
    int width = 0;
    TTF_SizeUTF8(canvas->font, text, &width, NULL);
    const int left = SDL_max(right - width - 10, 0);
    draw_box(canvas, (SDL_Rect){left, top, width + 10, LINE_HEIGHT}, SLATE);
    draw_text(canvas, (Point){left + 5, top + 2}, AMBER, "%s", text);
}

bool mouse_near(const Canvas *canvas, Point point, double radius) {
    return canvas->mouse.x < SCENE_WIDTH &&
           hypot(canvas->mouse.x - point.x, canvas->mouse.y - point.y) <= radius;
}

bool mouse_in(const Canvas *canvas, SDL_Rect box) {
    return SDL_PointInRect(&(SDL_Point){(int)canvas->mouse.x, (int)canvas->mouse.y}, &box);
}

bool take_click(Canvas *canvas) {
    const bool clicked = canvas->clicked;
    canvas->clicked = false;
    return clicked;
}
