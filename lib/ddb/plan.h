/* What one write means: its admitted values, whether an item allows it, and what it makes of that
 * item. A failed condition is named here alone, by judging the item that it failed on. */
#pragma once
#include "ddb/key.h"
#include "ddb/write.h"

struct ddb_plan {
    struct ddb *tx;
    const struct ddb_write *write;
    bool alone; /* the only write of its transaction */
    struct ddb_key key;
    void *record;  /* a put's whole; else the key's fields */
    void *changes; /* an update's, admitted */

    bool refused; /* DynamoDB has refused an earlier plan for this item */
    bool seen;    /* whether the next three hold */
    const struct json *stored;
    void *before, *after; /* NULL where there is no live item */
};

/* Admits the write's values and tests, and finds its key. */
RESULT ddb_start_plan(struct ddb_plan *plan);
/* Takes the item as it is, or NULL for none, and judges the write against it. */
RESULT ddb_see(struct ddb_plan *plan, const struct json *stored);
/* Works out what the write makes of the item that was seen. */
RESULT ddb_foresee(struct ddb_plan *plan);
