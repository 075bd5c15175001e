/* Durable idempotency: a request's answer is stored in the same transaction as its writes. */
#pragma once
#include "core/encoding.h"
#include "ddb/ddb.h"

extern const struct fault fault_key_reused; /* IDEMPOTENCY_KEY_REUSED */

enum { DDB_IDEMPOTENCY_SECONDS = 24 * 60 * 60 };
#define DDB_IDEMPOTENCY_ENTITY "Idempotency"

struct ddb_once {
    const char *caller, *key;
    struct bytes request; /* all that makes this request differ from another */
    /* A transaction's body, as for DDB_TRANSACT. It leaves the answer to keep. */
    struct result (*body)(struct ddb *tx, void *context, const char **answer);
    void *context;

    int64_t seconds; /* How long the answer is kept: DDB_IDEMPOTENCY_SECONDS if this is 0. */
    /* Looks for a first answer before the body runs, for a body that has effects of its own. */
    bool looks_first;
    /* Where the body leaves the name of the person whom its answer is about, for
     * ddb_erase_answers. The pointer and the name may each be NULL. */
    const char *const *about;
};

/* Commits the body once for each caller and key. A repeat gets the first answer, even where the
 * body would now fail, and another request with that key gets fault_key_reused. Faults are not
 * kept. */
RESULT ddb_once(struct ddb *db, const struct ddb_once *once, const char **answer, bool *replayed);
/* Runs the body in a transaction of the caller's, and adds a marker that the key is used. It keeps
 * neither the request nor the answer. The commit fails if the key has any item, even an expired
 * one: ddb_once then tells whether this is a repeat, and gives a marker's answer as "". A body that
 * reads, writes and defers nothing would do the same again, so it gets no marker. */
RESULT ddb_stage_once(struct ddb *tx, const struct ddb_once *once);

/* Erases the answers about one person, on a handle in no transaction. Their keys stay used, and a
 * repeat gets fault_gone. It finds them by the index GSI1, which may lag by a moment. */
RESULT ddb_erase_answers(struct ddb *db, const char *about);

/* Returns the entity that keeps the answers in that table, for tools. */
const struct ddb_type *ddb_idempotency_type(const struct ddb_table *table);
