#include "base/status.h"

static const Choice statuses[] = {
    {ORR_OK, "ok"},
    {ORR_INVALID_ARGUMENT, "invalid_argument"},
    {ORR_OUT_OF_MEMORY, "out_of_memory"},
    {ORR_LIMIT_EXCEEDED, "limit_exceeded"},
    {ORR_BUFFER_TOO_SMALL, "buffer_too_small"},
    {ORR_BAD_RULES, "bad_rules"},
    {ORR_BAD_SAVE, "bad_save"},
    {ORR_UNSUPPORTED, "unsupported"},
    {ORR_CANCELLED, "cancelled"},
    {ORR_NOT_FOUND, "not_found"},
    {ORR_NO_SUCH_PLAYER, "no_such_player"},
    {ORR_MODULE_OFF, "module_off"},
    {ORR_NO_ROUTE, "no_route"},
    {ORR_FORBIDDEN, "forbidden"},
    {ORR_NO_MARKET, "no_market"},
    {ORR_OUT_OF_STOCK, "out_of_stock"},
    {ORR_NO_CARGO_ROOM, "no_cargo_room"},
    {ORR_NO_SUCH_CARGO, "no_such_cargo"},
    {ORR_CREDITS_FULL, "credits_full"},
    {ORR_UNWELCOME, "unwelcome"},
    {0, NULL},
};

const Choices status_choices = {"orr_status_code", statuses};
