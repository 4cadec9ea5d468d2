#include "allowance.h"

#include <math.h>
#include <string.h>

static const struct {
    const char *command;
    double seconds;
} cooldowns[COOLDOWNS] = {{"emote", 4}, {"set_look", 2}};

// A sender gets this share of the time, and can save up for this much work at once.
static const double work_share = 0.1, work_at_once = 0.025;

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
    return allowance->rested - now < work_at_once / work_share;
}

void allowance_spend_work(Allowance *allowance, double work, double now) {
    allowance->rested = fmax(allowance->rested, now) + work / work_share;
}
