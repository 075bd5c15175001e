/* Items as DynamoDB stores them, whatever their entity. Every read is consistent. */
#pragma once
#include "ddb/ddb.h"

/* The item and `arena` last until the visitor returns. */
typedef struct result stored_visitor(struct arena *arena, const struct json *item, void *context);
/* The whole table, expired items too, holding one page at a time. */
RESULT scan_stored(struct ddb *db, stored_visitor *visit, void *context);
RESULT count_items(struct ddb *db, size_t *count);

/* "USER#1 / USER#1" */
const char *key_text(const struct ddb *db, const struct json *item);
