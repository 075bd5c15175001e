/* Records to and from DynamoDB JSON. */
#pragma once
#include "core/json.h"
#include "core/writer.h"
#include "ddb/table.h"
#include "schema/type.h"

const char *ddb_attribute_name(const struct ddb_table *table, const struct ddb_field *field);
/* False for no value and for an empty set, which have no attribute. */
bool ddb_is_storable(const struct ddb_type *type, const void *value);

/* "S", "N", "SS" and so on. */
const char *ddb_type_tag(const struct ddb_type *type);

/* An admitted value, as an attribute value. */
void ddb_encode_value(struct writer *out, const struct ddb_type *type,
                      const struct ddb_rules *rules, const void *value);
/* The members of an item's object: its fields, its entity's name and the keys of each index. */
RESULT ddb_encode_item(struct writer *out, const struct ddb_table *table,
                       const struct ddb_type *entity, const void *record);

/* Strings are borrowed from `stored`. Missing fields take their defaults; with `only`, a T_test,
 * just those picked. An attribute of another type, or a missing required one, is fault_internal. */
RESULT ddb_decode_item(struct arena *arena, const struct ddb_table *table,
                       const struct ddb_type *entity, const struct json *stored, const void *only,
                       void *record);

/* The text of an S, N or B attribute, or NULL. */
const char *ddb_stored_text(const struct json *stored, const char *attribute);
/* False for no item, an expired one, or one that names another entity. */
bool ddb_is_live(const struct ddb_table *table, const struct ddb_type *entity,
                 const struct json *stored);
