/* What a transaction has staged, and what it has learnt of the items. */
#pragma once
#include "ddb/write/steps.h"

/* An item as DynamoDB showed it. */
struct ddb_seen {
    struct ddb_key key;
    const struct ddb_stored *stored; /* NULL if there was none */
    const void *only;                /* the T_test of PICKs with which it was read, or NULL */
    int refusals;                    /* how many commits have failed on it */
};

struct ddb_seen_items {
    struct ddb_seen *items;
    size_t count;
};

/* See ddb_single_write. */
struct ddb_single {
    bool is_on, has_written;
    void *reply;
    size_t reply_size;
    const void *placeholder; /* what was put in the output that the commit will fill, or NULL */
};

/* All that belongs to one run of the body. */
struct ddb_body_run {
    struct ddb_step *steps;
    size_t step_count;
    struct ddb_deferred *deferred;
    size_t deferred_count;
    struct ddb_seen_items read;     /* whole and consistently */
    struct ddb_seen_items glimpsed; /* in part, or from a copy that may lag */
    size_t open_groups;             /* that hold reads and have not been waited for */
    struct ddb_single single;
    struct result mistake;     /* stops the commit even if the body took no notice of it */
    struct result passed_over; /* the first unreadable item that a read left out */
    bool must_restart;         /* the body must run again, whatever it returns */
};

struct ddb_transaction {
    struct arena *arena;
    struct ddb_body_run run;
    int attempt, restarts;
    struct ddb_seen_items refused;       /* on which a condition failed, in any commit so far */
    struct ddb_seen_items needs_results; /* keys that the body updates and then gets */
    bool fills_outputs_at_once;          /* the body uses the output of its single write */
    struct ddb_write_barrier *barrier;   /* for writes that its body makes outside it */
    int64_t unreadable_before;           /* the observer's count when it began */
    struct ddb_decoder *decoder;         /* for the entity that it last decoded whole, or NULL */
};

/* Without `key`, the item's own is worked out when it is first needed. */
struct ddb_seen *ddb_add_seen(struct ddb *tx, struct ddb_seen_items *seen,
                              const struct ddb_key *key, const struct ddb_stored *stored);
/* The first with that key, or NULL. */
struct ddb_seen *ddb_find_seen(struct ddb *tx, const struct ddb_seen_items *seen,
                               const struct ddb_key *key);
/* Notes an item that any read gave, if `db` is a transaction. */
void ddb_note_read(struct ddb *db, const struct ddb_key *key, const struct ddb_stored *stored,
                   const void *only, bool consistent);

/* As ddb_decode_item. A transaction mostly reads one entity many times over, so it keeps what that
 * works out first. */
RESULT ddb_decode_on(struct ddb *db, const struct ddb_type *entity, const struct ddb_stored *stored,
                     const void *only, void *record);

/* Has the body run again, so that its update of this key works out the new record. */
RESULT ddb_restart_for_result(struct ddb *tx, const struct ddb_key *key);
/* The fault for a read, such as "A batch get", that would give an item as it was before the write
 * that the transaction has staged. */
RESULT ddb_read_after_write(struct ddb *tx, const struct ddb_type *entity, const char *read);
