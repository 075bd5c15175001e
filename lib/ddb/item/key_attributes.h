/* The attributes that make up keys, as requests spell them. */
#pragma once
#include "core/writer.h"
#include "ddb/key.h"

/* The distinct attributes that place an item in the table and in one index. */
enum { DDB_MAX_KEY_ATTRIBUTES = 2 + 2 * DDB_MAX_ATTRIBUTES_IN_A_KEY };
size_t ddb_key_attributes(const struct ddb_table *table, size_t slot,
                          struct ddb_key_attribute attributes[DDB_MAX_KEY_ATTRIBUTES]);
/* The attribute of that name in any of the table's keys. False if there is none. */
bool ddb_find_key_attribute(const struct ddb_table *table, const char *name,
                            struct ddb_key_attribute *found);

void ddb_write_key_value(struct writer *out, enum ddb_key_type type, const char *text);
/* The members of a Key object. */
void ddb_write_key(struct writer *out, const struct ddb_table *table, const struct ddb_key *key);
/* "Key":{...} */
void ddb_write_key_member(struct writer *out, const struct ddb_table *table,
                          const struct ddb_key *key);

/* Whole members of an item. */
void ddb_write_text_attribute(struct writer *out, const char *name, const char *text);
void ddb_write_integer_attribute(struct writer *out, const char *name, int64_t value);
/* Begins the "Item" of a put of the library's own, and leaves it open. */
void ddb_open_own_item(struct writer *out, const struct ddb_table *table, const struct ddb_key *key,
                       const char *entity);
