// The methods that read a player's events, and try or list their commands.
#ifndef ORRERY_RPC_PLAYING_H
#define ORRERY_RPC_PLAYING_H

#include "rpc/builtin.h"

orr_status answer_events(Call *call, const Arguments *arguments);
orr_status answer_check(Call *call, const Arguments *arguments);
orr_status answer_legal(Call *call, const Arguments *arguments);

#endif
