#include "support/bustle.h"

enum { MOST_OBJECTS = 64, MOST_SYSTEMS = 8 };

orr_rules *bustle_rules(uint32_t preset) {
    return make_rules(orr_preset_name(preset), "galaxy.systems=5", "traders.count=6",
                      "clock.event_ring=4", "clock.day=30", "tethers.radius=20000",
                      "raids.derelicts.chance=1", "{\"fold\": {\"capability\": \"\"}}",
                      "ship.modules=[\"pulse_beam\", \"autocannon\", \"battle_scanner\"]",
                      "ship.credits=500000", "ship.stats.hull=1000",
                      preset
                          ? NULL
                          : "{\"workshop\": {\"enabled\": true}, \"galaxy\": {\"loop_lanes\": 1},"
                            " \"gates\": {\"broken_share\": 0.6, \"dormant_share\": 0.4}}");
}

orr_world *bustle_world(const orr_rules *rules, const orr_allocator *allocator) {
    return world_with(.seed = "bustle", .rules = rules, .players = BUSTLE_PLAYERS,
                      .allocator = allocator);
}

typedef struct Stirring {
    orr_world *world;
    void (*make)(orr_world *world, const Move *move);
} Stirring;

static void try_move(const Stirring *stirring, uint32_t player, const orr_command *command,
                     uint64_t ticks) {
    const Move move = {player, *command, ticks};
    if (check_move(stirring->world, &move, NULL) == ORR_OK) stirring->make(stirring->world, &move);
}

#define host_tries(stirring, ...) try_move(stirring, ORR_HOST, A_COMMAND(__VA_ARGS__), 0)

// The first such command that is legal, for `ship` unless that is 0.
static void try_legal(const Stirring *stirring, uint32_t player, uint32_t kind, orr_id ship) {
    orr_command command;
    orr_rows rows = ORR_ROW(&command);
    if (orr_world_legal(stirring->world, player, kind, &rows, NULL) != ORR_OK || !rows.count)
        return;
    if (ship) command.ship = ship;
    try_move(stirring, player, &command, 1);
}

static orr_id flagship_of(uint32_t player) {
    return id_pack(ID_SHIP, player - 1, 0);
}

static uint32_t first_systems(const orr_world *world) {
    return MIN(world->galaxy->system_count, MOST_SYSTEMS);
}

// The first object of a kind, or one with an id of 0.
static orr_object object_of_kind(const orr_world *world, uint32_t kind) {
    for (orr_id system = 1; system <= first_systems(world); system++) {
        orr_object objects[MOST_OBJECTS];
        orr_rows rows = ORR_ROWS(objects);
        assert_ok(ask(world, A_QUERY(ORR_INSPECT_OBJECTS, .target = system), &rows));
        for (size_t i = 0; i < rows.count; i++)
            if (objects[i].kind == kind) return objects[i];
    }
    return (orr_object){0};
}

static void dock_at(const Stirring *stirring, uint32_t player, uint32_t kind) {
    const orr_object place = object_of_kind(stirring->world, kind);
    host_tries(stirring, ORR_REVEAL, .option = player, .target = place.id);
    host_tries(stirring, ORR_PLACE_SHIP, .ship = flagship_of(player), .target = place.system,
               .x = place.x + place.radius + 40, .y = place.y);
    try_move(stirring, player, A_COMMAND(ORR_DOCK, .target = place.id), 10);
}

static void stir_trade(const Stirring *stirring) {
    static const uint32_t kinds[] = {ORR_BUY, ORR_FIT, ORR_START_RESEARCH, ORR_BUILD,
                                     ORR_SET_DESTINATION};
    dock_at(stirring, BUSTLE_ADMIRAL, ORR_OBJECT_HOME);
    for (size_t i = 0; i < COUNT_OF(kinds); i++) try_legal(stirring, BUSTLE_ADMIRAL, kinds[i], 0);
}

static void stir_fleet(const Stirring *stirring) {
    static const uint32_t duties[] = {ORR_REPAIR_GATE, ORR_MINE_AND_DELIVER, ORR_HAUL, ORR_ESCORT};
    for (uint32_t i = 0; i < COUNT_OF(duties); i++) {
        host_tries(stirring, ORR_GIVE_SHIP, .item = i + 1);
        orr_id ships[COUNT_OF(duties) + 1];
        orr_rows rows = ORR_ROWS(ships);
        assert_ok(ask(stirring->world, A_QUERY(ORR_VIEW_FLEET), &rows));
        try_legal(stirring, BUSTLE_ADMIRAL, duties[i], ships[rows.count - 1]);
    }
}

static void stir_fight(const Stirring *stirring) {
    static const uint32_t kinds[] = {ORR_SCAN_SHIP, ORR_HAIL, ORR_ATTACK};
    const orr_ship ship = read_row(orr_ship, stirring->world, ORR_VIEW_SHIP);
    for (uint32_t doctrine = 1; doctrine <= 4; doctrine++)
        host_tries(stirring, ORR_SPAWN_HOSTILES, .item = doctrine, .target = ship.system,
                   .x = ship.x + 700, .y = ship.y + 300.0 * doctrine, .amount = 1 + doctrine % 2);
    try_move(stirring, BUSTLE_ADMIRAL, A_COMMAND(ORR_SET_NAME, .text = "Zoë"), 6);
    try_legal(stirring, BUSTLE_ADMIRAL, ORR_UNDOCK, 0);
    orr_id foe = 0;
    ask(stirring->world, A_QUERY(ORR_INSPECT_WARSHIPS, .target = ship.system),
        &(orr_rows)ORR_ROW(&foe));
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        try_move(stirring, BUSTLE_ADMIRAL, A_COMMAND(kinds[i], .target = foe), 1);
}

static void stir_raid(const Stirring *stirring) {
    const orr_id ship = flagship_of(BUSTLE_RAIDER);
    dock_at(stirring, BUSTLE_RAIDER, ORR_OBJECT_DERELICT);
    try_legal(stirring, BUSTLE_RAIDER, ORR_TAKE_UPGRADE, 0);
    for (uint32_t i = 1; i <= 7; i += 2)
        host_tries(stirring, ORR_GIVE_UPGRADE, .ship = ship, .item = i);
    for (uint32_t i = 1; i <= 5; i += 2)
        host_tries(stirring, ORR_SPAWN_ENEMY, .ship = ship, .item = i, .x = 250,
                   .y = 40.0 * i - 120);
    try_move(stirring, BUSTLE_RAIDER, A_COMMAND(ORR_DRONE_AIM, .x = 1), 0);
    try_move(stirring, BUSTLE_RAIDER, A_COMMAND(ORR_DRONE_FIRE, .option = 1), 0);
    try_move(stirring, BUSTLE_RAIDER, A_COMMAND(ORR_DRONE_DASH), 1);
}

void stir(orr_world *world, void (*make)(orr_world *world, const Move *move)) {
    const Stirring stirring = {world, make ? make : make_move};
    for (orr_id system = 1; system <= first_systems(world); system++)
        host_tries(&stirring, ORR_REVEAL, .option = BUSTLE_ADMIRAL, .target = system);
    stir_trade(&stirring);
    stir_fleet(&stirring);
    try_legal(&stirring, BUSTLE_TRAVELLER, ORR_FOLD, 0);
    stir_fight(&stirring);
    stir_raid(&stirring);
    try_legal(&stirring, BUSTLE_TRAVELLER, ORR_TRAVEL, 0);
}

orr_world *bustling(uint32_t preset, const orr_allocator *allocator) {
    orr_rules *rules = bustle_rules(preset);
    orr_world *world = bustle_world(rules, allocator);
    orr_rules_free(rules);
    stir(world, NULL);
    return world;
}
