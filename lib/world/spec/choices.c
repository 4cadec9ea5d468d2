#include "world/spec/choices.h"

#include "economy/tariff.h"

#include <orrery/orrery.h>

// ---- Players

const Choices emote_choices = CHOICES(
    orr_emote, {ORR_EMOTE_WAVE, "wave"}, {ORR_EMOTE_CHEER, "cheer"}, {ORR_EMOTE_THANKS, "thanks"},
    {ORR_EMOTE_LAUGH, "laugh"}, {ORR_EMOTE_FOLLOW, "follow"}, {ORR_EMOTE_HELP, "help"});

// ---- The map and progress

const Choices zone_choices =
    CHOICES(orr_zone, {ORR_ZONE_NEAR, "near"}, {ORR_ZONE_MIDDLE, "middle"}, {ORR_ZONE_FAR, "far"});

const Choices closure_choices =
    CHOICES(orr_lane_closure, {ORR_CLOSED_TO_SHIPS, "ships"}, {ORR_CLOSED_TO_NEWS, "news"});

const Choices gate_state_choices =
    CHOICES(orr_gate_state, {ORR_GATE_STATE_OPERATIONAL, "operational"},
            {ORR_GATE_STATE_DORMANT, "dormant"}, {ORR_GATE_STATE_BROKEN, "broken"});

const Choices goal_choices = CHOICES(orr_route_goal, {ORR_ROUTE_FEWEST_JUMPS, "fewest_jumps"},
                                     {ORR_ROUTE_FASTEST, "fastest"}, {ORR_ROUTE_SAFEST, "safest"});

const Choices object_kind_choices =
    CHOICES(orr_object_kind, {ORR_OBJECT_HOME, "home"}, {ORR_OBJECT_PLANET, "planet"},
            {ORR_OBJECT_STATION, "station"}, {ORR_OBJECT_GATE, "gate"},
            {ORR_OBJECT_ASTEROIDS, "asteroids"}, {ORR_OBJECT_DERELICT, "derelict"});

const Choices task_state_choices =
    CHOICES(orr_task_state, {ORR_TASK_LOCKED, "locked"}, {ORR_TASK_AVAILABLE, "available"},
            {ORR_TASK_ACTIVE, "active"}, {ORR_TASK_DONE, "done"});

// ---- The economy

_Static_assert((int)ORR_ROLE_NEUTRAL == ROLE_NEUTRAL && (int)ORR_ROLE_PRODUCER == ROLE_PRODUCER &&
                   (int)ORR_ROLE_CONSUMER == ROLE_CONSUMER,
               "a Role is an orr_role");

const Choices role_choices =
    CHOICES(orr_role, {ORR_ROLE_NEUTRAL, "neutral"}, {ORR_ROLE_PRODUCER, "producer"},
            {ORR_ROLE_CONSUMER, "consumer"});

const Choices trader_state_choices =
    CHOICES(orr_trader_state, {ORR_TRADER_FLYING, "flying"}, {ORR_TRADER_DOCKED, "docked"},
            {ORR_TRADER_MOVED_ON, "moved_on"}, {ORR_TRADER_DESTROYED, "destroyed"},
            {ORR_TRADER_LOST_TRACK, "lost_track"});

// ---- Combat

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

// ---- Raids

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
