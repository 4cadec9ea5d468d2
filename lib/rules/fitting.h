// What ships are made of: templates, the modules that fit their slots, and the tags of both.
#ifndef ORRERY_RULES_FITTING_H
#define ORRERY_RULES_FITTING_H

#include "rules/ship.h"

#include <orrery/rules.h>

enum { MAX_TAGS = 64, MAX_MODULES = 255, MAX_TEMPLATES = 255, MAX_SLOTS = 8 };

// A bit for each entry of the catalog of tags.
typedef uint64_t TagSet;

typedef struct Tag {
    Entry entry;
    Text description;
} Tag;

typedef enum WeaponKind { WEAPON_NONE, WEAPON_BEAM, WEAPON_CANNON } WeaponKind;

typedef struct Weapon {
    int32_t kind;
    double damage, energy; // of one shot
    double range, speed;
    Duration reload;
} Weapon;

// What a scanner shows beyond faction, pilot and class, as flags.
typedef enum ScanTier { SCAN_CARGO = 1, SCAN_BATTLE = 2 } ScanTier;

typedef struct ShipModule {
    Entry entry;
    Text description;
    int64_t price;
    bool for_sale;
    IndexList tags;
    ShipStats bonuses;
    Weapon weapon;
    bool scans_cargo, scans_battle;
} ShipModule;

// One ship's make.
typedef struct Fitting {
    uint32_t model; // its template, or NO_INDEX for a flagship
    uint32_t count;
    uint8_t modules[MAX_SLOTS];
} Fitting;

typedef struct ShipTemplate {
    Entry entry;
    Text description;
    int64_t price; // with the modules that it comes with
    bool for_sale;
    int32_t slots;
    IndexList modules, tags;
    ShipStats stats;
    // As it comes, with its modules.
    Fitting fitting;
    ShipStats fitted;
} ShipTemplate;

typedef LIST_OF(Tag) Tags;
typedef LIST_OF(ShipModule) ShipModules;
typedef LIST_OF(ShipTemplate) ShipTemplates;

extern const struct Section tag_section, module_section, template_section;

TagSet tags_of(IndexList tags);

// Works out the members of the template numbered `model` that no key names.
void template_fit_out(ShipTemplate *made, const orr_rules *rules, uint32_t model);
// A flagship's template is made from the rules' `ship`.
const ShipTemplate *template_of(const orr_rules *rules, uint32_t model);
// With the modules that the template comes with.
Fitting fitting_new(const orr_rules *rules, uint32_t model);
// For a slot below the fitting's count.
const ShipModule *fitted_module(const orr_rules *rules, const Fitting *fitting, uint32_t slot);

// `bare` is what the ship has without modules, or NULL if that is what its template says.
ShipStats fitting_stats(const orr_rules *rules, const Fitting *fitting, const ShipStats *bare);
TagSet fitting_tags(const orr_rules *rules, const Fitting *fitting);
// Its ScanTier flags.
uint32_t fitting_scan_tiers(const orr_rules *rules, const Fitting *fitting);
// The range of its longest weapon, or 0 if it has none.
double fitting_reach(const orr_rules *rules, const Fitting *fitting);

// Takes out the last module of its kind. False if there is none.
bool fitting_take_out(Fitting *fitting, uint32_t module);

#endif
