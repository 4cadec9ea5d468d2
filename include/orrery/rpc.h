/** @file
 * The whole API as JSON-RPC 2.0. The method `describe` lists the others.
 */
#ifndef ORRERY_RPC_H
#define ORRERY_RPC_H

#include <orrery/world.h>

/** Answers one JSON-RPC message, or a batch. A refusal or a malformed request is answered too, so
 * the call itself fails only for a bad argument, a lack of memory or a small buffer. When memory
 * runs out in a batch, the requests before that point have run.
 *
 * The world keeps its latest answer. After #ORR_BUFFER_TOO_SMALL the request has run, and a call
 * with a NULL `request` and the same `caller` fetches that answer without running anything.
 * @param world The world.
 * @param caller #ORR_HOST, who may call every method, or a player, who may only act and look as
 * themselves.
 * @param request The JSON text, or NULL for the latest answer again.
 * @param length The bytes in `request`, or 0 if it ends in a NUL.
 * @param buffer Where the answer goes, as one line. For a notification it is empty.
 * @param capacity The bytes in `buffer`, or 0 to ask for `needed` alone.
 * @param needed Gets the size of the answer with its NUL.
 * @param error Optional. */
ORR_API orr_status orr_world_rpc(orr_world *world, uint32_t caller, const char *request,
                                 uint64_t length, char *buffer, uint64_t capacity, uint64_t *needed,
                                 orr_error *error);

#endif
