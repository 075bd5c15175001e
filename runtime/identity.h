/* Who is calling, by what the gateway's authorizer verified. */
#pragma once
#include "api/http.h"
#include "core/json.h"

struct identity_rules {
    const char *groups_claim; /* NULL for Cognito's */
    bool trusts_local_tokens; /* "Authorization: Bearer local:<sub>[:<group>]" names the caller */
};

struct http_identity identify(struct arena *arena, const struct identity_rules *rules,
                              const struct json *event, struct http_pairs headers);
