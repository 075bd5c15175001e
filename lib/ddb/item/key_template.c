#include "ddb/item/key_template.h"
#include "core/text.h"
#include "ddb/item/attribute.h"
#include "schema/decimal.h"
#include "schema/engine/validate.h"
#include "schema/engine/value.h"
#include <string.h>

/* In {field:text}, each byte up to ESCAPE becomes ESCAPE and a letter. The order stays, and the
 * separator then sorts before all text. */
enum { ESCAPE = DDB_SEPARATOR + 1, ESCAPE_SHIFT = '@', INTEGER_WIDTH = 19 };

static bool is_own_attribute(const struct ddb_table *table, const struct ddb_type *entity,
                             const char *text, const char *attribute)
{
    const struct ddb_part part = ddb_parse_part(&(struct ddb_template){entity}, text);
    return attribute && part.field && !*part.rest && ddb_has_attribute(part.field) &&
           text_equal(ddb_attribute_name(table, part.field), attribute);
}

struct ddb_template ddb_template_at(const struct ddb_table *table, const struct ddb_type *entity,
                                    size_t position)
{
    const struct ddb_index *own = &entity->indexes[position / 2];
    const struct ddb_table_index *index = &table->indexes[own->slot];
    const bool is_sort = position % 2;
    const char *attribute = is_sort ? index->sort : index->partition;
    /* The library's own entities have a sort template, and serve a table without that key too. */
    const char *sort_text = index->sort ? own->sort : NULL;
    const char *text = is_sort ? sort_text : own->partition;
    return (struct ddb_template){.entity = entity,
                                 .text = text,
                                 .attribute = attribute,
                                 .type = is_sort ? index->sort_type : index->partition_type,
                                 .max_bytes = is_sort ? DDB_MAX_SORT_KEY : DDB_MAX_PARTITION_KEY,
                                 .is_field = text && *text == '{' &&
                                             is_own_attribute(table, entity, text, attribute)};
}

struct ddb_template ddb_attribute_template(struct arena *arena, const struct ddb_table *table,
                                           const struct ddb_type *entity,
                                           struct ddb_key_attribute attribute)
{
    struct ddb_template template = {entity,           NULL, attribute.name, attribute.type,
                                    DDB_MAX_SORT_KEY, true};
    DDB_EACH_FIELD (field, entity) {
        if (ddb_has_attribute(field) &&
            text_equal(ddb_attribute_name(table, field), attribute.name))
            template.text = arena_format(arena, "{%s}", field->name);
    }
    return template;
}

struct ddb_template ddb_scope_template(const struct ddb_type *entity, const struct ddb_field *field)
{
    return (struct ddb_template){entity, field->scope, .max_bytes = DDB_MAX_SORT_KEY};
}

struct ddb_template ddb_effective_template(const struct ddb_table *table,
                                           const struct ddb_type *entity, size_t position)
{
    const struct ddb_template own = ddb_template_at(table, entity, position);
    const bool is_local_partition = !own.attribute && position % 2 == 0;
    for (size_t i = 0; i < position; i++) {
        const struct ddb_template earlier = ddb_template_at(table, entity, i);
        if (is_local_partition || (own.attribute && text_equal(earlier.attribute, own.attribute)))
            return earlier;
    }
    return own;
}

/* Reads what closes a part. NULL if that is no style. */
static const char *past_style(const char *text, enum ddb_part_style *style)
{
    if (*text == '}')
        return text + 1;
    *style = text_starts_with(text, ":text}") ? DDB_PART_TEXT : DDB_PART_RAW;
    return *style == DDB_PART_TEXT || text_starts_with(text, ":raw}") ? strchr(text, '}') + 1
                                                                      : NULL;
}

struct ddb_part ddb_parse_part(const struct ddb_template *template, const char *text)
{
    text = text ? text : "";
    const char *open = text;
    while (*open && *open != '{' && *open != '}')
        open++;
    struct ddb_part part = {.literal = text, .literal_length = (size_t)(open - text), .rest = open};
    if (*open != '{')
        return part;

    const char *end = open + 1;
    while (*end && *end != ':' && *end != '}')
        end++;
    const char *rest = past_style(end, &part.style);
    part.field =
        rest ? ddb_field_named(template->entity, open + 1, (size_t)(end - open - 1)) : NULL;
    if (part.field)
        part.rest = rest;
    if (template->is_field)
        part.style = DDB_PART_RAW;
    return part;
}

bool ddb_template_names(const struct ddb_template *template, const struct ddb_field *field)
{
    DDB_EACH_PART (part, template) {
        if (part.field == field)
            return true;
    }
    return false;
}

static RESULT write_text(struct writer *out, const struct ddb_part *part, const char *text)
{
    if (part->style == DDB_PART_TEXT) {
        for (; *text; text++) {
            const bool is_low = (unsigned char)*text <= ESCAPE;
            if (is_low)
                write_char(out, ESCAPE);
            write_char(out, (char)(is_low ? *text + ESCAPE_SHIFT : *text));
        }
        return OK;
    }
    size_t length = 0;
    for (; text[length]; length++) {
        const bool separates = text[length] == DDB_SEPARATOR || text[length] == *part->rest;
        if (separates && part->style == DDB_PART_PLAIN)
            return ddb_invalid(out->arena, part->field->name,
                               arena_format(out->arena, "must not hold '%c'", text[length]));
    }
    if (!*text)
        return ddb_invalid(out->arena, part->field->name, "must not be empty");
    write_bytes(out, text, length);
    return OK;
}

/* One width, and '-' sorts before the digits. */
static void write_sortable_integer(struct writer *out, int64_t value)
{
    if (value < 0)
        write_char(out, '-');
    char digits[INTEGER_WIDTH];
    memset(digits, '0', sizeof digits);
    uint64_t rest = (uint64_t)(value < 0 ? value - INT64_MIN : value);
    for (size_t i = sizeof digits; rest; rest /= 10)
        digits[--i] = (char)('0' + rest % 10);
    write_bytes(out, digits, sizeof digits);
}

static const char *binary_text(struct arena *arena, enum ddb_key_type type, struct bytes bytes)
{
    if (type == DDB_BINARY_KEY)
        return base64_encode(arena, bytes);
    char *hex = arena_alloc(arena, 2 * bytes.size + 1);
    hex_encode(bytes.data, bytes.size, hex);
    return hex;
}

RESULT ddb_write_part(struct writer *out, const struct ddb_template *template,
                      const struct ddb_part *part, const void *value)
{
    const struct ddb_type *type = part->field->type();
    const bool as_it_is = part->style == DDB_PART_RAW || template->type != DDB_STRING_KEY;
    switch (type->kind) {
    case DDB_TEXT:
        return write_text(out, part, *(const char *const *)value);
    case DDB_CHOICE:
        return write_text(out, part, type->choices[*(const unsigned *)value]);
    case DDB_BOOLEAN:
        return write_text(out, part, *(const uint8_t *)value ? "true" : "false");
    case DDB_INTEGER:
        (as_it_is ? write_integer : write_sortable_integer)(out, *(const int64_t *)value);
        return OK;
    case DDB_DECIMAL:
        write_raw(out, (as_it_is ? decimal_plain : decimal_sortable)(out->arena,
                                                                     *(const char *const *)value));
        return OK;
    case DDB_BINARY:
        return write_text(out, part,
                          binary_text(out->arena, template->type, *(const struct bytes *)value));
    default:
        return FAIL(&fault_internal, "A key template names a field that is no scalar");
    }
}

RESULT ddb_check_key_size(struct arena *arena, const struct ddb_template *template,
                          const struct ddb_field *longest, size_t length)
{
    if (!length)
        return ddb_invalid(arena, longest->name, "must not be empty");
    if (length <= template->max_bytes)
        return OK;
    return ddb_invalid(
        arena, longest->name,
        arena_format(arena, "is too long for a key of %zu bytes", template->max_bytes));
}

RESULT ddb_render_key(struct arena *arena, const struct ddb_template *template, const void *record,
                      const char **text)
{
    *text = NULL;
    if (!template->text)
        return OK;
    struct writer out = {.arena = arena};
    const struct ddb_field *longest = template->entity->fields;
    size_t longest_length = 0;
    struct ddb_part part = ddb_parse_part(template, template->text);
    for (; part.field; part = ddb_parse_part(template, part.rest)) {
        const void *value = ddb_value(part.field, record);
        if (!value)
            return OK;
        write_bytes(&out, part.literal, part.literal_length);
        const size_t start = out.length;
        TRY(ddb_write_part(&out, template, &part, value));
        if (out.length - start >= longest_length) {
            longest = part.field;
            longest_length = out.length - start;
        }
    }
    if (*part.rest)
        return FAIL(&fault_internal, arena_format(arena, "Bad key template %s", template->text));
    write_bytes(&out, part.literal, part.literal_length);
    TRY(ddb_check_key_size(arena, template, longest, out.length));
    *text = writer_finish(&out);
    return OK;
}

static void unescape(char *text)
{
    char *to = text;
    for (; *text; text++)
        *to++ = (char)(*text == ESCAPE && text[1] > ESCAPE_SHIFT ? *++text - ESCAPE_SHIFT : *text);
    *to = '\0';
}

static bool read_integer(const char *text, bool sortable, int64_t *value)
{
    if (!sortable)
        return decimal_to_integer(text, value);
    const bool negative = *text == '-';
    if (!text_to_integer(text + negative, value) || *value < 0)
        return false;
    *value += negative ? INT64_MIN : 0;
    return true;
}

static bool read_part(struct arena *arena, const struct ddb_template *template,
                      const struct ddb_part *part, char *text, void *record)
{
    const struct ddb_type *type = part->field->type();
    void *value = ddb_place(arena, part->field, record);
    if (type->kind == DDB_INTEGER)
        return read_integer(text, part->style != DDB_PART_RAW && template->type == DDB_STRING_KEY,
                            value);
    if (part->style == DDB_PART_TEXT)
        unescape(text);
    if (type->kind == DDB_CHOICE)
        return (*(unsigned *)value = ddb_choice_named(type, text)) != 0;
    *(const char **)value = text;
    return !strchr(text, *JSON_NUL);
}

bool ddb_is_readable_from_key(const struct ddb_field *field)
{
    if (field->role != DDB_KEY && field->role != DDB_REQUIRED && field->role != DDB_OPTIONAL)
        return false;
    const enum ddb_kind kind = field->type()->kind;
    return kind == DDB_TEXT || kind == DDB_INTEGER || kind == DDB_CHOICE;
}

/* How much of the key, from `text` on, is the part's value. A number's sign is no separator. */
static size_t value_length(const struct ddb_part *part, const char *text)
{
    return (size_t)(strchrnul(text + (*text == '-'), *part->rest) - text);
}

static bool could_be_value(const struct ddb_part *part, const char *text, size_t length)
{
    if (part->field->type()->kind == DDB_INTEGER)
        return length && strspn(text, "-0123456789") >= length;
    if (part->style == DDB_PART_RAW)
        return length > 0;
    return (length || part->style == DDB_PART_TEXT) && !memchr(text, DDB_SEPARATOR, length);
}

bool ddb_key_fits(const struct ddb_template *template, const char *text)
{
    struct ddb_part part = ddb_parse_part(template, template->text);
    for (; text && !strncmp(text, part.literal, part.literal_length);
         part = ddb_parse_part(template, part.rest)) {
        text += part.literal_length;
        if (!part.field)
            return !*text;
        const size_t length = value_length(&part, text);
        if (!could_be_value(&part, text, length))
            return false;
        text += length;
    }
    return false;
}

bool ddb_parse_key(struct arena *arena, const struct ddb_template *template, const char *text,
                   const struct ddb_field *field, void *record)
{
    char *value = NULL;
    struct ddb_part part = ddb_parse_part(template, template->text), wanted = {0};
    for (; text && !strncmp(text, part.literal, part.literal_length);
         part = ddb_parse_part(template, part.rest)) {
        text += part.literal_length;
        if (!part.field)
            return !*text && value && read_part(arena, template, &wanted, value, record);
        const size_t length = value_length(&part, text);
        if (part.field == field) {
            wanted = part;
            value = arena_text(arena, text, length);
        }
        text += length;
    }
    return false;
}

bool ddb_is_only_in_index_keys(const struct ddb_field *field)
{
    return field->rules->in_key_only && field->role != DDB_KEY && field->role != DDB_DERIVED;
}

RESULT ddb_check_keys_hold_values(struct arena *arena, const struct ddb_table *table,
                                  const struct ddb_type *entity, const void *record)
{
    DDB_EACH_FIELD (field, entity) {
        if (!ddb_is_only_in_index_keys(field) || !ddb_value(field, record))
            continue;
        const char *text = NULL;
        for (size_t i = DDB_FIRST_INDEX_TEMPLATE; i < 2 * entity->index_count && !text; i++) {
            const struct ddb_template template = ddb_template_at(table, entity, i);
            if (ddb_template_names(&template, field))
                TRY(ddb_render_key(arena, &template, record, &text));
        }
        if (!text)
            return ddb_invalid(arena, field->name,
                               "is stored in an index key, so it needs that key's other fields");
    }
    return OK;
}
