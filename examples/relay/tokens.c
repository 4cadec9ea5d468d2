#include "tokens.h"

#include "settings.h"

#include <errno.h>
#include <libwebsockets.h>
#include <string.h>
#include <unistd.h>

enum { DIGEST_BYTES = 20 };

typedef struct Digests {
    unsigned char of[MOST_SEATS][DIGEST_BYTES];
    uint32_t count;
} Digests;

static void read_digests(const orr_world *world, Digests *digests) {
    uint64_t length;
    orr_error error;
    require(orr_world_data(world, ORR_DATA_HOST, digests->of, sizeof digests->of, &length, &error),
            &error);
    digests->count = (uint32_t)(length / DIGEST_BYTES);
}

static void digest(const char *token, unsigned char *result) {
    lws_SHA1((const unsigned char *)token, strlen(token), result);
}

Secret secret_make(void) {
    Secret secret;
    unsigned char bytes[sizeof secret.text / 2];
    if (getentropy(bytes, sizeof bytes) != 0) fail("cannot draw a secret: %s", strerror(errno));
    for (size_t i = 0; i < sizeof bytes; i++) snprintf(secret.text + 2 * i, 3, "%02x", bytes[i]);
    return secret;
}

uint32_t tokens_count(const orr_world *world) {
    Digests digests;
    read_digests(world, &digests);
    return digests.count;
}

Secret tokens_add(orr_world *world) {
    const Secret token = secret_make();
    Digests digests;
    orr_error error;
    read_digests(world, &digests);
    digest(token.text, digests.of[digests.count++]);
    require(orr_world_set_host_data(world, digests.of, digests.count * DIGEST_BYTES, &error),
            &error);
    return token;
}

uint32_t tokens_find(const orr_world *world, const char *token) {
    Digests digests;
    unsigned char wanted[DIGEST_BYTES];
    read_digests(world, &digests);
    digest(token, wanted);
    for (uint32_t i = 0; i < digests.count; i++)
        if (memcmp(digests.of[i], wanted, sizeof wanted) == 0) return i + 1;
    return 0;
}
