// The scenario in examples/scenarios/narrows.json.
#ifndef ORRERY_TESTS_SCENARIO_H
#define ORRERY_TESTS_SCENARIO_H

enum { SOL = 1, VEGA, RIGEL, MAW };

// Its text, to give as a change to the rules.
const char *narrows(void);

#endif
