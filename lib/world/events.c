#include "world/events.h"

#include "world/parameters.h"

#define PLAYER_DETAIL                                                                              \
    DETAIL("player", item, U32, "Their number.", .required = true, .min = 1, .max = MAX_PLAYERS)

#define LOT_DETAILS                                                                                \
    DETAIL("ship", ship, ID, "The ship."), DETAIL("port", target, ID, "The port."),                \
        DETAIL("good", item, ITEM, "The good.", .catalog = ORR_CATALOG_GOODS, .required = true),   \
        DETAIL("amount", amount, I64, "The units.")
#define TOTAL_DETAIL DETAIL("total", value, REAL, "The credits paid.")

const EventSpec event_specs[] = {
    {ORR_EVENT_OVERFLOW, "overflow", "Events were dropped from the ring before they were read.",
     FIELDS(DETAIL("dropped", amount, I64, "How many."))},
    {ORR_EVENT_NEW_DAY, "new_day", "A game day began.",
     FIELDS(DETAIL("day", amount, I64, "The number of whole days that have passed."))},
    {ORR_EVENT_PLAYER_JOINED, "player_joined", "A player joined the world.", FIELDS(PLAYER_DETAIL)},
    {ORR_EVENT_PLAYER_RENAMED, "player_renamed", "A player took a new name.",
     FIELDS(PLAYER_DETAIL)},
    {ORR_EVENT_BOUGHT, "bought", "The ship bought a good.", FIELDS(LOT_DETAILS, TOTAL_DETAIL)},
    {ORR_EVENT_SOLD, "sold", "The ship sold a good.", FIELDS(LOT_DETAILS, TOTAL_DETAIL)},
    {ORR_EVENT_REFINED, "refined", "A port turned the ship's minerals into ore.",
     FIELDS(LOT_DETAILS)},
    {ORR_EVENT_STANDING_CHANGED, "standing_changed",
     "A standing changed, other than by recovering.",
     FIELDS(DETAIL("port", target, ID, "The port, or 0."),
            DETAIL("faction", item, ITEM, "The faction, or none.", .catalog = ORR_CATALOG_FACTIONS),
            DETAIL("standing", amount, I64, "What it has become."))},
    {0},
};

const RowType event_row = ROW_TYPE(
    orr_event, COLUMN(orr_event, sequence, U64, "Its number among this player's events, from 1."),
    COLUMN(orr_event, tick, U64, "When it happened."), COLUMN(orr_event, kind, U32, "What it is."),
    COLUMN(orr_event, item, U32, "An entry of the rules, or another small number."),
    COLUMN(orr_event, ship, ID, "The ship it happened to."),
    COLUMN(orr_event, target, ID, "What else it concerns."),
    COLUMN(orr_event, amount, I64, "A count."),
    COLUMN(orr_event, x, REAL, "A place's distance east."),
    COLUMN(orr_event, y, REAL, "A place's distance south."),
    COLUMN(orr_event, value, REAL, "A measure."));

const EventSpec *event_of_kind(uint32_t kind) {
    EACH_EVENT (spec)
        if (spec->kind == kind) return spec;
    return NULL;
}

const EventSpec *event_named(const char *name) {
    EACH_EVENT (spec)
        if (strcmp(spec->name, name) == 0) return spec;
    return NULL;
}

typedef struct Audit {
    const Rules *rules;
    bool sound;
} Audit;

static void audit_event(void *context, const void *row) {
    Audit *audit = context;
    const orr_event *event = row;
    const EventSpec *spec = event_of_kind(event->kind);
    if (!spec || parameters_check(spec->details, event, audit->rules, NULL) != ORR_OK ||
        stray_field(field_named(event_row.fields, "item"), spec->details, event))
        audit->sound = false;
}

bool events_are_sound(const World *world) {
    Audit audit = {.rules = world->rules, .sound = true};
    RowSink rows = rows_to_reader(audit_event, &audit);
    for (uint32_t player = 0; player < world->players.count; player++)
        event_log_read(&world->events, player, 0, &rows);
    return audit.sound;
}
