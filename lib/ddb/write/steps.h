/* A transaction's steps: one action of TransactWriteItems each. */
#pragma once
#include "ddb/ddb.h"
#include "ddb/expression/expression.h"
#include "ddb/stored.h"

enum ddb_step_action { DDB_PUT_ITEM, DDB_UPDATE_ITEM, DDB_DELETE_ITEM, DDB_CHECK_ITEM };

struct ddb_step {
    enum ddb_step_action action;
    struct ddb_key key;
    uint64_t key_ending;   /* the last bytes of its two parts, which tell most keys apart */
    struct writer request; /* an open object, without the condition and the placeholders */
    struct ddb_expression expression;
    const char *condition;
    size_t absorbs;     /* 1 + the index of an earlier step that this one stands in for, or 0 */
    const char *taken;  /* the field to name in fault_taken, for a step that creates its item */
    bool releases;      /* it deletes a claim */
    const void *result; /* the record that an update will leave, where a get may ask for it */
    /* A lone update that returns its item goes out as an UpdateItem: see receipt.h. */
    const char *receipt;
    void *updated;
};

/* A step with its Key, or for a Put with nothing yet. A check and a write of one item become one
 * action, so the step's expression goes on from that of any earlier step with its key. */
struct ddb_step ddb_open_step(struct ddb *tx, enum ddb_step_action action,
                              const struct ddb_type *entity, const struct ddb_key *key);
RESULT ddb_add_step(struct ddb *tx, struct ddb_step *step, const char *condition);

static inline bool ddb_is_step_of(const struct ddb_step *step, const struct ddb_key *key,
                                  uint64_t key_ending)
{
    return step->key_ending == key_ending && ddb_key_compare(&step->key, key) == 0;
}

size_t ddb_count_actions(const struct ddb *tx);
/* False if the transaction has checks alone. */
bool ddb_has_writes(const struct ddb *tx);
/* The step that writes this key, or NULL. `db` need not be a transaction. */
const struct ddb_step *ddb_find_write(const struct ddb *db, const struct ddb_key *key);
const struct ddb_stored *ddb_item_of_put(const struct ddb_step *step);

/* fault_taken, naming the fields. */
RESULT ddb_taken(struct arena *arena, const char *names);
