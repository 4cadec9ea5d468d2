// How much one sender may ask for. Times are in seconds, and a zeroed allowance is full.
#ifndef RELAY_ALLOWANCE_H
#define RELAY_ALLOWANCE_H

#include <stdbool.h>

enum { MESSAGES_A_SECOND = 40, COOLDOWNS = 2 };

typedef struct Allowance {
    double message_expiry[MESSAGES_A_SECOND]; // when each of the latest stops counting, in a ring
    unsigned oldest;
    double cooled[COOLDOWNS];
    double rested; // when the work done for the sender is made up for
} Allowance;

// Counts a message, unless the last second has had its fill.
bool allowance_take_message(Allowance *allowance, double now);

// The time until a command may be given again, if that is above 0.
double allowance_cooldown(const Allowance *allowance, const char *command, double now);
void allowance_start_cooldown(Allowance *allowance, const char *command, double now);

// Views differ in cost by thousands of times, so they are limited by the processor's time too.
bool allowance_has_work(const Allowance *allowance, double now);
void allowance_spend_work(Allowance *allowance, double work, unsigned senders, double now);

#endif
