#include "galaxy/lane_log.h"

// The number of changes that sort at or before (lane, tick).
static uint32_t changes_through(const LaneLog *log, uint32_t lane, int64_t tick) {
    uint32_t low = 0, high = log->count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        const LaneChange *change = &log->changes[middle];
        if (change->lane < lane || (change->lane == lane && change->tick <= tick))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const LaneChange *lane_change_at(const LaneLog *log, uint32_t lane, int64_t tick) {
    const uint32_t through = changes_through(log, lane, tick);
    return through > 0 && log->changes[through - 1].lane == lane ? &log->changes[through - 1]
                                                                 : NULL;
}

LaneState lane_state_at(const LaneLog *log, const Galaxy *galaxy, uint32_t lane, int64_t tick) {
    const LaneChange *change = lane_change_at(log, lane, tick);
    return change ? change->state : lane_as_generated(galaxy, lane);
}

// Moves the changes from `from` onward so that they start at `to`.
static void shift(LaneLog *log, uint32_t from, uint32_t to) {
    memmove(log->changes + to, log->changes + from, (log->count - from) * sizeof *log->changes);
    log->count = log->count - from + to;
}

bool lane_log_add(LaneLog *log, const Allocator *allocator, LaneChange change,
                  int64_t oldest_needed) {
    if (!memory_reserve(allocator, &log->changes, &log->capacity, log->count + 1U, sizeof change))
        return false;
    const uint32_t place = changes_through(log, change.lane, change.tick - 1);
    shift(log, changes_through(log, change.lane, change.tick), place + 1);
    log->changes[place] = change;

    const uint32_t first = changes_through(log, change.lane, -1);
    const uint32_t settled = changes_through(log, change.lane, oldest_needed);
    if (settled > first) shift(log, settled - 1, first);
    return true;
}

bool lane_log_reserve_like(LaneLog *log, const Allocator *allocator, const LaneLog *source) {
    return memory_reserve(allocator, &log->changes, &log->capacity, source->count,
                          sizeof *log->changes);
}

void lane_log_copy(LaneLog *log, const LaneLog *source) {
    log->count = source->count;
    if (log->count) memcpy(log->changes, source->changes, log->count * sizeof *log->changes);
}

void lane_log_free(LaneLog *log, const Allocator *allocator) {
    memory_release(allocator, log->changes);
    *log = (LaneLog){0};
}

static bool follows(const LaneChange *change, const LaneChange *earlier) {
    return change->lane != earlier->lane ? change->lane > earlier->lane
                                         : change->tick > earlier->tick;
}

static bool is_sound(const LaneChange *change, const Galaxy *galaxy, int64_t now) {
    return change->lane < galaxy->lane_count && change->tick >= 0 && change->tick <= now;
}

void lane_state_walk(LaneState *state, const Rules *rules, Codec *codec) {
    CODEC(codec, state->danger);
    CODEC(codec, state->decreed);
    if (rules->gates.enabled) CODEC(codec, state->gates);
    if (!codec_reading(codec)) return;
    *state = lane_state(state->danger, state->decreed, rules->gates.enabled ? state->gates : 0);
    codec_require(codec,
                  state->danger <= DANGER_SCALE &&
                      state->decreed <= (ORR_CLOSED_TO_SHIPS | ORR_CLOSED_TO_NEWS) &&
                      gate_state_on(state->gates, 0) <= ORR_GATE_STATE_BROKEN &&
                      state->gates >> 2 <= ORR_GATE_STATE_BROKEN,
                  "a lane's state is impossible");
}

void lane_log_walk(LaneLog *log, const Allocator *allocator, const Galaxy *galaxy, int64_t now,
                   Codec *codec) {
    uint32_t count = log->count;
    codec_count(codec, &count, UINT32_MAX, sizeof(int64_t) + sizeof(uint32_t));
    if (codec_reading(codec)) {
        const LaneLog wanted = {.count = count};
        if (!codec_require_memory(codec, lane_log_reserve_like(log, allocator, &wanted))) return;
        log->count = count;
    }
    for (uint32_t i = 0; i < count; i++) {
        LaneChange *change = &log->changes[i];
        CODEC(codec, change->tick);
        CODEC(codec, change->lane);
        lane_state_walk(&change->state, galaxy->rules, codec);
        codec_require(codec, is_sound(change, galaxy, now) && (!i || follows(change, change - 1)),
                      "a lane's history is impossible");
    }
}
