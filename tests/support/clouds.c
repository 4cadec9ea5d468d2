#include "support/clouds.h"

#include "base/hash.h"
#include "support/helm.h"

#include <string.h>

enum { MOST_OBJECTS = 64, WIDEST_ROW = 512 };

uint64_t tick_now(const orr_world *world) {
    return the_tick(world);
}

uint32_t system_count(const orr_world *world) {
    orr_rows rows = {.stride = sizeof(orr_star)};
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_STARS), &rows));
    return (uint32_t)rows.total;
}

void appear_in(orr_world *world, orr_id system) {
    give(world, ORR_PLACE_SHIP, .target = system);
}

void send_to_port(orr_world *world, orr_id ship, orr_id port) {
    orr_object objects[MOST_OBJECTS];
    orr_rows rows = ORR_ROWS(objects);
    const orr_id system = system_of_port(world, port);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_OBJECTS, .target = system), &rows));
    for (const orr_object *at = objects; at < objects + rows.count; at++)
        if (at->id == port)
            give(world, ORR_PLACE_SHIP, .ship = ship, .target = system,
                 .x = at->x + at->radius + 60, .y = at->y);
    give(world, ORR_DOCK, .ship = ship, .target = port);
}

void approach_port(orr_world *world, orr_id port) {
    send_to_port(world, 0, port);
}

void call_at(orr_world *world, orr_id port) {
    approach_port(world, port);
    for (int ticks = 0; the_ship(world).docked != port; ticks++) {
        assert_true(ticks < STEP);
        step(world, 1);
    }
}

orr_id random_port(const orr_world *world, orr_id system, Random *random) {
    size_t count;
    orr_port *ports = read_rows(orr_port, &count, world, ORR_INSPECT_PORTS, .target = system);
    const orr_id port = count ? ports[random_below(random, (uint32_t)count)].id : 0;
    free(ports);
    return port;
}

static orr_id random_neighbour(const orr_world *world, orr_id system, Random *random) {
    orr_lane lanes[MOST_OBJECTS];
    orr_rows rows = ORR_ROWS(lanes);
    assert_ok(ask(world, A_QUERY(ORR_INSPECT_LANES, .target = system), &rows));
    const orr_lane *lane = &lanes[random_below(random, (uint32_t)rows.count)];
    return lane->a == system ? lane->b : lane->a;
}

// Dead gates may have cut the system off.
static void try_travel(orr_world *world, orr_id system) {
    const orr_status status = order(world, A_COMMAND(ORR_TRAVEL, .target = system), NULL);
    if (status != ORR_NO_ROUTE) assert_ok(status);
}

void roam(orr_world *world, Random *random) {
    const orr_ship ship = the_ship(world);
    if (ship.state == ORR_SHIP_DESTROYED) give(world, ORR_RESPAWN_SHIP);
    if (ship.state == ORR_SHIP_DESTROYED || ship.travelling || ship.lane ||
        (ship.target && !ship.docked))
        return;
    if (ship.docked && random_chance(random, 0.7)) return;
    const orr_id port = ship.docked ? 0 : random_port(world, ship.system, random);
    if (port)
        give(world, ORR_DOCK, .target = port);
    else
        try_travel(world, random_neighbour(world, ship.system, random));
}

void roam_for(orr_world *world, Random *random, uint32_t steps) {
    for (; steps > 0; steps--) {
        roam(world, random);
        step(world, STEP);
    }
}

uint64_t view_digest(const orr_world *world, uint32_t player, const orr_query *query) {
    orr_rows rows = {.stride = WIDEST_ROW};
    if (orr_world_view(world, player, query, &rows, &last_error))
        return hash_bytes(last_error.message, strlen(last_error.message), 0);
    rows.capacity = rows.total;
    rows.data = calloc(rows.total + 1, WIDEST_ROW);
    assert_ok(orr_world_view(world, player, query, &rows, &last_error));
    const uint64_t digest = hash_bytes(rows.data, rows.count * WIDEST_ROW, 0);
    free(rows.data);
    return digest;
}

uint64_t belief_digest(const orr_world *world, uint32_t player) {
    static const uint32_t kinds[] = {ORR_VIEW_TRADERS, ORR_VIEW_CONTACTS,
                                     ORR_VIEW_CLOUDS,  ORR_VIEW_SMEARS,
                                     ORR_VIEW_PENDING, ORR_VIEW_EXPECTED_ARRIVALS};
    uint64_t digest = 0;
    for (size_t i = 0; i < sizeof kinds / sizeof *kinds; i++)
        digest = random_at(digest, view_digest(world, player, A_QUERY(kinds[i])));
    orr_contact contacts[MOST_OBJECTS];
    orr_rows rows = ORR_ROWS(contacts);
    if (orr_world_view(world, player, A_QUERY(ORR_VIEW_CONTACTS), &rows, NULL)) return digest;
    for (size_t i = 0; i < rows.count; i++) {
        const orr_query *tree = A_QUERY(ORR_VIEW_BRANCHES, .target = contacts[i].trader);
        digest = random_at(digest, view_digest(world, player, tree));
    }
    return digest;
}

orr_trader_place true_place(const orr_world *world, const orr_contact *contact) {
    const orr_trader_place place =
        read_row(orr_trader_place, world, ORR_INSPECT_TRADER, .target = contact->trader);
    if (place.trip == contact->trip) return place;
    return (orr_trader_place){
        .from = contact->destination, .to = contact->destination, .state = ORR_TRADER_MOVED_ON};
}

bool part_holds(const orr_cloud_part *part, const orr_trader_place *place) {
    return part->state == place->state && part->from == place->from && part->to == place->to &&
           part->start <= place->progress && place->progress <= part->end;
}

size_t assert_clouds_hold_the_truth(const orr_world *world) {
    size_t count, part_count;
    orr_contact *contacts = read_rows(orr_contact, &count, world, ORR_VIEW_CONTACTS);
    orr_cloud_part *parts = read_rows(orr_cloud_part, &part_count, world, ORR_VIEW_CLOUDS);
    const orr_cloud_part *part = parts;
    for (const orr_contact *contact = contacts; contact < contacts + count; contact++) {
        const orr_trader_place place = true_place(world, contact);
        double total = 0;
        int holders = 0;
        for (; part < parts + part_count && part->trader == contact->trader; part++) {
            assert_true(part->mass > 0);
            total += part->mass;
            holders += part_holds(part, &place);
        }
        assert_near(total, 1, 1e-12);
        assert_int_equal(holders, 1);
    }
    assert_ptr_equal(part, parts + part_count);
    free(contacts);
    free(parts);
    return count;
}
