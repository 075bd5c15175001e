/* The record that a write will store: validated, stamped and with its derived fields. */
#pragma once
#include "core/writer.h"
#include "ddb/key.h"
#include "ddb/write.h"

const char *ddb_timestamp(struct arena *arena);
/* Works out one derived field, and validates it. */
RESULT ddb_derive(struct arena *arena, const struct ddb_type *entity, const struct ddb_field *field,
                  void *record);
/* Refuses a record that was read in part, since storing it would erase the rest. */
RESULT ddb_require_whole(struct arena *arena, const struct ddb_type *entity, const void *record);

/* A put's record, at the given version. */
RESULT ddb_new_record(struct arena *arena, const struct ddb_type *entity, const void *item,
                      int64_t version, void **record);
/* An update's or a save's record. `changes` are validated. With no `before`, an upsert's new one.
 */
RESULT ddb_next_record(struct arena *arena, const struct ddb_write *write, const void *changes,
                       const void *before, void **after);

/* Adds "Item":{...}, having checked its size. `replaces` is for a put that may replace an item. */
RESULT ddb_write_item_member(struct writer *out, const struct ddb_table *table,
                             const struct ddb_type *entity, const void *record,
                             const struct ddb_key *key, bool replaces);
