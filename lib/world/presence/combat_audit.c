#include "world/presence/combat_audit.h"

#include "combat/quarry.h"
#include "world/state/ships.h"

// ---- Ids. What they name may have gone since, but it must be something that could have been.

static bool could_be_ship(const World *world, orr_id id) {
    return id_index(id, ID_SHIP) < world->players.count;
}

static bool is_ship_or_none(const World *world, orr_id id) {
    return !id || could_be_ship(world, id);
}

static bool could_be_warship(const World *world, orr_id id) {
    return id_index(id, ID_WARSHIP) < world->galaxy->system_count &&
           id_detail(id) / MAX_PACK < TAG_LIMIT;
}

static bool could_be_trader(const World *world, orr_id id) {
    return world->economy && id_index(id, ID_TRADER) < world->economy->traders.slots;
}

// NULL for a pack of the host's, and for a table that the rules lack.
static const SpawnTable *table_of_tag(const World *world, uint32_t tag) {
    const CombatRules *rules = &world->rules->combat;
    return tag / HOST_TAGS < rules->spawns.count ? &rules->spawns.items[tag / HOST_TAGS] : NULL;
}

static bool is_within_a_period(const World *world, int64_t tick) {
    return tick >= 0 && tick - world->tick <= world->rules->combat.period.ticks;
}

// ---- Records

static bool origin_is_sound(const World *world, const Pack *pack) {
    if (pack->tag / HOST_TAGS == HOST_TABLE) return pack->expires == INT64_MAX;
    const SpawnTable *table = table_of_tag(world, pack->tag);
    return table && table->doctrine == pack->doctrine && is_within_a_period(world, pack->expires);
}

static bool aims_are_sound(const World *world, const Pack *pack) {
    EACH_MEMBER (member, pack)
        if (!is_ship_or_none(world, pack->ships[member].guns.target)) return false;
    return is_ship_or_none(world, pack->target) && is_ship_or_none(world, pack->assailant);
}

static bool scar_is_sound(const World *world, const Scar *scar) {
    return table_of_tag(world, scar->tag) && scar->lost && is_within_a_period(world, scar->expires);
}

static bool shooter_is_sound(const World *world, const Shot *shot) {
    if (shot->side == NO_PLAYERS_SIDE) return could_be_warship(world, shot->shooter);
    return could_be_ship(world, shot->shooter) && id_index(shot->shooter, ID_SHIP) == shot->side;
}

static bool report_is_sound(const World *world, const AttackReport *report) {
    for (uint32_t player = world->players.count; player < 64 * REPORT_WORDS; player++)
        if (report_was_heard(report, player)) return false;
    return report->player < world->players.count && could_be_trader(world, report->trader);
}

static bool arms_are_sound(const World *world, const Ship *ship) {
    const orr_id target = ship->arms.guns.target, hailed = ship->arms.parley;
    if (hailed && !could_be_warship(world, hailed)) return false;
    if (could_be_ship(world, target)) return id_index(target, ID_SHIP) != ship_owner(ship);
    return !target || could_be_warship(world, target) || could_be_trader(world, target);
}

const char *combat_fault(const World *world) {
    const Combat *combat = &world->combat;
    EACH_RECORD (const Theatre, theatre, &combat->theatres)
        if (theatre->muster_at != INT64_MAX && !is_within_a_period(world, theatre->muster_at))
            return "a roll for hostiles is too far off";
    EACH_RECORD (const Pack, pack, &combat->packs) {
        if (!origin_is_sound(world, pack)) return "a pack comes of no roll that the rules allow";
        if (!aims_are_sound(world, pack)) return "a pack's target is no player's ship";
    }
    EACH_RECORD (const Scar, scar, &combat->scars)
        if (!scar_is_sound(world, scar)) return "the record of a pack's losses is impossible";
    EACH_RECORD (const Shot, shot, &combat->shots)
        if (!shooter_is_sound(world, shot)) return "a shot was fired by no ship of its side";
    EACH_RECORD (const Prey, prey, &combat->prey)
        if (!could_be_trader(world, prey->trader)) return "a trader under fire never was";
    EACH_RECORD (const AttackReport, report, &combat->reports)
        if (!report_is_sound(world, report))
            return "word of an attack names a player or a trader that never was";
    for (uint32_t player = 0; player < world->players.count; player++)
        EACH_SHIP (ship, &world->players.items[player])
            if (!arms_are_sound(world, ship)) return "a ship has aimed at or hailed what it can't";
    return NULL;
}
