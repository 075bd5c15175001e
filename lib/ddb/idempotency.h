/* Durable idempotency: a request's answer is stored in the same transaction as its writes. */
#pragma once
#include "core/encoding.h"
#include "ddb/ddb.h"

extern const struct fault fault_key_reused; /* IDEMPOTENCY_KEY_REUSED */

enum { DDB_IDEMPOTENCY_SECONDS = 24 * 60 * 60 };

struct ddb_once {
    const char *caller, *key;
    struct bytes request; /* all that makes this request differ from another */
    /* A transaction's body, as for DDB_TRANSACT. It leaves the answer to keep. */
    struct result (*body)(struct ddb *tx, void *context, const char **answer);
    void *context;
};

/* Commits the body once per caller and key. A repeat gets the first answer, even where the body
 * would now fail; another request with that key gets fault_key_reused. Faults are not kept. */
RESULT ddb_once(struct ddb *db, const struct ddb_once *once, const char **answer, bool *replayed);

/* The entity that keeps the answers, for tools. */
const struct ddb_type *idempotency_record_type(void);
