#include "raid/bolts.h"

#include "combat/fray.h"
#include "raid/blows.h"

enum { DRONE_SIDE, ENEMY_SIDE, MOST_FIGHTERS = MAX_FOES + 1, MOST_BUCKETS = 8 * MOST_FIGHTERS };

// A shot that bounces is set this far off the wall.
#define LIFT 1e-3

static Fighter fighter_for(Hulk *body, const ShipStats *stats, double radius, Foe *foe) {
    return (Fighter){.position = body->position,
                     .velocity = body->velocity,
                     .radius = radius + BOLT_RADIUS,
                     .side = foe ? ENEMY_SIDE : DRONE_SIDE,
                     .stats = stats,
                     .condition = &body->condition,
                     .body = foe};
}

// The drone comes first.
static void muster(const Sortie *sortie, Fray *fray, const FrayRoom *room) {
    Raid *raid = sortie->raid;
    fray_open(fray, room, raid->live.foe_count + 1);
    Fighter fighter =
        fighter_for(&raid->drone.body, &raid->layers, sortie->rules->drone.radius, NULL);
    fray_add(fray, &fighter);
    EACH_FOE (foe, raid) {
        const Enemy *enemy = enemy_of(sortie, foe);
        fighter = fighter_for(&foe->body, &enemy->stats, enemy->radius, foe);
        fray_add(fray, &fighter);
    }
}

static void shelter_from(const Sortie *sortie, const Fray *fray, const Bolt *bolt) {
    fray->fighters[0].sheltered = drone_is_invulnerable(sortie);
    for (uint32_t i = 1; i < fray->count && !bolt->hostile; i++)
        fray->fighters[i].sheltered =
            bolt->struck >> foe_index(sortie->raid, fray->fighters[i].body) & 1;
}

// Forks keep the shot's bounces and pierces, but don't fork again.
static void fork_bolt(const Sortie *sortie, Bolt *bolt) {
    const ModifierRules *rules = &sortie->rules->modifiers;
    bolt->forks = false;
    for (int32_t pair = 1; pair <= sortie->raid->stats.fork; pair++)
        for (int hand = -1; hand <= 1; hand += 2) {
            Bolt child = *bolt;
            child.damage *= rules->fork_share;
            child.velocity =
                vec_turn(bolt->velocity, maths_direction(hand * pair * rules->fork_angle));
            bolt_add(sortie->raid, child);
        }
}

// This and the next two return whether the shot flies on.
static bool strike(const Sortie *sortie, Bolt *bolt, Foe *foe) {
    if (!foe) {
        drone_hit(sortie, bolt->damage, vec_unit(bolt->velocity));
        return false;
    }
    bolt->struck |= (uint16_t)(1U << foe_index(sortie->raid, foe));
    foe_shot(sortie, foe, bolt->damage, vec_unit(bolt->velocity));
    if (bolt->forks) fork_bolt(sortie, bolt);
    if (bolt->pierces == 0) return false;
    bolt->pierces--;
    return true;
}

// `normal` points off the wall.
static bool rebound(Bolt *bolt, Vec2 normal) {
    if (bolt->bounces == 0) return false;
    bolt->bounces--;
    bolt->struck = 0;
    bolt->velocity = vec_along(bolt->velocity, normal, -2 * vec_dot(bolt->velocity, normal));
    bolt->position = vec_along(bolt->position, normal, LIFT);
    return true;
}

// The seconds for which a shot stays inside the rim, up to `most`.
static double time_inside(const Bolt *bolt, Disc rim, double most) {
    double enter, leave;
    if (disc_holds(rim, vec_along(bolt->position, bolt->velocity, most))) return most;
    if (!disc_chord(rim, bolt->position, vec_unit(bolt->velocity), &enter, &leave) || leave <= 0)
        return 0;
    return leave / vec_length(bolt->velocity);
}

static bool fly(const Sortie *sortie, const Fray *fray, Bolt *bolt) {
    const Disc rim = {.radius = sortie->rules->floor.room_radius};
    const double step = sortie_seconds(sortie), seconds = time_inside(bolt, rim, step);
    shelter_from(sortie, fray, bolt);
    const Impact impact = fray_sweep(fray, bolt->hostile ? ENEMY_SIDE : DRONE_SIDE, bolt->position,
                                     bolt->velocity, seconds);
    bolt->position = vec_along(bolt->position, bolt->velocity, seconds * MIN(impact.share, 1));
    if (impact.victim) return strike(sortie, bolt, impact.victim->body);
    if (impact.share <= 1) {
        const Disc pillar =
            fray->walls[discs_deepest(fray->walls, fray->wall_count, bolt->position)];
        return rebound(bolt, disc_normal(pillar, bolt->position));
    }
    return seconds >= step || rebound(bolt, vec_scale(disc_normal(rim, bolt->position), -1));
}

void bolts_fly(const Sortie *sortie) {
    Melee *live = &sortie->raid->live;
    if (live->bolt_count == 0) return;
    Fighter fighters[MOST_FIGHTERS];
    uint32_t buckets[MOST_BUCKETS];
    Fray fray = {.now = sortie->now,
                 .walls = sortie->raid->pillars,
                 .wall_count = sortie->raid->pillar_count};
    muster(sortie, &fray, &(FrayRoom){.fighters.records = fighters, .buckets.records = buckets});
    const uint32_t fired = live->bolt_count; // forks wait for the next substep
    uint32_t kept = 0;
    for (uint32_t i = 0; i < live->bolt_count; i++) {
        Bolt *bolt = &live->bolts[i];
        if (i >= fired || (sortie_before(sortie, bolt->expires) && fly(sortie, &fray, bolt)))
            live->bolts[kept++] = *bolt;
    }
    live->bolt_count = kept;
}

void bolts_clear(Raid *raid, Disc area) {
    Melee *live = &raid->live;
    uint32_t kept = 0;
    for (const Bolt *bolt = live->bolts; bolt < live->bolts + live->bolt_count; bolt++)
        if (!bolt->hostile || !disc_holds(area, bolt->position)) live->bolts[kept++] = *bolt;
    live->bolt_count = kept;
}
