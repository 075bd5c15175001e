/* Sending requests: alone, or as jobs that share their round trips. */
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

/* One read or batch, which may take several rounds of calls. */
struct ddb_job {
    struct dynamodb_call *calls;
    size_t count;
    /* Takes the round's replies. To go on, it leaves new calls and their count. */
    struct result (*absorb)(struct ddb *db, struct ddb_job *job, size_t answered);
    struct result outcome;
};

struct ddb_group {
    struct ddb_job **jobs;
    size_t count;
    bool snapshot;
};

RESULT ddb_run(struct ddb *db, struct ddb_job *const *jobs, size_t count);
/* Runs the job now, or leaves it for ddb_wait. */
RESULT ddb_submit(struct ddb *db, struct ddb_job *job);
