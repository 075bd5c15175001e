#include "ddb/item/encode.h"
#include "ddb/item/document.h"
#include "ddb/item/key_attributes.h"
#include "ddb/item/key_template.h"
#include "ddb/item/revision.h"
#include "ddb/record.h"
#include "schema/engine/value.h"
#include <string.h>

static void encode_members(struct writer *out, const struct ddb_table *table,
                           const struct ddb_type *type, const void *record)
{
    DDB_EACH_FIELD (field, type) {
        const struct ddb_type *own = field->type();
        const void *value = ddb_value_as(field, own, record);
        if (!ddb_has_attribute(field) || !ddb_is_storable(own, value))
            continue;
        if (type->kind == DDB_TUPLE)
            write_comma(out);
        else
            write_key(out, ddb_attribute_name(table, field));
        ddb_encode_value(out, own, field->rules, value);
    }
}

static void encode_fields(struct writer *out, const struct ddb_type *type, const void *value)
{
    write_char(out, type->kind == DDB_TUPLE ? '[' : '{');
    if (type->kind == DDB_UNION) {
        const struct ddb_field *variant = ddb_variant(type, value);
        write_key(out, type->tag);
        ddb_write_key_value(out, DDB_STRING_KEY, ddb_attribute_name(NULL, variant));
        encode_members(out, NULL, variant->type(), ddb_value(variant, value));
    } else {
        encode_members(out, NULL, type, value);
    }
    write_char(out, type->kind == DDB_TUPLE ? ']' : '}');
}

static void encode_bare(struct writer *out, const struct ddb_type *type,
                        const struct ddb_rules *rules, const void *value);

static void encode_items(struct writer *out, const struct ddb_type *type,
                         const struct ddb_rules *rules, const struct ddb_array *array)
{
    write_char(out, type->kind == DDB_DICTIONARY ? '{' : '[');
    for (size_t i = 0; i < array->count; i++) {
        if (type->kind == DDB_DICTIONARY)
            write_key(out, ddb_key_at(type, array, i));
        else
            write_comma(out);
        (type->kind == DDB_SET ? encode_bare : ddb_encode_value)(
            out, type->element(), ddb_element_rules(type, rules), ddb_element_at(type, array, i));
    }
    write_char(out, type->kind == DDB_DICTIONARY ? '}' : ']');
}

/* What follows the type's tag. */
static void encode_bare(struct writer *out, const struct ddb_type *type,
                        const struct ddb_rules *rules, const void *value)
{
    const char *const *text = value;
    switch (type->kind) {
    case DDB_TEXT: {
        const struct text_rules *own = (const void *)rules;
        write_string(out, own->to_stored ? own->to_stored(out->arena, *text) : *text);
        break;
    }
    case DDB_DECIMAL:
    case DDB_ANY:
        write_string(out, *text);
        break;
    case DDB_INTEGER:
        write_char(out, '"');
        write_integer(out, *(const int64_t *)value);
        write_char(out, '"');
        break;
    case DDB_BINARY:
        write_string(out, base64_encode(out->arena, *(const struct bytes *)value));
        break;
    case DDB_BOOLEAN:
    case DDB_NULL:
        write_raw(out, type->kind == DDB_NULL || *(const uint8_t *)value ? "true" : "false");
        break;
    case DDB_CHOICE:
        write_string(out, type->choices[*(const unsigned *)value]);
        break;
    default:
        if (ddb_is_collection(type))
            encode_items(out, type, rules, value);
        else
            encode_fields(out, type, value);
    }
}

void ddb_encode_value(struct writer *out, const struct ddb_type *type,
                      const struct ddb_rules *rules, const void *value)
{
    if (type->kind == DDB_TEXT) {
        write_raw(out, "{\"S\":");
    } else if (type->kind == DDB_INTEGER) {
        write_raw(out, "{\"N\":");
    } else if (ddb_is_document(type, rules)) {
        ddb_encode_document(out, ((const struct any *)value)->json);
        return;
    } else {
        write_char(out, '{');
        write_key(out, ddb_type_tag(type));
    }
    encode_bare(out, type, rules, value);
    write_char(out, '}');
}

RESULT ddb_encode_item(struct writer *out, const struct ddb_table *table,
                       const struct ddb_type *entity, const void *record, const struct ddb_key *key)
{
    encode_members(out, table, entity, record);
    if (table->entity_attribute)
        ddb_write_text_attribute(out, table->entity_attribute, entity->entity);
    const int64_t life = ddb_state_of(entity, record)->life;
    if (life)
        ddb_write_integer_attribute(out, DDB_LIFE_ATTRIBUTE, life);
    for (size_t i = 0; i < 2 * entity->index_count; i++) {
        const struct ddb_template template = ddb_template_at(table, entity, i);
        const char *text = NULL;
        if (!key || i >= DDB_FIRST_INDEX_TEMPLATE)
            TRY(ddb_render_key(out->arena, &template, record, &text));
        else if (template.text)
            text = i == 0 ? key->partition : key->sort;
        if (text && !template.is_field) {
            write_key(out, template.attribute);
            ddb_write_key_value(out, template.type, text);
        }
    }
    return ddb_check_keys_hold_values(out->arena, table, entity, record);
}
