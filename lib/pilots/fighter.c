// The flagship's target is all that the fighter remembers of a fight.
#include "fighter.h"

#include "armoury.h"
#include "strategies.h"

#include <math.h>

enum { MOST_WARSHIPS = 32, MOST_WINGS = 4 };

#define MELEE 4000.0      // ships within this many px of a fight may be drawn into it
#define MARGIN 1.25       // by which it wants to be the stronger
#define FIRING_RANGE 0.75 // as a share of its reach

typedef struct Field {
    orr_arms arms;
    orr_warship warships[MOST_WARSHIPS];
    size_t count;
} Field;

// NOLINTBEGIN(bugprone-macro-parentheses): it declares the variable
#define EACH_WARSHIP(warship, field)                                                               \
    for (const orr_warship *warship = (field)->warships;                                           \
         warship < (field)->warships + (field)->count; warship++)
// NOLINTEND(bugprone-macro-parentheses)

static double gap_to(const orr_warship *warship, double x, double y) {
    const double east = warship->x - x, south = warship->y - y;
    return sqrt(east * east + south * south);
}

// ---- Weighing the odds

// The fleet's ships that are with the flagship, itself included.
static size_t read_wing(Cockpit *cockpit, orr_id *wing) {
    orr_ship fleet[MOST_WINGS];
    const size_t ships = READ_ROWS(cockpit, fleet, ORR_VIEW_FLEET);
    size_t count = 0;
    for (const orr_ship *ship = fleet; ship < fleet + ships; ship++)
        if (ship->system == fleet->system && !ship->lane && ship->state != ORR_SHIP_DESTROYED &&
            fabs(ship->x - fleet->x) + fabs(ship->y - fleet->y) < MELEE)
            wing[count++] = ship->id;
    return count;
}

// A side's strength is what it can take times what it deals. Only the flagship must survive.
static double own_strength(Cockpit *cockpit, const orr_arms *flagship) {
    orr_id wing[MOST_WINGS];
    double firepower = 0;
    for (size_t i = read_wing(cockpit, wing); i-- > 0;) {
        orr_arms arms;
        if (READ_ROW(cockpit, &arms, ORR_VIEW_ARMS, .target = wing[i])) firepower += arms.firepower;
    }
    return (flagship->hull + flagship->armour + flagship->shields) * firepower;
}

static double scan_firepower(Cockpit *cockpit, orr_id warship) {
    const uint64_t before = cockpit->clock.last_event;
    if (!cockpit_try(cockpit,
                     ORDER(ORR_SCAN_SHIP, .target = warship, .option = ORR_SCANNER_BATTLE)))
        return INFINITY;
    orr_event scan = {0};
    orr_world_events(cockpit->world, cockpit->pilot->player, before, &(orr_rows)ORR_ROW(&scan),
                     NULL);
    return scan.kind == ORR_EVENT_SCANNED ? scan.value : INFINITY;
}

static double toughness_of(Cockpit *cockpit, const orr_warship *warship) {
    Sheet blips;
    sheet_read(&blips, cockpit, QUESTION(ORR_VIEW_IN_SIGHT, .target = warship->system),
               offsetof(orr_blip, name));
    orr_blip blip;
    for (size_t i = 0; sheet_row(&blips, i, &blip); i++)
        if (blip.id == warship->id && blip.shown & ORR_SCAN_BATTLE)
            return blip.hull + blip.armour + blip.shields;
    return INFINITY;
}

// A ship that reads unknown is never scanned, nor fought beside: a stray shot would provoke it.
static bool can_beat(Cockpit *cockpit, const Field *field, const orr_warship *prey) {
    double toughness = 0, firepower = 0;
    EACH_WARSHIP (foe, field)
        if (gap_to(foe, prey->x, prey->y) < MELEE)
            toughness += foe->doctrine ? toughness_of(cockpit, foe) : INFINITY;
    if (toughness == INFINITY) return false;
    EACH_WARSHIP (foe, field)
        if (gap_to(foe, prey->x, prey->y) < MELEE) firepower += scan_firepower(cockpit, foe->id);
    return MARGIN * toughness * firepower < own_strength(cockpit, &field->arms);
}

// ---- Fighting

static bool can_get_at(Cockpit *cockpit, const orr_warship *warship, double range) {
    orr_tether tethers[MOST_OBJECTS];
    const size_t count = READ_ROWS(cockpit, tethers, ORR_VIEW_TETHERS);
    for (const orr_tether *disc = tethers; disc < tethers + count; disc++)
        if (gap_to(warship, disc->x, disc->y) < disc->radius + range) return true;
    return count == 0;
}

static const orr_warship *nearest_prey(Cockpit *cockpit, const Field *field) {
    const orr_warship *nearest = NULL;
    double least = INFINITY;
    EACH_WARSHIP (warship, field) {
        const double gap = gap_to(warship, cockpit->ship.x, cockpit->ship.y);
        if (gap >= least || !warship->doctrine || warship->stance == ORR_STANCE_LEAVING ||
            !can_get_at(cockpit, warship, FIRING_RANGE * field->arms.reach))
            continue;
        nearest = warship;
        least = gap;
    }
    return nearest;
}

static bool is_firing(const orr_warship *warship) {
    return warship->stance >= ORR_STANCE_ATTACKING && warship->stance <= ORR_STANCE_GRAPPLING;
}

// Until the prey fires back, a planet may be taking the shots.
static void close_on(Cockpit *cockpit, const Field *field, const orr_warship *prey) {
    const double gap = gap_to(prey, cockpit->ship.x, cockpit->ship.y);
    if (gap > FIRING_RANGE * field->arms.reach || !is_firing(prey))
        cockpit_try(cockpit, ORDER(ORR_FLY_TO, .x = prey->x, .y = prey->y));
    else if (cockpit->ship.state == ORR_SHIP_AUTOPILOT)
        cockpit_try(cockpit, ORDER(ORR_BRAKE));
}

static void command_wing(Cockpit *cockpit, uint32_t kind, orr_id target) {
    orr_id wing[MOST_WINGS];
    const size_t count = read_wing(cockpit, wing);
    for (size_t i = 0; i < count; i++)
        cockpit_try(cockpit, ORDER(kind, .ship = wing[i], .target = target));
}

// Each scan is a command, so it weighs a pack seldom, unless that is near enough to matter.
static bool is_time_to_weigh(const Cockpit *cockpit, const orr_warship *prey) {
    enum { SECONDS_APART = 10 };
    return gap_to(prey, cockpit->ship.x, cockpit->ship.y) < MELEE ||
           cockpit->clock.tick / cockpit->clock.ticks_per_second % SECONDS_APART == 0;
}

static bool pick_fight(Cockpit *cockpit, const Field *field) {
    const orr_warship *prey = nearest_prey(cockpit, field);
    if (!prey || !is_time_to_weigh(cockpit, prey) ||
        !cockpit_may(cockpit, ORDER(ORR_ATTACK, .target = prey->id)))
        return false;
    if (!can_beat(cockpit, field, prey)) {
        cockpit_try(cockpit, ORDER(ORR_PAY_OFF));
        return false;
    }
    command_wing(cockpit, ORR_ATTACK, prey->id);
    close_on(cockpit, field, prey);
    return true;
}

static bool press_attack(Cockpit *cockpit, const Field *field) {
    EACH_WARSHIP (prey, field) {
        if (prey->id != field->arms.target || prey->stance == ORR_STANCE_LEAVING) continue;
        close_on(cockpit, field, prey);
        return true;
    }
    command_wing(cockpit, ORR_CEASE_FIRE, 0);
    return false;
}

uint64_t ticks_until_lookout(const Cockpit *cockpit) {
    return cockpit->clock.ticks_per_second - cockpit->clock.tick % cockpit->clock.ticks_per_second;
}

bool fight(Cockpit *cockpit) {
    Field field;
    if (!READ_ROW(cockpit, &field.arms, ORR_VIEW_ARMS) || field.arms.reach == 0) return false;
    if (cockpit->clock.tick % cockpit->clock.ticks_per_second) return field.arms.target != 0;
    field.count =
        READ_ROWS(cockpit, field.warships, ORR_VIEW_WARSHIPS, .target = cockpit->ship.system);
    return field.arms.target ? press_attack(cockpit, &field) : pick_fight(cockpit, &field);
}

bool campaign(Cockpit *cockpit) {
    orr_arms arms;
    if (!READ_ROW(cockpit, &arms, ORR_VIEW_ARMS)) return pursue_objectives(cockpit);
    visit_armoury(cockpit);
    READ_ROW(cockpit, &arms, ORR_VIEW_ARMS);
    return seek_overhaul(cockpit, &arms) || (!is_fully_armed(cockpit) && make_money(cockpit)) ||
           pursue_objectives(cockpit);
}
