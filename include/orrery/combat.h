/** @file
 * Weapons, and the warships that no player owns. Lengths are in px from the centre of a system.
 */
#ifndef ORRERY_COMBAT_H
#define ORRERY_COMBAT_H

#include <orrery/base.h>

/** The part of a ship that weapons are aimed at. */
enum orr_aim {
    ORR_AIM_HULL = 0,    /**< Anywhere, to destroy it. */
    ORR_AIM_ENGINES = 1, /**< Its engines, to stop it. */
    ORR_AIM_WEAPONS = 2  /**< Its weapons, to silence it. */
};

/** What a pack of warships is doing. */
enum orr_stance {
    ORR_STANCE_LOITERING = 1, /**< It keeps to its post. */
    ORR_STANCE_WATCHING = 2,  /**< It holds still, and turns to follow a ship. */
    ORR_STANCE_CLOSING = 3,   /**< It is coming to look at a ship. */
    ORR_STANCE_HOLDING = 4,   /**< It keeps its distance, until it gives its verdict. */
    ORR_STANCE_ATTACKING = 5, /**< It fires to destroy. */
    ORR_STANCE_DISABLING = 6, /**< It fires to capture. */
    ORR_STANCE_GRAPPLING = 7, /**< Its leader has hold of a ship. */
    ORR_STANCE_LEAVING = 8    /**< It flies off, and will soon be gone. */
};

/** What comes of a hail. */
enum orr_answer {
    ORR_ANSWER_SILENCE = 0,  /**< Nothing. */
    ORR_ANSWER_GREETING = 1, /**< Words, which change nothing. */
    ORR_ANSWER_DEMAND = 2,   /**< A demand for cargo, which #ORR_PAY_OFF meets. */
    ORR_ANSWER_OFFER = 3     /**< A trade, which #ORR_VIEW_DATA_OFFERS lists. */
};

/** The scanners that #ORR_SCAN_SHIP can use, and what each reads. */
enum orr_scanner {
    ORR_SCANNER_HOLD = 1,  /**< A cargo scanner: what the goods aboard are worth at base prices. */
    ORR_SCANNER_BATTLE = 2 /**< A battle scanner: the damage that its weapons deal in a second. */
};

/** The deals that #ORR_TRADE_DATA can make. */
enum orr_data_deal {
    ORR_DEAL_BUY_MARKETS = 1, /**< Buys the present prices of the ports around. */
    ORR_DEAL_BUY_CHARTS = 2,  /**< Buys the discovery of all objects in the systems around. */
    ORR_DEAL_SELL_CHARTS = 3  /**< Sells the charts of visited systems, each of them once. */
};

/** How one of a player's ships stands in a fight. */
typedef struct orr_arms {
    orr_id ship;                     /**< The ship. */
    orr_id target;                   /**< What it fires at whenever it can, or 0. */
    double hull;                     /**< What is left of its hull. */
    double armour;                   /**< What is left of its armour. */
    double shields;                  /**< What is left of its shields. */
    double capacitor;                /**< The energy that it holds. */
    double max_hull;                 /**< Its hull when whole. */
    double max_armour;               /**< Its armour when whole. */
    double max_shields;              /**< Its shields when full. */
    double max_capacitor;            /**< Its capacitor when full. */
    double reach;                    /**< The range of its longest weapon, or 0 if it has none. */
    double firepower;                /**< The damage that its weapons deal in a second. */
    uint64_t engines_disabled_until; /**< The tick at which they work again, or 0 if they do. */
    uint64_t weapons_disabled_until; /**< The same for its weapons. */
    uint64_t aggressive_until; /**< Until when it is known to have fired first, or 0 if it isn't. */
    uint64_t capture_tick;     /**< When the grapple that holds it will take it, or 0. */
    int64_t overhaul_price;    /**< The credits that #ORR_OVERHAUL would cost. */
    uint32_t aim;              /**< An #orr_aim. */
    uint32_t holding_fire;     /**< 1 if it has been told not to defend itself. */
} orr_arms;

/** One of a ship's weapons. */
typedef struct orr_weapon {
    uint32_t slot;        /**< Its place in the ship, from 1. */
    uint32_t module;      /**< An entry of #ORR_CATALOG_MODULES. */
    double damage;        /**< What one shot deals. */
    double energy;        /**< What one shot takes from the capacitor. */
    double range;         /**< How far it reaches. */
    double speed;         /**< The speed of its shots in px a second, or 0 for a beam. */
    uint64_t reload;      /**< The ticks between two shots. */
    uint64_t loaded_tick; /**< The tick from which it can fire again, or 0 if it can. */
} orr_weapon;

/** A warship. A player's view leaves 0 where it says "hidden" and the ship's scans read unknown. */
typedef struct orr_warship {
    orr_id id;         /**< The warship. */
    orr_id system;     /**< The system that it is in. */
    orr_id leader;     /**< The warship that leads its pack, or 0 if none does or that is unseen. */
    orr_id target;     /**< The ship that it is after, or 0. A player is shown only their own. */
    double x;          /**< Its distance east. */
    double y;          /**< Its distance south. */
    double vx;         /**< Its speed east, in px a second. */
    double vy;         /**< Its speed south. */
    double heading;    /**< Where its nose points, in radians from east to south. */
    uint64_t deadline; /**< When its pack gives its verdict, takes its prize or is gone, or 0. */
    uint64_t fold_tick; /**< When the fold that it is charging begins, or 0. */
    uint32_t doctrine;  /**< An entry of #ORR_CATALOG_DOCTRINES; hidden. */
    uint32_t model;     /**< An entry of #ORR_CATALOG_SHIP_TEMPLATES; hidden. */
    uint32_t stance;    /**< An #orr_stance. */
    uint32_t folding;   /**< 1 while it falls into a fold or comes out, and can't be hit. */
} orr_warship;

/** What only the host can read of a warship. */
typedef struct orr_warship_condition {
    orr_id id;                       /**< The warship. */
    double hull;                     /**< What is left of its hull. */
    double armour;                   /**< What is left of its armour. */
    double shields;                  /**< What is left of its shields. */
    double capacitor;                /**< The energy that it holds. */
    uint64_t engines_disabled_until; /**< The tick at which they work again, or 0 if they do. */
    uint64_t weapons_disabled_until; /**< The same for its weapons. */
} orr_warship_condition;

/** A cannon's shot in flight, or a beam that was fired in the last tick. */
typedef struct orr_shot {
    orr_id shooter;  /**< The ship that fired it, or 0 if that is out of sight. */
    double x;        /**< Its distance east, or that of a beam's start. */
    double y;        /**< Its distance south. */
    double end_x;    /**< Where a beam ends, or where a shot will be a tick later. */
    double end_y;    /**< The same, southward. */
    uint32_t beam;   /**< 1 for a beam. */
    uint32_t player; /**< The number of the player whose ship fired it, or 0. */
} orr_shot;

/** What a warship says to a ship. */
typedef struct orr_parley {
    orr_id warship;                   /**< The warship. */
    int64_t tribute;                  /**< The units of cargo that it demands, or 0. */
    uint32_t answer;                  /**< An #orr_answer. */
    uint32_t reserved;                /**< 0. */
    char words[ORR_DESCRIPTION_SIZE]; /**< What it says. */
} orr_parley;

/** A deal that a hailed warship offers. */
typedef struct orr_data_offer {
    uint32_t deal;    /**< An #orr_data_deal. */
    uint32_t systems; /**< How many systems it covers. */
    int64_t price;    /**< The credits that it costs, or that it pays. */
} orr_data_offer;

/** An attack on a trader that the player has had word of. */
typedef struct orr_attack_report {
    orr_id trader;   /**< The trader, whose delivery is void. */
    orr_id system;   /**< Where it happened. */
    uint64_t tick;   /**< When. */
    uint32_t player; /**< The number of the player who attacked. */
    uint32_t trip;   /**< The trader's trip. */
} orr_attack_report;

#endif
