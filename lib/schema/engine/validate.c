#include "schema/engine/validate.h"
#include "core/text.h"
#include "schema/engine/rules.h"
#include "schema/engine/value.h"
#include <string.h>

enum { MAX_KEY_BYTES = 255 };

void ddb_validate_shallow(struct ddb_report *report, const struct ddb_type *type,
                          const struct ddb_rules *rules, void *value, const struct ddb_path *path)
{
    const char *problem = ddb_malformation(report->arena, type, value);
    if (!problem && type->hook(DDB_HOOK_TRANSFORM, report->arena, rules, value))
        problem = ddb_malformation(report->arena, type, value);
    if (!problem && !report->lenient)
        problem = ddb_broken_rule(report->arena, type, rules, value);
    if (problem)
        ddb_violate(report, path, problem);
}

void ddb_validate_key(struct ddb_report *report, const struct ddb_rules *dictionary,
                      const char **key, const struct ddb_path *parent)
{
    const struct ddb_collection_rules *rules = (const void *)dictionary;
    if (*key && !ddb_malformation(report->arena, text_type(), key))
        ddb_validate_shallow(report, text_type(), &rules->keys.common, key,
                             &(struct ddb_path){parent, *key, 0});
    else
        *key = "";
    if (!*key || !**key || strlen(*key) > MAX_KEY_BYTES)
        ddb_violate(report, parent, "must have keys of 1 to 255 bytes of UTF-8");
}

void ddb_validate_elements(struct ddb_report *report, const struct ddb_type *type,
                           const struct ddb_rules *rules, struct ddb_array *array,
                           const struct ddb_path *path)
{
    const struct ddb_array given = *array;
    *array = ddb_new_array(report->arena, type, given.items ? given.count : 0);
    if (given.items)
        memcpy(array->items, given.items, array->count * type->stride);

    const size_t violations = report->count;
    const struct ddb_type *element_type = type->element();
    for (size_t i = 0; i < array->count; i++) {
        if (type->kind == DDB_DICTIONARY)
            ddb_validate_key(report, rules, ddb_item_at(type, array, i), path);
        const struct ddb_path at = {path, ddb_key_at(type, array, i), i};
        void *element = ddb_element_at(type, array, i);
        ddb_validate(report, element_type, ddb_element_rules(type, rules), element, &at);
        if (ddb_is_empty_set(element_type, element))
            ddb_violate(report, &at, "must not be empty");
    }
    if (report->count == violations && !ddb_sort(type, array))
        ddb_violate(report, path, "must not repeat a key");
}

void ddb_validate(struct ddb_report *report, const struct ddb_type *type,
                  const struct ddb_rules *rules, void *value, const struct ddb_path *path)
{
    const size_t violations = report->count;
    if (ddb_has_fields(type))
        ddb_validate_fields(report, type, value, path);
    else if (ddb_is_collection(type))
        ddb_validate_elements(report, type, rules, value, path);
    /* A caller's own check may rely on the parts being valid. */
    if (report->count == violations || !type->hook(DDB_HOOK_ANY, NULL, rules, NULL))
        ddb_validate_shallow(report, type, rules, value, path);
}

static void validate_field(struct ddb_report *report, const struct ddb_type *parent,
                           const struct ddb_field *field, void *record, const struct ddb_path *path)
{
    const struct ddb_type *type = field->type();
    const void *given = ddb_value_as(field, type, record);
    if (given && ddb_is_optional(field) && ddb_is_blank_value(field, given)) {
        ddb_assign(report->arena, field, record, NULL);
        given = NULL;
    }
    if (given)
        ddb_check_expiry(report, field, given, path);
    if (!given) {
        if (ddb_is_half_set(field, record))
            ddb_note_mistake(report, path,
                             "has a .value but is not .present. Give it a value with "
                             "SET_FIELD(field, SOME(x)), or none with SET_FIELD(field, {0})");
        if (ddb_is_generated(field))
            type->hook(DDB_HOOK_GENERATE, report->arena, field->rules,
                       ddb_place(report->arena, field, record));
        else if (field->role == DDB_DEFAULTED)
            ddb_assign_initial(report->arena, field, record);
    }
    if (!given && !ddb_value_as(field, type, record)) {
        if (!ddb_is_optional(field))
            ddb_violate(report, path, "is required");
        return;
    }

    void *value = field->holder == DDB_HELD_PLAIN ? (char *)record + field->record_at
                                                  : ddb_place(report->arena, field, record);
    if (ddb_is_empty_set(type, value) && ddb_is_optional(field)) {
        ddb_assign(report->arena, field, record, NULL);
        return;
    }
    ddb_validate(report, type, field->rules, value, path);
    if (parent->kind == DDB_TUPLE && ddb_is_empty_set(type, value))
        ddb_violate(report, path, "must not be empty");
}

/* Most fields are required numbers, flags and texts that declare no rule. */
static bool is_plainly_valid(const struct ddb_field *field, const void *record)
{
    const struct ddb_type *type = field->type();
    if (field->holder != DDB_HELD_PLAIN || ddb_has_rules(type, field->rules))
        return false;
    if (type->kind != DDB_TEXT)
        return type->kind == DDB_INTEGER || type->kind == DDB_BOOLEAN;
    const char *text = *(const char *const *)((const char *)record + field->record_at);
    return text && text_is_utf8(text, strlen(text));
}

void ddb_validate_fields(struct ddb_report *report, const struct ddb_type *type, void *record,
                         const struct ddb_path *path)
{
    DDB_EACH_FIELD (field, type) {
        struct ddb_path at;
        if (field->role == DDB_CONSTANT)
            ddb_assign_initial(report->arena, field, record);
        else if (!ddb_is_managed(field) && !is_plainly_valid(field, record))
            validate_field(report, type, field, record, ddb_field_path(type, field, path, &at));
    }
}

void ddb_validate_differences(struct ddb_report *report, const struct ddb_type *type,
                              const void *before, void *after, const struct ddb_path *path)
{
    DDB_EACH_FIELD (field, type) {
        const struct ddb_type *own = field->type();
        const void *old = ddb_value(field, before), *new = ddb_value(field, after);
        if (ddb_is_transient(field))
            continue;
        if (ddb_equal(own, old, new) && !ddb_is_half_set(field, after))
            continue;
        struct ddb_path storage;
        const struct ddb_path *at = ddb_field_path(type, field, path, &storage);
        if (ddb_is_managed(field)) {
            ddb_assign(report->arena, field, after, old);
        } else if (!field->change_at) {
            ddb_violate(report, at, "cannot be changed");
        } else if (old && new &&ddb_has_fields(own)) {
            void *map = ddb_place(report->arena, field, after);
            const size_t violations = report->count;
            ddb_validate_differences(report, own, old, map, at);
            if (report->count == violations)
                ddb_validate_shallow(report, own, field->rules, map, at);
        } else {
            validate_field(report, type, field, after, at);
        }
    }
}

const void *ddb_transformed(struct arena *arena, const struct ddb_type *type,
                            const struct ddb_rules *rules, const void *value)
{
    struct ddb_report report = {.arena = arena, .lenient = true};
    void *copy = arena_copy(arena, value, type->size);
    ddb_validate(&report, type, rules, copy, NULL);
    return report.count ? NULL : copy;
}
