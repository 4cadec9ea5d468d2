// data/schema.json and docs/modding/rule-keys.md are made from the tables. This checks that they
// are current, or with --write makes them so.
#include "base/json.h"
#include "rules/root.h"
#include "rules/rules.h"
#include "support/generated.h"
#include "support/world.h"

#include <stdio.h>
#include <string.h>

enum { LONGEST_DEFAULT = 60 };

static void print_schema(FILE *out) {
    static char schema[1 << 20];
    assert_ok(orr_rules_schema(schema, sizeof schema, NULL, &last_error));
    fprintf(out, "%s\n", schema);
}

static void print_range(FILE *out, const char *before, const Key *key, const char *after) {
    fprintf(out, "%s%s to %s%s", before, json_real_text(key->low).text,
            json_real_text(key->high).text, after);
}

static void print_names(FILE *out, const char *before, const Key *key) {
    fputs(before, out);
    if (key->catalog)
        fprintf(out, "a key of `%s`%s", key->catalog, key->optional ? ", or `\"\"`" : "");
    for (const char *const *choice = key->choices; choice && *choice; choice++)
        fprintf(out, "%s`%s`", choice == key->choices ? "" : ", ", *choice);
}

static void print_count(FILE *out, const Key *key) {
    if (key->most && key->most == key->fewest)
        fprintf(out, "%u", (unsigned)key->most);
    else if (key->most)
        fprintf(out, "%u to %u", (unsigned)key->fewest, (unsigned)key->most);
    else
        fprintf(out, "%u or more", (unsigned)key->fewest);
}

static void print_values(FILE *out, const Key *key) {
    if (key->is_list || key->type == TYPE_CATALOG) print_count(out, key);
    if (key->is_list) fputs(" in a list: ", out);
    switch (key->type) {
    case TYPE_BOOL: fputs("true or false", out); break;
    case TYPE_SWITCH: fputs("switch", out); break;
    case TYPE_INT:
    case TYPE_INT64: print_range(out, "whole, ", key, ""); break;
    case TYPE_REAL: print_range(out, "", key, ""); break;
    case TYPE_DURATION: print_range(out, "", key, " seconds"); break;
    case TYPE_TEXT: print_range(out, "text of ", key, " bytes"); break;
    case TYPE_COLOUR: fputs("`#rrggbb`", out); break;
    case TYPE_CHOICE:
    case TYPE_REFERENCE: print_names(out, "", key); break;
    case TYPE_WEIGHTS:
        print_range(out, "", key, "");
        print_names(out, " by ", key);
        fprintf(out, "; %s if left out", json_real_text(key->absent).text);
        break;
    case TYPE_OBJECT:
    case TYPE_SECTION: fputs("object", out); break;
    case TYPE_CATALOG: fputs(" entries", out); break;
    }
    if (key->needs) fprintf(out, "; needs `%s`", key->needs);
}

// `value` is NULL inside an entry or a list's item, where the default is the fallback.
static void print_default(FILE *out, const Key *key, const cJSON *value) {
    if (!value) {
        const char *fallback = key->optional && !key->fallback ? "\"\"" : key->fallback;
        if (fallback) fprintf(out, "`%s`", fallback);
        if (!fallback) fputs("required", out);
        return;
    }
    JsonWriter json = {0};
    json_tree(&json, value);
    const bool named = key->type == TYPE_CATALOG && cJSON_GetArraySize(value) <= 16;
    if (named) {
        for (const cJSON *entry = value->child; entry; entry = entry->next)
            fprintf(out, "`%s`%s", entry->string, entry->next ? ", " : "");
    } else if (key->type != TYPE_SECTION || key->is_list) {
        if (json.length <= LONGEST_DEFAULT)
            fprintf(out, "`%s`", json.text);
        else
            fprintf(out, "%d items", cJSON_GetArraySize(value));
    }
    json_writer_release(&json);
}

static void print_key(FILE *out, const char *prefix, const Key *key, const cJSON *parent) {
    const cJSON *value = cJSON_GetObjectItemCaseSensitive(parent, key->name);
    fprintf(out, "| `%s%s` | ", prefix, key->name);
    print_default(out, key, value);
    fputs(" | ", out);
    print_values(out, key);
    fprintf(out, " | %s |\n", key->doc);
    if (!key->section) return;
    const char *joint = key->is_list ? "[]." : ".";
    if (key->type == TYPE_CATALOG) joint = ".*.";
    char inner[200];
    (void)snprintf(inner, sizeof inner, "%s%s%s", prefix, key->name, joint);
    for (uint32_t i = 0; i < key->section->key_count; i++)
        print_key(out, inner, &key->section->keys[i], strcmp(joint, ".") == 0 ? value : NULL);
}

static void print_reference(FILE *out) {
    fputs("# Rule keys\n\n"
          "Every key of a ruleset, with its default in the `frontier` preset. "
          "[Modding](../modding.md) says how to\n"
          "change them.\n\n"
          "This page is generated: `cmake --build build/release --target orrery-rule-docs`.\n\n"
          "`*` stands for an entry's key and `[]` for an item of a list. There, the default is "
          "what a new one\n"
          "gets. Every entry also takes `label` and `meta`.\n",
          out);
    orr_rules *rules = make_rules("frontier");
    JsonWriter json = {0};
    rules_write_json(rules, &json);
    cJSON *defaults = cJSON_Parse(json.text);
    json_writer_release(&json);
    for (const Key *key = root_section.keys; key < root_section.keys + root_section.key_count;
         key++) {
        fprintf(out, "\n## %s\n\n| Key | Default | Values | Meaning |\n|---|---|---|---|\n",
                key->name);
        print_key(out, "", key, defaults);
    }
    cJSON_Delete(defaults);
    orr_rules_free(rules);
}

int main(int count, char **arguments) {
    static const Generated files[] = {{"data/schema.json", print_schema},
                                      {"docs/modding/rule-keys.md", print_reference},
                                      {NULL, NULL}};
    return generated_main(files, "orrery-rule-docs", count, arguments);
}
