// A player's view of their standings.
#include "world/lookup/economy.h"
#include "world/play/progress.h"
#include "world/spec/topics.h"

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
