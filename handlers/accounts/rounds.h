/* Work on any number of items, a page at a time, in memory that does not grow. */
#pragma once
#include "ddb/entity.h"

/* Handles the page at `*cursor`, which starts as NULL, and sets it to that page's `next`. */
typedef struct result round_function(struct ddb *db, const void *job, const char **cursor);

/* Runs rounds until one leaves no cursor. `db` is outside any transaction. */
RESULT run_rounds(struct ddb *db, round_function *round, const void *job);
