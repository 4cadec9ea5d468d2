/** @file
 * Everything that a player's frontend needs. The host's powers are in inspect.h and study.h.
 *
 * Start with base.h for the conventions. Make a world with rules.h and world.h, act in it with
 * command.h, and read it with view.h and event.h. Most other headers hold the rows of views.
 */
#ifndef ORRERY_ORRERY_H
#define ORRERY_ORRERY_H

#include <orrery/base.h>
#include <orrery/clouds.h>
#include <orrery/combat.h>
#include <orrery/command.h>
#include <orrery/company.h>
#include <orrery/economy.h>
#include <orrery/event.h>
#include <orrery/fleet.h>
#include <orrery/fog.h>
#include <orrery/galaxy.h>
#include <orrery/gates.h>
#include <orrery/geometry.h>
#include <orrery/gym.h>
#include <orrery/journal.h>
#include <orrery/pilots.h>
#include <orrery/profile.h>
#include <orrery/progress.h>
#include <orrery/raid.h>
#include <orrery/rpc.h>
#include <orrery/rules.h>
#include <orrery/ship.h>
#include <orrery/space.h>
#include <orrery/trade.h>
#include <orrery/view.h>
#include <orrery/workshop.h>
#include <orrery/world.h>

#endif
