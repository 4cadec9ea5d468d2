// Views of what raids bring: upgrades, and the records that a profile is paid by.
#include "base/utf8.h"
#include "raid/upgrades.h"
#include "world/play/raids.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"

#define UPGRADE(...) COLUMN(orr_upgrade, __VA_ARGS__)

static const RowType upgrade_row = ROW_TYPE(
    orr_upgrade, UPGRADE(price, I64, "The credits that it costs. On a free offer's card, 0."),
    UPGRADE(shards, I64, "The shards that unlock it, or 0 if it needs none."),
    UPGRADE(upgrade, ITEM, "The upgrade.", AN_UPGRADE),
    UPGRADE(held, U32, "How many the drone has."), UPGRADE(most, U32, "How many it can have."),
    UPGRADE(locked, BOOL, "Whether it is kept out of the player's offers for want of an unlock."),
    UPGRADE(label, TEXT, "Its display name."), UPGRADE(description, TEXT, "What it does."));

static void emit_upgrade(const View *view, uint32_t index, int64_t price) {
    const RaidRules *rules = &view->world->rules->raids;
    const Upgrade *upgrade = &rules->upgrades.items[index];
    const Raids *raids = raids_of(view->world, view->player);
    const Raid *raid = raid_under_way(raids);
    orr_upgrade row = {.price = price,
                       .shards = upgrade->shards,
                       .upgrade = index + 1,
                       .held = raid ? raid->upgrades[index] : 0,
                       .most = (uint32_t)upgrade->most,
                       .locked = upgrade_is_locked(rules, raids->unlocked, index)};
    COPY_TEXT(row.label, upgrade->entry.label);
    COPY_TEXT(row.description, upgrade->description);
    EMIT(view->rows, row);
}

static orr_status fill_upgrades(const View *view) {
    const RaidRules *rules = &view->world->rules->raids;
    for (uint32_t i = 0; i < rules->upgrades.count; i++)
        emit_upgrade(view, i, rules->upgrades.items[i].price);
    return ORR_OK;
}

static orr_status fill_offer(const View *view) {
    const Raid *raid = raid_of(view->world, view->player);
    if (!raid) return ORR_OK;
    const Sortie sortie = sortie_of(view->world, view->player);
    for (uint32_t i = 0; i < raid->card_count; i++)
        emit_upgrade(view, raid->cards[i], offer_price(&sortie, raid->cards[i]));
    return ORR_OK;
}

#define RECORD(...) COLUMN(orr_raid_record, __VA_ARGS__)

static const RowType record_row = ROW_TYPE(
    orr_raid_record, RECORD(derelict, ID, "The derelict."),
    RECORD(raid, U64, "What a profile knows it by: the same for a seed, derelict and player."),
    RECORD(seconds, REAL, "How long it took."),
    RECORD(credits, I64, "The loot that was brought out."),
    RECORD(shards, I64, "What it pays a profile."),
    RECORD(outcome, ENUM, "How it ended.", .choices = &outcome_choices, .required = true),
    RECORD(achievements, FLAGS, "What it achieved.", .choices = &achievement_choices),
    RECORD(rooms, U32, "The rooms entered, besides the first."),
    RECORD(kills, U32, "The enemies destroyed."),
    RECORD(fragments, U32, "The data fragments found."), RECORD(keys, U32, "The keys found."));

static orr_status fill_log(const View *view) {
    const RaidLog book = raid_log_of(view->world, view->player);
    for (uint32_t i = 0; i < book.records->count; i++) {
        const orr_raid_record row = raid_log_row(book, table_at(book.records, i));
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

const ViewSpec loot_views[] = {
    {METHOD(ORR_VIEW_RAID_OFFER, "raid_offer", "The cards on offer.", .module = MODULE_RAIDS),
     .row = &upgrade_row, .fill = fill_offer},
    {METHOD(ORR_VIEW_UPGRADES, "upgrades", "Every upgrade, with how many the drone has.",
            .module = MODULE_RAIDS),
     .row = &upgrade_row, .fill = fill_upgrades},
    {METHOD(ORR_VIEW_RAID_LOG, "raid_log", "The raids that the player has ended, by system.",
            .module = MODULE_RAIDS),
     .row = &record_row, .fill = fill_log},
    END_OF_SPECS,
};
