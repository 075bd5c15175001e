#include "ddb/item/decode.h"
#include "core/text.h"
#include "ddb/ddb.h"
#include "ddb/item/document.h"
#include "ddb/item/key_template.h"
#include "ddb/item/revision.h"
#include "ddb/record.h"
#include "schema/decimal.h"
#include "schema/engine/predicate.h"
#include "schema/engine/value.h"
#include <string.h>

struct decoding {
    struct arena *arena;
    const struct ddb_table *table;
    const struct ddb_field *culprit; /* the innermost field that failed */
    const char *problem;
};

static bool decode_value(struct decoding *decoding, const struct ddb_type *type,
                         const struct ddb_rules *rules, const struct json *attribute,
                         const void *only, void *value);

static bool decode_text(struct decoding *decoding, const struct text_rules *rules, const char *text,
                        const char **value)
{
    if (strchr(text, *JSON_NUL)) {
        decoding->problem = "holds a NUL character";
        return false;
    }
    *value = rules->from_stored ? rules->from_stored(decoding->arena, text) : text;
    return *value != NULL;
}

static bool decode_scalar(struct decoding *decoding, const struct ddb_type *type,
                          const struct ddb_rules *rules, const char *text, void *value)
{
    if (!text)
        return false;
    switch (type->kind) {
    case DDB_TEXT:
        return decode_text(decoding, (const void *)rules, text, value);
    case DDB_INTEGER:
        return text_to_integer(text, value) || decimal_to_integer(text, value);
    case DDB_DECIMAL:
        *(const char **)value = text;
        return !decimal_problem(text);
    case DDB_BINARY:
        return base64_decode(decoding->arena, text, value);
    case DDB_CHOICE:
        *(unsigned *)value = ddb_choice_named(type, text);
        return *(unsigned *)value != 0;
    default: {
        const struct json *packed;
        *(const char **)value = text;
        return !json_parse_strict(decoding->arena, text, strlen(text), &packed).fault;
    }
    }
}

static bool decode_items(struct decoding *decoding, const struct ddb_type *type,
                         const struct ddb_rules *rules, const struct json *items,
                         struct ddb_array *array)
{
    if (json_kind(items) != (type->kind == DDB_DICTIONARY ? JSON_KIND_OBJECT : JSON_KIND_ARRAY))
        return false;
    *array = ddb_new_array(decoding->arena, type, json_count(items));
    const struct ddb_type *element_type = type->element();
    const struct ddb_rules *each = ddb_element_rules(type, rules);
    size_t index = 0;
    JSON_EACH (item, items) {
        static const struct text_rules plain;
        if (type->kind == DDB_DICTIONARY &&
            !decode_text(decoding, &plain, json_key(item), ddb_item_at(type, array, index)))
            return false;
        void *element = ddb_element_at(type, array, index++);
        if (type->kind == DDB_SET
                ? !decode_scalar(decoding, element_type, each, json_as_string(item), element)
                : !decode_value(decoding, element_type, each, item, NULL, element))
            return false;
    }
    return ddb_sort(type, array);
}

static bool blame(struct decoding *decoding, const struct ddb_field *field, const char *problem)
{
    if (!decoding->culprit)
        decoding->culprit = field;
    if (!decoding->problem)
        decoding->problem = problem;
    return false;
}

static bool decode_field(struct decoding *decoding, const struct ddb_field *field,
                         const struct json *attribute, const void *only, void *record)
{
    void *place = field->holder == DDB_HELD_PLAIN ? (char *)record + field->record_at
                                                  : ddb_place(decoding->arena, field, record);
    return decode_value(decoding, field->type(), field->rules, attribute, only, place) ||
           blame(decoding, field, "does not hold what its field declares");
}

/* Two bytes tell most names apart, and most other attributes from any field's. */
static size_t bucket_of(const char *name)
{
    return *name ? ((unsigned char)name[0] * 5U + (unsigned char)name[1]) % DDB_NAME_BUCKETS : 0;
}

static void list_names(const struct ddb_table *table, const struct ddb_type *type,
                       struct ddb_attribute_names *names)
{
    memset(names->first, 0, sizeof names->first);
    for (size_t i = 0; i < type->count; i++) {
        if (!ddb_has_attribute(&type->fields[i]))
            continue;
        names->texts[i] = ddb_attribute_name(table, &type->fields[i]);
        uint8_t *first = &names->first[bucket_of(names->texts[i])];
        names->next[i] = *first;
        *first = (uint8_t)(i + 1);
    }
}

static const struct ddb_field *field_stored_as(const struct ddb_type *type,
                                               const struct ddb_attribute_names *names,
                                               const char *name)
{
    for (size_t at = names->first[bucket_of(name)]; at; at = names->next[at - 1]) {
        if (text_same_name(names->texts[at - 1], name))
            return &type->fields[at - 1];
    }
    return NULL;
}

/* Other writers store NULL for no value. */
static bool stands_for_nothing(const struct ddb_field *field, const struct json *attribute)
{
    const char *tag = json_key(json_first(attribute));
    return tag && tag[0] == 'N' && tag[1] == 'U' && field->type()->kind != DDB_NULL &&
           field->type()->kind != DDB_ANY;
}

static bool fill_missing(struct decoding *decoding, const struct ddb_field *field, const void *only,
                         void *record)
{
    if (ddb_is_optional(field) || (only && !ddb_test_of(field, only)))
        return true;
    const void *fallback = ddb_read_default(decoding->arena, field);
    if (fallback)
        ddb_assign(decoding->arena, field, record, fallback);
    return fallback || only || field->role == DDB_DEFAULTED || blame(decoding, field, "is missing");
}

static bool decode_members(struct decoding *decoding, const struct ddb_type *type,
                           const struct json *members, const void *only, void *record)
{
    if (json_kind(members) != JSON_KIND_OBJECT)
        return false;
    bool seen[DDB_MAX_FIELDS] = {false};
    struct ddb_attribute_names names;
    list_names(decoding->table, type, &names);
    JSON_EACH (member, members) {
        const struct ddb_field *field = field_stored_as(type, &names, json_key(member));
        if (!field || stands_for_nothing(field, member))
            continue;
        seen[field - type->fields] = true;
        const struct ddb_test *picked = only ? ddb_test_of(field, only) : NULL;
        if (!decode_field(decoding, field, member, picked && !picked->op ? picked : NULL, record))
            return false;
    }
    DDB_EACH_FIELD (field, type) {
        if (!seen[field - type->fields] && !fill_missing(decoding, field, only, record))
            return false;
    }
    return true;
}

static bool decode_tuple(struct decoding *decoding, const struct ddb_type *type,
                         const struct json *items, void *record)
{
    const struct json *item = json_first(items);
    DDB_EACH_FIELD (field, type) {
        if (!decode_field(decoding, field, item, NULL, record))
            return false;
        item = json_next(item);
    }
    return !item;
}

static bool decode_union(struct decoding *decoding, const struct ddb_type *type,
                         const struct json *members, void *record)
{
    const char *tag = ddb_stored_text(ddb_stored_of(members), type->tag);
    struct ddb_attribute_names names;
    list_names(decoding->table, type, &names);
    const struct ddb_field *variant = tag ? field_stored_as(type, &names, tag) : NULL;
    return variant && decode_members(decoding, variant->type(), members, NULL,
                                     ddb_place(decoding->arena, variant, record));
}

static bool has_tag(const struct json *tagged, const char *wanted)
{
    const char *tag = json_key(tagged);
    return tag && tag[0] == wanted[0] && (wanted[1] ? !strcmp(tag, wanted) : !tag[1]);
}

static bool decode_value(struct decoding *decoding, const struct ddb_type *type,
                         const struct ddb_rules *rules, const struct json *attribute,
                         const void *only, void *value)
{
    if (ddb_is_document(type, rules)) {
        struct writer out = {.arena = decoding->arena};
        const bool decoded = ddb_decode_document(&out, attribute);
        *(struct any *)value = ANY(writer_text(&out));
        return decoded;
    }
    const struct json *tagged = json_first(attribute);
    if (!has_tag(tagged, ddb_type_tag(type)))
        return false;
    switch (type->kind) {
    case DDB_BOOLEAN:
    case DDB_NULL:
        *(uint8_t *)value = json_as_bool(tagged);
        return json_kind(tagged) == JSON_KIND_BOOLEAN;
    case DDB_SET:
    case DDB_LIST:
    case DDB_DICTIONARY:
        return decode_items(decoding, type, rules, tagged, value);
    case DDB_MAP:
        return decode_members(decoding, type, tagged, only, value);
    case DDB_TUPLE:
        return decode_tuple(decoding, type, tagged, value);
    case DDB_UNION:
        return decode_union(decoding, type, tagged, value);
    default:
        return decode_scalar(decoding, type, rules, json_as_string(tagged), value);
    }
}

bool ddb_decode_attribute(struct arena *arena, const struct ddb_field *field,
                          const struct ddb_attribute *attribute, void *value)
{
    struct decoding decoding = {.arena = arena};
    return decode_value(&decoding, field->type(), field->rules, (const struct json *)attribute,
                        NULL, value);
}

static void note_key_fields(struct ddb_decoder *decoder, const char *text)
{
    const struct ddb_template template = {decoder->entity, text};
    DDB_EACH_PART (part, &template)
        decoder->fields[part.field - decoder->entity->fields].is_in_a_key = true;
}

void ddb_start_decoder(struct ddb_decoder *decoder, const struct ddb_table *table,
                       const struct ddb_type *entity, const void *only)
{
    decoder->table = table;
    decoder->entity = entity;
    decoder->only = ddb_test_is_empty(entity, only) ? NULL : only;
    decoder->is_versioned = ddb_field_with_role(entity, DDB_VERSION) != NULL;
    list_names(table, entity, &decoder->names);
    for (size_t i = 0; entity->index_count && i < COUNT(decoder->primary); i++)
        decoder->primary[i] = ddb_template_at(table, entity, i);
    bool needs_keys = false;
    DDB_EACH_FIELD (field, entity) {
        const size_t index = (size_t)(field - entity->fields);
        decoder->fields[index].is_in_a_key = field->role == DDB_KEY;
        decoder->fields[index].is_wanted = !decoder->only || ddb_test_of(field, decoder->only);
        needs_keys = needs_keys || field->role == DDB_REQUIRED || field->role == DDB_OPTIONAL;
    }
    for (size_t i = 1; needs_keys && i < entity->index_count; i++) {
        note_key_fields(decoder, entity->indexes[i].partition);
        note_key_fields(decoder, entity->indexes[i].sort);
    }
}

/* An item's own fields are read one by one, and a bad one does not stop the rest. */
struct item_decoding {
    struct decoding values;
    const struct ddb_decoder *decoder;
    const struct ddb_stored *stored;
    void *record;
    struct ddb_record_state *state;
};

static void leave_out(struct item_decoding *item, const struct ddb_field *field)
{
    const size_t index = (size_t)(field - item->decoder->entity->fields);
    item->state->lacking[index / 64] |= UINT64_C(1) << index % 64;
}

static bool read_from_keys(struct item_decoding *item, const struct ddb_field *field)
{
    const struct ddb_decoder *decoder = item->decoder;
    if (!decoder->fields[field - decoder->entity->fields].is_in_a_key ||
        !ddb_is_readable_from_key(field))
        return false;
    for (size_t i = 0; i < 2 * decoder->entity->index_count; i++) {
        const struct ddb_template template =
            i < COUNT(decoder->primary) ? decoder->primary[i]
                                        : ddb_template_at(decoder->table, decoder->entity, i);
        if (template.text && !template.is_field &&
            ddb_parse_key(item->values.arena, &template,
                          ddb_stored_text(item->stored, template.attribute), field, item->record))
            return true;
    }
    ddb_assign(item->values.arena, field, item->record, NULL);
    return false;
}

/* Other writers store a time to live with a fraction. */
static bool read_whole_seconds(struct item_decoding *item, const struct ddb_field *field,
                               const struct json *attribute)
{
    struct arena *arena = item->values.arena;
    const char *number = ddb_attribute_number((const struct ddb_attribute *)attribute);
    if (!number || !strpbrk(number, ".eE") || decimal_problem(number))
        return false;
    number = decimal_plain(arena, number);
    return text_to_integer(arena_text(arena, number, strcspn(number, ".")),
                           ddb_place(arena, field, item->record));
}

static void give_up_on(struct item_decoding *item, const struct ddb_field *field)
{
    ddb_assign(item->values.arena, field, item->record, NULL);
    item->state->is_damaged = true;
    /* With its key, the item can still be named and deleted. */
    if (field->role != DDB_KEY || !read_from_keys(item, field))
        leave_out(item, field);
}

static void read_attribute(struct item_decoding *item, const struct ddb_field *field,
                           const struct json *attribute)
{
    /* Only a map can be picked in part. */
    const void *only = item->decoder->only;
    const struct ddb_test *picked =
        only && ddb_has_fields(field->type()) ? ddb_test_of(field, only) : NULL;
    const void *inner = picked && !picked->op ? picked : NULL;
    if (field->role == DDB_EXPIRY && read_whole_seconds(item, field, attribute))
        return;
    if (!decode_field(&item->values, field, attribute, inner, item->record))
        give_up_on(item, field);
    else if (inner)
        leave_out(item, field);
}

static void read_missing(struct item_decoding *item, const struct ddb_field *field)
{
    const void *only = item->decoder->only;
    if (ddb_is_transient(field) || (field->role == DDB_DERIVED && field->rules->in_key_only))
        return;
    const bool is_wanted = item->decoder->fields[field - item->decoder->entity->fields].is_wanted;
    if ((is_wanted || field->rules->in_key_only) && read_from_keys(item, field))
        return;
    if (is_wanted && fill_missing(&item->values, field, NULL, item->record))
        return;
    if (only && !item->state->is_damaged)
        item->values = (struct decoding){item->values.arena, item->values.table};
    if (only)
        leave_out(item, field);
    else
        give_up_on(item, field);
}

static RESULT unreadable(const struct item_decoding *item)
{
    const struct ddb_table *table = item->decoder->table;
    struct arena *arena = item->values.arena;
    const struct ddb_type *type = item->decoder->entity;
    struct ddb_key key;
    if (!ddb_stored_key(arena, table, item->stored, &key))
        key = (struct ddb_key){"unknown", ""};
    return FAIL(&fault_unreadable,
                arena_format(arena, "In a stored %s, %s %s. Its key is %s%s%s",
                             type->entity ? type->entity : type->name,
                             ddb_attribute_name(table, item->values.culprit), item->values.problem,
                             key.partition, *key.sort ? " / " : "", key.sort));
}

static bool is_life(const char *name)
{
    static const char life[] = DDB_LIFE_ATTRIBUTE;
    return name[0] == life[0] && name[1] == life[1] && name[2] == life[2] && !name[3];
}

RESULT ddb_decode(struct arena *arena, const struct ddb_decoder *decoder,
                  const struct ddb_stored *stored, void *record)
{
    const struct ddb_type *entity = decoder->entity;
    const struct json *members = ddb_stored_json(stored);
    memset(record, 0, entity->size);
    if (json_kind(members) != JSON_KIND_OBJECT)
        return FAIL(&fault_internal, "DynamoDB sent an item that is no object");
    /* A shape's record has no state of its own. */
    struct ddb_record_state *state =
        entity->entity ? ddb_state_of(entity, record) : ARENA_NEW(arena, struct ddb_record_state);
    struct item_decoding item = {{arena, decoder->table}, decoder, stored, record, state};
    item.state->was_read = true;
    item.state->arena = arena;
    item.state->arena_resets = arena->resets;
    bool seen[DDB_MAX_FIELDS] = {false};
    JSON_EACH (member, members) {
        const char *name = json_key(member);
        const struct ddb_field *field = field_stored_as(entity, &decoder->names, name);
        int64_t life;
        if (field && !stands_for_nothing(field, member)) {
            seen[field - entity->fields] = true;
            read_attribute(&item, field, member);
        } else if (decoder->is_versioned && is_life(name) &&
                   text_to_integer(json_as_string(json_first(member)), &life)) {
            item.state->life = (uint32_t)((uint64_t)life % DDB_REVISION_BASE);
        }
    }
    DDB_EACH_FIELD (field, entity) {
        if (!seen[field - entity->fields])
            read_missing(&item, field);
    }
    return item.state->is_damaged ? unreadable(&item) : OK;
}
