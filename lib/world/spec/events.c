#include "world/spec/events.h"

#include "base/status.h"
#include "progress/assembly.h"
#include "world/spec/choices.h"
#include "world/spec/parameters.h"

#define PLAYER_DETAIL                                                                              \
    DETAIL("player", player, U32, "Their number.", .required = true, .min = 1, .max = MAX_PLAYERS)

#define LOT_DETAILS                                                                                \
    SHIP_DETAIL, DETAIL("port", target, ID, "The port."),                                          \
        DETAIL("good", item, ITEM, "The good.", .catalog = ORR_CATALOG_GOODS, .required = true),   \
        DETAIL("amount", amount, I64, "The units.")
#define TOTAL_DETAIL DETAIL("total", total, I64, "The credits paid.")

#define MODULE_DETAILS                                                                             \
    SHIP_DETAIL,                                                                                   \
        DETAIL("module", item, ITEM, "The module.", .catalog = ORR_CATALOG_MODULES,                \
               .required = true),                                                                  \
        TOTAL_DETAIL

#define ROUTE_DETAIL DETAIL("destination", target, ID, "The system that it leads to.")
#define NODE_DETAILS                                                                               \
    DETAIL("node", item, ITEM, "The node.", .catalog = ORR_CATALOG_RESEARCH, .required = true),    \
        DETAIL("system", target, ID, "The system that it is for, or 0.")
#define BUILD_DETAILS                                                                              \
    DETAIL("build", item, ITEM, "The build.", .catalog = ORR_CATALOG_BUILDS, .required = true),    \
        DETAIL("planet", target, ID, "Where it was ordered.")

#define SHIP_DETAIL DETAIL("ship", ship, ID, "The ship.")
#define GATE_DETAILS SHIP_DETAIL, DETAIL("gate", target, ID, "The gate.")
#define FOLD_DETAIL DETAIL("to", target, ID, "The system that the fold leads to.")
#define PLACE_DETAILS                                                                              \
    DETAIL("x", x, REAL, "The distance east of the system's centre."),                             \
        DETAIL("y", y, REAL, "The distance south.")

#define CONTACT_DETAILS                                                                            \
    DETAIL("contact", target, ID, "The other ship."), DETAIL("system", system, ID, "Its system."), \
        PLACE_DETAILS

#define PACK_DETAILS                                                                               \
    SHIP_DETAIL, DETAIL("leader", target, ID, "The pack's leader, or 0 if it is out of sight.")
#define CALL_DETAILS                                                                               \
    SHIP_DETAIL, DETAIL("other", target, ID, "The other ship, or 0 if it is out of sight."),       \
        DETAIL("answer", item, ENUM, "What it had to say.", .choices = &answer_choices,            \
               .required = true),                                                                  \
        DETAIL("tribute", amount, I64, "The units of cargo that it demands.")

#define ROOM_DETAIL DETAIL("room", amount, I64, "The room's number.")
#define UPGRADE_DETAIL DETAIL("upgrade", item, ITEM, "The upgrade.", AN_UPGRADE)
#define IN_ROOM_DETAILS                                                                            \
    DETAIL("x", x, REAL, "The px east of the room's centre."), DETAIL("y", y, REAL, "The px south.")
#define BLAST_DETAILS IN_ROOM_DETAILS, DETAIL("radius", value, REAL, "How far it reached.")
#define ENEMY_DETAILS                                                                              \
    DETAIL("number", amount, I64, "Its number in the room."),                                      \
        DETAIL("enemy", item, ITEM, "Its kind.", AN_ENEMY, .required = true), IN_ROOM_DETAILS

static const Choices hazard_choices =
    CHOICES(orr_hazard, {ORR_HAZARD_DELAY, "delay"}, {ORR_HAZARD_CARGO_LOST, "cargo_lost"},
            {ORR_HAZARD_DESTRUCTION, "destruction"});

const EventSpec event_specs[] = {
    {ORR_EVENT_OVERFLOW, "overflow", "Events were dropped from the ring before they were read.",
     FIELDS(DETAIL("dropped", amount, I64, "How many."))},
    {ORR_EVENT_NEW_DAY, "new_day", "A game day began.",
     FIELDS(DETAIL("day", amount, I64, "The number of whole days that have passed."))},
    {ORR_EVENT_PLAYER_JOINED, "player_joined", "A player joined the world.", FIELDS(PLAYER_DETAIL)},
    {ORR_EVENT_PLAYER_RENAMED, "player_renamed", "A player took a new name.",
     FIELDS(PLAYER_DETAIL)},
    {ORR_EVENT_LOOK_CHANGED, "look_changed", "A player took a new look.", FIELDS(PLAYER_DETAIL)},
    {ORR_EVENT_EMOTED, "emoted", "A player signalled to everybody.",
     FIELDS(PLAYER_DETAIL, DETAIL("emote", item, ENUM, "The signal.", .choices = &emote_choices,
                                  .required = true))},
    {ORR_EVENT_ARRIVED, "arrived", "A ship came to rest as ordered.",
     FIELDS(SHIP_DETAIL, DETAIL("target", target, ID, "The object it flew to, or 0."),
            PLACE_DETAILS)},
    {ORR_EVENT_UNREACHABLE, "unreachable", "The autopilot found no way.",
     FIELDS(SHIP_DETAIL, DETAIL("target", target, ID, "The object, or 0 for a point."))},
    {ORR_EVENT_ORDER_FAILED, "order_failed", "A ship gave up its order.",
     FIELDS(SHIP_DETAIL, DETAIL("target", target, ID, "The object it was bound for, or 0."),
            DETAIL("status", item, ENUM, "Why.", .choices = &status_choices))},
    {ORR_EVENT_DOCKED, "docked", "A ship docked.",
     FIELDS(SHIP_DETAIL, DETAIL("target", target, ID, "The planet or station."))},
    {ORR_EVENT_UNDOCKED, "undocked", "A ship undocked.",
     FIELDS(SHIP_DETAIL, DETAIL("target", target, ID, "The planet or station."))},
    {ORR_EVENT_TETHER_TOUCHED, "tether_touched", "A ship met the boundary of its tethers.",
     FIELDS(SHIP_DETAIL, PLACE_DETAILS,
            DETAIL("normal", value, REAL, "The way out, in radians from east to south."))},
    {ORR_EVENT_MINING_STARTED, "mining_started", "A ship began to mine.",
     FIELDS(SHIP_DETAIL, DETAIL("target", target, ID, "The cluster."))},
    {ORR_EVENT_MINING_STOPPED, "mining_stopped", "A ship stopped mining.",
     FIELDS(SHIP_DETAIL, DETAIL("target", target, ID, "The cluster."),
            DETAIL("minerals", amount, I64, "What it holds."))},
    {ORR_EVENT_HOLD_FULL, "hold_full", "Mining filled a mineral hold.",
     FIELDS(SHIP_DETAIL, DETAIL("target", target, ID, "The cluster."),
            DETAIL("minerals", amount, I64, "What it holds."))},
    {ORR_EVENT_CHARGE_STARTED, "charge_started", "A gate began to charge a ship.",
     FIELDS(SHIP_DETAIL, DETAIL("target", target, ID, "The gate."))},
    {ORR_EVENT_CHARGE_CLEARED, "charge_cleared", "A ship lost its charge.",
     FIELDS(SHIP_DETAIL, DETAIL("target", target, ID, "The gate."))},
    {ORR_EVENT_JUMP_STARTED, "jump_started", "A ship entered a lane.",
     FIELDS(SHIP_DETAIL, DETAIL("to", target, ID, "The system at its end."))},
    {ORR_EVENT_HAZARD, "hazard", "Something befell a ship in a lane.",
     FIELDS(
         SHIP_DETAIL, DETAIL("lane", target, ID, "The lane."),
         DETAIL("hazard", item, ENUM, "What it was.", .choices = &hazard_choices, .required = true),
         DETAIL("lost", amount, I64, "The ticks of delay, or the units of cargo."))},
    {ORR_EVENT_ENTERED_SYSTEM, "entered_system",
     "A ship came out of a lane, a fold or the void, or was put down by the host.",
     FIELDS(SHIP_DETAIL, DETAIL("system", target, ID, "The system."))},
    {ORR_EVENT_TRAVEL_ENDED, "travel_ended",
     "A ship stopped following its route. At the destination, the status is ok.",
     FIELDS(SHIP_DETAIL, DETAIL("system", target, ID, "Where it is."),
            DETAIL("status", item, ENUM, "Why.", .choices = &status_choices))},
    {ORR_EVENT_FOLD_STARTED, "fold_started", "A ship's fold drive began to charge.",
     FIELDS(SHIP_DETAIL, FOLD_DETAIL,
            DETAIL("finish_tick", amount, I64, "When the ship is free again."))},
    {ORR_EVENT_FOLD_CANCELLED, "fold_cancelled", "A ship's fold was cut short.",
     FIELDS(SHIP_DETAIL, FOLD_DETAIL)},
    {ORR_EVENT_FOLD_ENTERED, "fold_entered", "A ship began to fall into its fold.",
     FIELDS(SHIP_DETAIL, FOLD_DETAIL)},
    {ORR_EVENT_DAMAGED, "damaged", "A ship took damage.",
     FIELDS(SHIP_DETAIL, DETAIL("damage", value, REAL, "How much."),
            DETAIL("attacker", target, ID, "The ship that dealt it, if it is in sight."))},
    {ORR_EVENT_DESTROYED, "destroyed", "A ship was destroyed.", FIELDS(SHIP_DETAIL)},
    {ORR_EVENT_RESPAWNED, "respawned", "The host replaced a destroyed ship.", FIELDS(SHIP_DETAIL)},
    {ORR_EVENT_SHIP_JOINED, "ship_joined", "A ship joined the player's fleet.",
     FIELDS(SHIP_DETAIL,
            DETAIL("model", item, ITEM, "Its template.", .catalog = ORR_CATALOG_SHIP_TEMPLATES,
                   .required = true),
            TOTAL_DETAIL)},
    {ORR_EVENT_FITTED, "fitted", "A module was bought and fitted.", FIELDS(MODULE_DETAILS)},
    {ORR_EVENT_UNFITTED, "unfitted", "A module was taken out and sold.", FIELDS(MODULE_DETAILS)},
    {ORR_EVENT_STANDING_ORDER_ENDED, "standing_order_ended",
     "A ship's standing order was finished, cancelled or given up.",
     FIELDS(SHIP_DETAIL, DETAIL("system", target, ID, "Where the ship is."),
            DETAIL("status", item, ENUM, "Why.", .choices = &status_choices))},
    {ORR_EVENT_MINERALS_DELIVERED, "minerals_delivered", "A miner handed minerals to the flagship.",
     FIELDS(SHIP_DETAIL, DETAIL("flagship", target, ID, "The flagship."),
            DETAIL("minerals", amount, I64, "How many."))},
    {ORR_EVENT_BOUGHT, "bought", "The ship bought a good.", FIELDS(LOT_DETAILS, TOTAL_DETAIL)},
    {ORR_EVENT_SOLD, "sold", "The ship sold a good.", FIELDS(LOT_DETAILS, TOTAL_DETAIL)},
    {ORR_EVENT_REFINED, "refined", "A port turned the ship's minerals into ore.",
     FIELDS(LOT_DETAILS)},
    {ORR_EVENT_STANDING_CHANGED, "standing_changed",
     "A standing changed, other than by recovering.",
     FIELDS(DETAIL("port", target, ID, "The port, or 0."),
            DETAIL("faction", item, ITEM, "The faction, or none.", .catalog = ORR_CATALOG_FACTIONS),
            DETAIL("standing", amount, I64, "What it has become."))},
    {ORR_EVENT_DISCOVERED, "discovered", "An object was discovered.",
     FIELDS(DETAIL("object", target, ID, "The object."),
            DETAIL("x", x, REAL, "Its px east of the centre."),
            DETAIL("y", y, REAL, "Its px south."))},
    {ORR_EVENT_SYSTEM_VISITED, "system_visited", "The player came to a system for the first time.",
     FIELDS(DETAIL("system", target, ID, "The system."),
            DETAIL("visited", amount, I64, "How many they have now been in."))},
    {ORR_EVENT_SYSTEM_SURVEYED, "system_surveyed",
     "The last of a system's NAV points was discovered.",
     FIELDS(DETAIL("system", target, ID, "The system."))},
    {ORR_EVENT_CONTACT_GAINED, "contact_gained", "A ship came into the range of the scanners.",
     FIELDS(DETAIL("ship", ship, ID, "One of the player's ships that sees it."), CONTACT_DETAILS)},
    {ORR_EVENT_CONTACT_LOST, "contact_lost",
     "A ship is no longer in their range. The place is where it was last seen.",
     FIELDS(CONTACT_DETAILS)},
    {ORR_EVENT_LANE_NEWS, "lane_news", "The player heard of a change to a lane.",
     FIELDS(DETAIL("lane", target, ID, "The lane."),
            DETAIL("danger", value, REAL, "Its danger.", .max = 1),
            DETAIL("closures", item, FLAGS, "What it is closed to.", .choices = &closure_choices))},
    {ORR_EVENT_GATE_NEWS, "gate_news", "The player heard of a change to a gate's state.",
     FIELDS(DETAIL("lane", target, ID, "Its lane."),
            DETAIL("system", system, ID, "The system that it stands in."),
            DETAIL("state", item, ENUM, "Its state.", .choices = &gate_state_choices,
                   .required = true))},
    {ORR_EVENT_REPAIR_STARTED, "repair_started",
     "A ship began to unload ore or to dwell at a gate.",
     FIELDS(GATE_DETAILS, DETAIL("finish_tick", amount, I64, "When it ends."))},
    {ORR_EVENT_REPAIR_STOPPED, "repair_stopped", "A ship left off its work at a gate.",
     FIELDS(GATE_DETAILS)},
    {ORR_EVENT_ORE_DELIVERED, "ore_delivered", "A ship unloaded ore at a broken gate.",
     FIELDS(GATE_DETAILS, DETAIL("amount", amount, I64, "The units."),
            DETAIL("missing", item, U32, "What the gate still needs."))},
    {ORR_EVENT_PART_SET, "part_set",
     "A part of a gate was set, in a system where the player has a ship.",
     FIELDS(
         GATE_DETAILS,
         DETAIL("stage", item, ITEM, "Its stage.", .catalog = ORR_CATALOG_STAGES, .required = true),
         DETAIL("part", amount, I64, "Its number."))},
    {ORR_EVENT_GATE_TESTED, "gate_tested", "A gate was tested there. With no faults it is dormant.",
     FIELDS(GATE_DETAILS,
            DETAIL("faults", item, FLAGS, "What was wrong.", .choices = &fault_choices))},
    {ORR_EVENT_SWITCH_THROWN, "switch_thrown", "Somebody threw the master switch.",
     FIELDS(PLAYER_DETAIL, DETAIL("finish_tick", amount, I64, "When its cooldown ends."))},
    {ORR_EVENT_SWITCH_HELD, "switch_held", "Somebody took hold of the master switch.",
     FIELDS(PLAYER_DETAIL, DETAIL("finish_tick", amount, I64, "When that resets it."))},
    {ORR_EVENT_SWITCH_RELEASED, "switch_released", "They let go of it too soon.",
     FIELDS(PLAYER_DETAIL)},
    {ORR_EVENT_SWITCH_RESET, "switch_reset", "They reset it, and its gates are dead again.",
     FIELDS(PLAYER_DETAIL)},
    {ORR_EVENT_GATE_WOKEN, "gate_woken", "A handshake made a gate operational.",
     FIELDS(GATE_DETAILS)},
    {ORR_EVENT_ROUTE_PLOTTED, "route_plotted", "A destination was set.",
     FIELDS(ROUTE_DETAIL, DETAIL("jumps", amount, I64, "Its length."))},
    {ORR_EVENT_ROUTE_REPLOTTED, "route_replotted",
     "A detour, or news of a closed lane, changed the route.",
     FIELDS(ROUTE_DETAIL, DETAIL("jumps", amount, I64, "Its length."))},
    {ORR_EVENT_ROUTE_CLEARED, "route_cleared", "The route was dropped, or no way is left.",
     FIELDS(ROUTE_DETAIL)},
    {ORR_EVENT_DESTINATION_REACHED, "destination_reached", "The route came to its end.",
     FIELDS(ROUTE_DETAIL)},
    {ORR_EVENT_RESEARCH_STARTED, "research_started", "A research project began.",
     FIELDS(NODE_DETAILS, DETAIL("finish_tick", amount, I64, "When it ends."))},
    {ORR_EVENT_RESEARCH_CANCELLED, "research_cancelled", "A research project was given up.",
     FIELDS(NODE_DETAILS)},
    {ORR_EVENT_RESEARCH_DONE, "research_done", "A node became known.", FIELDS(NODE_DETAILS)},
    {ORR_EVENT_BUILD_STARTED, "build_started", "A build began.",
     FIELDS(BUILD_DETAILS, DETAIL("finish_tick", amount, I64, "When it ends."))},
    {ORR_EVENT_BUILD_DONE, "build_done", "A build ended.", FIELDS(BUILD_DETAILS)},
    {ORR_EVENT_OBJECTIVE_DONE, "objective_done", "An objective was completed.",
     FIELDS(DETAIL("objective", item, ITEM, "The objective.", .catalog = ORR_CATALOG_OBJECTIVES,
                   .required = true))},
    {ORR_EVENT_WON, "won", "The player won.", NULL},
    {ORR_EVENT_LOST, "lost", "The player lost.", NULL},
    {ORR_EVENT_HIT, "hit", "A ship's shot or beam hit another.",
     FIELDS(SHIP_DETAIL, DETAIL("target", target, ID, "The ship that it hit."), PLACE_DETAILS,
            DETAIL("damage", value, REAL, "How hard."),
            DETAIL("disabled", item, ENUM, "What that put out of action, unless it is the hull.",
                   .choices = &aim_choices, .required = true))},
    {ORR_EVENT_DISABLED, "disabled", "A ship's engines or weapons were put out of action.",
     FIELDS(SHIP_DETAIL,
            DETAIL("part", item, ENUM, "Which.", .choices = &aim_choices, .required = true),
            DETAIL("until", amount, I64, "The tick at which they work again."))},
    {ORR_EVENT_WRECKED, "wrecked", "A warship or a trader was destroyed in sight.",
     FIELDS(DETAIL("target", target, ID, "The wreck."), DETAIL("system", system, ID, "Its system."),
            PLACE_DETAILS)},
    {ORR_EVENT_ATTACK_ENDED, "attack_ended",
     "A ship's target is destroyed, out of sight, sheltered, or no longer a menace.",
     FIELDS(SHIP_DETAIL, DETAIL("target", target, ID, "The target."))},
    {ORR_EVENT_HAILED, "hailed", "Another ship called.", FIELDS(CALL_DETAILS)},
    {ORR_EVENT_ANSWERED, "answered", "A ship's hail was answered, or met silence.",
     FIELDS(CALL_DETAILS)},
    {ORR_EVENT_ENGAGED, "engaged", "A pack turned on a ship.", FIELDS(PACK_DETAILS)},
    {ORR_EVENT_GRAPPLED, "grappled", "A pack took hold of a ship.",
     FIELDS(PACK_DETAILS,
            DETAIL("capture_tick", amount, I64, "The tick at which it will be lost."))},
    {ORR_EVENT_CAPTURED, "captured", "A pack took a ship, which counts as destroyed.",
     FIELDS(PACK_DETAILS)},
    {ORR_EVENT_PAID_OFF, "paid_off", "A pack was given cargo, and is leaving.",
     FIELDS(PACK_DETAILS, DETAIL("amount", amount, I64, "How much."))},
    {ORR_EVENT_SCANNED, "scanned", "A ship probed another.",
     FIELDS(SHIP_DETAIL, DETAIL("target", target, ID, "The other."),
            DETAIL("scanner", item, ENUM, "The scanner, or none if it read unknown.",
                   .choices = &scanner_choices),
            DETAIL("reading", value, REAL,
                   "What the hold is worth, or the damage dealt in a second."))},
    {ORR_EVENT_DATA_TRADED, "data_traded", "Market or chart data changed hands.",
     FIELDS(SHIP_DETAIL, DETAIL("warship", target, ID, "The other party."),
            DETAIL("deal", item, ENUM, "The deal.", .choices = &deal_choices, .required = true),
            TOTAL_DETAIL)},
    {ORR_EVENT_ATTACK_REPORTED, "attack_reported",
     "Word came that a player attacked a trader, whose delivery is void.",
     FIELDS(PLAYER_DETAIL, DETAIL("trader", target, ID, "The trader."),
            DETAIL("system", system, ID, "Where."))},
    {ORR_EVENT_RAID_STARTED, "raid_started", "The drone boarded a derelict.",
     FIELDS(DETAIL("derelict", target, ID, "The derelict."))},
    {ORR_EVENT_RAID_ENDED, "raid_ended", "A raid ended.",
     FIELDS(DETAIL("derelict", target, ID, "The derelict."),
            DETAIL("outcome", item, ENUM, "How.", .choices = &outcome_choices, .required = true),
            DETAIL("credits", total, I64, "The loot that was brought out."),
            DETAIL("shards", amount, I64, "What it pays a profile."))},
    {ORR_EVENT_ROOM_ENTERED, "room_entered", "A door took the drone.",
     FIELDS(ROOM_DETAIL,
            DETAIL("room_kind", item, ENUM, "What the room holds.", .choices = &room_kind_choices,
                   .required = true),
            IN_ROOM_DETAILS)},
    {ORR_EVENT_ROOM_CLEARED, "room_cleared", "A room's fight was won.", FIELDS(ROOM_DETAIL)},
    {ORR_EVENT_LOCKER_OPENED, "locker_opened",
     "The drone took a cache's data fragment, repair kit and loot.",
     FIELDS(DETAIL("credits", total, I64, "The loot."),
            DETAIL("key", item, U32, "The key that was there too, or 0.", .max = MAX_FLOOR_KEYS))},
    {ORR_EVENT_OFFER_MADE, "offer_made", "Upgrades were put on offer.",
     FIELDS(DETAIL("cards", amount, I64, "How many."))},
    {ORR_EVENT_UPGRADE_TAKEN, "upgrade_taken", "A card was taken.",
     FIELDS(UPGRADE_DETAIL, TOTAL_DETAIL)},
    {ORR_EVENT_OFFER_DECLINED, "offer_declined", "The black market was turned down, or left.",
     NULL},
    {ORR_EVENT_UPGRADE_UNLOCKED, "upgrade_unlocked", "An upgrade joined the pool of offers.",
     FIELDS(UPGRADE_DETAIL)},
    {ORR_EVENT_DRONE_HIT, "drone_hit", "The drone was hit.",
     FIELDS(IN_ROOM_DETAILS, DETAIL("damage", value, REAL, "How hard."))},
    {ORR_EVENT_DRONE_DASHED, "drone_dashed", "The drone began a dash.", FIELDS(IN_ROOM_DETAILS)},
    {ORR_EVENT_DRONE_REPAIRED, "drone_repaired", "The drone spent a repair kit.",
     FIELDS(DETAIL("hull", value, REAL, "What it mended."))},
    {ORR_EVENT_ABILITY_USED, "ability_used", "The drone's shockwave went off.",
     FIELDS(BLAST_DETAILS)},
    {ORR_EVENT_FIELD_PULSED, "field_pulsed", "A dash's field pulsed.", FIELDS(BLAST_DETAILS)},
    {ORR_EVENT_ENEMY_HIT, "enemy_hit", "An enemy was hit. A fire's damage has no event.",
     FIELDS(ENEMY_DETAILS, DETAIL("damage", value, REAL, "How hard."))},
    {ORR_EVENT_ENEMY_DESTROYED, "enemy_destroyed", "An enemy was destroyed.",
     FIELDS(ENEMY_DETAILS, DETAIL("credits", total, I64, "The loot that it left."))},
    {0},
};

const RowType event_row = ROW_TYPE(
    orr_event, COLUMN(orr_event, sequence, U64, "Its number among this player's events, from 1."),
    COLUMN(orr_event, tick, U64, "When it happened."), COLUMN(orr_event, kind, U32, "What it is."),
    COLUMN(orr_event, item, U32, "An entry of the rules, or another small number."),
    COLUMN(orr_event, player, U32, "The player whom it tells of."), PADDING(orr_event, reserved),
    COLUMN(orr_event, ship, ID, "The ship it happened to."),
    COLUMN(orr_event, target, ID, "What else it concerns."),
    COLUMN(orr_event, system, ID, "Where the target is."),
    COLUMN(orr_event, amount, I64, "A count."),
    COLUMN(orr_event, total, I64, "The credits that it cost or paid."),
    COLUMN(orr_event, x, REAL, "A place's distance east."),
    COLUMN(orr_event, y, REAL, "A place's distance south."),
    COLUMN(orr_event, value, REAL, "A measure."));

const EventSpec *event_of_kind(uint32_t kind) {
    EACH_EVENT (spec)
        if (spec->kind == kind) return spec;
    return NULL;
}

const EventSpec *event_named(const char *name) {
    EACH_EVENT (spec)
        if (strcmp(spec->name, name) == 0) return spec;
    return NULL;
}

typedef struct Audit {
    const Rules *rules;
    bool sound;
} Audit;

static void audit_event(void *context, const void *row) {
    Audit *audit = context;
    const orr_event *event = row;
    const EventSpec *spec = event_of_kind(event->kind);
    if (!spec || parameters_check(spec->details, event, audit->rules, NULL) != ORR_OK ||
        stray_field(field_named(event_row.fields, "item"), spec->details, event))
        audit->sound = false;
}

bool events_are_sound(const World *world) {
    Audit audit = {.rules = world->rules, .sound = true};
    RowSink rows = rows_to_reader(audit_event, &audit);
    for (uint32_t player = 0; player < world->players.count; player++)
        event_log_read(&world->events, player, 0, &rows);
    return audit.sound;
}
