// The host's view of the rules' schedule.
#include "base/status.h"
#include "base/utf8.h"
#include "world/spec/topics.h"

static const Choices state_choices =
    CHOICES(orr_scheduled_state, {ORR_SCHEDULED_WAITING, "waiting"}, {ORR_SCHEDULED_DONE, "done"},
            {ORR_SCHEDULED_REFUSED, "refused"});

static const RowType scheduled_row = ROW_TYPE(
    orr_scheduled, COLUMN(orr_scheduled, tick, U64, "When it is due."),
    COLUMN(orr_scheduled, state, ENUM, "Where it stands.", .choices = &state_choices,
           .required = true),
    COLUMN(orr_scheduled, status, ENUM, "The refusal that it met.", .choices = &status_choices),
    COLUMN(orr_scheduled, key, TEXT, "Its key in the rules."),
    COLUMN(orr_scheduled, method, TEXT, "Its method."));

static orr_status fill_schedule(const View *view) {
    const Schedule *schedule = &view->world->rules->schedule;
    for (uint32_t i = 0; i < schedule->count; i++) {
        const Scheduled *entry = &schedule->items[i];
        const uint16_t outcome = view->world->agenda.outcomes[i];
        if (!entry->enabled) continue;
        orr_scheduled row = {.tick = (uint64_t)entry->at.ticks, .state = ORR_SCHEDULED_WAITING};
        if (outcome) {
            row.status = outcome - 1U;
            row.state = row.status == ORR_OK ? ORR_SCHEDULED_DONE : ORR_SCHEDULED_REFUSED;
        }
        COPY_TEXT(row.key, entry->entry.key);
        COPY_TEXT(row.method, entry->method);
        EMIT(view->rows, row);
    }
    return ORR_OK;
}

const ViewSpec schedule_views[] = {
    {METHOD(ORR_INSPECT_SCHEDULE, "inspect.schedule",
            "The enabled entries of the rules' schedule, and how each has gone."),
     .row = &scheduled_row, .fill = fill_schedule},
    END_OF_SPECS,
};
