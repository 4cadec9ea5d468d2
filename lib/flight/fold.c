#include "flight/fold.h"

static int64_t phase_ticks(const Fold *fold, const FoldRules *rules) {
    return fold->phase == FOLD_CHARGING ? rules->charge.ticks : rules->fall.ticks;
}

FoldPhase fold_advance(Fold *fold, const FoldRules *rules, int64_t now) {
    fold->phase = fold->phase == FOLD_EMERGING ? FOLD_NONE : (uint8_t)(fold->phase + 1);
    fold->until = fold->phase == FOLD_NONE ? 0 : now + phase_ticks(fold, rules);
    return fold->phase;
}

double fold_progress(const Fold *fold, const FoldRules *rules, int64_t now) {
    return 1 - (double)(fold->until - now) / (double)phase_ticks(fold, rules);
}

void fold_walk(Fold *fold, Codec *codec) {
    CODEC(codec, fold->phase);
    if (fold->phase != FOLD_NONE) CODEC(codec, fold->until);
}

bool fold_is_sound(const Fold *fold, const FoldRules *rules, int64_t now) {
    return fold->phase == FOLD_NONE || (fold->phase <= FOLD_EMERGING && fold->until > now &&
                                        fold->until - now <= phase_ticks(fold, rules));
}
