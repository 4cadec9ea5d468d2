// Writes a described struct as JSON.
#ifndef ORRERY_WORLD_SPEC_RECORD_H
#define ORRERY_WORLD_SPEC_RECORD_H

#include "world/spec/spec.h"

// As members of the object that is open. The rules give the keys of content.
void record_write_members(JsonWriter *json, const Rules *rules, const Field *fields,
                          const void *record);
void record_write(JsonWriter *json, const Rules *rules, const Field *fields, const void *record);

// The members `method` and `params` of the request that gives a command. Its `length` is filled in.
void record_write_command(JsonWriter *json, const Rules *rules, const CommandSpec *spec,
                          const orr_command *command);

#endif
