#include "raid/raid.h"

#include "raid/bolts.h"
#include "raid/drone.h"
#include "raid/foes.h"
#include "raid/rooms.h"
#include "raid/upgrades.h"
#include "raid/wakes.h"

void raid_begin(Raid *raid, const RaidRules *rules, uint64_t floor_key) {
    floor_generate(&raid->plan, &rules->floor, floor_key);
    raid->visited = 1;
    raid->spent_side = NO_SIDE;
    raid->released = true;
    raid->drone.aim = (Vec2){1, 0};
    raid->repair_kits = (uint32_t)rules->drone.repair_kits;
    upgrades_fit(raid, rules);
    for (uint32_t i = 0; i < rules->drone.upgrades.count; i++)
        upgrade_add(raid, rules, rules->drone.upgrades.items[i]);
}

bool raid_is_still(const Raid *raid) {
    const Drone *drone = &raid->drone;
    return raid->live.foe_count + raid->live.bolt_count + raid->live.wake_count == 0 &&
           !drone->firing && vec_is_zero(drone->input) && vec_is_zero(drone->body.velocity);
}

static void run_substep(const Sortie *sortie) {
    const Vec2 heading = drone_act(sortie);
    foes_act(sortie);
    bolts_fly(sortie);
    wakes_pulse(sortie);
    if (sortie->raid->outcome) return;
    room_review(sortie);
    room_follow_drone(sortie, heading);
}

void raid_run_tick(const Sortie *sortie) {
    Sortie substep = *sortie;
    substep.now.step -= sortie->rules->substeps;
    while (substep.now.step++ < sortie->now.step && !sortie->raid->outcome) run_substep(&substep);
}

uint32_t raid_entities(const Raid *raid) {
    return 1 + foes_alive(raid) + raid->live.bolt_count + raid->live.wake_count;
}

RaidRecord raid_record(const Raid *raid, int64_t tick) {
    RaidRecord record = {.system = raid->system,
                         .outcome = raid->outcome,
                         .kills = raid->kills,
                         .ticks = tick - raid->began};
    bool every_fragment = true;
    for (uint32_t i = 1; i < raid->plan.count; i++) {
        const Room *room = &raid->plan.rooms[i];
        const bool spent = room_is_in(raid->spent, i);
        if (room_is_in(raid->visited, i)) record.rooms++;
        if (room->kind == ORR_ROOM_CACHE && spent) record.fragments++;
        if (room->key && spent) record.keys++;
        every_fragment &= room->kind != ORR_ROOM_CACHE || spent;
        if (room->kind == ORR_ROOM_BOSS && spent) record.achievements |= ORR_ACHIEVED_SLAYER;
    }
    if (record.rooms + 1U == raid->plan.count) record.achievements |= ORR_ACHIEVED_SURVEYOR;
    if (raid->outcome != ORR_ENDED_EXTRACTED) return record;
    record.credits = raid->credits;
    record.achievements |= ORR_ACHIEVED_EXTRACTION;
    if (every_fragment) record.achievements |= ORR_ACHIEVED_ARCHIVIST;
    if (!raid->touched) record.achievements |= ORR_ACHIEVED_UNTOUCHED;
    return record;
}
