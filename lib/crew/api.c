// The exported functions that run pilots. lib/pilots may use the public API alone, so the checks of
// their arguments are here.
#include "crew/api.h"

#include "base/sized.h"
#include "crew/kinds.h"
#include "world/turns/players.h"

#include <inttypes.h>

const char *orr_pilot_name(uint32_t kind) {
    const Choice *choice = choice_valued(&pilot_choices, kind);
    return choice ? choice->name : NULL;
}

static orr_status check_pilot(const World *world, orr_pilot *pilot, orr_error *error) {
    uint32_t index;
    if (!orr_pilot_name(pilot->kind))
        return REFUSE(error, ORR_INVALID_ARGUMENT, "%" PRIu32 " is no orr_pilot_kind", pilot->kind);
    pilot->player = MAX(pilot->player, 1);
    return player_find(world, pilot->player, &index, error);
}

// The array's stride is the size of its first pilot.
static void *pilot_at(const orr_pilot *pilots, uint32_t index) {
    return (unsigned char *)pilots + (size_t)index * pilots->size;
}

orr_status crew_read(const World *world, const orr_pilot *pilots, uint32_t count, Crew *crew,
                     orr_error *error) {
    REQUIRE(world, error);
    if (count) REQUIRE(pilots, error);
    if (count) TRY(sized_check(pilots, "orr_pilot", error));
    bool taken[MAX_PLAYERS + 1] = {false};
    for (crew->count = 0; crew->count < count; crew->count++) {
        orr_pilot pilot;
        TRY(strided_read(&pilot, sizeof pilot, pilot_at(pilots, crew->count), pilots->size,
                         "orr_pilot", error));
        TRY(check_pilot(world, &pilot, error));
        if (taken[pilot.player])
            return REFUSE(error, ORR_INVALID_ARGUMENT, "player %" PRIu32 " has two pilots",
                          pilot.player);
        taken[pilot.player] = true;
        crew->pilots[crew->count] = pilot;
    }
    return ORR_OK;
}

static void write_crew(orr_pilot *pilots, const Crew *crew) {
    for (uint32_t i = 0; i < crew->count; i++)
        memcpy(pilot_at(pilots, i), &crew->pilots[i], MIN(pilots->size, sizeof *pilots));
}

orr_status orr_pilots_step(orr_world *world, orr_pilot *pilots, uint32_t count, uint64_t ticks,
                           orr_stop *stop, orr_error *error) {
    Crew crew;
    orr_stop ours = {0};
    uint32_t index;
    TRY(crew_read(world, pilots, count, &crew, error));
    if (stop) TRY(SIZED_READ(orr_stop, &ours, stop, error));
    if (ours.player) TRY(player_find(world, ours.player, &index, error));
    crew.ends_when_finished = true;
    const orr_status status = crew_step(world, &crew, ticks, &ours, error);
    write_crew(pilots, &crew);
    sized_write(stop, &ours, sizeof ours);
    return status;
}

orr_status orr_pilots_advance(orr_world *world, orr_pilot *pilots, uint32_t count, double seconds,
                              double speed, orr_frame *frame, orr_error *error) {
    Crew crew;
    TRY(crew_read(world, pilots, count, &crew, error));
    TRY(sized_check(frame, "orr_frame", error));
    crew.ends_when_finished = false;
    orr_frame ours = {0};
    const orr_status status = crew_advance(world, &crew, seconds, speed, &ours, error);
    write_crew(pilots, &crew);
    sized_write(frame, &ours, sizeof ours);
    return status;
}
