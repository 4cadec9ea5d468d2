// Views of the drone, and of all that is in its room.
#include "raid/rooms.h"
#include "raid/wakes.h"
#include "world/play/raids.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"

static const Choices phase_choices =
    CHOICES(orr_raid_phase, {ORR_RAID_NONE, "none"}, {ORR_RAID_EXPLORING, "exploring"},
            {ORR_RAID_FIGHTING, "fighting"}, {ORR_RAID_CHOOSING, "choosing"},
            {ORR_RAID_SHOPPING, "shopping"});

#define MOTION_COLUMNS(Row)                                                                        \
    COLUMN(Row, x, REAL, "The px east of the room's centre."),                                     \
        COLUMN(Row, y, REAL, "The px south."), COLUMN(Row, vx, REAL, "The px a second east."),     \
        COLUMN(Row, vy, REAL, "The px a second south."), COLUMN(Row, radius, REAL, "Its radius.")
#define RAID(...) COLUMN(orr_raid, __VA_ARGS__)

static const RowType raid_row = ROW_TYPE(
    orr_raid, RAID(derelict, ID, "The derelict."), RAID(start_tick, U64, "When the raid began."),
    RAID(room_radius, REAL, "The radius of every room."), MOTION_COLUMNS(orr_raid),
    RAID(aim, REAL, "Where the drone's gun points, in radians from east to south."),
    RAID(hull, REAL, "What is left of its hull."), RAID(max_hull, REAL, "Its whole hull."),
    RAID(shields, REAL, "What is left of its shields."),
    RAID(max_shields, REAL, "Its whole shields."), RAID(speed, REAL, "Its top speed."),
    RAID(damage, REAL, "The damage of one of its shots."),
    RAID(fire_rate, REAL, "Its shots a second."), RAID(shot_speed, REAL, "Their speed."),
    RAID(dash_wait, REAL, "The seconds until it can dash."),
    RAID(ability_wait, REAL, "The seconds until it can use its ability."),
    RAID(ability_range, REAL, "How far that reaches."),
    RAID(credits, I64, "The loot that it carries."),
    RAID(phase, ENUM, "What the raid is waiting for.", .choices = &phase_choices),
    RAID(room, U32, "The room that it is in, from 1."),
    RAID(marks, FLAGS, "How it stands.", .choices = &mark_choices),
    RAID(keys, U32, "A bit for each key that it carries, with key 1 lowest."),
    RAID(repair_kits, U32, "The repairs that it has left."),
    RAID(fragments, U32, "The data fragments that it has found."),
    RAID(kills, U32, "The enemies that it has destroyed."),
    RAID(rooms, U32, "The rooms that it has entered, besides the first."));

static uint32_t mark_if(bool holds, uint32_t mark) {
    return holds ? mark : 0;
}

// Whether the next substep comes before a deadline.
static bool lasts(const Sortie *sortie, int64_t until) {
    return sortie_before(sortie, until - 1);
}

static double seconds_until(const Sortie *sortie, int64_t step) {
    return (double)MAX(step - sortie->now.step, 0) * sortie_seconds(sortie);
}

static uint32_t drone_marks(const Sortie *sortie) {
    const Drone *drone = &sortie->raid->drone;
    return mark_if(sortie_before(sortie, drone->body.staggered_until), ORR_MARK_STAGGERED) |
           mark_if(lasts(sortie, drone->invulnerable_until), ORR_MARK_INVULNERABLE) |
           mark_if(lasts(sortie, drone->dashing_until), ORR_MARK_DASHING) |
           mark_if(drone->firing, ORR_MARK_FIRING) |
           mark_if(!sortie->raid->released, ORR_MARK_UNRELEASED);
}

static orr_raid raid_report(const Sortie *sortie) {
    const Raid *raid = sortie->raid;
    const Drone *drone = &raid->drone;
    const RaidRecord counters = raid_record(raid, sortie->tick);
    return (orr_raid){.derelict = object_id(raid->system, DERELICT_SLOT),
                      .start_tick = (uint64_t)raid->began,
                      .room_radius = sortie->rules->floor.room_radius,
                      .x = drone->body.position.x,
                      .y = drone->body.position.y,
                      .vx = drone->body.velocity.x,
                      .vy = drone->body.velocity.y,
                      .radius = sortie->rules->drone.radius,
                      .aim = vec_angle(drone->aim),
                      .hull = raid->stats.hull - drone->body.condition.hull_damage,
                      .max_hull = raid->stats.hull,
                      .shields =
                          condition_shields(&drone->body.condition, &raid->layers, sortie->now),
                      .max_shields = raid->stats.shields,
                      .speed = raid->stats.speed,
                      .damage = raid->stats.damage,
                      .fire_rate = raid->stats.fire_rate,
                      .shot_speed = sortie->rules->drone.shot_speed,
                      .dash_wait = seconds_until(sortie, drone->dash_ready_at),
                      .ability_wait = seconds_until(sortie, drone->ability_ready_at),
                      .ability_range = sortie->rules->ability.range,
                      .credits = raid->credits,
                      .phase = raid_phase(raid),
                      .room = raid->room + 1U,
                      .marks = drone_marks(sortie),
                      .keys = raid_keys(raid),
                      .repair_kits = raid->repair_kits,
                      .fragments = counters.fragments,
                      .kills = counters.kills,
                      .rooms = counters.rooms};
}

static orr_status fill_raid(const View *view) {
    orr_raid row = {0};
    if (raid_of(view->world, view->player)) {
        const Sortie sortie = sortie_of(view->world, view->player);
        row = raid_report(&sortie);
    }
    EMIT(view->rows, row);
    return ORR_OK;
}

static const Choices thing_choices =
    CHOICES(orr_thing_kind, {ORR_THING_PILLAR, "pillar"}, {ORR_THING_LOCKER, "locker"},
            {ORR_THING_AIRLOCK, "airlock"}, {ORR_THING_ENEMY, "enemy"}, {ORR_THING_SHOT, "shot"},
            {ORR_THING_ENEMY_SHOT, "enemy_shot"}, {ORR_THING_FIELD, "field"});

#define THING(...) COLUMN(orr_thing, __VA_ARGS__)

static const RowType thing_row = ROW_TYPE(
    orr_thing, MOTION_COLUMNS(orr_thing),
    THING(health, REAL, "What is left of an enemy's shields, armour and hull together."),
    THING(max_health, REAL, "The same when it was whole."),
    THING(damage, REAL, "What a shot, a field's pulse or an enemy's touch deals."),
    THING(kind, ENUM, "What it is.", .choices = &thing_choices, .required = true),
    THING(number, U32, "An enemy's number in the room, from 1, which it keeps."),
    THING(enemy, ITEM, "An enemy's kind.", AN_ENEMY),
    THING(marks, FLAGS, "How an enemy stands, or what a shot will do.", .choices = &mark_choices));

static orr_thing thing_at(uint32_t kind, Vec2 place, Vec2 velocity, double radius) {
    return (orr_thing){place.x, place.y, velocity.x, velocity.y, radius, .kind = kind};
}

static orr_thing foe_report(const Sortie *sortie, const Foe *foe) {
    const Enemy *enemy = enemy_of(sortie, foe);
    const Condition *condition = &foe->body.condition;
    orr_thing row =
        thing_at(ORR_THING_ENEMY, foe->body.position, foe->body.velocity, enemy->radius);
    row.max_health = enemy->shields + enemy->armour + enemy->hull;
    row.health = row.max_health -
                 (condition->shield_damage + condition->armour_damage + condition->hull_damage);
    row.damage = enemy->touch;
    row.number = foe_index(sortie->raid, foe) + 1;
    row.enemy = foe->kind + 1;
    const bool winding = lasts(sortie, foe->lunge_at);
    row.marks = mark_if(sortie_before(sortie, foe->burning_until), ORR_MARK_BURN) |
                mark_if(foe->infected, ORR_MARK_VIRAL) |
                mark_if(lasts(sortie, foe->hot_until), ORR_MARK_HEAT) |
                mark_if(lasts(sortie, foe->body.staggered_until), ORR_MARK_STAGGERED) |
                mark_if(winding, ORR_MARK_WINDING_UP) |
                mark_if(!winding && lasts(sortie, foe->lunging_until), ORR_MARK_DASHING);
    return row;
}

static orr_thing bolt_report(const DroneStats *stats, const Bolt *bolt) {
    orr_thing row = thing_at(bolt->hostile ? ORR_THING_ENEMY_SHOT : ORR_THING_SHOT, bolt->position,
                             bolt->velocity, BOLT_RADIUS);
    row.damage = bolt->damage;
    if (bolt->hostile) return row;
    row.marks = mark_if(stats->burn > 0, ORR_MARK_BURN) |
                mark_if(stats->viral > 0, ORR_MARK_VIRAL) |
                mark_if(stats->heat > 0, ORR_MARK_HEAT) | mark_if(bolt->forks, ORR_MARK_FORK) |
                mark_if(bolt->bounces, ORR_MARK_BOUNCE) | mark_if(bolt->pierces, ORR_MARK_PIERCE);
    return row;
}

static void emit_thing(const View *view, orr_thing row) {
    EMIT(view->rows, row);
}

static orr_status fill_things(const View *view) {
    const Raid *raid = raid_of(view->world, view->player);
    if (!raid) return ORR_OK;
    const Sortie sortie = sortie_of(view->world, view->player);
    const Melee *live = &raid->live;
    const Vec2 zero = {0, 0};
    for (const Disc *pillar = raid->pillars; pillar < raid->pillars + raid->pillar_count; pillar++)
        emit_thing(view, thing_at(ORR_THING_PILLAR, pillar->centre, zero, pillar->radius));
    if (room_fixture(raid))
        emit_thing(view, thing_at(room_fixture(raid), zero, zero, FIXTURE_RADIUS));
    EACH_FOE (foe, raid) emit_thing(view, foe_report(&sortie, foe));
    for (const Bolt *bolt = live->bolts; bolt < live->bolts + live->bolt_count; bolt++)
        emit_thing(view, bolt_report(&raid->stats, bolt));
    for (const Wake *wake = live->wakes; wake < live->wakes + live->wake_count; wake++) {
        orr_thing row = thing_at(ORR_THING_FIELD, wake->position, zero,
                                 wake_radius(&sortie.rules->field, wake));
        row.damage = raid->stats.field;
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

const ViewSpec raid_views[] = {
    {METHOD(ORR_VIEW_RAID, "raid", "The raid under way and its drone, or else all zeros.",
            .module = MODULE_RAIDS),
     .row = &raid_row, .fill = fill_raid, .single = true},
    {METHOD(ORR_VIEW_RAID_THINGS, "raid_things",
            "What is in the drone's room: pillars, a locker or airlock, enemies, shots and fields.",
            .module = MODULE_RAIDS),
     .row = &thing_row, .fill = fill_things},
    END_OF_SPECS,
};
