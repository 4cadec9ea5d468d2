#include "support/trade.h"

orr_world *trade_world_from(const char *const *seed_and_changes) {
    const char *all[32] = {seed_and_changes[0], "hazards.enabled=false",
                           "ship.stats.cargo_hold=100"};
    for (size_t i = 1; seed_and_changes[i]; i++) all[i + 2] = seed_and_changes[i];
    return world_from("trader", all);
}

orr_result result_of(orr_world *world, const orr_command *command) {
    orr_result result = {.size = sizeof result};
    assert_ok(order(world, command, &result));
    return result;
}

int64_t buy(orr_world *world, uint32_t good, int64_t amount) {
    return must(world, ORR_BUY, .item = good, .amount = amount).total;
}

int64_t sell(orr_world *world, uint32_t good, int64_t amount) {
    return must(world, ORR_SELL, .item = good, .amount = amount).total;
}

int64_t credits_of(const orr_world *world) {
    return read_row(orr_ship, world, ORR_VIEW_SHIP).credits;
}

orr_offer offer_of(const orr_world *world, uint32_t good) {
    orr_offer offers[64];
    orr_rows rows = ORR_ROWS(offers);
    assert_ok(ask(world, A_QUERY(ORR_VIEW_MARKET), &rows));
    assert_in_range(good, 1, rows.count);
    return offers[good - 1];
}

orr_known_price known_price(const orr_world *world, orr_id port, uint32_t good) {
    return read_row(orr_known_price, world, ORR_VIEW_PRICES, .target = port, .item = good);
}

void assert_lacks(orr_world *world, const orr_command *command, orr_status status,
                  int64_t missing) {
    const uint64_t before = orr_world_state_hash(world);
    orr_result checked = {.size = sizeof checked}, given = checked;
    assert_refused(orr_world_check(world, 1, command, &checked, &last_error), status, "");
    assert_refused(order(world, command, &given), status, "");
    assert_int_equal(checked.missing, missing);
    assert_int_equal(given.missing, missing);
    assert_int_equal(orr_world_state_hash(world), before);
}

orr_id home_port(const orr_world *world) {
    const orr_id home = read_row(orr_galaxy, world, ORR_VIEW_GALAXY).home;
    return first_row(orr_object, world, ORR_INSPECT_OBJECTS, .target = home).id;
}

// Looks through every system for the first object, from the `skip`th on, that `suits`.
static orr_object find_object(const orr_world *world, bool (*suits)(const orr_object *, orr_id),
                              orr_id id, size_t skip) {
    for (orr_id system = 1;; system++) {
        orr_object objects[64];
        orr_rows rows = ORR_ROWS(objects);
        assert_ok(ask(world, A_QUERY(ORR_INSPECT_OBJECTS, .target = system), &rows));
        for (size_t i = 0; i < rows.count; i++)
            if (suits(&objects[i], id) && skip-- == 0) return objects[i];
    }
}

static bool is_owned_port_but(const orr_object *object, orr_id home) {
    return object->port && object->owner && object->id != home;
}

static bool has_id(const orr_object *object, orr_id id) {
    return object->id == id;
}

orr_object owned_port(const orr_world *world, size_t skip) {
    return find_object(world, is_owned_port_but, home_port(world), skip);
}

static bool lacks_market(const orr_object *object, orr_id unused) {
    (void)unused;
    return !object->port &&
           (object->kind == ORR_OBJECT_PLANET || object->kind == ORR_OBJECT_STATION);
}

orr_id site_without_market(const orr_world *world) {
    return find_object(world, lacks_market, 0, 0).id;
}

void place_beside(orr_world *world, orr_id object) {
    const orr_object place = find_object(world, has_id, object, 0);
    must(world, ORR_PLACE_SHIP, .ship = read_row(orr_ship, world, ORR_VIEW_SHIP).id,
         .target = place.system, .x = place.x + place.radius + 60, .y = place.y);
}

void dock_at(orr_world *world, orr_id object) {
    place_beside(world, object);
    must(world, ORR_DOCK, .target = object);
    for (int ticks = 0; read_row(orr_ship, world, ORR_VIEW_SHIP).docked != object; ticks++) {
        assert_true(ticks < 100);
        step(world, 1);
    }
}

void give(orr_world *world, uint32_t kind, uint32_t good, int64_t amount) {
    must(world, kind, .ship = read_row(orr_ship, world, ORR_VIEW_SHIP).id, .item = good,
         .amount = amount);
}
