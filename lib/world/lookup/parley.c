#include "world/lookup/parley.h"

#include "base/utf8.h"
#include "combat/tactics.h"
#include "flight/presence.h"
#include "world/presence/sight.h"
#include "world/state/ships.h"

orr_parley parley_with(const World *world, const Pack *pack, const Ship *ship, orr_id id) {
    orr_parley row = {.warship = id, .answer = pack_answer(world->rules, pack, ship)};
    if (row.answer == ORR_ANSWER_DEMAND) row.tribute = pack_tribute(world->rules, pack, ship, NULL);
    if (row.answer != ORR_ANSWER_SILENCE)
        COPY_TEXT(row.words, pack_doctrine(world->rules, pack)->words);
    return row;
}

const Pack *hailed_pack(const World *world, const Ship *ship) {
    const orr_id id = ship->arms.parley;
    const Pack *pack = combat_pack_of(&world->combat, id);
    if (!pack || pack->system != ship_whereabouts(ship)) return NULL;
    return ship_sees(world, ship, id, pack->ships[warship_member(id)].position) ? pack : NULL;
}

orr_status open_dealings(const World *world, const Ship *ship, Dealings *dealings,
                         orr_error *error) {
    const Pack *pack = hailed_pack(world, ship);
    if (!pack || pack_answer(world->rules, pack, ship) != ORR_ANSWER_OFFER)
        return REFUSE(error, ORR_NOT_OFFERED,
                      "no warship that the ship has hailed is offering a trade");
    dealings->terms = &pack_doctrine(world->rules, pack)->trade;
    dealings->customer = owner_of(world, ship);
    earshot_find(&dealings->around, world->galaxy, &(LaneLog){0}, ship->system, world->tick,
                 (uint32_t)dealings->terms->reach);
    return ORR_OK;
}

orr_data_offer data_offer(const World *world, const Dealings *dealings, uint32_t deal) {
    const DataTradeRules *terms = dealings->terms;
    const Player *customer = dealings->customer;
    uint32_t systems = dealings->around.count;
    int64_t each = terms->markets;
    if (deal == ORR_DEAL_SELL_CHARTS) {
        systems = customer->progress.visited - customer->charts_sold;
        each = terms->pays;
    } else if (deal == ORR_DEAL_BUY_CHARTS) {
        systems = world->rules->discovery.enabled ? systems : 0;
        each = terms->charts;
    } else if (!world->economy) {
        systems = 0;
    }
    return (orr_data_offer){deal, systems, systems * each};
}
