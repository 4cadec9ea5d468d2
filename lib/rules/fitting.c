#include "rules/fitting.h"

#include "base/id.h"
#include "base/maths.h"
#include "rules/key.h"
#include "rules/rules.h"

#include <string.h>

static const Key tag_keys[] = {KEY_DESCRIPTION(Tag)};

const Section tag_section = SECTION(Tag, tag_keys, NULL);

static const char *const weapon_kinds[] = {"none", "beam", "cannon", NULL};

static const Key weapon_keys[] = {
    KEY_CHOICE(Weapon, kind, weapon_kinds,
               "A beam hits at once. A cannon's shot flies, and can miss or hit another ship.",
               .fallback = "\"none\""),
    KEY_REAL(Weapon, damage, 0, 1e9, "What one shot deals.", .fallback = "0"),
    KEY_REAL(Weapon, energy, 0, 1e9, "What one shot takes from the capacitor.", .fallback = "0"),
    KEY_REAL(Weapon, range, 1, 1e5, "How far it reaches, in px.", .fallback = "1000"),
    KEY_REAL(Weapon, speed, 100, 1e7, "The speed of a cannon's shot, in px a second.",
             .fallback = "2000"),
    KEY_DURATION(Weapon, reload, 0.01, 3600, "The time between two shots.", .fallback = "1"),
};

static const Section weapon_section = SECTION(Weapon, weapon_keys, NULL);

#define WARE_KEYS(S)                                                                               \
    KEY_DESCRIPTION(S), KEY_INT64(S, price, 0, 1e12, "Its price in credits.", .fallback = "0"),    \
        KEY_BOOL(S, for_sale, "Whether ports sell it.", .fallback = "true"),                       \
        KEY_REFERENCES(S, tags, "tags", "The tags that it gives a ship.", .fallback = "[]",        \
                       .most = MAX_TAGS)

static const Key module_keys[] = {
    WARE_KEYS(ShipModule),
    KEY_SECTION(ShipModule, bonuses, stat_gains_section, "What it adds to the ship's stats.",
                .fallback = "{}"),
    KEY_SECTION(ShipModule, weapon, weapon_section, "What it fires.", .fallback = "{}"),
    KEY_BOOL(ShipModule, scans_cargo, "Whether it shows what other ships carry.",
             .fallback = "false"),
    KEY_BOOL(ShipModule, scans_battle, "Whether it shows their modules and stats.",
             .fallback = "false"),
};

const Section module_section = SECTION(ShipModule, module_keys, NULL);

static const Key template_keys[] = {
    WARE_KEYS(ShipTemplate),
    KEY_INT(ShipTemplate, slots, 0, MAX_SLOTS, "The modules that fit.", .fallback = "0"),
    KEY_REFERENCES(ShipTemplate, modules, "modules", "The modules that it comes with.",
                   .fallback = "[]", .most = MAX_SLOTS),
    KEY_SECTION(ShipTemplate, stats, template_stats_section, "Its stats without modules.",
                .fallback = "{}"),
};

static orr_status check_template(void *section, Check *check) {
    ShipTemplate *model = section;
    ship_stats_raise(&model->stats, &(ShipStats){0});
    template_fit_out(model, check->rules, (uint32_t)(model - check->rules->ship_templates.items));
    if (model->modules.count <= (uint32_t)model->slots) return ORR_OK;
    return REFUSE_RULES(check, model->modules, model->slots, "has more than fit the %d slots",
                        (int)model->slots);
}

const Section template_section = SECTION(ShipTemplate, template_keys, check_template);

TagSet tags_of(IndexList tags) {
    TagSet set = 0;
    for (uint32_t i = 0; i < tags.count; i++) set |= (TagSet)1 << tags.items[i];
    return set;
}

const ShipTemplate *template_of(const Rules *rules, uint32_t model) {
    return model == NO_INDEX ? &rules->flagship : &rules->ship_templates.items[model];
}

void template_fit_out(ShipTemplate *made, const Rules *rules, uint32_t model) {
    made->fitting = (Fitting){.model = model, .count = MIN(made->modules.count, MAX_SLOTS)};
    for (uint32_t slot = 0; slot < made->fitting.count; slot++)
        made->fitting.modules[slot] = (uint8_t)made->modules.items[slot];
    made->fitted = fitting_stats(rules, &made->fitting, &made->stats);
}

Fitting fitting_new(const Rules *rules, uint32_t model) {
    return template_of(rules, model)->fitting;
}

const ShipModule *fitted_module(const Rules *rules, const Fitting *fitting, uint32_t slot) {
    return &rules->modules.items[fitting->modules[slot]];
}

ShipStats fitting_stats(const Rules *rules, const Fitting *fitting, const ShipStats *bare) {
    Outfit outfit = {.floor = bare ? *bare : template_of(rules, fitting->model)->stats};
    for (uint32_t slot = 0; slot < fitting->count; slot++)
        outfit_add(&outfit, &(Effects){.bonuses = fitted_module(rules, fitting, slot)->bonuses}, 1);
    return outfit_stats(&outfit);
}

TagSet fitting_tags(const Rules *rules, const Fitting *fitting) {
    TagSet tags = tags_of(template_of(rules, fitting->model)->tags);
    for (uint32_t slot = 0; slot < fitting->count; slot++)
        tags |= tags_of(fitted_module(rules, fitting, slot)->tags);
    return tags;
}

uint32_t fitting_scan_tiers(const Rules *rules, const Fitting *fitting) {
    uint32_t tiers = 0;
    for (uint32_t slot = 0; slot < fitting->count; slot++) {
        const ShipModule *module = fitted_module(rules, fitting, slot);
        if (module->scans_cargo) tiers |= SCAN_CARGO;
        if (module->scans_battle) tiers |= SCAN_BATTLE;
    }
    return tiers;
}

double fitting_reach(const Rules *rules, const Fitting *fitting) {
    double reach = 0;
    for (uint32_t slot = 0; slot < fitting->count; slot++) {
        const Weapon *weapon = &fitted_module(rules, fitting, slot)->weapon;
        if (weapon->kind != WEAPON_NONE) reach = MAX(reach, weapon->range);
    }
    return reach;
}

bool fitting_take_out(Fitting *fitting, uint32_t module) {
    uint32_t after = fitting->count;
    while (after > 0 && fitting->modules[after - 1] != module) after--;
    if (after == 0) return false;
    memmove(&fitting->modules[after - 1], &fitting->modules[after], fitting->count-- - after);
    return true;
}
