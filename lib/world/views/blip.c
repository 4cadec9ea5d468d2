// The ships that a player's scanners show, and the last-known records of what they no longer do.
#include "base/utf8.h"
#include "galaxy/names.h"
#include "galaxy/report.h"
#include "galaxy/well.h"
#include "world/lookup/map.h"
#include "world/lookup/sightings.h"
#include "world/presence/sight.h"
#include "world/presence/sweeps.h"
#include "world/spec/topics.h"

static const Choices kind_choices = CHOICES(
    orr_blip_kind, {ORR_BLIP_TRADER, "trader"}, {ORR_BLIP_PLAYER, "player"},
    {ORR_BLIP_WARSHIP, "warship"}, {ORR_BLIP_STATION, "station"}, {ORR_BLIP_HAZARD, "hazard"});
static const Choices age_choices =
    CHOICES(orr_blip_age, {ORR_AGE_LIVE, "live"}, {ORR_AGE_RECENT, "recent"},
            {ORR_AGE_MINUTES, "minutes"}, {ORR_AGE_HOURS, "hours"}, {ORR_AGE_STALE, "stale"});
static const Choices tier_choices = CHOICES(orr_scan_tier, {ORR_SCAN_IDENTITY, "identity"},
                                            {ORR_SCAN_HOLD, "hold"}, {ORR_SCAN_BATTLE, "battle"});

#define BLIP(...) COLUMN(orr_blip, __VA_ARGS__)

static const RowType blip_row = ROW_TYPE(
    orr_blip, BLIP(id, ID, "The ship, trader or object."), BLIP(system, ID, "Where it was seen."),
    BLIP(tick, U64, "When."),
    BLIP(kind, ENUM, "What it is.", .choices = &kind_choices, .required = true),
    BLIP(age, ENUM, "How long ago that was.", .choices = &age_choices, .required = true),
    BLIP(strength, REAL, "How strongly to draw it: 1 in sight, and fading once it is lost."),
    BLIP(x, REAL, "Its distance east of the system's centre."),
    BLIP(y, REAL, "Its distance south."), BLIP(vx, REAL, "Its speed east, in px a second."),
    BLIP(vy, REAL, "Its speed south."),
    BLIP(heading, REAL, "Where its nose points, in radians from east to south."),
    BLIP(shown, FLAGS, "What the scan showed. The fields of any other tier are 0, or \"unknown\".",
         .choices = &tier_choices),
    BLIP(player, U32, "The number of the player who owns it, or 0."),
    BLIP(faction, ITEM, "Its faction.", .catalog = ORR_CATALOG_FACTIONS),
    BLIP(model, ITEM, "Its template.", .catalog = ORR_CATALOG_SHIP_TEMPLATES),
    BLIP(doctrine, ITEM, "A warship's doctrine, which stands for its faction.",
         .catalog = ORR_CATALOG_DOCTRINES),
    PADDING(orr_blip, reserved), BLIP(cargo, I64, "The units of all goods in its hold."),
    BLIP(minerals, I64, "The minerals that it holds."),
    BLIP(hull, REAL, "What is left of its hull."), BLIP(max_hull, REAL, "Its hull when whole."),
    BLIP(armour, REAL, "What is left of its armour."),
    BLIP(max_armour, REAL, "Its armour when whole."),
    BLIP(shields, REAL, "What is left of its shields."),
    BLIP(max_shields, REAL, "Its shields when full."),
    BLIP(max_capacitor, REAL, "Its capacitor when full."),
    BLIP(thrust, REAL, "In px a second squared."),
    BLIP(speed, REAL, "Its top speed without boost, in px a second."),
    BLIP(scanner_range, REAL, "How far it sees, in px."), BLIP(name, TEXT, "Its display name."),
    BLIP(pilot, TEXT, "Its pilot's, or its owner's."),
    BLIP(ship_class, TEXT, "The label of its template, or of a trader's group."));

static void put_identity(const World *world, const Glimpse *glimpse, orr_blip *row) {
    const uint32_t player = id_index(glimpse->id, ID_SHIP);
    row->kind = player < world->players.count ? ORR_BLIP_PLAYER : ORR_BLIP_WARSHIP;
    if (!(glimpse->shown & ORR_SCAN_IDENTITY)) {
        COPY_TEXT(row->name, "unknown");
        COPY_TEXT(row->pilot, "unknown");
        COPY_TEXT(row->ship_class, "unknown");
        return;
    }
    row->model = glimpse->model;
    row->doctrine = glimpse->doctrine;
    COPY_TEXT(row->ship_class, template_of(world->rules, glimpse->model - 1)->entry.label);
    ship_name(world->rules, glimpse->name_key, row->name);
    if (row->kind == ORR_BLIP_WARSHIP) {
        pilot_name(world->rules, glimpse->name_key, row->pilot);
        return;
    }
    row->player = player + 1;
    COPY_TEXT(row->pilot, world->players.items[player].name);
}

static orr_blip blip_of(const World *world, const Glimpse *glimpse) {
    const Vitals *vitals = &glimpse->vitals;
    orr_blip row = {.id = glimpse->id,
                    .system = system_id(glimpse->system),
                    .x = glimpse->position.x,
                    .y = glimpse->position.y,
                    .vx = glimpse->velocity.x,
                    .vy = glimpse->velocity.y,
                    .heading = vec_angle(glimpse->nose),
                    .shown = glimpse->shown,
                    .minerals = glimpse->minerals,
                    .cargo = glimpse_cargo(glimpse),
                    .hull = vitals->hull,
                    .max_hull = vitals->max_hull,
                    .armour = vitals->armour,
                    .max_armour = vitals->max_armour,
                    .shields = vitals->shields,
                    .max_shields = vitals->max_shields,
                    .max_capacitor = vitals->max_capacitor,
                    .thrust = vitals->thrust,
                    .speed = vitals->speed,
                    .scanner_range = vitals->scanner_range};
    put_identity(world, glimpse, &row);
    return row;
}

// A view's player, and the system that it asks for, or NO_INDEX for all.
typedef struct Scope {
    const View *view;
    uint32_t system;
    Sight sight;
} Scope;

static orr_status open_scope(Scope *scope, const View *view) {
    scope->view = view;
    scope->system = NO_INDEX;
    sight_open(&scope->sight, view->world, view->player);
    return find_viewed_system(view, &scope->system);
}

static bool is_in_scope(const Scope *scope, uint32_t system) {
    return scope->system == NO_INDEX || scope->system == system;
}

// ---- In sight

static void emit_live(const View *view, orr_blip *row) {
    row->tick = (uint64_t)view->world->tick;
    row->age = ORR_AGE_LIVE;
    row->strength = 1;
    EMIT(view->rows, *row);
}

static void emit_ship(void *context, const Glimpse *glimpse, const Eye *eye) {
    const Scope *scope = context;
    (void)eye;
    if (!is_in_scope(scope, glimpse->system)) return;
    orr_blip row = blip_of(scope->view->world, glimpse);
    emit_live(scope->view, &row);
}

static void emit_trader(const View *view, const orr_sighting *seen, void *sight) {
    const World *world = view->world;
    Glimpse glimpse;
    sight_trader(sight, seen, &glimpse);
    orr_blip row = {.id = seen->trader,
                    .system = system_id(glimpse.system),
                    .kind = ORR_BLIP_TRADER,
                    .x = seen->x,
                    .y = seen->y,
                    .vx = seen->vx,
                    .vy = seen->vy,
                    .heading = maths_atan2(seen->vy, seen->vx),
                    .shown = glimpse.shown,
                    .cargo = glimpse_cargo(&glimpse),
                    .faction = seen->faction};
    COPY_TEXT(row.name, seen->name);
    COPY_TEXT(row.pilot, seen->pilot);
    COPY_TEXT(row.ship_class, world->rules->traders.groups.items[seen->group - 1].entry.label);
    emit_live(view, &row);
}

static orr_status fill_in_sight(const View *view) {
    Scope scope;
    TRY(open_scope(&scope, view));
    sight_scan(&scope.sight, emit_ship, &scope);
    if (!view->world->economy) return ORR_OK;
    Garrison room[MAX_SHIPS];
    const Table garrisons = find_garrisons(view->world, view->player, room);
    for (const Garrison *at = room; at < room + garrisons.count; at++)
        if (is_in_scope(&scope, at->system))
            TRY(each_sighting(view, at->system, emit_trader, &scope.sight));
    return ORR_OK;
}

// ---- Last known

static void emit_record(const View *view, orr_blip *row, int64_t tick) {
    const FogRules *fog = &view->world->rules->fog;
    row->tick = (uint64_t)tick;
    row->age = record_age(fog, view->world->tick - tick);
    row->strength = record_strength(fog, view->world->tick - tick);
    EMIT(view->rows, *row);
}

// A ship may have come into sight or gone out of it since the last sweep.
static void emit_lost_ship(const Scope *scope, const Glimpse *last, int64_t tick) {
    Glimpse live;
    if (!is_in_scope(scope, last->system) || sight_glimpse(&scope->sight, last->id, &live)) return;
    orr_blip row = blip_of(scope->view->world, last);
    emit_record(scope->view, &row, tick);
}

// They take in the contacts that have gone out of sight since the last sweep.
static void emit_lost_ships(const Scope *scope, const Recollection *memory) {
    const World *world = scope->view->world;
    EACH_RECORD (const ShipRecord, record, &memory->records)
        if (record->tick != IN_CONTACT)
            emit_lost_ship(scope, glimpse_of(memory, record), record->tick);
    EACH_RECORD (const ShipRecord, contact, &memory->contacts)
        emit_lost_ship(scope, glimpse_of(memory, contact), last_sweep(world, world->tick));
}

static void emit_stations(const View *view, const Parting *parting) {
    orr_object objects[MAX_BODIES];
    const uint32_t count =
        report_objects(view->world->galaxy, parting->system, parting->tick, objects);
    for (const orr_object *object = objects; object < objects + count; object++) {
        if (object->kind != ORR_OBJECT_STATION || !(parting->slots >> id_detail(object->id) & 1))
            continue;
        orr_blip row = {.id = object->id,
                        .system = object->system,
                        .kind = ORR_BLIP_STATION,
                        .x = object->x,
                        .y = object->y,
                        .shown = ORR_SCAN_IDENTITY,
                        .faction = object->owner};
        COPY_TEXT(row.name, object->name);
        emit_record(view, &row, parting->tick);
    }
}

static void emit_hazard(const View *view, const Parting *parting) {
    const Galaxy *galaxy = view->world->galaxy;
    if (system_well(galaxy, parting->system).horizon == 0) return;
    const orr_id system = system_id(parting->system);
    orr_blip row = {
        .id = system, .system = system, .kind = ORR_BLIP_HAZARD, .shown = ORR_SCAN_IDENTITY};
    system_name(galaxy, parting->system, row.name);
    emit_record(view, &row, parting->tick);
}

static orr_status fill_last_known(const View *view) {
    const Recollection *memory = &view->world->players.items[view->player].recollection;
    Scope scope;
    TRY(open_scope(&scope, view));
    emit_lost_ships(&scope, memory);
    Garrison room[MAX_SHIPS];
    const Table garrisons = find_garrisons(view->world, view->player, room);
    for (uint32_t i = 0; i < memory->partings.count; i++) {
        const Parting *parting = table_at(&memory->partings, i);
        if (!is_in_scope(&scope, parting->system) || table_find(&garrisons, parting->system))
            continue;
        emit_stations(view, parting);
        emit_hazard(view, parting);
    }
    return ORR_OK;
}

#define IN_SYSTEM FIELDS(QUERY("system", target, ID, "One system, or else all."))

const ViewSpec blip_views[] = {
    {METHOD(ORR_VIEW_IN_SIGHT, "in_sight",
            "The ships that the player sees, but for their own: those in the range of a scanner, "
            "and then the traders wherever the player has a ship.",
            .parameters = IN_SYSTEM),
     .row = &blip_row, .fill = fill_in_sight},
    {METHOD(ORR_VIEW_LAST_KNOWN, "last_known",
            "The ships, and then the stations and hazards, that are out of sight, as last seen.",
            .module = MODULE_FOG, .parameters = IN_SYSTEM),
     .row = &blip_row, .fill = fill_last_known},
    END_OF_SPECS,
};
