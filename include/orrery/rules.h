/** @file
 * Rulesets: every number and all the content of a game, as a preset with overlays on top.
 */
#ifndef ORRERY_RULES_H
#define ORRERY_RULES_H

#include <orrery/base.h>

/** A validated ruleset. It never changes, so any number of worlds and threads may share it. */
typedef struct orr_rules orr_rules;

/** The forms that an overlay takes. */
enum orr_overlay_kind {
    ORR_OVERLAY_JSON = 0,   /**< A JSON merge patch (RFC 7396), such as the bytes of a file. */
    ORR_OVERLAY_SETTING = 1 /**< One `key.path=value`. A value that isn't JSON is text. */
};

/** One change to a ruleset. */
typedef struct orr_overlay {
    uint32_t kind;     /**< An #orr_overlay_kind. */
    uint32_t reserved; /**< 0. */
    uint64_t length;   /**< The bytes in `text`, or 0 if it ends in a NUL. */
    const char *text;  /**< The patch or the setting. */
    const char *name;  /**< What messages call it, such as its file name. Optional. */
} orr_overlay;

/** How to make a ruleset. Overlays apply in order, and only the end result has to be valid. */
typedef struct orr_rules_desc {
    uint32_t size;                  /**< `sizeof(orr_rules_desc)`. */
    uint32_t flags;                 /**< 0. */
    uint32_t overlay_count;         /**< The number of `overlays`. */
    uint32_t overlay_stride;        /**< `sizeof(orr_overlay)`. */
    const orr_overlay *overlays;    /**< The changes to make. */
    const char *preset;             /**< Where to start: "frontier" unless given. */
    const orr_rules *base;          /**< A ruleset to start from, in place of a preset. */
    const orr_allocator *allocator; /**< `malloc` unless given. */
} orr_rules_desc;

/** Makes a ruleset. A NULL `desc` gives the default one.
 * @return #ORR_BAD_RULES with the overlay, the key path (or line and column) and the reason,
 * #ORR_LIMIT_EXCEEDED past 16 MiB of JSON or 64 levels of nesting, or #ORR_NOT_FOUND for an unknown
 * preset. On failure `*rules` is NULL. */
ORR_API orr_status orr_rules_create(const orr_rules_desc *desc, orr_rules **rules,
                                    orr_error *error);

/** Lets go of a ruleset, or of NULL. Worlds keep theirs alive, so the order is free. */
ORR_API void orr_rules_free(orr_rules *rules);

/** Returns a hash of the resolved rules, or 0 for NULL. Layout, comments and the spelling of
 * numbers don't affect it. The order of a catalog's entries does. */
ORR_API uint64_t orr_rules_hash(const orr_rules *rules);

/** Copies the resolved rules, or the value at one key path, as JSON text. The whole text, used as
 * an overlay on any preset, gives the same ruleset again.
 * @param rules The ruleset.
 * @param path A path such as "goods.ore.meta", or NULL for everything.
 * @param buffer Where the text goes.
 * @param capacity The bytes in `buffer`, or 0 to ask for `needed` alone.
 * @param needed Gets the size of the text with its NUL.
 * @param error Optional.
 * @return #ORR_NOT_FOUND if nothing is at `path`, as for the `meta` of an entry that has none. */
ORR_API orr_status orr_rules_dump(const orr_rules *rules, const char *path, char *buffer,
                                  uint64_t capacity, uint64_t *needed, orr_error *error);

/** Copies the JSON Schema of rules files, in the way of orr_rules_dump(). */
ORR_API orr_status orr_rules_schema(char *buffer, uint64_t capacity, uint64_t *needed,
                                    orr_error *error);

/** Returns the name of the preset at `index`, from 0, or NULL past the last. The text is static. */
ORR_API const char *orr_preset_name(uint32_t index);

#endif
