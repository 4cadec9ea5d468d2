// The parts of the screen. Each draws from views and acts on the mouse in one pass.
#ifndef DESKTOP_SCREEN_H
#define DESKTOP_SCREEN_H

#include "canvas.h"
#include "game.h"

typedef struct {
    Canvas canvas;
    bool on_map;
    double map_zoom, system_zoom; // 1 shows the whole galaxy, or the ship's surroundings
    int scroll;                   // the lines by which the panel has moved up
} Screen;

void show_map(Screen *screen, Game *game);
void show_system(Screen *screen, Game *game);
void show_panel(Screen *screen, Game *game);

// What a click on an object asks of the ship.
static inline orr_command order_for(const orr_object *object) {
    uint32_t kind = ORR_DOCK;
    if (object->kind == ORR_OBJECT_GATE) kind = ORR_JUMP;
    if (object->kind == ORR_OBJECT_ASTEROIDS) kind = ORR_MINE;
    return (orr_command){.kind = kind, .target = object->id};
}

#endif
