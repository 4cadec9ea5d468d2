#include "rpc/facts.h"

#include "rules/loader/dump.h"
#include "world/invariants.h"
#include "world/state_parts.h"

typedef struct Hashes {
    uint64_t state_hash, history_hash;
} Hashes;

const Field hash_results[] = {
    COLUMN(Hashes, state_hash, HASH, "Of everything that can affect the future."),
    COLUMN(Hashes, history_hash, HASH, "Of the truth of traders and markets alone."),
    {0},
};

orr_status answer_hash(Call *call, const Arguments *arguments) {
    (void)arguments;
    const Hashes hashes = {world_state_hash(call->world), world_history_hash(call->world)};
    call_write(call, hash_results, &hashes);
    return ORR_OK;
}

const Field verdict_results[] = {
    COLUMN(orr_verdict, ok, BOOL, "Whether every invariant holds."),
    COLUMN(orr_verdict, player, U32, "The player for whom one doesn't, or 0."),
    COLUMN(orr_verdict, invariant, TEXT, "Its name."),
    COLUMN(orr_verdict, message, TEXT, "What is wrong."),
    {0},
};

orr_status answer_verify(Call *call, const Arguments *arguments) {
    orr_verdict verdict;
    TRY(world_verify(call->world, arguments->quick != 0, &verdict, call->error));
    call_write(call, verdict_results, &verdict);
    return ORR_OK;
}

const Field seed_results[] = {
    FIELD(World, "seed", seed.text, TEXT, "What decides the galaxy."),
    FIELD(World, "history_seed", history_seed.text, TEXT, "What decides luck in play."),
    {0},
};

orr_status answer_seeds(Call *call, const Arguments *arguments) {
    (void)arguments;
    call_write(call, seed_results, call->world);
    return ORR_OK;
}

orr_status answer_rules(Call *call, const Arguments *arguments) {
    const Rules *rules = call->world->rules;
    if (call->caller != ORR_HOST)
        return dump_write_public(rules, arguments->text, call->json, call->error);
    if (arguments->text && *arguments->text)
        return dump_write(rules, arguments->text, call->json, call->error);
    rules_write_json(rules, call->json);
    return ORR_OK;
}

typedef struct Versions {
    char release[ORR_NAME_SIZE];
    uint32_t abi, save, generator, simulation;
} Versions;

const Field version_results[] = {
    COLUMN(Versions, release, TEXT, "The library's release."),
    COLUMN(Versions, abi, U32, "The version of the C API."),
    COLUMN(Versions, save, U32, "The format that saves are written in."),
    COLUMN(Versions, generator, U32, "The newest galaxy generator."),
    COLUMN(Versions, simulation, U32, "It goes up when a fix changes outcomes."),
    {0},
};

orr_status answer_version(Call *call, const Arguments *arguments) {
    (void)arguments;
    const Versions versions = {ORRERY_RELEASE, orr_version(ORR_VERSION_ABI),
                               orr_version(ORR_VERSION_SAVE), orr_version(ORR_VERSION_GENERATOR),
                               orr_version(ORR_VERSION_SIMULATION)};
    call_write(call, version_results, &versions);
    return ORR_OK;
}
