// A player's view of their standings, and the host's interventions in them.
#include "world/players.h"
#include "world/progress_play.h"
#include "world/topics.h"
#include "world/trade_play.h"

static orr_status refuse_port(orr_id id, orr_error *error) {
    return REFUSE(error, ORR_NOT_FOUND, "%llu is not a known port", (unsigned long long)id);
}

static orr_status find_party(const Galaxy *galaxy, orr_id id, Party *port, orr_error *error) {
    const uint32_t system = id_index(id, ID_OBJECT);
    if (system >= galaxy->system_count || id_detail(id) >= MAX_SITES) return refuse_port(id, error);
    *port = port_party(system, id_detail(id));
    return party_exists(galaxy, *port) ? ORR_OK : refuse_port(id, error);
}

static const Choices basis_choices = CHOICES(
    orr_standing_basis, {ORR_STANDING_DEFAULT, "default"}, {ORR_STANDING_FACTION, "faction"},
    {ORR_STANDING_PORT, "port"}, {ORR_STANDING_HOME, "home"});

static const RowType standing_row = ROW_TYPE(
    orr_standing, COLUMN(orr_standing, port, ID, "The port, or 0 in a faction's row."),
    COLUMN(orr_standing, faction, ITEM, "The faction, or a discovered port's owner.",
           .catalog = ORR_CATALOG_FACTIONS),
    COLUMN(orr_standing, basis, ENUM, "What decides it.", .choices = &basis_choices,
           .required = true),
    COLUMN(orr_standing, standing, I64, "The standing."),
    COLUMN(orr_standing, spread, REAL, "The share that a market adds to a price, or takes off."),
    COLUMN(orr_standing, reopens, U64, "The tick from which docking is allowed, or 0 if it is."));

static bool has_discovered(const View *view, Party port) {
    return progress_knows(view->world, view->player, party_system(port), party_site(port));
}

static uint32_t known_faction(const View *view, Party party) {
    if (!party_is_port(party)) return party;
    return has_discovered(view, party) ? party_owner(view->world->galaxy, party) : NO_INDEX;
}

static void emit_standing(const View *view, Party party) {
    const World *world = view->world;
    const Standing standing = standing_with(&world->players.items[view->player].standings,
                                            world->galaxy, party, world->tick);
    const uint32_t faction = known_faction(view, party);
    const orr_standing row = {.port = party_port_id(party),
                              .faction = faction == NO_INDEX ? 0 : faction + 1,
                              .basis = standing.basis,
                              .standing = standing.value,
                              .spread = standing_spread(world->rules, standing),
                              .reopens = (uint64_t)standing_reopens(world->rules, standing)};
    EMIT(view->rows, row);
}

static orr_status fill_standings(const View *view) {
    const Table *regards = &view->world->players.items[view->player].standings.regards;
    const orr_id target = view->query->target;
    if (target) {
        Party port;
        TRY(find_party(view->world->galaxy, target, &port, view->error));
        if (!has_discovered(view, port)) return refuse_port(target, view->error);
        emit_standing(view, port);
        return ORR_OK;
    }
    for (Party faction = 0; faction < view->world->rules->factions.count; faction++)
        emit_standing(view, faction);
    for (uint32_t i = 0; i < regards->count; i++) {
        const Regard *regard = table_at(regards, i);
        if (party_is_port(regard->party)) emit_standing(view, regard->party);
    }
    return ORR_OK;
}

const ViewSpec standing_views[] = {
    {METHOD(ORR_VIEW_STANDINGS, "standings",
            "The standing with one port, or with each faction and each port that has its own.",
            .module = MODULE_REPUTATION,
            .parameters = FIELDS(QUERY("port", target, ID, "A discovered port."))),
     .row = &standing_row, .fill = fill_standings},
    END_OF_SPECS,
};

// Whose standing a command changes, and with whom.
typedef struct Relation {
    uint32_t player;
    Party party;
} Relation;

static orr_status find_relation(const World *world, const Order *order, Relation *relation) {
    const orr_command *command = order->command;
    relation->player = concerned_player(order) - 1;
    if (!command->target == !command->item)
        return REFUSE(order->error, ORR_INVALID_ARGUMENT, "give either a port or a faction");
    relation->party = command->item - 1;
    if (command->item) return ORR_OK;
    return find_party(world->galaxy, command->target, &relation->party, order->error);
}

static orr_status check_standing(const World *world, const Order *order) {
    Relation relation;
    TRY(find_relation(world, order, &relation));
    int64_t value = order->command->amount;
    if (order->command->kind == ORR_CHANGE_STANDING)
        value += standing_with(&world->players.items[relation.player].standings, world->galaxy,
                               relation.party, world->tick)
                     .value;
    order->result->amount = standing_allowed(world->galaxy, relation.party, value);
    return ORR_OK;
}

static orr_status set_standing(World *world, const Order *order) {
    Relation relation;
    TRY(find_relation(world, order, &relation));
    Standings *standings = &world->players.items[relation.player].standings;
    if (!standings_reserve(standings, &world->host.allocator, 1))
        return OUT_OF_MEMORY(order->error, "a standing");
    standings_set(standings, world->galaxy, relation.party, (int32_t)order->result->amount,
                  world->tick);
    trade_tell_standing(world, relation.player, relation.party);
    return ORR_OK;
}

#define RELATION                                                                                   \
    WHOM, ARGUMENT("port", target, ID, "The port."),                                               \
        ARGUMENT("faction", item, ITEM, "The faction, in place of a port.",                        \
                 .catalog = ORR_CATALOG_FACTIONS)
#define NEW_STANDING FIELDS(RESULT("standing", amount, I64, "What it has become."))

const CommandSpec standing_commands[] = {
    {METHOD(ORR_SET_STANDING, "inspect.set_standing",
            "Sets a player's standing, clamped. The home world's never changes.",
            .module = MODULE_REPUTATION,
            .parameters = FIELDS(RELATION, ARGUMENT("standing", amount, I64, "The new standing.",
                                                    .required = true))),
     .results = NEW_STANDING, .check = check_standing, .run = set_standing},
    {METHOD(ORR_CHANGE_STANDING, "inspect.change_standing",
            "Adds to a player's standing, clamped. A port's starts from its owner's.",
            .module = MODULE_REPUTATION,
            .parameters =
                FIELDS(RELATION, ARGUMENT("change", amount, I64,
                                          "The steps up, or down if negative.", .required = true))),
     .results = NEW_STANDING, .check = check_standing, .run = set_standing},
    END_OF_SPECS,
};
