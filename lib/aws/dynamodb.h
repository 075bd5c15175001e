/* The DynamoDB client: warm connections, signing and retries. It knows nothing of items. */
#pragma once
#include "core/json.h"

struct dynamodb;

/* Reads the region, credentials, endpoint and trusted roots from the environment, and connects
 * to nothing. A fault's detail is static and names the variable to fix. */
RESULT dynamodb_open(struct dynamodb **client);
/* Opens a connection ahead of the first call. Failing is logged, and is not fatal. */
void dynamodb_warm(struct dynamodb *client);
void dynamodb_close(struct dynamodb *client);
/* Whether the endpoint is overridden with an http:// address outside AWS's domains. */
bool dynamodb_is_local(const struct dynamodb *client);

struct dynamodb_usage {
    int calls;   /* HTTP requests, retries included */
    int trips;   /* waits for the network: calls sent together count once */
    int retries; /* calls that repeated an earlier one */
    double read_units, write_units;
};

/* What the calls of one invocation share. */
struct dynamodb_session {
    struct dynamodb *client;
    int64_t deadline_ms;  /* by clock_now_ms; 0 bounds retries by their number alone */
    const char *trace_id; /* forwarded when set */
    struct dynamodb_usage usage;
    /* Why the latest failed try failed, for an operator and never for a client; else "". */
    char trouble[320];
};

enum dynamodb_effect {
    DYNAMODB_READS,
    DYNAMODB_WRITES_REPEATABLY, /* resending does no harm, as with a tokened transaction */
    DYNAMODB_WRITES_ONCE,       /* never resent once it may have arrived */
};

/* The two refusals that depend on the items. `reply` then holds DynamoDB's error. */
extern const struct fault fault_dynamodb_condition, fault_dynamodb_cancelled;

struct dynamodb_call {
    const char *operation; /* "GetItem" */
    const char *request;
    size_t request_length;
    enum dynamodb_effect effect;

    /* Success, one of the two faults above, or:
     * - fault_unavailable: throttling, conflicts or failures outlasted the retries, and no try
     *   can have been applied;
     * - fault_outcome_unknown: some try of a write may have been applied;
     * - fault_internal: any other refusal, named in `error` and in the detail. */
    struct result outcome;
    const char *error; /* DynamoDB's name for it, such as "ResourceNotFoundException" */
    const struct json *reply;
    size_t reply_length;
    /* With fault_dynamodb_condition: an earlier try may have been applied, so the condition may
     * have failed against this very write. A tokened transaction is never in that doubt. */
    bool in_doubt;
};

/* Sends the calls together, and returns when each has its outcome. A transaction cancelled for
 * transient reasons alone is retried. Adds any ConsumedCapacity in the replies to the usage. */
void dynamodb_send(struct dynamodb_session *session, struct arena *arena,
                   struct dynamodb_call *calls, size_t count);
