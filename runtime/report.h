/* One line for each invocation, which is both its log entry and its CloudWatch metrics. */
#pragma once
#include "aws/dynamodb.h"

struct reporter {
    const char *function_name;
    bool metrics;
    bool warm; /* an invocation has been reported */
};

/* It holds no path, query, header, body or caller. */
struct report {
    int64_t started_us; /* by clock_monotonic_us */
    const char *request_id;
    const char *route;                            /* one of a few: it is a metric's dimension */
    const char *verb, *task, *gateway_request_id; /* each may be NULL */
    int status;                                   /* 0 unless the event was an HTTP request */
    struct result outcome;
    const struct dynamodb_session *session;
};

struct reporter reporter_from_environment(void);
void reporter_write(struct reporter *reporter, struct arena *arena, const struct report *report);
