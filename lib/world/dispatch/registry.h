// Finds the spec of every view and command. Each function gives NULL if there is none.
#ifndef ORRERY_WORLD_DISPATCH_REGISTRY_H
#define ORRERY_WORLD_DISPATCH_REGISTRY_H

#include "world/spec/spec.h"

// Each ends with NULL.
extern const ViewSpec *const view_topics[];
extern const CommandSpec *const command_topics[];

// NOLINTBEGIN(bugprone-macro-parentheses): it declares the variable
#define EACH_SPEC(Spec, spec, topics)                                                              \
    for (const Spec *const *topic = (topics); *topic; topic++)                                     \
        for (const Spec *spec = *topic; spec->method.name; spec++)
// NOLINTEND(bugprone-macro-parentheses)
#define EACH_VIEW(spec) EACH_SPEC(ViewSpec, spec, view_topics)
#define EACH_COMMAND(spec) EACH_SPEC(CommandSpec, spec, command_topics)

const ViewSpec *view_of_kind(uint32_t kind);
const ViewSpec *view_named(const char *name);
const CommandSpec *command_of_kind(uint32_t kind);
const CommandSpec *command_named(const char *name);
// Refuses a name that is no command's.
orr_status command_find(const char *name, const CommandSpec **spec, orr_error *error);

#endif
