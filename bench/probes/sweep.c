// A whole sweep by the `orrery` command, from its start to its exit. Option: `threads`.
#include "probe.h"

#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>

enum { SAMPLES = 3 };

int main(int count, char **arguments) {
    (void)count;
    char threads[32];
    (void)snprintf(threads, sizeof threads, "--threads=%u",
                   (unsigned)option(arguments, "threads", 1));
    char *const command[] = {ORRERY_COMMAND,
                             "sweep",
                             "--preset=trader",
                             "--seeds=1..100",
                             "--vary=news.delay=0,15,120",
                             "--out=/dev/null",
                             threads,
                             NULL};
    for (int sample = 0; sample < SAMPLES; sample++) {
        const double start = wall_ns();
        pid_t child;
        int status;
        if (posix_spawn(&child, command[0], NULL, NULL, command, (char *[]){NULL}) != 0 ||
            waitpid(child, &status, 0) != child || status != 0) {
            (void)fprintf(stderr, "%s sweep failed\n", command[0]);
            return 1;
        }
        printf("{\"wall_ns\": %f}\n", wall_ns() - start);
    }
    return 0;
}
