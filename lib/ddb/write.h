/* Writes, with their types erased. Programs call them through ddb/entity.h. */
#pragma once
#include "ddb/ddb.h"
#include "schema/type.h"

/* What any write may ask of the stored item, beside `.when`. */
#define DDB_GUARD                                                                              \
    int64_t version; /* 0 for any, else fault_stale_version */                                 \
    bool unchanged;  /* as this transaction read it, else the transaction's body runs again */ \
    const struct fault *otherwise;  /* `.when` failed; fault_condition by default */           \
    const struct fault *if_missing; /* fault_not_found by default */
struct ddb_guard {
    DDB_GUARD
};

enum ddb_action { DDB_PUT, DDB_UPDATE, DDB_SAVE, DDB_DELETE, DDB_CHECK };
enum ddb_existence { DDB_MUST_EXIST, DDB_MUST_BE_NEW, DDB_MAY_EXIST };

struct ddb_write {
    enum ddb_action action;
    const struct ddb_type *type;
    const void *item; /* to put or save */
    const void *key, *set, *when;
    struct ddb_guard guard;
    enum ddb_existence existence;
    bool keep_version;
    bool reclaim;          /* a save also takes the claims that did not change, for repairs */
    void *previous, *next; /* outputs, or NULL; `previous` is zeroed if there was no item */
};

RESULT ddb_write(struct ddb *db, const struct ddb_write *write);

/* Unconditional puts and deletes of any number of items, of any entities, not atomic. The last
 * write to a key wins. Entities with claims or a version are refused. */
struct ddb_batch *ddb_batch(struct ddb *db);
RESULT ddb_batch_put(struct ddb_batch *batch, const struct ddb_type *type, const void *item);
RESULT ddb_batch_delete(struct ddb_batch *batch, const struct ddb_type *type, const void *key);
/* Items in DynamoDB JSON, exactly as they are, for tools. */
RESULT ddb_batch_put_stored(struct ddb_batch *batch, const struct json *item);
RESULT ddb_batch_delete_stored(struct ddb_batch *batch, const struct json *item);

/* The writes that are not known to be stored, by the order in which they were added. */
struct ddb_unwritten {
    const size_t *positions;
    size_t count;
};
/* OK only if all are stored. `unwritten` may be NULL. */
RESULT ddb_batch_send(struct ddb_batch *batch, struct ddb_unwritten *unwritten);
