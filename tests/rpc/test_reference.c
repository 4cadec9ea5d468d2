// docs/cli/methods.md is made from `describe`. This checks that it is current, or with --write
// makes it so.
#include "support/generated.h"
#include "support/rpc.h"

#include <string.h>

static void print_field(FILE *out, const char *role, const cJSON *field) {
    fprintf(out, "| %s | `%s` | %s", role, text_at(field, "name"), text_at(field, "type"));
    if (json_at(field, "enum")) fprintf(out, " `%s`", text_at(field, "enum"));
    if (json_at(field, "catalog")) fprintf(out, " of `%s`", text_at(field, "catalog"));
    if (json_at(field, "min"))
        fprintf(out, ", %.16g to %.16g", number_at(field, "min"), number_at(field, "max"));
    const char *member = text_at(field, "member");
    fprintf(out, " | %s", text_at(field, "doc"));
    if (member && strcmp(member, text_at(field, "name")) != 0) fprintf(out, " In C: `%s`.", member);
    fputs(" |\n", out);
}

static void print_fields(FILE *out, const cJSON *parameters, const cJSON *fields) {
    if (cJSON_GetArraySize(parameters) + cJSON_GetArraySize(fields) == 0) return;
    fputs("\n| | Name | Type | Meaning |\n|---|---|---|---|\n", out);
    const cJSON *field;
    cJSON_ArrayForEach (field, parameters)
        print_field(out, json_at(field, "required") ? "needs" : "takes", field);
    cJSON_ArrayForEach (field, fields)
        if (strcmp(text_at(field, "type"), "padding") != 0) print_field(out, "gives", field);
}

static const cJSON *first_with_row(const cJSON *methods, const char *row) {
    const cJSON *method = methods->child;
    while (!json_at(method, "row") || strcmp(text_at(method, "row"), row) != 0)
        method = method->next;
    return method;
}

static void print_method(FILE *out, const cJSON *methods, const cJSON *method) {
    fprintf(out, "\n### %s\n\n%s", text_at(method, "name"), text_at(method, "doc"));
    const char *row = text_at(method, "row");
    const cJSON *first = row ? first_with_row(methods, row) : method;
    if (row)
        fprintf(out, " It gives %s `%s`",
                cJSON_IsTrue(json_at(method, "list")) ? "a list of" : "one", row);
    if (first != method) fprintf(out, ", as `%s` does", text_at(first, "name"));
    if (row) fputs(".", out);
    if (json_at(method, "module")) fprintf(out, " It needs the %s.", text_at(method, "module"));
    fputs("\n", out);
    print_fields(out, json_at(method, "parameters"),
                 first == method ? json_at(method, "fields") : NULL);
}

static void print_methods(FILE *out, const cJSON *methods) {
    const struct {
        const char *title, *type;
        bool host;
    } groups[] = {{"Calls for the host", "call", true},
                  {"Calls for everybody", "call", false},
                  {"Views", "view", false},
                  {"Commands", "command", false},
                  {"Inspections", "view", true},
                  {"Interventions", "command", true}};
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++) {
        fprintf(out, "\n## %s\n", groups[i].title);
        for (const cJSON *method = methods->child; method; method = method->next)
            if (strcmp(text_at(method, "type"), groups[i].type) == 0 &&
                (bool)cJSON_IsTrue(json_at(method, "host")) == groups[i].host)
                print_method(out, methods, method);
    }
}

static void print_enums(FILE *out, const cJSON *enums) {
    fputs("\n## Enums\n\n| Enum | Names |\n|---|---|\n", out);
    for (const cJSON *item = enums->child; item; item = item->next) {
        fprintf(out, "| `%s` | ", text_at(item, "name"));
        for (const cJSON *value = json_at(item, "values")->child; value; value = value->next)
            fprintf(out, "`%s`%s", value->string, value->next ? ", " : " |\n");
    }
}

static void print_reference(FILE *out) {
    orr_world *world = make_world("maze", "a");
    cJSON *api = rpc_result(world, "describe", "{}");
    fputs(
        "# Methods\n\nEvery method, event and enum. [JSON-RPC](json-rpc.md) says how to call them "
        "and what the types mean.\nViews, commands, inspections and interventions are in the "
        "[C API](../embedding.md) too.\n\nThis page is generated: "
        "`cmake --build build/release --target orrery-method-docs`.\n",
        out);
    print_methods(out, json_at(api, "methods"));
    fputs("\n## Events\n", out);
    for (const cJSON *event = json_at(api, "events")->child; event; event = event->next)
        print_method(out, NULL, event);
    print_enums(out, json_at(api, "enums"));
    cJSON_Delete(api);
    orr_world_free(world);
}

int main(int count, char **arguments) {
    static const Generated files[] = {{"docs/cli/methods.md", print_reference}, {NULL, NULL}};
    return generated_main(files, "orrery-method-docs", count, arguments);
}
