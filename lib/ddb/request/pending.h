/* Reads and batches that have yet to be sent, so that several can share their round trips. */
#pragma once
#include "ddb/request/request.h"
#include "ddb/stored.h"

/* One read or batch, which may take several rounds of calls. */
struct ddb_pending {
    struct dynamodb_call *calls;
    size_t count;
    /* Takes the round's replies. To go on, it leaves new calls and their count. */
    struct result (*take_replies)(struct ddb *db, struct ddb_pending *pending, size_t answered);
    struct result outcome;
    /* A consistent get of a whole item can be handed that item, in place of making its call. So
     * within ddb_together it leaves that call to be built. */
    const struct ddb_key *whole_item;
    struct result (*take_item)(struct ddb *db, struct ddb_pending *pending,
                               const struct ddb_stored *stored);
};

/* The reads that wait for ddb_wait. */
struct ddb_group {
    struct ddb_pending **reads;
    size_t count;
    bool snapshot;
};

/* Sends round after round, until each has its outcome, and returns the first fault. */
RESULT ddb_run(struct ddb *db, struct ddb_pending *const *all, size_t count);
RESULT ddb_first_fault(struct ddb_pending *const *all, size_t count);
/* Runs the read now, or leaves it for ddb_wait. */
RESULT ddb_submit(struct ddb *db, struct ddb_pending *read);
