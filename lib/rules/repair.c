#include "rules/repair.h"

#include "rules/key.h"

const char *const gate_state_names[] = {"operational", "dormant", "broken", NULL};

static const Key repair_keys[] = {
    KEY_SWITCH(RepairRules, enabled,
               "Whether gates can be dormant or broken. If not, all are operational.",
               .fallback = "false"),
    KEY_CHANCE(RepairRules, dormant_share,
               "The chance that a generated loop lane has a dormant end, and no broken one.",
               .fallback = "0"),
    KEY_CHANCE(RepairRules, broken_share, "The chance that it has a broken end.", .fallback = "0"),
    KEY_CHANCE(RepairRules, both_ends, "The chance that the other end of such a lane is dormant.",
               .fallback = "0"),
    KEY_INT(RepairRules, ore, 1, 1000000000, "The ore that makes a broken gate dormant.",
            .fallback = "1"),
    KEY_DURATION(RepairRules, unloading, 0.001, 1e6, "The time that one load of ore takes.",
                 .fallback = "1"),
    KEY_DURATION(RepairRules, handshake, 0.001, 1e6,
                 "The time that a ship must dwell at a dormant gate to wake it.", .fallback = "1"),
};

static orr_status check_repair(void *section, Check *check) {
    const RepairRules *rules = section;
    if (rules->dormant_share + rules->broken_share > 1)
        return REFUSE_RULES(check, rules->dormant_share, rules->broken_share,
                            "and gates.broken_share add up to more than 1");
    return ORR_OK;
}

const Section repair_section = SECTION(RepairRules, repair_keys, check_repair);
