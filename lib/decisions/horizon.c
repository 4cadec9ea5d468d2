#include "horizon.h"

#include <string.h>

// The most that the rules allow in one system.
enum { MOST_LANES = 8, MOST_PORTS = 8 };
enum { STANDINGS_READ = 128 };

typedef struct Scan {
    Horizon *horizon;
    Seat *seat;
    bool welcome_everywhere;
} Scan;

// This nearly always holds, which saves asking port by port.
static bool is_welcome_everywhere(Seat *seat) {
    orr_standing standings[STANDINGS_READ];
    const size_t count = SEE_ROWS(seat, standings, ORR_VIEW_STANDINGS);
    for (size_t i = 0; i < count; i++)
        if (standings[i].reopens) return false;
    return count < STANDINGS_READ;
}

static bool is_welcome(const Scan *scan, orr_id port) {
    if (scan->welcome_everywhere) return true;
    orr_standing standing = {0};
    SEE_ROW(scan->seat, &standing, ORR_VIEW_STANDINGS, .target = port);
    return !standing.reopens;
}

// Whether a journey can begin with this order. Only tethers and mining stop one that the views
// allow.
static bool can_set_out(const Scan *scan, uint32_t kind, orr_id target) {
    Seat *seat = scan->seat;
    return (!seat->format->tethered && seat->ship.state != ORR_SHIP_MINING) ||
           seat_check(seat, (orr_command){.kind = kind, .target = target});
}

static bool is_full(const Scan *scan) {
    return scan->horizon->count == scan->seat->format->destinations;
}

static void add_port(const Scan *scan, uint32_t way, const orr_known_price *prices) {
    const Format *format = scan->seat->format;
    Horizon *horizon = scan->horizon;
    float *row = horizon->features + horizon->count * destination_features(format);
    horizon->destinations[horizon->count++] = (Destination){prices->port, way};
    row[ORR_GYM_PRESENT] = 1;
    row[ORR_GYM_JUMPS] = feature(horizon->ways[way].jumps);
    row[ORR_GYM_DANGER] = feature(horizon->ways[way].danger);
    row[ORR_GYM_NEWS_AGE] = feature((double)prices->age / format->ticks_per_day);
    for (uint32_t good = 0; good < format->goods; good++)
        row[PORT_FEATURES + good] = feature(prices[good].price / format->base_prices[good]);
}

static void add_ports(const Scan *scan, uint32_t way) {
    Seat *seat = scan->seat;
    orr_known_price prices[MOST_PORTS * MOST_GOODS];
    const size_t count =
        SEE_ROWS(seat, prices, ORR_VIEW_PRICES, .target = scan->horizon->ways[way].system);
    for (size_t i = 0; i < count && !is_full(scan); i += seat->format->goods)
        if (prices[i].discovered && prices[i].port != seat->ship.docked &&
            is_welcome(scan, prices[i].port) &&
            (way > 0 || can_set_out(scan, ORR_DOCK, prices[i].port)))
            add_port(scan, way, &prices[i]);
}

static void offer_way(Horizon *horizon, Way way) {
    for (Way *known = horizon->ways; known < horizon->ways + horizon->way_count; known++) {
        if (known->system != way.system) continue;
        if (known->jumps == way.jumps && way.danger < known->danger) *known = way;
        return;
    }
    if (horizon->way_count < MOST_DESTINATIONS) horizon->ways[horizon->way_count++] = way;
}

static void extend_way(const Scan *scan, uint32_t index) {
    const Way way = scan->horizon->ways[index];
    orr_chart_lane lanes[MOST_LANES];
    const size_t count = SEE_ROWS(scan->seat, lanes, ORR_VIEW_CHART, .target = way.system);
    for (const orr_chart_lane *lane = lanes; lane < lanes + count; lane++) {
        const orr_id next = lane->a == way.system ? lane->b : lane->a;
        if (lane->open && (index > 0 || can_set_out(scan, ORR_TRAVEL, next)))
            offer_way(scan->horizon, (Way){next, way.danger + lane->danger, way.jumps + 1, index});
    }
}

static void bring_safest_first(Way *first, const Way *end) {
    for (Way *way = first + 1; way < end; way++) {
        if (way->danger == first->danger ? way->system > first->system
                                         : way->danger > first->danger)
            continue;
        const Way displaced = *first;
        *first = *way;
        *way = displaced;
    }
}

// Goes outward by rings of systems that are equally many jumps away.
static void search(const Scan *scan) {
    Horizon *horizon = scan->horizon;
    horizon->ways[0] = (Way){.system = scan->seat->ship.system};
    horizon->way_count = 1;
    for (uint32_t ring = 0; ring < horizon->way_count;) {
        const uint32_t end = horizon->way_count;
        for (uint32_t way = ring; way < end; way++) {
            bring_safest_first(horizon->ways + way, horizon->ways + end);
            add_ports(scan, way);
            if (is_full(scan)) return;
        }
        while (ring < end) extend_way(scan, ring++);
    }
}

void horizon_scan(Horizon *horizon, Seat *seat) {
    const Format *format = seat->format;
    memset(horizon->features, 0, horizon_features(format) * sizeof *horizon->features);
    horizon->count = 0;
    if (seat->ship.state == ORR_SHIP_CROSSING || seat->ship.state == ORR_SHIP_DESTROYED) return;
    search(&(Scan){horizon, seat, is_welcome_everywhere(seat)});
}
