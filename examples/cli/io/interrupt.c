#include "io/interrupt.h"

#include <fcntl.h>
#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>
#include <unistd.h>

static Temporary *volatile temporaries;
static atomic_bool deferring;
static atomic_int deferred_signal;

static void end_by(int number) {
    temporaries_remove();
    signal(number, SIG_DFL);
    raise(number);
}

static void on_signal(int number) {
    if (!atomic_exchange(&deferring, false)) {
        end_by(number);
        return;
    }
    deferred_signal = number;
    close(STDIN_FILENO); // ends a read that waits now, or is just about to
}

void interrupt_setup(void) {
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction inherited; // nohup's choice stands
        sigaction(numbers[i], NULL, &inherited);
        if (inherited.sa_handler != SIG_IGN) sigaction(numbers[i], &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void interrupt_defer(void) {
    deferring = true;
}

bool interrupted(void) {
    return deferred_signal != 0;
}

void interrupt_deliver(void) {
    if (interrupted()) end_by(deferred_signal);
}

int temporary_create(Temporary *temporary) {
    sigset_t all, before; // a signal mustn't find the file there but untracked
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    const int file = open(temporary->path, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (file >= 0) {
        temporary->next = temporaries;
        temporaries = temporary;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return file;
}

void temporary_forget(const Temporary *temporary) {
    Temporary *volatile *link = &temporaries;
    while (*link != temporary) link = &(*link)->next;
    *link = temporary->next;
}

void temporaries_remove(void) {
    for (const Temporary *each = temporaries; each; each = each->next) unlink(each->path);
}
