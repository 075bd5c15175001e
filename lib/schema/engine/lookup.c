/* Finding fields and choices in a descriptor. */
#include "schema/engine/value.h"
#include <string.h>

const struct ddb_field *ddb_field_named(const struct ddb_type *type, const char *name,
                                        size_t length)
{
    DDB_EACH_FIELD (field, type) {
        size_t same = 0;
        while (same < length && field->name[same] && field->name[same] == name[same])
            same++;
        if (same == length && !field->name[length])
            return field;
    }
    return NULL;
}

const struct ddb_field *ddb_field_with_role(const struct ddb_type *type, enum ddb_role role)
{
    DDB_EACH_FIELD (field, type) {
        if (field->role == role)
            return field;
    }
    return NULL;
}

const struct ddb_field *ddb_variant(const struct ddb_type *type, const void *value)
{
    DDB_EACH_FIELD (field, type) {
        if (ddb_value(field, value))
            return field;
    }
    return NULL;
}

const struct ddb_field *ddb_next_source(const struct ddb_type *type, const char **sources)
{
    const char *name = *sources + strspn(*sources, ", ");
    const size_t length = strcspn(name, ", ");
    const struct ddb_field *field = ddb_field_named(type, name, length);
    *sources = field ? name + length : name;
    return field;
}

unsigned ddb_choice_named(const struct ddb_type *type, const char *spelling)
{
    for (unsigned choice = 1; choice < type->count; choice++) {
        if (!strcmp(type->choices[choice], spelling))
            return choice;
    }
    return 0;
}

int64_t ddb_version_of(const struct ddb_type *type, const void *record)
{
    const struct ddb_field *field = ddb_field_with_role(type, DDB_VERSION);
    return field ? *(const int64_t *)ddb_value(field, record) : 0;
}

static const struct ddb_field *field_around(const struct ddb_type *type, size_t test_offset)
{
    DDB_EACH_FIELD (field, type) {
        if (test_offset - field->test_at < field->type()->test_size)
            return field;
    }
    return NULL;
}

RESULT ddb_resolve(const struct ddb_type *entity, const void *member, struct ddb_reference *found)
{
    size_t offset = (uintptr_t)member - (uintptr_t)entity->references;
    const struct ddb_type *type = entity;
    for (found->depth = 0; found->depth < DDB_MAX_NESTING && ddb_has_fields(type);) {
        const struct ddb_field *field = field_around(type, offset);
        if (!field)
            break;
        found->fields[found->depth++] = field;
        offset -= field->test_at;
        if (!offset)
            return OK;
        type = field->type();
    }
    return FAIL(&fault_internal, "A field was named that is not in this entity's T_fields");
}

const void *ddb_follow(const struct ddb_reference *reference, const void *record)
{
    for (size_t i = 0; record && i < reference->depth; i++)
        record = ddb_value(reference->fields[i], record);
    return record;
}
