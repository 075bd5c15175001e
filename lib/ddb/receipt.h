/* A transaction's token makes a resend safe, but a transaction returns no item. So a lone update
 * that wants its item goes out as an UpdateItem, and leaves a receipt: the item keeps those of its
 * last 8 such updates, in _w0 to _w7. After a lost reply they show whether the update was applied.
 * Where more writers than that came between, the outcome is reported as unknown. */
#pragma once
#include "ddb/transaction.h"
#include "ddb/update.h"

/* Adds the receipt to an update, and yields it. `condition` then refuses a second application. */
const char *ddb_add_receipt(struct ddb_clauses *clauses, const char **condition);
/* A put drops the receipts. This member of its item says so. */
void ddb_write_receipts_lost(struct writer *item);

/* On fault_dynamodb_condition, the update was not applied, and `stored` is the item. */
RESULT ddb_send_with_receipt(struct ddb *db, struct ddb_step *step, const struct json **stored);
