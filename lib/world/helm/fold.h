// A player's ship folding from one system to another.
#ifndef ORRERY_WORLD_HELM_FOLD_H
#define ORRERY_WORLD_HELM_FOLD_H

#include "world/helm/helm.h"

// Drops the ship's order, drains its capacitor and starts the charge.
void fold_start(const Helm *helm, uint32_t system);
// Ends the phase that is due.
void fold_run(const Helm *helm);

#endif
