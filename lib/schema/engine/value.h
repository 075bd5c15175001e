/* Reading and writing any record through its descriptor. */
#pragma once
#include "schema/collections.h"

/* False for a NULL text, decimal, binary or any, and for an unset choice. */
bool ddb_is_given(const struct ddb_type *type, const void *value);
/* NULL if the field has no value. */
const void *ddb_value(const struct ddb_field *field, const void *record);
/* The same, for a caller that has the field's type at hand. */
const void *ddb_value_as(const struct ddb_field *field, const struct ddb_type *type,
                         const void *record);
/* Whether the field was given a `.value` without being marked `.present`. */
bool ddb_is_half_set(const struct ddb_field *field, const void *record);
/* Where the field's value goes; it then counts as present. A map held by pointer is copied
 * first, so the record must be the caller's to change, but nothing that it points to. */
void *ddb_place(struct arena *arena, const struct ddb_field *field, void *record);
/* Copies a value in, or with NULL clears the field. */
void ddb_assign(struct arena *arena, const struct ddb_field *field, void *record,
                const void *value);

/* Gives the field its `.initial`, or for a DEFAULTED map its fields' defaults. */
void ddb_assign_initial(struct arena *arena, const struct ddb_field *field, void *record);
/* The default that reads apply to a missing attribute, or NULL. */
const void *ddb_read_default(struct arena *arena, const struct ddb_field *field);
bool ddb_is_generated(const struct ddb_field *field);
bool ddb_is_optional(const struct ddb_field *field);
/* Whether the library, and never the caller, sets the field. */
bool ddb_is_managed(const struct ddb_field *field);

/* Each is NULL if there is none. */
const struct ddb_field *ddb_field_named(const struct ddb_type *type, const char *name,
                                        size_t length);
const struct ddb_field *ddb_field_with_role(const struct ddb_type *type, enum ddb_role role);
const struct ddb_field *ddb_variant(const struct ddb_type *type, const void *value);
/* Steps through a derived field's `sources`: NULL at their end, or at a name that is unknown. */
const struct ddb_field *ddb_next_source(const struct ddb_type *type, const char **sources);
/* 0 if no choice is spelled so. */
unsigned ddb_choice_named(const struct ddb_type *type, const char *spelling);
/* 0 for an entity without versions. */
int64_t ddb_version_of(const struct ddb_type *type, const void *record);

/* A collection's item, and that item's value: they differ in a dictionary. */
void *ddb_item_at(const struct ddb_type *type, const struct ddb_array *array, size_t index);
void *ddb_element_at(const struct ddb_type *type, const struct ddb_array *array, size_t index);
const char *ddb_key_at(const struct ddb_type *type, const struct ddb_array *array, size_t index);
const struct ddb_rules *ddb_element_rules(const struct ddb_type *type,
                                          const struct ddb_rules *rules);
/* Zeroed items; never NULL, so that an empty one is present. */
struct ddb_array ddb_new_array(struct arena *arena, const struct ddb_type *type, size_t count);
/* Sorts a set or dictionary in place. Drops a set's repeats; false if a dictionary has any. */
bool ddb_sort(const struct ddb_type *type, struct ddb_array *array);

bool ddb_is_empty_set(const struct ddb_type *type, const void *value);

/* Scalars, in DynamoDB's order. */
int ddb_compare(const struct ddb_type *type, const void *left, const void *right);
/* Any kind. NULL is no value. */
bool ddb_equal(const struct ddb_type *type, const void *left, const void *right);

/* The fields that lead from an entity to a member of its T_fields. */
enum { DDB_MAX_NESTING = 8 };
struct ddb_reference {
    const struct ddb_field *fields[DDB_MAX_NESTING];
    size_t depth;
};
RESULT ddb_resolve(const struct ddb_type *entity, const void *member, struct ddb_reference *found);
const void *ddb_follow(const struct ddb_reference *reference, const void *record);
