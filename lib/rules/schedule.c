#include "rules/schedule.h"

#include "rules/key.h"

static const Key scheduled_keys[] = {
    KEY_BOOL(Scheduled, enabled, "Whether it is carried out.", .fallback = "true"),
    KEY_DURATION(Scheduled, at, 0, 1e12, "When, from the world's start."),
    KEY_TEXT(Scheduled, method, 1, ORR_NAME_SIZE - 1,
             "The JSON-RPC method of an intervention, such as inspect.set_stock."),
    KEY_OBJECT(Scheduled, params,
               "The method's parameters. An id may be an object that names a place in any galaxy.",
               .fallback = "{}"),
};

const Section scheduled_section = SECTION(Scheduled, scheduled_keys, NULL);
