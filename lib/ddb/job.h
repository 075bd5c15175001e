/* Reads and batches as jobs, so that several can share their round trips. */
#pragma once
#include "ddb/key.h"
#include "ddb/request.h"

/* One read or batch, which may take several rounds of calls. */
struct ddb_job {
    struct dynamodb_call *calls;
    size_t count;
    /* Takes the round's replies. To go on, it leaves new calls and their count. */
    struct result (*absorb)(struct ddb *db, struct ddb_job *job, size_t answered);
    struct result outcome;
    /* A consistent get of a whole item can be handed that item, in place of making its call. */
    const struct ddb_key *whole_item;
    struct result (*take)(struct ddb *db, struct ddb_job *job, const struct json *stored);
};

struct ddb_group {
    struct ddb_job **jobs;
    size_t count;
    bool snapshot;
};

RESULT ddb_run(struct ddb *db, struct ddb_job *const *jobs, size_t count);
/* Runs the job now, or leaves it for ddb_wait. */
RESULT ddb_submit(struct ddb *db, struct ddb_job *job);
