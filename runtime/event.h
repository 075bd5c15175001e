/* Lambda's events: a request from API Gateway or a function URL, or a scheduled task. */
#pragma once
#include "runtime/identity.h"

enum event_kind { EVENT_HTTP, EVENT_TASK };

struct event {
    enum event_kind kind;
    struct http_request request; /* all but its id */
    const char *gateway_request_id;
    const char *task; /* NULL for every task */
};

/* The most JSON values in an event, and the longest path and query. Gateways allow far less. */
enum { EVENT_MAX_VALUES = 50000, EVENT_MAX_TARGET = 64 << 10 };

extern const struct fault fault_unsupported_event;

/* Fails for an event of any other kind. A request that is merely bad is marked as malformed. */
RESULT event_decode(struct arena *arena, const struct identity_rules *rules, const char *text,
                    size_t length, struct event *event);
