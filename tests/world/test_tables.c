// The specs agree with the public headers, which this reads as text.
#include "base/status.h"
#include "rules/catalog.h"
#include "support/generated.h"
#include "support/world.h"
#include "world/dispatch/registry.h"
#include "world/spec/events.h"

#include <ctype.h>
#include <stdio.h>

static char headers[1 << 19];

static void read_header(const char *name) {
    char path[100];
    (void)snprintf(path, sizeof path, "include/orrery/%.*s", (int)strcspn(name, ">"), name);
    FILE *file = open_source(path, "r");
    const size_t used = strlen(headers);
    assert_true(fread(headers + used, 1, sizeof headers - used - 1, file) > 0 && feof(file));
    assert_int_equal(fclose(file), 0);
}

static int read_headers(void **state) {
    (void)state;
    read_header("orrery.h");
    const char *include = "#include <orrery/", *end = headers + strlen(headers);
    for (const char *at = headers; (at = strstr(at, include)) && at < end;)
        read_header(at += strlen(include));
    read_header("inspect.h");
    read_header("measures.h");
    return 0;
}

typedef struct Constant {
    char name[64]; // in lower case
    uint32_t value;
    char doc[512]; // the comment above it, if it has one
} Constant;

typedef struct Enum {
    Constant constants[256];
    size_t count;
} Enum;

static Enum declared(const char *name) {
    char opening[100];
    (void)snprintf(opening, sizeof opening, "\nenum %s {", name);
    const char *line = strstr(headers, opening);
    if (!line) fail_msg("no header declares %s", name);
    Enum found = {0};
    const char *comment = line;
    while (line && (line = strchr(line + 1, '\n')) && line[1] != '}') {
        if (strncmp(line, "\n    /** ", 9) == 0) comment = line;
        if (strncmp(line, "\n    ORR_", 9) != 0) continue;
        Constant *constant = &found.constants[found.count++];
        (void)snprintf(constant->doc, sizeof constant->doc, "%.*s", (int)(line - comment), comment);
        comment = line;
        for (int i = 0; line[5 + i] != ' '; i++) constant->name[i] = (char)tolower(line[5 + i]);
        constant->value = (uint32_t)strtoul(strchr(line, '=') + 1, NULL, 0);
    }
    return found;
}

static void assert_choices_match(const Choices *choices) {
    const Enum header = declared(choices->name);
    for (size_t i = 0; i < header.count; i++) {
        const Choice *choice = choice_valued(choices, header.constants[i].value);
        if (!choice || !strstr(header.constants[i].name, choice->name))
            fail_msg("%s has no name, or not its own", header.constants[i].name);
    }
    assert_null(choices->items[header.count].name);
}

static bool is_sentence(const char *doc) {
    return doc && strlen(doc) > 1 && doc[strlen(doc) - 1] == '.' && !strchr(doc, '|');
}

static uint32_t size_of_type(const Field *field) {
    const FieldType narrow[] = {FIELD_U32, FIELD_BOOL, FIELD_ENUM, FIELD_FLAGS, FIELD_ITEM};
    for (size_t i = 0; i < COUNT_OF(narrow); i++)
        if (field->type == narrow[i]) return 4;
    return field->type == FIELD_TEXT || field->type == FIELD_PADDING ? field->size : 8;
}

// Whether the header declares the member as a double.
static bool is_double(const char *type, const char *member) {
    char text[100];
    (void)snprintf(text, sizeof text, "\ntypedef struct %s {", type);
    const char *start = strstr(headers, text);
    assert_non_null(start);
    (void)snprintf(text, sizeof text, " double %s;", member);
    const char *found = strstr(start, text);
    return found && found < strstr(start, "\n}");
}

static void assert_fields_sound(const char *type, const Field *fields) {
    EACH_FIELD (field, fields) {
        if (!is_sentence(field->doc) || field->size != size_of_type(field) ||
            is_double(type, field->member) != (field->type == FIELD_REAL) ||
            field_named(fields, field->name) != field || field_at(fields, field->offset) != field ||
            (field->type == FIELD_ENUM || field->type == FIELD_FLAGS) != (field->choices != NULL) ||
            (field->type == FIELD_ITEM) !=
                (choice_valued(&catalog_choices, field->catalog) != NULL) ||
            field->min > field->max)
            fail_msg("%s of %s is badly described", field->name, type);
        if (field->choices) assert_choices_match(field->choices);
    }
}

static void assert_row_sound(const RowType *row) {
    assert_fields_sound(row->name, row->fields);
    size_t covered = 0;
    EACH_FIELD (field, row->fields) {
        if (field->offset != covered) fail_msg("%s has a gap before %s", row->name, field->name);
        covered += field->size;
    }
    if (covered != row->size) fail_msg("%s has a gap at its end", row->name);
}

static void assert_method_sound(const Method *method, const char *type) {
    assert_true(is_sentence(method->doc));
    assert_int_equal(is_for_host(method), strncmp(method->name, "inspect.", 8) == 0);
    assert_true(is_for_host(method) || !field_named(method->parameters, "player"));
    assert_fields_sound(type, method->parameters);
    // The host names a player in one way, wherever they may name a ship or a player.
    const Field *player = field_named(method->parameters, "player");
    if (is_for_host(method) && strcmp(type, "orr_command") == 0 &&
        (player || field_named(method->parameters, "ship")))
        assert_true(player && player->offset == offsetof(orr_command, player));
}

// What the tables say of a kind. It has no name if they lack it.
typedef struct Tabled {
    const char *name;
    const Field *fields;
} Tabled;

// Those members that the enum's own comment speaks for are left out.
static void assert_members_documented(const Constant *kind, const Field *fields) {
    EACH_FIELD (field, fields) {
        char quoted[40];
        (void)snprintf(quoted, sizeof quoted, "`%s`", field->member);
        if (!strstr(kind->doc, quoted) &&
            !strstr("`ship` `player` `left` `top` `right` `bottom`", quoted))
            fail_msg("the comment on %s doesn't name %s", kind->name, quoted);
    }
}

// Returns the number of kinds, each of which has a spec on the right side of FIRST_HOST_KIND, and
// is called in C what it is in JSON, after `prefix`.
static size_t count_kinds(const char *name, const char *prefix, bool for_host,
                          Tabled (*look_up)(uint32_t kind)) {
    const Enum kinds = declared(name);
    for (size_t i = 0; i < kinds.count; i++) {
        const Constant *kind = &kinds.constants[i];
        const Tabled spec = look_up(kind->value);
        if (!spec.name || (kind->value >= FIRST_HOST_KIND) != for_host)
            fail_msg("%s has no spec, or a value in the wrong range", kind->name);
        char expected[100];
        (void)snprintf(expected, sizeof expected, "%s%s", prefix,
                       spec.name + (for_host ? strlen("inspect.") : 0));
        assert_string_equal(kind->name, expected);
        assert_members_documented(kind, spec.fields);
    }
    return kinds.count;
}

static Tabled a_view(uint32_t kind) {
    const ViewSpec *spec = view_of_kind(kind);
    return spec ? (Tabled){spec->method.name, spec->method.parameters} : (Tabled){0};
}

static Tabled a_command(uint32_t kind) {
    const CommandSpec *spec = command_of_kind(kind);
    return spec ? (Tabled){spec->method.name, spec->method.parameters} : (Tabled){0};
}

static Tabled an_event(uint32_t kind) {
    const EventSpec *spec = kind < sizeof((orr_stop){0}).until ? event_of_kind(kind) : NULL;
    return spec ? (Tabled){spec->name, spec->details} : (Tabled){0};
}

TEST(views_match_their_headers) {
    size_t count = 0;
    EACH_VIEW (spec) {
        assert_ptr_equal(view_of_kind(spec->method.kind), spec);
        assert_method_sound(&spec->method, "orr_query");
        assert_row_sound(spec->row);
        count++;
    }
    assert_int_equal(count, count_kinds("orr_view_kind", "orr_view_", false, a_view) +
                                count_kinds("orr_inspection_kind", "orr_inspect_", true, a_view));
}

TEST(commands_match_their_headers) {
    size_t count = 0;
    EACH_COMMAND (spec) {
        assert_ptr_equal(command_of_kind(spec->method.kind), spec);
        assert_method_sound(&spec->method, "orr_command");
        assert_fields_sound("orr_result", spec->results);
        assert_null(field_named(spec->results, "status"));
        count++;
    }
    assert_int_equal(count, count_kinds("orr_command_kind", "orr_", false, a_command) +
                                count_kinds("orr_intervention_kind", "orr_", true, a_command));
}

TEST(events_and_statuses_match_their_headers) {
    size_t count = 0;
    EACH_EVENT (spec) {
        assert_true(event_named(spec->name) == spec && is_sentence(spec->doc));
        assert_fields_sound("orr_event", spec->details);
        count++;
    }
    assert_int_equal(count, count_kinds("orr_event_kind", "orr_event_", false, an_event));
    assert_row_sound(&event_row);
    assert_choices_match(&status_choices);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(views_match_their_headers),
        cmocka_unit_test(commands_match_their_headers),
        cmocka_unit_test(events_and_statuses_match_their_headers),
    };
    return cmocka_run_group_tests(tests, read_headers, NULL);
}
