#include "support/witness.h"

#include "base/id.h"
#include "support/clouds.h"
#include "support/helm.h"

#include <math.h>

enum { LINGER = 12 * STEP, SHORTEST_STAY = 2 * STEP };

static void strike(Witness *witness, Future *future, EvidenceKind kind, bool agrees) {
    witness->struck[kind] += future->possible && !agrees;
    future->possible &= agrees;
}

static void open_dossier(Witness *witness, uint32_t place, const orr_trader *trip) {
    Dossier **end = &witness->oldest[place];
    for (; *end; end = &(*end)->next)
        if ((*end)->futures.trip.filed == trip->filed) return;
    *end = malloc(sizeof **end);
    **end = (Dossier){list_futures(witness->world, trip, &witness->odds),
                      system_of_port(witness->world, trip->origin),
                      system_of_port(witness->world, trip->destination), NULL};
}

static void close_oldest(Witness *witness, uint32_t place) {
    Dossier *dossier = witness->oldest[place];
    witness->oldest[place] = dossier->next;
    free(dossier->futures.items);
    free(dossier);
}

// A ship's place and speed show when its leg began and when it will end.
static bool looks_like(const Futures *futures, const Future *future, const orr_sighting *seen,
                       uint64_t tick) {
    const orr_trader_place place = future_place(futures, future, tick);
    const Passage *leg = future_passage(futures, future, tick);
    if (place.state != seen->state || place.from != seen->from || place.to != seen->to ||
        fabs(place.progress - seen->progress) > 1e-12)
        return false;
    if (leg && place.state == ORR_TRADER_DOCKED)
        return future_docking(future) == futures->trip.ends;
    return true;
}

static double leg_length(const Witness *witness, const orr_sighting *seen) {
    size_t count;
    orr_object *objects = read_rows(orr_object, &count, witness->world, ORR_INSPECT_OBJECTS,
                                    .target = system_id(id_index(seen->from, ID_OBJECT)));
    double left = 0;
    for (const orr_object *goal = objects; goal < objects + count; goal++)
        if (goal->id == seen->to) left = hypot(goal->x - seen->x, goal->y - seen->y);
    free(objects);
    return left / (1 - seen->progress);
}

static void note_sighting(Witness *witness, Futures *futures, const orr_sighting *seen,
                          uint64_t tick) {
    const bool flying = seen->state == ORR_TRADER_FLYING;
    const double ticks = flying ? 10 * leg_length(witness, seen) / hypot(seen->vx, seen->vy) : 0;
    EACH_FUTURE (future, futures) {
        bool agrees = looks_like(futures, future, seen, tick);
        if (agrees && flying) {
            const Passage *first = futures->routes[future->route].passages;
            const uint32_t *start =
                future->starts + (future_passage(futures, future, tick) - first);
            agrees = fabs(start[1] - start[0] - ticks) < 1e-6;
        }
        strike(witness, future, SEEN, agrees);
    }
}

// A ship that has only just docked can't have left its destination's system.
static void note_absence(Witness *witness, Dossier *dossier, uint64_t tick) {
    EACH_FUTURE (future, &dossier->futures) {
        if (!future->possible) continue;
        const Passage *passage = future_passage(&dossier->futures, future, tick);
        orr_id system = passage ? passage->system : 0;
        if (tick < future->starts[0]) system = dossier->origin_system;
        if (!future->wrecked && tick - future_docking(future) < SHORTEST_STAY)
            system = dossier->destination_system;
        strike(witness, future, NOT_SEEN, !(witness->watched >> system & 1));
    }
}

static void watch(Witness *witness, uint32_t place, const orr_sighting *seen, uint64_t tick) {
    if (seen) {
        while (witness->oldest[place]->next) close_oldest(witness, place);
        witness->known[place] = true;
        note_sighting(witness, &witness->oldest[place]->futures, seen, tick);
        return;
    }
    while (!witness->known[place] && witness->oldest[place]->next) close_oldest(witness, place);
    for (Dossier *dossier = witness->oldest[place]; dossier; dossier = dossier->next)
        note_absence(witness, dossier, tick);
}

// When the freshest bulletin that has come from a system was published, or 0.
static uint64_t latest_bulletin(const Witness *witness, orr_id system, uint64_t tick) {
    const uint64_t hops = witness->hops[witness->system][system], lag = hops * witness->wires.delay;
    if (hops > witness->wires.reach || tick < lag) return 0;
    return (tick - lag) / witness->wires.epoch * witness->wires.epoch;
}

static uint64_t news_horizon(const Wires *wires) {
    return ((wires->reach * wires->delay + wires->epoch - 1) / wires->epoch + 1) * wires->epoch;
}

static void hear_news(Witness *witness, uint32_t place, uint64_t tick) {
    const uint64_t horizon = news_horizon(&witness->wires);
    Dossier *dossier = witness->oldest[place];
    const orr_trader *trip = &dossier->futures.trip;
    const uint64_t bulletin = latest_bulletin(witness, dossier->destination_system, tick);
    const bool heard = trip->outcome != ORR_OUTCOME_DESTROYED && trip->ends < bulletin;
    if (heard && dossier->next && dossier->next->futures.trip.id == trip->id &&
        trip->ends + horizon >= witness->entered / STEP * STEP) {
        close_oldest(witness, place);
        hear_news(witness, place, tick);
        return;
    }
    EACH_FUTURE (future, &dossier->futures) {
        strike(witness, future, UNHEARD,
               heard ? future_docking(future) == trip->ends
                     : future->wrecked || future_docking(future) >= bulletin);
    }
    witness->known[place] = tick < trip->latest + horizon + LINGER + STEP;
}

static void read_ledger(Witness *witness, Futures *futures, orr_id ship, uint64_t tick) {
    size_t count;
    orr_arrival *ledger =
        read_rows(orr_arrival, &count, witness->world, ORR_VIEW_LEDGER, .target = ship);
    uint64_t since = read_row(orr_port, witness->world, ORR_VIEW_PORT, .target = ship).ledger_since;
    // The ships of one tick are entered by slot, so those from the oldest entry on are all there.
    if (since && id_index(futures->trip.id, ID_TRADER) >= id_index(ledger->trader, ID_TRADER))
        since = ledger->tick;
    orr_arrival entry = {0};
    for (const orr_arrival *at = ledger; at < ledger + count; at++)
        if (at->trader == futures->trip.id && at->tick == futures->trip.ends) entry = *at;
    free(ledger);
    EACH_FUTURE (future, futures) {
        const uint64_t docked = future_docking(future);
        const bool listed = !future->wrecked && docked >= since && docked <= tick;
        const int64_t sold = listed && !future->robbed ? futures->trip.amount : 0;
        strike(witness, future, IN_LEDGER,
               entry.tick == (listed ? docked : 0) && entry.amount == sold);
    }
}

typedef struct Fleet {
    orr_ship ships[MOST_WITNESSED_SHIPS];
    size_t count;
    uint32_t watched;
    uint64_t docks;
} Fleet;

static Fleet survey_fleet(const Witness *witness) {
    Fleet fleet = {0};
    orr_rows rows = ORR_ROWS(fleet.ships);
    assert_ok(ask(witness->world, A_QUERY(ORR_VIEW_FLEET), &rows));
    fleet.count = (size_t)rows.count;
    for (const orr_ship *ship = fleet.ships; ship < fleet.ships + fleet.count; ship++) {
        fleet.watched |= 1U << ship->system;
        fleet.docks = random_at(fleet.docks, ship->docked);
    }
    return fleet;
}

// Puts each at its trader's slot.
static void see_traders(const Witness *witness, orr_sighting seen[MOST_WITNESSED]) {
    for (orr_id system = 1; system <= MOST_WITNESSED_SYSTEMS; system++) {
        if (!(witness->watched >> system & 1)) continue;
        orr_sighting here[MOST_WITNESSED];
        orr_rows rows = ORR_ROWS(here);
        assert_ok(ask(witness->world, A_QUERY(ORR_VIEW_TRADERS, .target = system), &rows));
        for (size_t i = 0; i < rows.count; i++) seen[id_index(here[i].trader, ID_TRADER)] = here[i];
    }
}

void witness_look(Witness *witness) {
    const uint64_t tick = tick_now(witness->world);
    const Fleet fleet = survey_fleet(witness);
    if (fleet.ships->system != witness->system) witness->entered = tick;
    witness->system = fleet.ships->system;
    witness->watched = fleet.watched;
    witness->docks = fleet.docks;
    size_t count;
    orr_trader *trips = read_rows(orr_trader, &count, witness->world, ORR_INSPECT_TRADERS);
    assert_in_range(count, 1, MOST_WITNESSED);
    orr_sighting seen[MOST_WITNESSED] = {0};
    see_traders(witness, seen);
    for (uint32_t place = 0; place < count; place++) {
        open_dossier(witness, place, &trips[place]);
        const orr_sighting *sighting = &seen[id_index(trips[place].id, ID_TRADER)];
        watch(witness, place, sighting->trader ? sighting : NULL, tick);
        if (witness->known[place]) hear_news(witness, place, tick);
        for (Dossier *dossier = witness->oldest[place]; dossier; dossier = dossier->next)
            for (const orr_ship *ship = fleet.ships; ship < fleet.ships + fleet.count; ship++)
                if (ship->docked == dossier->futures.trip.destination)
                    read_ledger(witness, &dossier->futures, ship->id, tick);
    }
    free(trips);
}

void witness_step(Witness *witness, uint64_t ticks) {
    for (; ticks > 0; ticks--) {
        step(witness->world, 1);
        if (tick_now(witness->world) % STEP == 0 || survey_fleet(witness).docks != witness->docks)
            witness_look(witness);
    }
}

void witness_start(Witness *witness, orr_world *world, Odds odds, Wires wires) {
    *witness = (Witness){.world = world, .odds = odds, .wires = wires};
    const uint32_t systems = system_count(world);
    assert_in_range(systems, 1, MOST_WITNESSED_SYSTEMS);
    for (orr_id from = 1; from <= systems; from++)
        for (orr_id to = 1; to <= systems; to++)
            witness->hops[from][to] = lanes_between(world, from, to);
    witness_look(witness);
}

void witness_free(Witness *witness) {
    for (uint32_t place = 0; place < MOST_WITNESSED; place++)
        while (witness->oldest[place]) close_oldest(witness, place);
    orr_world_free(witness->world);
}
