#include "schema/engine/value.h"
#include <string.h>

static bool has_flag(const struct ddb_field *field, const struct ddb_type *type)
{
    return field->holder != DDB_HELD_PLAIN &&
           (type->kind == DDB_INTEGER || type->kind == DDB_BOOLEAN || type->kind == DDB_NULL);
}

static bool is_pointer(const struct ddb_field *field, const struct ddb_type *type)
{
    return field->holder == DDB_HELD_OPTIONAL && ddb_has_fields(type);
}

static const void *pointer_at(const void *place)
{
    const void *pointer;
    memcpy(&pointer, place, sizeof pointer);
    return pointer;
}

bool ddb_is_given(const struct ddb_type *type, const void *value)
{
    switch (type->kind) {
    case DDB_TEXT:
    case DDB_DECIMAL:
    case DDB_BINARY:
    case DDB_ANY:
        return pointer_at(value) != NULL;
    case DDB_CHOICE:
        return *(const unsigned *)value != 0;
    default:
        return true;
    }
}

const void *ddb_value(const struct ddb_field *field, const void *record)
{
    return ddb_value_as(field, field->type(), record);
}

const void *ddb_value_as(const struct ddb_field *field, const struct ddb_type *type,
                         const void *record)
{
    const char *place = (const char *)record + field->record_at;
    if (is_pointer(field, type))
        return pointer_at(place);
    if (has_flag(field, type))
        return place[DDB_PRESENT_AT] ? place : NULL;
    if (ddb_is_collection(type) && field->holder != DDB_HELD_PLAIN)
        return pointer_at(place) ? place : NULL;
    return ddb_is_given(type, place) ? place : NULL;
}

bool ddb_is_half_set(const struct ddb_field *field, const void *record)
{
    const struct ddb_type *type = field->type();
    const char *place = (const char *)record + field->record_at;
    if (!has_flag(field, type) || place[DDB_PRESENT_AT])
        return false;
    return type->kind == DDB_INTEGER ? *(const int64_t *)place != 0 : *place != 0;
}

void *ddb_place(struct arena *arena, const struct ddb_field *field, void *record)
{
    const struct ddb_type *type = field->type();
    char *place = (char *)record + field->record_at;
    if (has_flag(field, type))
        place[DDB_PRESENT_AT] = true;
    if (!is_pointer(field, type))
        return place;
    const void *old = pointer_at(place);
    void *map = old ? arena_copy(arena, old, type->size) : arena_zeroed(arena, 1, type->size);
    memcpy(place, &map, sizeof map);
    return map;
}

void ddb_assign(struct arena *arena, const struct ddb_field *field, void *record, const void *value)
{
    const struct ddb_type *type = field->type();
    if (value) {
        void *place = ddb_place(arena, field, record);
        memmove(place, value, type->size);
        if (ddb_is_collection(type) && !pointer_at(place))
            *(struct ddb_array *)place = ddb_new_array(arena, type, 0);
        return;
    }
    size_t size = is_pointer(field, type) ? sizeof(void *) : type->size;
    if (has_flag(field, type))
        size = DDB_PRESENT_AT + 1;
    memset((char *)record + field->record_at, 0, size);
}

bool ddb_is_generated(const struct ddb_field *field)
{
    return field->type()->hook(DDB_HOOK_GENERATE, NULL, field->rules, NULL) != NULL;
}

bool ddb_is_optional(const struct ddb_field *field)
{
    return field->holder == DDB_HELD_OPTIONAL;
}

bool ddb_is_managed(const struct ddb_field *field)
{
    return !field->change_at && field->role != DDB_KEY && field->role != DDB_REQUIRED;
}

static bool has_initial(const struct ddb_field *field)
{
    return field->role == DDB_CONSTANT ||
           (field->role == DDB_DEFAULTED && !ddb_is_generated(field));
}

/* On a read, a set takes no default, for no attribute is how an empty one is stored. */
static const void *initial_value(struct arena *arena, const struct ddb_field *field, bool reading)
{
    const struct ddb_type *type = field->type();
    if (ddb_has_fields(type)) {
        void *map = arena_zeroed(arena, 1, type->size);
        DDB_EACH_FIELD (member, type) {
            if (has_initial(member))
                ddb_assign(arena, member, map, initial_value(arena, member, reading));
        }
        return map;
    }
    if (!ddb_is_collection(type))
        return ddb_is_given(type, field->initial) ? field->initial : NULL;

    const struct ddb_array *initial = field->initial;
    struct ddb_array *array = ARENA_NEW(arena, struct ddb_array);
    *array = ddb_new_array(arena, type, reading && type->kind == DDB_SET ? 0 : initial->count);
    if (array->count)
        memcpy(array->items, initial->items, array->count * type->stride);
    ddb_sort(type, array);
    return array;
}

void ddb_assign_initial(struct arena *arena, const struct ddb_field *field, void *record)
{
    ddb_assign(arena, field, record, initial_value(arena, field, false));
}

const void *ddb_read_default(struct arena *arena, const struct ddb_field *field)
{
    static const int64_t first_version = 1;
    if (field->role == DDB_VERSION)
        return &first_version;
    if (ddb_is_optional(field) || !(has_initial(field) || field->type()->kind == DDB_SET))
        return NULL;
    return initial_value(arena, field, true);
}

void *ddb_item_at(const struct ddb_type *type, const struct ddb_array *array, size_t index)
{
    return (char *)array->items + index * type->stride;
}

void *ddb_element_at(const struct ddb_type *type, const struct ddb_array *array, size_t index)
{
    char *item = ddb_item_at(type, array, index);
    return type->kind == DDB_DICTIONARY ? item + DDB_ENTRY_VALUE_AT : item;
}

const char *ddb_key_at(const struct ddb_type *type, const struct ddb_array *array, size_t index)
{
    return type->kind == DDB_DICTIONARY ? pointer_at(ddb_item_at(type, array, index)) : NULL;
}

const struct ddb_rules *ddb_element_rules(const struct ddb_type *type,
                                          const struct ddb_rules *rules)
{
    return (const void *)((const char *)rules + type->each_at);
}

struct ddb_array ddb_new_array(struct arena *arena, const struct ddb_type *type, size_t count)
{
    return (struct ddb_array){arena_zeroed(arena, count ? count : 1, type->stride), count};
}

bool ddb_is_empty_set(const struct ddb_type *type, const void *value)
{
    return value && type->kind == DDB_SET && !((const struct ddb_array *)value)->count;
}
