#include "allowance.h"

#include <math.h>
#include <string.h>

static const struct {
    const char *command;
    double seconds;
} cooldowns[COOLDOWNS] = {{"emote", 4}, {"set_look", 2}};

// The shares of a core that one sender gets and that all do, and how far ahead one may draw on it.
static const double own_share = 0.1, joint_share = 0.5, ahead_seconds = 0.25;

bool allowance_take_message(Allowance *allowance, double now) {
    double *expiry = &allowance->message_expiry[allowance->oldest];
    if (now < *expiry) return false;
    *expiry = now + 1;
    allowance->oldest = (allowance->oldest + 1) % MESSAGES_A_SECOND;
    return true;
}

double allowance_cooldown(const Allowance *allowance, const char *command, double now) {
    for (int i = 0; i < COOLDOWNS; i++)
        if (strcmp(cooldowns[i].command, command) == 0) return allowance->cooled[i] - now;
    return 0;
}

void allowance_start_cooldown(Allowance *allowance, const char *command, double now) {
    for (int i = 0; i < COOLDOWNS; i++)
        if (strcmp(cooldowns[i].command, command) == 0)
            allowance->cooled[i] = now + cooldowns[i].seconds;
}

bool allowance_has_work(const Allowance *allowance, double now) {
    return allowance->rested - now < ahead_seconds;
}

void allowance_spend_work(Allowance *allowance, double work, unsigned senders, double now) {
    allowance->rested =
        fmax(allowance->rested, now) + work / fmin(own_share, joint_share / senders);
}
