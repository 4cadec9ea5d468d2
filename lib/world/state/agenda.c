#include "world/state/agenda.h"

#include "base/status.h"
#include "intel/price_knowledge.h"

static void find_next_entry(World *world) {
    const Schedule *schedule = &world->rules->schedule;
    Agenda *agenda = &world->agenda;
    agenda->next_tick = INT64_MAX;
    for (uint32_t i = 0; i < schedule->count; i++) {
        const Scheduled *entry = &schedule->items[i];
        if (!entry->enabled || agenda->outcomes[i] || entry->at.ticks >= agenda->next_tick)
            continue;
        agenda->next_tick = entry->at.ticks;
        agenda->next_entry = i;
    }
}

void agenda_watch_lanes(World *world) {
    world->agenda.next_cutoff =
        world->economy ? news_next_cutoff(world->economy, world->tick) : INT64_MAX;
}

void agenda_start(World *world) {
    world->agenda = (Agenda){.next_cutoff = INT64_MAX, .next_repair = INT64_MAX};
    find_next_entry(world);
}

void agenda_close_entry(World *world, orr_status status) {
    world->agenda.outcomes[world->agenda.next_entry] = (uint16_t)(status + 1);
    find_next_entry(world);
}

static bool outcome_is_possible(const World *world, uint32_t index) {
    const Scheduled *entry = &world->rules->schedule.items[index];
    const uint16_t outcome = world->agenda.outcomes[index];
    if (!outcome) return !entry->enabled || entry->at.ticks >= world->tick;
    return entry->enabled && entry->at.ticks <= world->tick &&
           choice_valued(&status_choices, outcome - 1U);
}

void agenda_walk(World *world, Codec *codec) {
    const uint32_t count = world->rules->schedule.count;
    codec_array(codec, world->agenda.outcomes, count, sizeof *world->agenda.outcomes);
    if (!codec_reading(codec)) return;
    for (uint32_t i = 0; i < count; i++)
        codec_require(codec, outcome_is_possible(world, i), "a scheduled entry is impossible");
    find_next_entry(world);
    agenda_watch_lanes(world);
}
