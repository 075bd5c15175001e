/* Sends a transaction's steps, and learns from a refusal. */
#pragma once
#include "ddb/write/steps.h"

/* Leaves one complete request for each item. Call it once, after the last step is staged.
 * With `wants_refused_items`, a failed condition brings back its item. */
RESULT ddb_close_steps(struct ddb *tx, bool wants_refused_items);

/* What a commit does when it overlaps another transaction. */
enum ddb_on_conflict { DDB_SEND_AGAIN, DDB_GIVE_WAY };

/* Sends these transactions' closed steps as one TransactWriteItems. `call` is the last try. If
 * DynamoDB cancelled it for a reason of the items', this is fault_dynamodb_cancelled. */
RESULT ddb_transact_write(struct ddb *const *transactions, size_t count,
                          enum ddb_on_conflict on_conflict, struct dynamodb_call *call);
/* Closes and sends the transaction's steps. If a condition fails, the transaction keeps the item,
 * and this is fault_contended: the body must run again to find out what the failure means. */
RESULT ddb_send_steps(struct ddb *tx);
