/* Sending requests. */
#pragma once
#include "core/writer.h"
#include "ddb/ddb.h"

/* {"TableName":"..." */
struct writer ddb_open_request(const struct ddb *db);
struct dynamodb_call ddb_call_of(const char *operation, struct writer *request,
                                 enum dynamodb_effect effect);
/* Each call gets its outcome. */
void ddb_send(struct ddb *db, struct dynamodb_call *calls, size_t count);

/* Asked once, before the first write on a handle that has it. */
struct ddb_gate {
    struct result (*ask)(struct ddb *db, struct ddb_gate *gate);
    bool passed;
};
