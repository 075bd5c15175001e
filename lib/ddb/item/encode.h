/* From records to DynamoDB JSON. */
#pragma once
#include "ddb/item/attribute.h"
#include "ddb/key.h"

/* A validated value, as an attribute value. */
void ddb_encode_value(struct writer *out, const struct ddb_type *type,
                      const struct ddb_rules *rules, const void *value);
/* The members of an item's object: its fields, its entity's name and the keys of each index.
 * `key` is the record's if that has been worked out already, or NULL. */
RESULT ddb_encode_item(struct writer *out, const struct ddb_table *table,
                       const struct ddb_type *entity, const void *record,
                       const struct ddb_key *key);
