#include "flight/fold_log.h"

#include "flight/ship.h"

void fold_log_add(FoldLog *log, FoldTrace trace) {
    uint32_t here = 0, oldest = 0;
    for (uint32_t i = 0; i < log->count; i++)
        if (log->traces[i].system == trace.system && here++ == 0) oldest = i;
    if (here >= TRACES_A_SYSTEM || log->count == MAX_TRACES) {
        const uint32_t dropped = here >= TRACES_A_SYSTEM ? oldest : 0;
        log->count--;
        memmove(log->traces + dropped, log->traces + dropped + 1,
                (log->count - dropped) * sizeof trace);
    }
    log->traces[log->count++] = trace;
}

uint32_t fold_log_recent(const FoldLog *log, const FoldRules *rules, uint32_t system, int64_t now,
                         FoldTrace traces[TRACES_A_SYSTEM]) {
    uint32_t count = 0;
    for (const FoldTrace *trace = log->traces; trace < log->traces + log->count; trace++)
        if (trace->system == system && now - trace->tick < rules->memory.ticks &&
            count < TRACES_A_SYSTEM)
            traces[count++] = *trace;
    return count;
}

void fold_log_copy(FoldLog *log, const FoldLog *source) {
    log->count = source->count;
    memcpy(log->traces, source->traces, source->count * sizeof *log->traces);
}

void fold_log_walk(FoldLog *log, const Galaxy *galaxy, int64_t now, Codec *codec) {
    if (!galaxy->rules->fold.enabled) return;
    codec_count(codec, &log->count, MAX_TRACES, sizeof(Vec2));
    int64_t latest = 0;
    for (FoldTrace *trace = log->traces; trace < log->traces + log->count; trace++) {
        CODEC(codec, trace->system);
        codec_bool(codec, &trace->arrival);
        codec_vector(codec, &trace->position);
        CODEC(codec, trace->tick);
        codec_require(codec,
                      trace->system < galaxy->system_count && trace->tick >= latest &&
                          trace->tick <= now && vec_length(trace->position) <= MAX_COORDINATE,
                      "a recent fold is impossible");
        latest = trace->tick;
    }
}
