/* What makes a write conditional or safe to repeat: If-Match and Idempotency-Key. */
#pragma once
#include "api/http.h"
#include "core/encoding.h"
#include "core/json.h"

enum { API_MAX_KEY_LENGTH = 255 };

/* 0 without the header, and for `*`. */
RESULT api_read_if_match(struct arena *arena, const struct http_request *request, int64_t *version);
/* NULL without the header. */
RESULT api_read_idempotency_key(struct arena *arena, const struct http_request *request,
                                bool required, const char **key);

/* All that tells this request from another. `body` is its parsed body, or NULL if it has none. */
struct bytes api_fingerprint(struct arena *arena, const struct http_request *request,
                             int64_t if_match, const struct json *body);
