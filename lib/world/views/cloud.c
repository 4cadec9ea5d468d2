// A player's views of where the traders that they follow may be.
#include "intel/smear.h"
#include "world/battle/trader_attacks.h"
#include "world/lookup/economy.h"
#include "world/lookup/map.h"
#include "world/spec/choices.h"
#include "world/spec/topics.h"
#include "world/views/cloud_reader.h"

#include <orrery/clouds.h>

static const RowType contact_row =
    ROW_TYPE(orr_contact, COLUMN(orr_contact, trader, ID, "The trader."),
             COLUMN(orr_contact, origin, ID, "The port where it filed the plan."),
             COLUMN(orr_contact, origin_system, ID, "That port's system."),
             COLUMN(orr_contact, destination, ID, "The port that it was bound for."),
             COLUMN(orr_contact, destination_system, ID, "That port's system."),
             COLUMN(orr_contact, filed, U64, "The tick at which it filed."),
             COLUMN(orr_contact, amount, I64, "The units that it loaded."),
             COLUMN(orr_contact, trip, U32, "The trips that it had finished by then."),
             COLUMN(orr_contact, good, ITEM, "What it loaded.", .catalog = ORR_CATALOG_GOODS),
             COLUMN(orr_contact, group, ITEM, "Its group.", .catalog = ORR_CATALOG_TRADER_GROUPS,
                    .required = true),
             COLUMN(orr_contact, faction, ITEM, "Its faction.", .catalog = ORR_CATALOG_FACTIONS),
             COLUMN(orr_contact, name, TEXT, "The ship's display name."),
             COLUMN(orr_contact, pilot, TEXT, "Its pilot's."));

static orr_status emit_contact(CloudReader *reader) {
    const Ports *ports = &reader->economy->atlas->ports;
    const Plan *plan = &reader->track.trip.plan;
    orr_contact row = {.trader = reader->trader,
                       .origin = port_id(ports, plan->origin),
                       .origin_system = system_id(ports->items[plan->origin].system),
                       .destination = port_id(ports, plan->destination),
                       .destination_system = system_id(ports->items[plan->destination].system),
                       .filed = reader_tick(reader, plan->filed),
                       .trip = reader->track.trip.number,
                       .good = plan->quantity ? plan->good + 1U : 0,
                       .amount = plan->quantity,
                       .group = plan->group + 1U};
    row.faction = name_trader(reader->economy, row.trader, row.name, row.pilot);
    EMIT(reader->view->rows, row);
    return ORR_OK;
}

static orr_status fill_contacts(const View *view) {
    return each_track(view, view->query->target, emit_contact);
}

static const RowType part_row = ROW_TYPE(
    orr_cloud_part, COLUMN(orr_cloud_part, trader, ID, "The trader."),
    COLUMN(orr_cloud_part, trip, U32, "The trip that the cloud is of."),
    COLUMN(orr_cloud_part, state, ENUM, "What it would be doing.", .choices = &trader_state_choices,
           .required = true),
    COLUMN(orr_cloud_part, from, ID, "The port or gate that it would be flying from, or be at."),
    COLUMN(orr_cloud_part, to, ID, "The one that it would be flying to, or be at."),
    COLUMN(orr_cloud_part, start, REAL, "The least that it would have covered of the way."),
    COLUMN(orr_cloud_part, end, REAL, "The most."),
    COLUMN(orr_cloud_part, mass, REAL, "The chance that this is so."));

static orr_status emit_cloud(CloudReader *reader) {
    TRY(reader_cloud(reader));
    const Cloud *cloud = &reader->cloud;
    for (const Part *part = cloud->parts; part < cloud->parts + cloud->part_count; part++) {
        const orr_cloud_part row = {reader->trader,    reader->track.trip.number,
                                    part->stage.state, part->stage.from,
                                    part->stage.to,    part->start,
                                    part->end,         part->mass};
        EMIT(reader->view->rows, row);
    }
    return ORR_OK;
}

static orr_status fill_clouds(const View *view) {
    return each_track(view, view->query->target, emit_cloud);
}

static const RowType smear_row = ROW_TYPE(
    orr_smear, COLUMN(orr_smear, trader, ID, "The trader."),
    COLUMN(orr_smear, lane, ID, "The lane that the stretch lies along, or 0 for a spot at a star."),
    COLUMN(orr_smear, from, ID, "The system that it runs from."),
    COLUMN(orr_smear, to, ID, "The system that it runs toward."),
    COLUMN(orr_smear, start, REAL,
           "Where it starts, as a fraction of the way between those stars."),
    COLUMN(orr_smear, end, REAL, "Where it ends."),
    COLUMN(orr_smear, x, REAL, "Its middle's distance east on the map."),
    COLUMN(orr_smear, y, REAL, "Its distance south."),
    COLUMN(orr_smear, mass, REAL, "The chance that the trader is there."));

static bool is_in_area(const orr_query *area, const orr_smear *row) {
    if (area->left == 0 && area->top == 0 && area->right == 0 && area->bottom == 0) return true;
    return row->x >= area->left && row->x <= area->right && row->y >= area->top &&
           row->y <= area->bottom;
}

static orr_status emit_smears(CloudReader *reader) {
    TRY(reader_cloud(reader));
    const Galaxy *galaxy = reader->view->world->galaxy;
    const Cloud *cloud = &reader->cloud;
    for (const Part *part = cloud->parts; part < cloud->parts + cloud->part_count; part++) {
        if (!part->stage.from) continue;
        const Smear smear = smear_of(galaxy, part);
        const Star from = galaxy->stars[smear.from], to = galaxy->stars[smear.to];
        const double middle = (smear.start + smear.end) / 2;
        const orr_smear row = {.trader = reader->trader,
                               .lane = lane_id(smear.lane),
                               .from = system_id(smear.from),
                               .to = system_id(smear.to),
                               .start = smear.start,
                               .end = smear.end,
                               .x = from.x + ((double)to.x - from.x) * middle,
                               .y = from.y + ((double)to.y - from.y) * middle,
                               .mass = part->mass};
        if (is_in_area(reader->view->query, &row)) EMIT(reader->view->rows, row);
    }
    return ORR_OK;
}

static orr_status fill_smears(const View *view) {
    return each_track(view, view->query->target, emit_smears);
}

static const RowType pending_row = ROW_TYPE(
    orr_pending, COLUMN(orr_pending, trader, ID, "Who carries it."),
    COLUMN(orr_pending, port, ID, "Where to."),
    COLUMN(orr_pending, system, ID, "That port's system."),
    COLUMN(orr_pending, filed, U64, "The tick of its plan. Later bulletins allow for it already."),
    COLUMN(orr_pending, earliest, U64, "The first tick at which it may still come."),
    COLUMN(orr_pending, latest, U64, "The last."),
    COLUMN(orr_pending, probability, REAL, "The chance that it is still to be delivered."),
    COLUMN(orr_pending, trip, U32, "The trader's trip."),
    COLUMN(orr_pending, good, ITEM, "The good.", .catalog = ORR_CATALOG_GOODS, .required = true),
    COLUMN(orr_pending, amount, I64, "The units."));

static orr_status emit_pending(CloudReader *reader) {
    const Ports *ports = &reader->economy->atlas->ports;
    const Plan *plan = &reader->track.trip.plan;
    const orr_query *query = reader->view->query;
    const orr_id port = port_id(ports, plan->destination);
    if (!plan->quantity || (query->target && query->target != port) ||
        (query->item && query->item != plan->good + 1U) ||
        has_heard_of_attack(reader->view->world, reader->view->player, reader->trader,
                            reader->track.trip.number))
        return ORR_OK;
    TRY(reader_cloud(reader));
    const orr_pending row = {.trader = reader->trader,
                             .port = port,
                             .system = system_id(ports->items[plan->destination].system),
                             .filed = reader_tick(reader, plan->filed),
                             .earliest = reader_tick(reader, reader->cloud.earliest),
                             .latest = reader_tick(reader, reader->cloud.latest),
                             .probability = reader->cloud.delivery,
                             .trip = reader->track.trip.number,
                             .good = plan->good + 1U,
                             .amount = plan->quantity};
    if (row.probability > 0) EMIT(reader->view->rows, row);
    return ORR_OK;
}

// Any object will do, or a refusal would give away which are ports.
static orr_status fill_pending(const View *view) {
    const orr_id port = view->query->target;
    if (port && id_index(port, ID_OBJECT) == NO_INDEX)
        return REFUSE(view->error, ORR_NOT_FOUND, "%llu is not a port", (unsigned long long)port);
    return each_track(view, 0, emit_pending);
}

static const RowType expected_row = ROW_TYPE(
    orr_expected_arrival, COLUMN(orr_expected_arrival, trader, ID, "The trader."),
    COLUMN(orr_expected_arrival, object, ID, "The gate that it would come out of, or the port."),
    COLUMN(orr_expected_arrival, tick, U64, "When."),
    COLUMN(orr_expected_arrival, probability, REAL, "The chance of that."),
    COLUMN(orr_expected_arrival, trip, U32, "The trader's trip."),
    PADDING(orr_expected_arrival, reserved));

static uint32_t awaited_system(const View *view) {
    const orr_id asked = view->query->target;
    return asked ? id_index(asked, ID_SYSTEM)
                 : view->world->players.items[view->player].flagship.system;
}

static bool may_pass_through(const Courses *courses, uint32_t system) {
    for (const TraderCourse *course = courses->items; course < courses->items + courses->count;
         course++)
        for (uint32_t leg = 0; leg <= course->lanes; leg++)
            if (course->legs[leg].system == system) return true;
    return false;
}

static orr_status emit_expected(CloudReader *reader) {
    const uint32_t system = awaited_system(reader->view);
    reader_weigh(reader);
    if (!may_pass_through(&reader->courses, system)) return ORR_OK;
    TRY(reader_work_out(reader, system));
    for (uint32_t i = 0; i < reader->cloud.coming_count; i++) {
        const Coming *coming = &reader->cloud.comings[i];
        const orr_expected_arrival row = {.trader = reader->trader,
                                          .object = coming->object,
                                          .tick = reader_tick(reader, coming->step),
                                          .probability = coming->mass,
                                          .trip = reader->track.trip.number};
        EMIT(reader->view->rows, row);
    }
    return ORR_OK;
}

static orr_status fill_expected(const View *view) {
    uint32_t system;
    TRY(find_viewed_system(view, &system));
    return each_track(view, 0, emit_expected);
}

#define ANY_TRADER QUERY_TRADER("One trader, or else all.")

const ViewSpec cloud_views[] = {
    {METHOD(ORR_VIEW_CONTACTS, "contacts",
            "The traders that the player follows, each with the latest plan that they know of.",
            .module = MODULE_CLOUDS, .parameters = FIELDS(ANY_TRADER)),
     .row = &contact_row, .fill = fill_contacts},
    {METHOD(
         ORR_VIEW_CLOUDS, "clouds",
         "Where those traders may be. JSON gives one object for each, with its `parts` in a list.",
         .module = MODULE_CLOUDS, .parameters = FIELDS(ANY_TRADER)),
     .row = &part_row, .fill = fill_clouds, .nested = "parts", .outer_fields = 2},
    {METHOD(ORR_VIEW_SMEARS, "smears", "The clouds, projected onto the galaxy map's lanes.",
            .module = MODULE_CLOUDS, .parameters = FIELDS(ANY_TRADER, QUERY_AREA)),
     .row = &smear_row, .fill = fill_smears},
    {METHOD(ORR_VIEW_PENDING, "pending", "The deliveries that the player knows to be on their way.",
            .module = MODULE_CLOUDS,
            .parameters = FIELDS(
                QUERY("port", target, ID, "One port, or else all."),
                QUERY("good", item, ITEM, "One good, or else all.", .catalog = ORR_CATALOG_GOODS))),
     .row = &pending_row, .fill = fill_pending},
    {METHOD(ORR_VIEW_EXPECTED_ARRIVALS, "expected_arrivals",
            "When the traders that the player follows may reach a system's gates and ports.",
            .module = MODULE_CLOUDS,
            .parameters = FIELDS(QUERY("system", target, ID, "The system, or else the ship's."))),
     .row = &expected_row, .fill = fill_expected},
    END_OF_SPECS,
};
