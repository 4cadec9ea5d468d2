// A galaxy as one JSON object, with a line for each system and lane.
#include "galaxy/chart.h"

#include "io/json.h"

#include <string.h>

static void add_entry(cJSON *object, const char *key, const List *catalog, uint32_t item) {
    if (item)
        cJSON_AddStringToObject(object, key, catalog_entry(catalog, item)->key);
    else
        cJSON_AddNullToObject(object, key);
}

static void add_settlement(cJSON *json, const Chart *chart, const orr_object *object) {
    cJSON_AddStringToObject(json, "settlement", settlement_name(object->settlement));
    cJSON_AddBoolToObject(json, "port", object->port != 0);
    json_add_integer(json, "population", object->population);
    add_entry(json, "owner", &chart->factions, object->owner);
}

static cJSON *object_json(const Chart *chart, const orr_object *object) {
    cJSON *json = cJSON_CreateObject();
    json_add_count(json, "id", object->id);
    cJSON_AddStringToObject(json, "kind", object_kind_name(object->kind));
    cJSON_AddStringToObject(json, "name", object->name);
    json_add_real(json, "x", object->x);
    json_add_real(json, "y", object->y);
    json_add_real(json, "radius", object->radius);
    json_add_count(json, "to", object->to);
    json_add_count(json, "anchor", object->anchor);
    if (object->kind == ORR_OBJECT_GATE) {
        json_add_count(json, "lane", object->lane);
        json_add_real(json, "facing", object->facing);
    }
    if (object->planet_class) {
        add_entry(json, "planet_class", &chart->planet_classes, object->planet_class);
        json_add_count(json, "moons", object->moons);
        cJSON_AddBoolToObject(json, "belt", object->belt != 0);
        json_add_count(json, "face", object->face);
    }
    if (object->planet_class || object->settlement) add_settlement(json, chart, object);
    return json;
}

// `context` points to the text that goes before the item.
static void write_item(const Chart *chart, cJSON *item, void *context) {
    const char **separator = context;
    fputs(*separator, chart->stream);
    json_write(chart->stream, item, "");
    *separator = ",\n";
}

static void write_system(Chart *chart, const orr_system *system, void *context) {
    cJSON *json = cJSON_CreateObject();
    json_add_count(json, "id", system->id);
    cJSON_AddStringToObject(json, "name", system->name);
    add_entry(json, "type", &chart->survey.types, system->type);
    json_add_real(json, "x", system->x);
    json_add_real(json, "y", system->y);
    json_add_real(json, "d", system->d);
    cJSON_AddStringToObject(json, "zone", zone_name(system->zone));
    cJSON_AddBoolToObject(json, "barren", system->barren != 0);
    add_entry(json, "star_class", &chart->star_classes, system->star_class);
    json_add_count(json, "stars", system->stars);
    json_add_count(json, "nebula", system->nebula);
    add_entry(json, "faction", &chart->factions, system->faction);
    cJSON_AddBoolToObject(json, "contested", system->contested != 0);
    json_add_integer(json, "population", system->population);
    cJSON *objects = chart->contents ? cJSON_AddArrayToObject(json, "objects") : NULL;
    for (size_t i = 0; i < chart->objects.count; i++)
        cJSON_AddItemToArray(objects, object_json(chart, &LIST_AT(&chart->objects, orr_object, i)));
    write_item(chart, json, context);
}

static void write_lane(Chart *chart, const orr_lane *lane, void *context) {
    cJSON *json = cJSON_CreateObject();
    json_add_count(json, "id", lane->id);
    json_add_count(json, "a", lane->a);
    json_add_count(json, "b", lane->b);
    json_add_real(json, "danger", lane->danger);
    cJSON_AddBoolToObject(json, "loop", lane->loop != 0);
    write_item(chart, json, context);
}

// All but the two long arrays, with the object left open for them.
static void write_head(const Chart *chart) {
    const Survey *survey = &chart->survey;
    cJSON *head = cJSON_CreateObject();
    cJSON_AddStringToObject(head, "seed", survey->seed);
    cJSON_AddStringToObject(head, "name", survey->galaxy.name);
    json_add_count(head, "home", survey->galaxy.home);
    cJSON *field = cJSON_AddObjectToObject(head, "field");
    json_add_real(field, "width", survey->galaxy.width);
    json_add_real(field, "height", survey->galaxy.height);
    json_add_real(field, "min_spacing", survey->galaxy.min_spacing);
    survey_add_statistics(survey, cJSON_AddObjectToObject(head, "statistics"));
    cJSON_AddStringToObject(head, "engine_version", orr_release());
    json_add_hash(head, "rules_hash", survey->info.rules_hash);
    json_add_count(head, "generator", survey->info.generator);
    if (chart->timing) cJSON_AddItemReferenceToObject(head, "timing", chart->timing);

    char *text = cJSON_PrintUnformatted(head);
    fwrite(text, 1, strlen(text) - 1, chart->stream);
    cJSON_free(text);
    cJSON_Delete(head);
}

void chart_write_json(Chart *chart) {
    write_head(chart);
    const char *separator = ",\n\"systems\":[\n";
    chart_each_system(chart, write_system, &separator);
    separator = "\n],\n\"lanes\":[\n"; // every galaxy has at least one
    chart_each_lane(chart, write_lane, &separator);
    fputs("\n]}\n", chart->stream);
}
