#include "news.h"

#include <inttypes.h>

static void tell_of_object(Game *game, const char *what, orr_id id) {
    EACH_ROW (orr_object, object, game, .kind = ORR_VIEW_OBJECTS)
        if (object->id == id) game_say(game, "%s %s", what, object->name);
}

static void tell_of_system(Game *game, const char *what, orr_id id) {
    orr_system system;
    READ_ROW(&system, game, .kind = ORR_VIEW_SYSTEMS, .target = id);
    game_say(game, "%s %s", what, system.name);
}

static void tell_of_content(Game *game, const char *what, enum orr_catalog catalog, uint32_t item) {
    const orr_content entry = game_content(game, catalog, item);
    game_say(game, "%s %s", what, entry.label);
}

static void tell_of_trade(Game *game, const char *what, const orr_event *event) {
    const orr_content good = game_content(game, ORR_CATALOG_GOODS, event->item);
    game_say(game, "%s %" PRId64 " %s for %" PRId64, what, event->amount, good.label, event->total);
}

static const char *plain_news(const orr_event *event) {
    switch (event->kind) {
    case ORR_EVENT_ARRIVED: return "Arrived";
    case ORR_EVENT_UNREACHABLE: return "The autopilot finds no way there";
    case ORR_EVENT_ORDER_FAILED: return "The ship gave up on its order";
    case ORR_EVENT_HOLD_FULL: return "The mineral hold is full";
    case ORR_EVENT_WON: return "You have won";
    case ORR_EVENT_DESTROYED: return "Your ship was destroyed";
    case ORR_EVENT_HAZARD:
        if (event->item == ORR_HAZARD_DELAY) return "Held up in the lane";
        return event->item == ORR_HAZARD_CARGO_LOST ? "The cargo was lost in the lane" : NULL;
    default: return NULL;
    }
}

static void tell(Game *game, const orr_event *event) {
    switch (event->kind) {
    case ORR_EVENT_DOCKED: tell_of_object(game, "Docked at", event->target); break;
    case ORR_EVENT_DISCOVERED: tell_of_object(game, "Discovered", event->target); break;
    case ORR_EVENT_JUMP_STARTED: tell_of_system(game, "Jumping to", event->target); break;
    case ORR_EVENT_ENTERED_SYSTEM: tell_of_system(game, "Entered", event->target); break;
    case ORR_EVENT_BOUGHT: tell_of_trade(game, "Bought", event); break;
    case ORR_EVENT_SOLD: tell_of_trade(game, "Sold", event); break;
    case ORR_EVENT_RESEARCH_DONE:
        tell_of_content(game, "Researched", ORR_CATALOG_RESEARCH, event->item);
        break;
    case ORR_EVENT_BUILD_DONE:
        tell_of_content(game, "Built", ORR_CATALOG_BUILDS, event->item);
        break;
    default:
        if (plain_news(event)) game_say(game, "%s", plain_news(event));
    }
}

void tell_news(Game *game) {
    orr_event events[64]; // any more wait for the next frame
    orr_rows rows = ORR_ROWS(events);
    if (orr_world_events(game->world, PLAYER, game->last_event, &rows, NULL) != ORR_OK) return;
    for (uint64_t i = 0; i < rows.count; i++) {
        tell(game, &events[i]);
        game->last_event = events[i].sequence;
    }
}
