/* The table: the names of its keys, its indexes and the attributes that the library keeps. */
#pragma once
#include "core/result.h"

struct ddb;
struct ddb_type;

/* Slots in `indexes`, as an entity's INDEX rows name them. Any other number works too. */
enum { TABLE, GSI1, GSI2, GSI3, GSI4 };

enum ddb_key_type { DDB_STRING_KEY, DDB_NUMBER_KEY, DDB_BINARY_KEY };

struct ddb_table_index {
    const char *name;      /* NULL for the table itself */
    const char *partition; /* NULL for a local index */
    const char *sort;      /* NULL if there is none */
    /* A number or binary key's template is one field of that kind: "{score}". */
    enum ddb_key_type partition_type, sort_type;
    /* The attributes that it holds beside the keys, ending in NULL. No list is all of them. */
    const char *const *projection;
};

struct ddb_table {
    const struct ddb_table_index *indexes;
    size_t index_count;
    const char *entity_attribute;
    const char *ttl_attribute;
};

/* PK and SK; GSI1 and GSI2 on GSI1PK, GSI1SK and so on; _et; ttl. */
extern const struct ddb_table ddb_standard_table;

/* An index's partition attribute, which for a local index is the table's. */
const struct ddb_table_index *ddb_partitioner(const struct ddb_table *table, size_t slot);

bool ddb_projects(const struct ddb_table_index *index, const char *attribute);

/* Creates it on demand, waits until it is active and turns TTL on. An existing one is kept. */
RESULT ddb_create_table(struct ddb *db);

/* Finds what the compiler cannot: a bad key template, a role on the wrong kind, two fields with
 * one attribute. The detail names the entity and the cause. It sends nothing. */
struct arena;
RESULT ddb_check_entity(struct arena *arena, const struct ddb_table *table,
                        const struct ddb_type *entity);
