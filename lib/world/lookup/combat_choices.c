#include "world/lookup/combat_choices.h"

#include <orrery/combat.h>

const Choices aim_choices = CHOICES(orr_aim, {ORR_AIM_HULL, "hull"}, {ORR_AIM_ENGINES, "engines"},
                                    {ORR_AIM_WEAPONS, "weapons"});
const Choices answer_choices =
    CHOICES(orr_answer, {ORR_ANSWER_SILENCE, "silence"}, {ORR_ANSWER_GREETING, "greeting"},
            {ORR_ANSWER_DEMAND, "demand"}, {ORR_ANSWER_OFFER, "offer"});
const Choices deal_choices =
    CHOICES(orr_data_deal, {ORR_DEAL_BUY_MARKETS, "buy_markets"},
            {ORR_DEAL_BUY_CHARTS, "buy_charts"}, {ORR_DEAL_SELL_CHARTS, "sell_charts"});
const Choices scanner_choices =
    CHOICES(orr_scanner, {ORR_SCANNER_HOLD, "hold"}, {ORR_SCANNER_BATTLE, "battle"});
