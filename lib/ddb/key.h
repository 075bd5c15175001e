/* Key templates: from a record's fields to its key attributes, and back. */
#pragma once
#include "core/json.h"
#include "core/writer.h"
#include "ddb/table.h"
#include "schema/type.h"

enum { DDB_SEPARATOR = '#', DDB_MAX_PARTITION_KEY = 2048, DDB_MAX_SORT_KEY = 1024 };

enum ddb_part_style { DDB_PART_PLAIN, DDB_PART_TEXT, DDB_PART_RAW };

/* Literal text, then a field. The last part of a template has no field. */
struct ddb_part {
    const char *literal;
    size_t literal_length;
    const struct ddb_field *field;
    enum ddb_part_style style;
    const char *rest;
};

/* One key attribute of one entity. */
struct ddb_template {
    const struct ddb_type *entity;
    const char *text; /* NULL if the index has no such attribute of its own */
    const char *attribute;
    enum ddb_key_type type;
    size_t max_bytes;
};

/* Two for each of the entity's indexes: the partition's, then the sort key's. */
struct ddb_template ddb_template_at(const struct ddb_table *table, const struct ddb_type *entity,
                                    size_t position);
enum { DDB_FIRST_INDEX_TEMPLATE = 2 };
/* The same, but where an index shares an attribute with an earlier one, that one's template. */
struct ddb_template ddb_effective_template(const struct ddb_table *table,
                                           const struct ddb_type *entity, size_t position);

/* The part at `text`. If it has no field though `rest` is not empty, the template is malformed. */
struct ddb_part ddb_parse_part(const struct ddb_type *entity, const char *text);
#define DDB_EACH_PART(part, template)                                                             \
    for (struct ddb_part part = ddb_parse_part((template)->entity, (template)->text); part.field; \
         part = ddb_parse_part((template)->entity, part.rest))

RESULT ddb_write_part(struct writer *out, const struct ddb_template *template,
                      const struct ddb_part *part, const void *value);
/* `longest` is the field to blame. */
RESULT ddb_check_key_size(struct arena *arena, const struct ddb_template *template,
                          const struct ddb_field *longest, size_t length);
/* `text` is NULL if one of the fields is absent. */
RESULT ddb_render(struct arena *arena, const struct ddb_template *template, const void *record,
                  const char **text);
/* Whether a key gives the field back: text, integers and choices. */
bool ddb_unrenders(const struct ddb_field *field);
/* Fills those of the KEY fields. False if the key does not fit the template. */
bool ddb_unrender(struct arena *arena, const struct ddb_template *template, const char *text,
                  void *record);

/* An item's primary key. `sort` is empty in a table without one. */
struct ddb_key {
    const char *partition, *sort;
};

RESULT ddb_key_of(struct arena *arena, const struct ddb_table *table, const struct ddb_type *entity,
                  const void *record, struct ddb_key *key);
/* False if the item lacks a key attribute. */
bool ddb_stored_key(struct arena *arena, const struct ddb_table *table, const struct json *stored,
                    struct ddb_key *key);
int ddb_key_compare(const struct ddb_key *left, const struct ddb_key *right);

/* A new record with the key's fields, transformed, and all that follows from them alone. */
void *ddb_record_of_key(struct arena *arena, const struct ddb_type *entity, const void *key);
/* A T_key. */
void *ddb_key_of_record(struct arena *arena, const struct ddb_type *entity, const void *record);
/* Whether the field is a key, a constant, or derived from such fields alone. */
bool ddb_follows_from_key(const struct ddb_type *entity, const struct ddb_field *field);

/* The distinct attributes that place an item in the table and in one index. */
enum { DDB_MAX_KEY_ATTRIBUTES = 4 };
struct ddb_key_attribute {
    const char *name;
    enum ddb_key_type type;
};
size_t ddb_key_attributes(const struct ddb_table *table, size_t slot,
                          struct ddb_key_attribute attributes[DDB_MAX_KEY_ATTRIBUTES]);

/* "S", "N" or "B" */
const char *ddb_key_type_name(enum ddb_key_type type);
void ddb_write_key_value(struct writer *out, enum ddb_key_type type, const char *text);
/* The members of a Key object. */
void ddb_write_key(struct writer *out, const struct ddb_table *table, const struct ddb_key *key);
/* "Key":{...} */
void ddb_write_key_member(struct writer *out, const struct ddb_table *table,
                          const struct ddb_key *key);
