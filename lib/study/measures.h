// The measures of an economy at one moment, as the cells of a row.
#ifndef ORRERY_STUDY_MEASURES_H
#define ORRERY_STUDY_MEASURES_H

#include "study/report.h"

// Those of the whole economy.
orr_status measures_write_totals(const Report *report);
// Those of each good and each group.
orr_status measures_write_parts(const Report *report);

#endif
