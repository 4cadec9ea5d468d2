// Cloning, copying, saving and loading a running world, and a memcpy of as many bytes as its save.
// `remake` is what a load is held to: creating the rules and the world, and two saves.
#include "probe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 5, WARM_UP_DAYS = 10, BYTES_PER_SAMPLE = 20000000 };

typedef struct Subject {
    char **arguments;
    orr_world *world, *twin;
    void *blob, *spare;
    uint64_t length;
    orr_error error;
} Subject;

static void clone_world(Subject *s) {
    orr_world *clone;
    must(orr_world_clone(s->world, &clone, &s->error), &s->error);
    orr_world_free(clone);
}

static void copy_world(Subject *s) {
    must(orr_world_copy(s->twin, s->world, &s->error), &s->error);
}

static void save_world(Subject *s) {
    must(orr_world_save(s->world, s->blob, s->length, &s->length, &s->error), &s->error);
}

static void load_world(Subject *s) {
    orr_world *loaded;
    must(orr_world_load(s->blob, s->length, NULL, &loaded, &s->error), &s->error);
    orr_world_free(loaded);
}

static void remake_world(Subject *s) {
    orr_rules *rules = rules_from(s->arguments);
    orr_world_free(world_from((orr_world_desc){.rules = rules}, 1));
    orr_rules_free(rules);
    save_world(s);
    save_world(s);
}

static void copy_bytes(Subject *s) {
    void *volatile target = s->spare; // or the compiler may drop a copy that nobody reads
    memcpy(target, s->blob, s->length);
}

static double time_of(void (*operation)(Subject *), Subject *subject) {
    const uint64_t repeats = 1 + BYTES_PER_SAMPLE / subject->length;
    operation(subject);
    const double start = cpu_ns();
    for (uint64_t i = 0; i < repeats; i++) operation(subject);
    return (cpu_ns() - start) / (double)repeats;
}

int main(int count, char **arguments) {
    (void)count;
    orr_rules *rules = rules_from(arguments);
    Subject s = {arguments, .world = world_from((orr_world_desc){.rules = rules}, 1)};
    run_days(s.world, WARM_UP_DAYS, 0);
    must(orr_world_clone(s.world, &s.twin, &s.error), &s.error);
    must(orr_world_save(s.world, NULL, 0, &s.length, &s.error), &s.error);
    s.blob = must_allocate(s.length);
    s.spare = must_allocate(s.length);

    for (int sample = 0; sample < SAMPLES; sample++) {
        printf("{\"clone_ns\": %f", time_of(clone_world, &s));
        printf(", \"copy_ns\": %f", time_of(copy_world, &s));
        printf(", \"save_ns\": %f", time_of(save_world, &s));
        printf(", \"load_ns\": %f", time_of(load_world, &s));
        printf(", \"remake_ns\": %f", time_of(remake_world, &s));
        printf(", \"memcpy_ns\": %f}\n", time_of(copy_bytes, &s));
    }
    free(s.spare);
    free(s.blob);
    orr_world_free(s.twin);
    orr_world_free(s.world);
    orr_rules_free(rules);
    return 0;
}
