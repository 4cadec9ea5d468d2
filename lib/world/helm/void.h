// A ship in the void between systems, which belongs to the one whose star is nearest.
#ifndef ORRERY_WORLD_HELM_VOID_H
#define ORRERY_WORLD_HELM_VOID_H

#include "world/helm/helm.h"

// For a ship that has flown out of its scene's realm. Hands it over to another system, in mid
// flight, or finds a new realm around it.
void void_mind_stars(const Helm *helm);

#endif
