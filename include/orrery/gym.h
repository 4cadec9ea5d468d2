/** @file
 * A merchant's game cut into decisions, for reinforcement learning: trade, travel or wait.
 *
 * A gym holds any number of environments. Each has a world of its own, and plays player 1 by that
 * player's views and commands alone. Results don't depend on the number of threads.
 *
 * With G goods and D destinations, the actions are:
 *
 * | Action | Does |
 * |---|---|
 * | 0 | Waits. |
 * | 1 + g | Buys the good g, counted from 0. |
 * | 1 + G + g | Sells it. |
 * | 1 + 2G + d | Flies to the destination d, and docks. |
 *
 * An observation is a row of floats from 0 to #ORR_GYM_FEATURE_CAP: each #orr_gym_ship_feature;
 * then for each good, each #orr_gym_good_feature; then for each destination, each
 * #orr_gym_port_feature and the last-known price of each good. Prices are over the good's base
 * price, and what is absent is 0. #orr_gym_shape has the length of each part.
 */
#ifndef ORRERY_GYM_H
#define ORRERY_GYM_H

#include <orrery/view.h>

/** A set of environments. It belongs to one thread at a time. */
typedef struct orr_gym orr_gym;

/** The most that a feature can be. A larger one is cut to this. */
#define ORR_GYM_FEATURE_CAP 16

/** What an observation starts with. */
enum orr_gym_ship_feature {
    ORR_GYM_TIME_LEFT = 0, /**< The share of the episode's ticks that is left. */
    ORR_GYM_FUNDS = 1,     /**< c / (c + h), for c credits and a hold of the dearest good at h. */
    ORR_GYM_LOAD = 2,      /**< The share of the hold that is full. */
    ORR_GYM_AT_MARKET = 3  /**< 1 while the ship is docked at a port. */
};

/** What an observation says of each good. */
enum orr_gym_good_feature {
    ORR_GYM_HELD = 0,       /**< The share of the hold that it fills. */
    ORR_GYM_BUY_PRICE = 1,  /**< What the next unit costs at the dock. */
    ORR_GYM_SELL_PRICE = 2, /**< What the next unit fetches there. */
    ORR_GYM_BUYABLE = 3     /**< The share of the hold that buying it would fill. */
};

/** What an observation says of each destination, before its prices. */
enum orr_gym_port_feature {
    ORR_GYM_PRESENT = 0, /**< 1 if there is such a destination. */
    ORR_GYM_JUMPS = 1,   /**< The lanes on the way there. */
    ORR_GYM_DANGER = 2,  /**< The sum of their dangers, as last heard. */
    ORR_GYM_NEWS_AGE = 3 /**< The age of its prices, in game days. */
};

/** What becomes of an environment whose episode has ended. */
enum orr_autoreset {
    ORR_AUTORESET_NEXT_STEP = 0, /**< The next step ignores its action, and begins another. */
    ORR_AUTORESET_SAME_STEP = 1, /**< The step that ended it begins another. */
    ORR_AUTORESET_DISABLED = 2   /**< Steps are refused until it is reset. */
};

/** How to make a gym. */
typedef struct orr_gym_desc {
    uint32_t size;          /**< `sizeof(orr_gym_desc)`. */
    uint32_t flags;         /**< 0. */
    uint32_t count;         /**< The environments: 1 unless given, and at most 65,536. */
    uint32_t threads;       /**< The most that a call may use: 1 unless given, and at most 256. */
    uint32_t autoreset;     /**< An #orr_autoreset. */
    uint32_t destinations;  /**< The ports on offer: 16 unless given, and at most 256. */
    uint32_t lot;           /**< The most units in a trade: all that can be traded unless given. */
    uint32_t max_decisions; /**< These cut an episode short: 1,000 unless given. */
    double days;            /**< So do these game days: 20 unless given. */
    double wait_seconds;    /**< The game time that a wait takes: 15 unless given. */
    const char *galaxy; /**< The seed of all galaxies. Unless given, each episode has its own. */
    const orr_rules *rules; /**< The preset "trader" unless given. The economy must be on. */
    const orr_allocator *allocator; /**< `malloc` unless given. It allows one thread only. */
    const void *reserved_pointer;   /**< NULL. */
} orr_gym_desc;

/** Makes a gym, whose environments must be reset before they are stepped. A failure leaves NULL in
 * `*gym`. */
ORR_API orr_status orr_gym_create(const orr_gym_desc *desc, orr_gym **gym, orr_error *error);

/** Frees a gym, or NULL. */
ORR_API void orr_gym_free(orr_gym *gym);

/** The sizes of a gym's arrays. */
typedef struct orr_gym_shape {
    uint32_t size;          /**< In: `sizeof(orr_gym_shape)`. */
    uint32_t count;         /**< The environments. */
    uint32_t goods;         /**< The goods. */
    uint32_t destinations;  /**< The destinations. */
    uint32_t features;      /**< The floats in an observation. */
    uint32_t actions;       /**< The actions. */
    uint32_t ship_features; /**< The floats that an observation starts with. */
    uint32_t good_features; /**< Those for each good. */
    uint32_t port_features; /**< Those for each destination, before its prices. */
    uint32_t reserved;      /**< 0. */
} orr_gym_shape;

/** Gives the sizes of a gym's arrays. */
ORR_API orr_status orr_gym_measure(const orr_gym *gym, orr_gym_shape *shape, orr_error *error);

/** The caller's arrays, each with a row for every environment. Those left NULL are skipped. */
typedef struct orr_gym_buffers {
    uint32_t size;       /**< `sizeof(orr_gym_buffers)`. */
    uint32_t count;      /**< The rows in each array: the shape's `count`. */
    uint32_t features;   /**< The length of a row of `observations`: the shape's `features`. */
    uint32_t actions;    /**< The length of a row of `masks`: the shape's `actions`. */
    float *observations; /**< What the player knows. */
    uint8_t *masks;      /**< 1 for each action that can be taken. */
    double *rewards;     /**< The credits that the decision gained, or spent if negative. */
    uint8_t *terminated; /**< 1 if the player has won or lost. */
    uint8_t *truncated;  /**< 1 if, instead, the episode's days or decisions have run out. */
    uint8_t *refused;    /**< 1 if the action couldn't be taken, and so was a wait. */
    int64_t *credits;    /**< The player's credits. */
    uint64_t *ticks;     /**< The world's tick. */
} orr_gym_buffers;

/** Begins new episodes, with each ship docked at home. The first episode of the seed 7 has the
 * seeds "7", and those after it "7/1", "7/2" and so on. If an environment fails, here or in a step,
 * the others go on, and it must be reset.
 * @param gym The gym.
 * @param seeds One for each environment, or NULL for the next episodes of those that they have.
 * At first an environment's seed is its index.
 * @param chosen Not 0 for each environment to reset, or NULL for all. Other rows aren't written.
 * @param buffers Gets the results.
 * @param error Optional. */
ORR_API orr_status orr_gym_reset(orr_gym *gym, const uint64_t *seeds, const uint8_t *chosen,
                                 const orr_gym_buffers *buffers, orr_error *error);

/** Takes one decision in every environment.
 * @param gym The gym.
 * @param actions One for each environment. If any is out of range, none is taken.
 * @param buffers Gets the results.
 * @param endings Optional. With #ORR_AUTORESET_SAME_STEP, it gets the last row of each episode that
 * ended, since `buffers` has that row's reward and flags but the rest of the next episode's first.
 * @param error Optional. */
ORR_API orr_status orr_gym_step(orr_gym *gym, const int64_t *actions,
                                const orr_gym_buffers *buffers, const orr_gym_buffers *endings,
                                orr_error *error);

/** Begins an episode of the environment `index` on a copy of `world`, as it stands, and writes that
 * environment's row. The world must have the gym's rules, and if it has an allocator, the gym
 * must have one thread. */
ORR_API orr_status orr_gym_adopt(orr_gym *gym, uint32_t index, const orr_world *world,
                                 const orr_gym_buffers *buffers, orr_error *error);

/** Clones the world of the environment `index`, to draw, inspect, save or search from. Clouds are
 * kept only once they are needed, so an episode's first call plays it again up to now. */
ORR_API orr_status orr_gym_clone_world(orr_gym *gym, uint32_t index, orr_world **clone,
                                       orr_error *error);

/** A port that an action leads to. */
typedef struct orr_gym_destination {
    orr_id port;   /**< The port. */
    orr_id system; /**< The system it is in. */
} orr_gym_destination;

/** Lists what the environment `index` has on offer now, as #orr_gym_destination rows. They are the
 * discovered ports with known prices that would admit the ship, other than its dock: by fewest
 * jumps, then least danger, then id. */
ORR_API orr_status orr_gym_destinations(const orr_gym *gym, uint32_t index, orr_rows *rows,
                                        orr_error *error);

#endif
