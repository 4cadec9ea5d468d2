#include "world/lookup/raid.h"

const Choices room_kind_choices = CHOICES(
    orr_room_kind, {ORR_ROOM_START, "start"}, {ORR_ROOM_FIGHT, "fight"}, {ORR_ROOM_CACHE, "cache"},
    {ORR_ROOM_MARKET, "market"}, {ORR_ROOM_BOSS, "boss"}, {ORR_ROOM_EXIT, "exit"});

const Choices outcome_choices =
    CHOICES(orr_raid_outcome, {ORR_ENDED_EXTRACTED, "extracted"},
            {ORR_ENDED_DESTROYED, "destroyed"}, {ORR_ENDED_ABANDONED, "abandoned"});

const Choices achievement_choices =
    CHOICES(orr_achievement, {ORR_ACHIEVED_EXTRACTION, "extraction"},
            {ORR_ACHIEVED_SLAYER, "slayer"}, {ORR_ACHIEVED_SURVEYOR, "surveyor"},
            {ORR_ACHIEVED_ARCHIVIST, "archivist"}, {ORR_ACHIEVED_UNTOUCHED, "untouched"});

const Choices mark_choices = CHOICES(
    orr_raid_mark, {ORR_MARK_BURN, "burn"}, {ORR_MARK_VIRAL, "viral"}, {ORR_MARK_BOUNCE, "bounce"},
    {ORR_MARK_FORK, "fork"}, {ORR_MARK_PIERCE, "pierce"}, {ORR_MARK_HEAT, "heat"},
    {ORR_MARK_STAGGERED, "staggered"}, {ORR_MARK_INVULNERABLE, "invulnerable"},
    {ORR_MARK_DASHING, "dashing"}, {ORR_MARK_WINDING_UP, "winding_up"}, {ORR_MARK_FIRING, "firing"},
    {ORR_MARK_UNRELEASED, "unreleased"});
