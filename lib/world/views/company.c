// What players see of each other's flagships.
#include "flight/presence.h"
#include "world/presence/sight.h"
#include "world/spec/topics.h"

static const RowType companion_row =
    ROW_TYPE(orr_companion, COLUMN(orr_companion, player, U32, "Its owner."),
             COLUMN(orr_companion, docked, BOOL, "Whether it is docked."),
             COLUMN(orr_companion, x, REAL, "Its distance east of the system's centre."),
             COLUMN(orr_companion, y, REAL, "Its distance south."),
             COLUMN(orr_companion, vx, REAL, "Its speed east."),
             COLUMN(orr_companion, vy, REAL, "Its speed south."),
             COLUMN(orr_companion, heading, REAL, "Where its nose points."));

// Every player of a relay reads these rows each tick, and JSON writes a short decimal far faster.
static double to_hundredths(double value) {
    return floor(value * 100 + 0.5) / 100;
}

static orr_status fill_companions(const View *view) {
    const Players *players = &view->world->players;
    const uint32_t system = ship_whereabouts(&players->items[view->player].flagship);
    for (uint32_t i = 0; i < players->count && system != NO_INDEX; i++) {
        const Ship *ship = &players->items[i].flagship;
        if (i == view->player || ship_whereabouts(ship) != system) continue;
        const Vec2 position = ship_position(ship, view->world->tick);
        if (!sight_reaches(view->world, view->player, system, position)) continue;
        const orr_companion row = {.player = i + 1,
                                   .docked = ship->state == ORR_SHIP_DOCKED,
                                   .x = to_hundredths(position.x),
                                   .y = to_hundredths(position.y),
                                   .vx = to_hundredths(ship->velocity.x),
                                   .vy = to_hundredths(ship->velocity.y),
                                   .heading = to_hundredths(vec_angle(ship->nose))};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

const ViewSpec company_views[] = {
    {METHOD(ORR_VIEW_COMPANIONS, "companions",
            "The other players' flagships in the system of the player's, as far as scanners reach. "
            "Their numbers are rounded to 0.01."),
     .row = &companion_row, .fill = fill_companions},
    END_OF_SPECS,
};
