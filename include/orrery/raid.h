/** @file
 * Derelict raids.
 *
 * A raid is played one round room at a time. Positions are in px from that room's centre.
 */
#ifndef ORRERY_RAID_H
#define ORRERY_RAID_H

#include <orrery/base.h>

/** What a raid is waiting for. */
enum orr_raid_phase {
    ORR_RAID_NONE = 0,      /**< No raid is under way. */
    ORR_RAID_EXPLORING = 1, /**< The drone may go where it likes. */
    ORR_RAID_FIGHTING = 2,  /**< The doors are shut until the enemies are gone. */
    ORR_RAID_CHOOSING = 3,  /**< The doors are shut until a card is taken. */
    ORR_RAID_SHOPPING = 4   /**< The black market's cards are on offer. */
};

/** Flags for how the drone, an enemy or a shot stands. */
enum orr_raid_mark {
    ORR_MARK_BURN = 1,           /**< An enemy is burning, or a shot sets fire. */
    ORR_MARK_VIRAL = 2,          /**< An enemy is infected, or a shot infects. */
    ORR_MARK_BOUNCE = 4,         /**< A shot has a bounce left. */
    ORR_MARK_FORK = 8,           /**< A shot will fork when it hits. */
    ORR_MARK_PIERCE = 16,        /**< A shot will pass through the next enemy. */
    ORR_MARK_HEAT = 32,          /**< An enemy is hot, or a shot heats. */
    ORR_MARK_STAGGERED = 64,     /**< It can neither steer nor fire. */
    ORR_MARK_INVULNERABLE = 128, /**< Nothing harms the drone. */
    ORR_MARK_DASHING = 256,      /**< The drone dashes, or an enemy lunges. */
    ORR_MARK_WINDING_UP = 512,   /**< An enemy is about to lunge. */
    ORR_MARK_FIRING = 1024,      /**< The drone's trigger is held. */
    ORR_MARK_UNRELEASED = 2048   /**< The drone's movement input is still held from a door. */
};

/** A player's raid and their drone. While none is under way, it is all 0. */
typedef struct orr_raid {
    orr_id derelict;      /**< The derelict. */
    uint64_t start_tick;  /**< When the raid began. */
    double room_radius;   /**< The radius of every room. */
    double x;             /**< The drone's distance east of the room's centre. */
    double y;             /**< Its distance south. */
    double vx;            /**< Its px a second east. */
    double vy;            /**< Its px a second south. */
    double radius;        /**< Its radius. */
    double aim;           /**< Where its gun points, in radians from east to south. */
    double hull;          /**< What is left of its hull. */
    double max_hull;      /**< Its whole hull. */
    double shields;       /**< What is left of its shields. */
    double max_shields;   /**< Its whole shields. */
    double speed;         /**< Its top speed. */
    double damage;        /**< The damage of one of its shots. */
    double fire_rate;     /**< Its shots a second. */
    double shot_speed;    /**< Their speed. */
    double dash_wait;     /**< The seconds until it can dash. */
    double ability_wait;  /**< The seconds until it can use its ability. */
    double ability_range; /**< How far that reaches. */
    int64_t credits;      /**< The loot that it carries. */
    uint32_t phase;       /**< An #orr_raid_phase. */
    uint32_t room;        /**< The room that it is in, from 1. */
    uint32_t marks;       /**< Any of #orr_raid_mark. */
    uint32_t keys;        /**< A bit for each key that it carries, with key 1 lowest. */
    uint32_t repair_kits; /**< The repairs that it has left. */
    uint32_t fragments;   /**< The data fragments that it has found. */
    uint32_t kills;       /**< The enemies that it has destroyed. */
    uint32_t rooms;       /**< The rooms that it has entered, besides the first. */
} orr_raid;

/** The kinds of room. */
enum orr_room_kind {
    ORR_ROOM_START = 1,  /**< Where the drone boards. */
    ORR_ROOM_FIGHT = 2,  /**< Enemies, and then an offer of upgrades. */
    ORR_ROOM_CACHE = 3,  /**< A locker. */
    ORR_ROOM_MARKET = 4, /**< The black market. */
    ORR_ROOM_BOSS = 5,   /**< The boss. */
    ORR_ROOM_EXIT = 6    /**< The airlock. */
};

/** One room on the map of a floor. */
typedef struct orr_room {
    int64_t column;    /**< Its place on a grid, in rooms east of the start. */
    int64_t row;       /**< Its rooms south of the start. */
    uint32_t room;     /**< Its number, from 1. */
    uint32_t kind;     /**< An #orr_room_kind. */
    uint32_t visited;  /**< 1 if the drone has been in it. */
    uint32_t spent;    /**< 1 once its fight is won, its locker is open or its card is bought. */
    uint32_t key;      /**< The key in its locker, from 1, or 0. A player must visit it to know. */
    uint32_t reserved; /**< 0. */
} orr_room;

/** The walls that a door can be in. */
enum orr_wall {
    ORR_WALL_EAST = 1,  /**< At the greatest x. */
    ORR_WALL_SOUTH = 2, /**< At the greatest y. */
    ORR_WALL_WEST = 3,  /**< At the least x. */
    ORR_WALL_NORTH = 4  /**< At the least y. */
};

/** Whether a door would take the drone. */
enum orr_door_state {
    /** It would. */
    ORR_DOOR_OPEN = 1,
    /** The drone lacks its key. */
    ORR_DOOR_LOCKED = 2,
    /** There is a fight, or a card must be taken. */
    ORR_DOOR_SHUT = 3,
    /** The movement input has not been released, or the drone is still near after coming in. */
    ORR_DOOR_WAITING = 4
};

/** A door, as seen from one of its two rooms. */
typedef struct orr_door {
    double x;          /**< Its distance east of the room's centre. */
    double y;          /**< Its distance south. */
    double radius;     /**< It takes a drone whose centre is this near. */
    uint32_t room;     /**< The room that it is in. */
    uint32_t to;       /**< The room that it leads to. */
    uint32_t wall;     /**< An #orr_wall. */
    uint32_t lock;     /**< The key that it needs, or 0. */
    uint32_t state;    /**< An #orr_door_state. */
    uint32_t reserved; /**< 0. */
} orr_door;

/** The kinds of thing in a room. */
enum orr_thing_kind {
    ORR_THING_PILLAR = 1,     /**< It stops shots and whatever moves. */
    ORR_THING_LOCKER = 2,     /**< The drone opens it by touch. */
    ORR_THING_AIRLOCK = 3,    /**< The drone gets out by touching it. */
    ORR_THING_ENEMY = 4,      /**< An enemy. */
    ORR_THING_SHOT = 5,       /**< One of the drone's shots. */
    ORR_THING_ENEMY_SHOT = 6, /**< An enemy's shot. */
    ORR_THING_FIELD = 7       /**< What a dash has left. */
};

/** Something in the drone's room. */
typedef struct orr_thing {
    double x;          /**< Its distance east of the room's centre. */
    double y;          /**< Its distance south. */
    double vx;         /**< Its px a second east. */
    double vy;         /**< Its px a second south. */
    double radius;     /**< Its radius. */
    double health;     /**< What is left of an enemy's shields, armour and hull together. */
    double max_health; /**< The same when it was whole. */
    double damage;     /**< What a shot, a field's pulse or an enemy's touch deals. */
    uint32_t kind;     /**< An #orr_thing_kind. */
    uint32_t number;   /**< An enemy's number in the room, from 1, which it keeps. Otherwise 0. */
    uint32_t enemy;    /**< An enemy's entry of #ORR_CATALOG_ENEMIES, or 0. */
    uint32_t marks;    /**< Any of #orr_raid_mark. */
} orr_thing;

/** An upgrade for the drone. */
typedef struct orr_upgrade {
    int64_t price;    /**< The credits that it costs. On a free offer's card, 0. */
    int64_t shards;   /**< The shards that unlock it, or 0 if it needs none. */
    uint32_t upgrade; /**< Its entry of #ORR_CATALOG_UPGRADES. */
    uint32_t held;    /**< How many the drone has. */
    uint32_t most;    /**< How many it can have. */
    uint32_t locked;  /**< 1 while it is kept out of the player's offers for want of an unlock. */
    char label[ORR_NAME_SIZE];              /**< Its display name. */
    char description[ORR_DESCRIPTION_SIZE]; /**< What it does. */
} orr_upgrade;

/** How a raid ended. */
enum orr_raid_outcome {
    ORR_ENDED_EXTRACTED = 1, /**< The drone got out with its loot. */
    ORR_ENDED_DESTROYED = 2, /**< The drone was destroyed. */
    ORR_ENDED_ABANDONED = 3  /**< The drone was given up, or the ship left without it. */
};

/** Flags for what a raid can achieve. */
enum orr_achievement {
    ORR_ACHIEVED_EXTRACTION = 1, /**< Getting out. */
    ORR_ACHIEVED_SLAYER = 2,     /**< Destroying the boss. */
    ORR_ACHIEVED_SURVEYOR = 4,   /**< Entering every room. */
    ORR_ACHIEVED_ARCHIVIST = 8,  /**< Getting out with every data fragment. */
    ORR_ACHIEVED_UNTOUCHED = 16  /**< Getting out without taking a hit. */
};

/** A raid that has ended. */
typedef struct orr_raid_record {
    orr_id derelict;  /**< The derelict. */
    uint64_t raid;    /**< What a profile knows it by: the same for a seed, derelict and player. */
    double seconds;   /**< How long it took. */
    int64_t credits;  /**< The loot that was brought out. */
    int64_t shards;   /**< What it pays a profile. */
    uint32_t outcome; /**< An #orr_raid_outcome. */
    uint32_t achievements; /**< Any of #orr_achievement. */
    uint32_t rooms;        /**< The rooms entered, besides the first. */
    uint32_t kills;        /**< The enemies destroyed. */
    uint32_t fragments;    /**< The data fragments found. */
    uint32_t keys;         /**< The keys found. */
} orr_raid_record;

#endif
