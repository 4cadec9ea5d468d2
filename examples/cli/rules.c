// orrery rules check, dump and schema
#include "commands.h"

#include "io/text.h"
#include "overlays.h"
#include "world.h"

#include <inttypes.h>
#include <stdlib.h>

static orr_rules *chosen_rules(const Options *options) {
    if (!options->text[OPTION_LOAD]) return rules_from_options(options, NULL);
    orr_world *world = world_open(options, NULL).world;
    orr_rules *rules = orr_world_rules(world);
    orr_world_free(world);
    return rules;
}

// Takes over `text`.
static int write_document(const Options *options, char *text) {
    Output output;
    output_open(&output, options->text[OPTION_OUT]);
    fprintf(output.stream, "%s\n", text_trim(text));
    output_commit(&output);
    free(text);
    return STATUS_OK;
}

int command_rules_check(const Options *options) {
    orr_rules *rules = chosen_rules(options);
    printf("The rules are valid. Their hash is %016" PRIx64 ".\n", orr_rules_hash(rules));
    orr_rules_free(rules);
    return STATUS_OK;
}

int command_rules_dump(const Options *options) {
    orr_rules *rules = chosen_rules(options);
    const char *key = options->text[OPTION_KEY];
    uint64_t size;
    orr_error error;
    require(orr_rules_dump(rules, key, NULL, 0, &size, &error), &error);
    char *text = reallocate(NULL, size);
    require(orr_rules_dump(rules, key, text, size, &size, &error), &error);
    orr_rules_free(rules);
    return write_document(options, text);
}

int command_rules_schema(const Options *options) {
    uint64_t size;
    orr_error error;
    require(orr_rules_schema(NULL, 0, &size, &error), &error);
    char *text = reallocate(NULL, size);
    require(orr_rules_schema(text, size, &size, &error), &error);
    return write_document(options, text);
}
