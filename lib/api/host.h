// Checks the host's choices of how a call runs.
#ifndef ORRERY_API_HOST_H
#define ORRERY_API_HOST_H

#include "world/state/world.h"

orr_status flags_check(uint32_t flags, uint32_t known, orr_error *error);
orr_status threads_check(uint32_t threads, orr_error *error);

// From a desc of our own size.
orr_status host_read(const orr_world_desc *desc, Host *host, orr_error *error);
// From the caller's desc, or from NULL.
orr_status host_read_optional(const orr_world_desc *desc, Host *host, orr_error *error);

#endif
