// The CSV files that a run writes as it goes: --series, --prices, --traffic and --trades.
#ifndef CLI_LOGS_H
#define CLI_LOGS_H

#include "io/output.h"
#include "options.h"

#include <orrery/world.h>

// In the order of their options.
typedef enum LogKind { LOG_SERIES, LOG_PRICES, LOG_TRAFFIC, LOG_TRADES, LOG_COUNT } LogKind;

typedef struct Logs {
    Output files[LOG_COUNT]; // one that wasn't asked for has no stream
    uint64_t every;          // the ticks between samples
    uint32_t meters;         // those that the summary wants
    orr_world *world;
    uint32_t ticks_per_day;
    uint64_t sampled;                    // the tick of the latest sample
    char *origin;                        // the cells that end each row, and trace it to its run
    List goods, groups;                  // of orr_content
    List stocks, turnover, lanes, deals; // room to read each table into
} Logs;

// Checks the options, and opens no file.
Logs logs_plan(const Options *options);
void logs_open(Logs *logs, const Options *options);
// Sets the world's meters, and writes the headers and the first sample.
void logs_start(Logs *logs, orr_world *world);

// The most ticks that may pass before logs_write() is called.
uint64_t logs_patience(const Logs *logs);
void logs_write(Logs *logs, bool ended);

void logs_commit(Logs *logs);
// For files from output_open_own().
void logs_discard(Logs *logs);

#endif
