/* A query's `match`, as a key condition. */
#pragma once
#include "ddb/expression.h"
#include "ddb/read.h"

/* `condition` is NULL if nothing can match, as with BETWEEN(2, 1). */
RESULT ddb_say_match(struct ddb_expression *expression, const struct ddb_search *search,
                     const char **condition);
