// What a player sees of a fight, and the truth of one for the host.
#include "flight/presence.h"
#include "world/lookup/map.h"
#include "world/lookup/ship.h"
#include "world/presence/sight.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"

// A tick that is still to come, or else 0.
static uint64_t coming(const World *world, int64_t tick) {
    return tick > world->tick ? (uint64_t)tick : 0;
}

// ---- A player's own ships

#define ARMS(...) COLUMN(orr_arms, __VA_ARGS__)
#define CONDITION_COLUMNS(Row)                                                                     \
    COLUMN(Row, hull, REAL, "What is left of its hull."),                                          \
        COLUMN(Row, armour, REAL, "What is left of its armour."),                                  \
        COLUMN(Row, shields, REAL, "What is left of its shields."),                                \
        COLUMN(Row, capacitor, REAL, "The energy that it holds.")
#define DISABLED_COLUMNS(Row)                                                                      \
    COLUMN(Row, engines_disabled_until, U64, "The tick at which they work again, or 0."),          \
        COLUMN(Row, weapons_disabled_until, U64, "The same for its weapons.")

static const RowType arms_row =
    ROW_TYPE(orr_arms, ARMS(ship, ID, "The ship."), ARMS(target, ID, "What it fires at, or 0."),
             CONDITION_COLUMNS(orr_arms), ARMS(max_hull, REAL, "Its hull when whole."),
             ARMS(max_armour, REAL, "Its armour when whole."),
             ARMS(max_shields, REAL, "Its shields when full."),
             ARMS(max_capacitor, REAL, "Its capacitor when full."),
             ARMS(reach, REAL, "The range of its longest weapon, or 0 if it has none."),
             ARMS(firepower, REAL, "The damage that its weapons deal in a second."),
             DISABLED_COLUMNS(orr_arms),
             ARMS(aggressive_until, U64, "Until when it is known to have fired first, or 0."),
             ARMS(capture_tick, U64, "When the grapple that holds it will take it, or 0."),
             ARMS(overhaul_price, I64, "The credits that an overhaul would cost."),
             ARMS(aim, ENUM, "What it aims at.", .choices = &aim_choices, .required = true),
             ARMS(holding_fire, BOOL, "Whether it has been told not to defend itself."));

static orr_warship_condition condition_row(const World *world, const Condition *condition,
                                           const ShipStats *stats) {
    const Beat now = {world->tick, world->rules->clock.ticks_per_second};
    const bool lost = condition_is_fatal(condition, stats);
    return (orr_warship_condition){
        .hull = stats->hull - condition->hull_damage,
        .armour = stats->armour - condition->armour_damage,
        .shields = lost ? 0 : condition_shields(condition, stats, now),
        .capacitor = condition_capacitor(condition, stats, now),
        .engines_disabled_until = coming(world, condition->disabled_until[SUBSYSTEM_ENGINES]),
        .weapons_disabled_until = coming(world, condition->disabled_until[SUBSYSTEM_WEAPONS])};
}

static uint64_t capture_tick(const World *world, const Ship *ship) {
    int64_t first = INT64_MAX;
    EACH_PACK (pack, &world->combat, ship->system)
        if (pack->stance == ORR_STANCE_GRAPPLING && pack->target == ship->id)
            first = MIN(first, pack->deadline);
    return first == INT64_MAX ? 0 : coming(world, first);
}

static orr_status fill_arms(const View *view) {
    const World *world = view->world;
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    const orr_warship_condition left = condition_row(world, &ship->condition, &ship->stats);
    const orr_arms row = {.ship = ship->id,
                          .target = ship->arms.guns.target,
                          .hull = left.hull,
                          .armour = left.armour,
                          .shields = left.shields,
                          .capacitor = left.capacitor,
                          .max_hull = ship->stats.hull,
                          .max_armour = ship->stats.armour,
                          .max_shields = ship->stats.shields,
                          .max_capacitor = ship->stats.capacitor,
                          .reach = fitting_reach(world->rules, &ship->fitting),
                          .firepower = fitting_firepower(world->rules, &ship->fitting),
                          .engines_disabled_until = left.engines_disabled_until,
                          .weapons_disabled_until = left.weapons_disabled_until,
                          .aggressive_until = coming(world, ship->arms.aggressive_until),
                          .capture_tick = capture_tick(world, ship),
                          .overhaul_price = overhaul_price(world->rules, ship),
                          .aim = ship->arms.guns.aim,
                          .holding_fire = ship->arms.holding_fire};
    EMIT(view->rows, row);
    return ORR_OK;
}

#define WEAPON(...) COLUMN(orr_weapon, __VA_ARGS__)

static const RowType weapon_row =
    ROW_TYPE(orr_weapon, WEAPON(slot, U32, "Its place in the ship, from 1."),
             WEAPON(module, ITEM, "The module.", .catalog = ORR_CATALOG_MODULES, .required = true),
             WEAPON(damage, REAL, "What one shot deals."),
             WEAPON(energy, REAL, "What one shot takes from the capacitor."),
             WEAPON(range, REAL, "How far it reaches."),
             WEAPON(speed, REAL, "The speed of its shots in px a second, or 0 for a beam."),
             WEAPON(reload, U64, "The ticks between two shots."),
             WEAPON(loaded_tick, U64, "The tick from which it can fire again, or 0 if it can."));

static orr_status fill_weapons(const View *view) {
    const Ship *ship;
    TRY(find_viewed_ship(view, &ship));
    for (uint32_t slot = 0; slot < ship->fitting.count; slot++) {
        const Weapon *weapon = &fitted_module(view->world->rules, &ship->fitting, slot)->weapon;
        const orr_weapon row = {.slot = slot + 1,
                                .module = ship->fitting.modules[slot] + 1U,
                                .damage = weapon->damage,
                                .energy = weapon->energy,
                                .range = weapon->range,
                                .speed = weapon->kind == WEAPON_CANNON ? weapon->speed : 0,
                                .reload = (uint64_t)beat_steps(ship_beat(ship, 0), weapon->reload),
                                .loaded_tick =
                                    coming(view->world, ship->arms.guns.loaded_at[slot])};
        if (weapon->kind != WEAPON_NONE) EMIT(view->rows, row);
    }
    return ORR_OK;
}

// ---- Warships

static const Choices stance_choices =
    CHOICES(orr_stance, {ORR_STANCE_LOITERING, "loitering"}, {ORR_STANCE_WATCHING, "watching"},
            {ORR_STANCE_CLOSING, "closing"}, {ORR_STANCE_HOLDING, "holding"},
            {ORR_STANCE_ATTACKING, "attacking"}, {ORR_STANCE_DISABLING, "disabling"},
            {ORR_STANCE_GRAPPLING, "grappling"}, {ORR_STANCE_LEAVING, "leaving"});

#define WARSHIP(...) COLUMN(orr_warship, __VA_ARGS__)

static const RowType warship_row = ROW_TYPE(
    orr_warship, WARSHIP(id, ID, "The warship."), WARSHIP(system, ID, "The system that it is in."),
    WARSHIP(leader, ID, "The warship that leads its pack, or 0 if none does or that is unseen."),
    WARSHIP(target, ID, "The ship that it is after, or 0. A player is shown only their own."),
    WARSHIP(x, REAL, "Its distance east of the system's centre."),
    WARSHIP(y, REAL, "Its distance south."), WARSHIP(vx, REAL, "Its speed east, in px a second."),
    WARSHIP(vy, REAL, "Its speed south."),
    WARSHIP(heading, REAL, "Where its nose points, in radians from east to south."),
    WARSHIP(deadline, U64, "When its pack gives its verdict, takes its prize or is gone, or 0."),
    WARSHIP(fold_tick, U64, "When the fold that it is charging begins, or 0."),
    WARSHIP(doctrine, ITEM, "Its doctrine, unless its scans read unknown.",
            .catalog = ORR_CATALOG_DOCTRINES),
    WARSHIP(model, ITEM, "Its template, likewise.", .catalog = ORR_CATALOG_SHIP_TEMPLATES),
    WARSHIP(stance, ENUM, "What its pack is doing.", .choices = &stance_choices, .required = true),
    WARSHIP(folding, BOOL, "Whether it is in a fold, where it can't be hit."));

static bool is_shown(const View *view, uint32_t system, Vec2 position) {
    return view->player == NO_INDEX || sight_reaches(view->world, view->player, system, position);
}

static void emit_warship(const View *view, const Pack *pack, uint32_t member) {
    const Rules *rules = view->world->rules;
    const Warship *ship = &pack->ships[member];
    if (!is_shown(view, pack->system, ship->position)) return;
    const bool host = view->player == NO_INDEX;
    const bool known = host || pack_doctrine(rules, pack)->scans != SCANS_UNKNOWN;
    const uint32_t first = pack_first(pack);
    const bool led = !pack_is_broken_up(rules, pack) &&
                     is_shown(view, pack->system, pack->ships[first].position);
    const orr_id target = ship->guns.target ? ship->guns.target : pack->target;
    const bool charging = member == 0 && pack->fold.phase == FOLD_CHARGING;
    const orr_warship row = {.id = warship_id(pack, member),
                             .system = system_id(pack->system),
                             .leader = led ? warship_id(pack, first) : 0,
                             .target =
                                 host || id_index(target, ID_SHIP) == view->player ? target : 0,
                             .x = ship->position.x,
                             .y = ship->position.y,
                             .vx = ship->velocity.x,
                             .vy = ship->velocity.y,
                             .heading = vec_angle(ship->nose),
                             .deadline = coming(view->world, pack->deadline),
                             .fold_tick = charging ? (uint64_t)pack->fold.until : 0,
                             .doctrine = known ? pack->doctrine + 1 : 0,
                             .model = known ? ship->model + 1 : 0,
                             .stance = pack->stance,
                             .folding = warship_is_folding(pack, member)};
    EMIT(view->rows, row);
}

static orr_status fill_warships(const View *view) {
    uint32_t system = NO_INDEX;
    TRY(find_viewed_system(view, &system));
    EACH_RECORD (const Pack, pack, &view->world->combat.packs)
        if (system == NO_INDEX || system == pack->system)
            EACH_MEMBER (member, pack) emit_warship(view, pack, member);
    return ORR_OK;
}

static const RowType condition_row_type =
    ROW_TYPE(orr_warship_condition, COLUMN(orr_warship_condition, id, ID, "The warship."),
             CONDITION_COLUMNS(orr_warship_condition), DISABLED_COLUMNS(orr_warship_condition));

static orr_status fill_condition(const View *view) {
    const orr_id id = view->query->target;
    const Pack *pack = combat_pack_of(&view->world->combat, id);
    if (!pack)
        return REFUSE(view->error, ORR_NOT_FOUND, "%llu is not a warship", (unsigned long long)id);
    const Warship *ship = &pack->ships[warship_member(id)];
    orr_warship_condition row = condition_row(view->world, &ship->condition,
                                              &warship_template(view->world->rules, ship)->fitted);
    row.id = id;
    EMIT(view->rows, row);
    return ORR_OK;
}

// ---- Shots

static const RowType shot_row = ROW_TYPE(
    orr_shot,
    COLUMN(orr_shot, shooter, ID, "The ship that fired it, or 0 if that is out of sight."),
    COLUMN(orr_shot, x, REAL, "Its distance east, or that of a beam's start."),
    COLUMN(orr_shot, y, REAL, "Its distance south."),
    COLUMN(orr_shot, end_x, REAL, "Where a beam ends, or where a shot will be a tick later."),
    COLUMN(orr_shot, end_y, REAL, "The same, southward."),
    COLUMN(orr_shot, beam, BOOL, "Whether it is a beam."),
    COLUMN(orr_shot, player, U32, "The number of the player whose ship fired it, or 0."));

static bool shooter_is_shown(const View *view, const Shot *shot) {
    const World *world = view->world;
    const Pack *pack = combat_pack_of(&world->combat, shot->shooter);
    if (pack)
        return is_shown(view, pack->system, pack->ships[warship_member(shot->shooter)].position);
    const Ship *ship = ship_with_id(world, shot->shooter);
    return ship && (shot->side == view->player ||
                    is_shown(view, ship_whereabouts(ship), ship_position(ship, world->tick)));
}

// A beam joins two ships, so both of its ends must be in sight.
static orr_status fill_shots(const View *view) {
    const World *world = view->world;
    uint32_t system = world->players.items[view->player].flagship.system;
    TRY(find_viewed_system(view, &system));
    EACH_RECORD (const Shot, shot, &world->combat.shots) {
        const Vec2 end = vec_along(shot->position, shot->way,
                                   shot->beam ? 1 : 1.0 / world->rules->clock.ticks_per_second);
        if (shot->place != system || !is_shown(view, system, shot->position) ||
            (shot->beam && !is_shown(view, system, end)))
            continue;
        const orr_id shooter = shooter_is_shown(view, shot) ? shot->shooter : 0;
        const orr_shot row = {shooter,
                              shot->position.x,
                              shot->position.y,
                              end.x,
                              end.y,
                              shot->beam,
                              id_index(shooter, ID_SHIP) + 1};
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

// ---- Word of attacks

static const RowType report_row = ROW_TYPE(
    orr_attack_report, COLUMN(orr_attack_report, trader, ID, "The trader, whose delivery is void."),
    COLUMN(orr_attack_report, system, ID, "Where it happened."),
    COLUMN(orr_attack_report, tick, U64, "When."),
    COLUMN(orr_attack_report, player, U32, "The number of the player who attacked."),
    COLUMN(orr_attack_report, trip, U32, "The trader's trip."));

static orr_status fill_reports(const View *view) {
    EACH_RECORD (const AttackReport, report, &view->world->combat.reports) {
        const orr_attack_report row = {report->trader, system_id(report->system),
                                       (uint64_t)report->tick, report->player + 1, report->trip};
        if (report_was_heard(report, view->player)) EMIT(view->rows, row);
    }
    return ORR_OK;
}

#define IN_SYSTEM(doc) FIELDS(QUERY("system", target, ID, doc))

const ViewSpec combat_views[] = {
    {METHOD(ORR_VIEW_ARMS, "arms", "How a ship stands in a fight.", .module = MODULE_COMBAT,
            .parameters = OWN_SHIP),
     .row = &arms_row, .fill = fill_arms, .single = true},
    {METHOD(ORR_VIEW_WEAPONS, "weapons", "A ship's weapons.", .module = MODULE_COMBAT,
            .parameters = OWN_SHIP),
     .row = &weapon_row, .fill = fill_weapons},
    {METHOD(ORR_VIEW_WARSHIPS, "warships", "The warships in sight, and what they are doing.",
            .module = MODULE_COMBAT, .parameters = IN_SYSTEM("One system, or else all.")),
     .row = &warship_row, .fill = fill_warships},
    {METHOD(ORR_VIEW_SHOTS, "shots", "The shots in sight, and the beams of the last tick.",
            .module = MODULE_COMBAT,
            .parameters = IN_SYSTEM("The system, or else the flagship's.")),
     .row = &shot_row, .fill = fill_shots},
    {METHOD(ORR_VIEW_ATTACK_REPORTS, "attack_reports",
            "The recent attacks on traders that the player has had word of.",
            .module = MODULE_COMBAT),
     .row = &report_row, .fill = fill_reports},
    {METHOD(ORR_INSPECT_WARSHIPS, "inspect.warships", "The warships, seen or not.",
            .module = MODULE_COMBAT, .parameters = IN_SYSTEM("One system, or else all.")),
     .row = &warship_row, .fill = fill_warships},
    {METHOD(ORR_INSPECT_WARSHIP, "inspect.warship", "What is left of a warship.",
            .module = MODULE_COMBAT,
            .parameters = FIELDS(QUERY("warship", target, ID, "The warship.", .required = true))),
     .row = &condition_row_type, .fill = fill_condition, .single = true},
    END_OF_SPECS,
};
