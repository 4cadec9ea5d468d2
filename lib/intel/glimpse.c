#include "intel/glimpse.h"

enum { ALL_TIERS = ORR_SCAN_IDENTITY | ORR_SCAN_HOLD | ORR_SCAN_BATTLE };

void glimpse_open(Glimpse *glimpse, uint32_t shown) {
    memset(glimpse, 0, shown & ORR_SCAN_HOLD ? sizeof *glimpse : offsetof(Glimpse, cargo));
    glimpse->shown = shown;
}

int64_t glimpse_cargo(const Glimpse *glimpse) {
    if (!(glimpse->shown & ORR_SCAN_HOLD)) return 0;
    int64_t units = 0;
    for (uint32_t good = 0; good < MAX_GOODS; good++) units += glimpse->cargo[good];
    return units;
}

static void walk_identity(Glimpse *glimpse, const Rules *rules, Codec *codec) {
    CODEC(codec, glimpse->name_key);
    CODEC(codec, glimpse->model);
    CODEC(codec, glimpse->doctrine);
    codec_require(codec,
                  glimpse->model <= rules->ship_templates.count &&
                      glimpse->doctrine <= rules->combat.doctrines.count,
                  "a scanned ship is of no known class");
}

static void walk_hold(Glimpse *glimpse, const Rules *rules, Codec *codec) {
    CODEC(codec, glimpse->minerals);
    bool sound = glimpse->minerals >= 0;
    for (uint32_t good = 0; good < rules->goods.count; good++) {
        CODEC(codec, glimpse->cargo[good]);
        sound = sound && glimpse->cargo[good] >= 0;
    }
    codec_require(codec, sound, "a scanned hold is impossible");
}

static void walk_battle(Glimpse *glimpse, const Rules *rules, Codec *codec) {
    Vitals *vitals = &glimpse->vitals;
    double *const reals[] = {&vitals->hull,          &vitals->max_hull, &vitals->armour,
                             &vitals->max_armour,    &vitals->shields,  &vitals->max_shields,
                             &vitals->max_capacitor, &vitals->thrust,   &vitals->speed,
                             &vitals->scanner_range};
    for (size_t i = 0; i < COUNT_OF(reals); i++) codec_real(codec, reals[i]);
    codec_count(codec, &glimpse->module_count, MAX_SLOTS, 1);
    for (uint32_t slot = 0; slot < glimpse->module_count; slot++) {
        CODEC(codec, glimpse->modules[slot]);
        codec_require(codec, glimpse->modules[slot] < rules->modules.count,
                      "a scanned module is of no known kind");
    }
}

void glimpse_walk(Glimpse *glimpse, const Galaxy *galaxy, Codec *codec) {
    CODEC(codec, glimpse->id);
    CODEC(codec, glimpse->system);
    CODEC(codec, glimpse->shown);
    const bool is_ship = id_index(glimpse->id, ID_SHIP) != NO_INDEX ||
                         id_index(glimpse->id, ID_WARSHIP) < galaxy->system_count;
    codec_require(codec,
                  is_ship && glimpse->system < galaxy->system_count && glimpse->shown <= ALL_TIERS,
                  "a scanned ship is impossible");
    codec_vector(codec, &glimpse->position);
    codec_vector(codec, &glimpse->velocity);
    codec_vector(codec, &glimpse->nose);
    if (glimpse->shown & ORR_SCAN_IDENTITY) walk_identity(glimpse, galaxy->rules, codec);
    if (glimpse->shown & ORR_SCAN_HOLD) walk_hold(glimpse, galaxy->rules, codec);
    if (glimpse->shown & ORR_SCAN_BATTLE) walk_battle(glimpse, galaxy->rules, codec);
}
