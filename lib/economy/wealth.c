#include "economy/wealth.h"

#include "base/sort.h"

double sort_for_gini(uint64_t *amounts, uint32_t count) {
    sort_ascending(amounts, count);
    // Each gap between neighbours lies between so many pairs. No term is negative, so none cancels.
    double differences = 0, total = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (i > 0) differences += (double)(amounts[i] - amounts[i - 1]) * i * (count - i);
        total += (double)amounts[i];
    }
    return total > 0 ? differences / count / total : 0;
}

static orr_wealth describe(uint64_t *amounts, uint32_t count) {
    const uint32_t lower = (count - 1) / 2, upper = count / 2;
    orr_wealth wealth = {.gini = sort_for_gini(amounts, count)};
    wealth.least = (int64_t)amounts[0];
    wealth.most = (int64_t)amounts[count - 1];
    wealth.median = (double)(amounts[lower] + amounts[upper]) / 2;
    for (uint32_t i = 0; i < count; i++)
        wealth.total = MIN(wealth.total + (int64_t)amounts[i], MAX_EXACT);
    return wealth;
}

bool economy_wealth(const Economy *economy, uint32_t group, const Allocator *allocator,
                    orr_wealth *wealth) {
    const Traders *traders = &economy->traders;
    uint64_t *amounts = memory_take(allocator, traders->slots, sizeof *amounts);
    if (!amounts) return false;
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < traders->slots; slot++) {
        const Trader *trader = &traders->items[slot];
        if (!slot_is_vacant(traders, slot) && (group == NO_INDEX || trader->plan.group == group))
            amounts[count++] = (uint64_t)CLAMP(trader->credits + trader->cargo_cost, 0, MAX_EXACT);
    }
    *wealth = count ? describe(amounts, count) : (orr_wealth){0};
    memory_release(allocator, amounts);
    return true;
}
