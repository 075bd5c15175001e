#include "ddb/expression/expression.h"
#include "core/text.h"
#include "ddb/ddb.h"
#include "ddb/item/encode.h"
#include "ddb/item/key_attributes.h"
#include <string.h>

enum { PLACEHOLDER_SIZE = 24 };

struct ddb_expression ddb_expression_for(const struct ddb *db, const struct ddb_type *entity)
{
    return (struct ddb_expression){
        .arena = db->arena, .table = db->table, .entity = entity, .values = {.arena = db->arena}};
}

void ddb_continue_expression(struct ddb_expression *expression,
                             const struct ddb_expression *earlier)
{
    for (size_t i = 0; i < earlier->name_count; i++)
        ARENA_PUSH(expression->arena, expression->names, expression->name_count) =
            earlier->names[i];
    write_bytes(&expression->values, earlier->values.bytes, earlier->values.length);
    expression->value_count = earlier->value_count;
    memcpy(expression->shared, earlier->shared, sizeof earlier->shared);
    expression->fault = earlier->fault;
}

const char *ddb_join(struct arena *arena, const char *const *texts)
{
    size_t lengths[DDB_MAX_JOINED], count = 0, size = 1;
    for (; count < DDB_MAX_JOINED && texts[count]; count++)
        size += lengths[count] = strlen(texts[count]);
    char *joined = arena_alloc(arena, size), *end = joined;
    for (size_t i = 0; i < count; i++)
        end = mempcpy(end, texts[i], lengths[i]);
    *end = '\0';
    return joined;
}

static const char *numbered(struct arena *arena, char mark, size_t number)
{
#define TEN(first)                                                                          \
    first "0", first "1", first "2", first "3", first "4", first "5", first "6", first "7", \
        first "8", first "9"
    static const char names[][4] = {TEN("#"), TEN("#1")}, values[][4] = {TEN(":"), TEN(":1")};
    if (number < COUNT(names) && mark != '[')
        return mark == '#' ? names[number] : values[number];
    char *text = (char *)arena_alloc(arena, PLACEHOLDER_SIZE) + PLACEHOLDER_SIZE;
    *--text = '\0';
    do
        *--text = (char)('0' + number % 10);
    while (number /= 10);
    *--text = mark;
    return text;
}

/* As write_key, for a name that needs no escapes. */
static void write_placeholder_key(struct writer *out, const char *placeholder)
{
    char member[PLACEHOLDER_SIZE + sizeof ",\"\":"] = ",\"", *end = member + strlen(",\"");
    while (*placeholder)
        *end++ = *placeholder++;
    *end++ = '"';
    *end++ = ':';
    const char *start = member + (!out->length || out->bytes[out->length - 1] == '{');
    write_bytes(out, start, (size_t)(end - start));
}

const char *ddb_expr_name(struct ddb_expression *expression, const char *parent, const char *name)
{
    size_t index = 0;
    while (index < expression->name_count && !text_same_name(expression->names[index], name))
        index++;
    if (index == expression->name_count)
        ARENA_PUSH(expression->arena, expression->names, expression->name_count) = name;
    const char *placeholder = numbered(expression->arena, '#', index);
    return parent ? DDB_JOIN(expression, parent, ".", placeholder) : placeholder;
}

const char *ddb_expr_element(struct ddb_expression *expression, const char *parent,
                             const struct ddb_path *place)
{
    /* A dictionary's key is the caller's text, and names are written only at the commit. */
    if (place->name)
        return ddb_expr_name(expression, parent,
                             arena_text(expression->arena, place->name, strlen(place->name)));
    return DDB_JOIN(expression, parent, numbered(expression->arena, '[', place->index), "]");
}

const char *ddb_expr_field(struct ddb_expression *expression, const char *parent,
                           const struct ddb_type *type, const struct ddb_field *field)
{
    if (!ddb_has_attribute(field))
        ddb_expr_refuse(expression, field->name,
                        ddb_is_transient(field) ? "is TRANSIENT, so the table does not hold it"
                                                : "is in_key_only, so a query names it in .match");
    if (type->kind == DDB_UNION)
        return parent;
    if (type->kind == DDB_TUPLE)
        return ddb_expr_element(expression, parent,
                                &(struct ddb_path){.index = (size_t)(field - type->fields)});
    return ddb_expr_name(expression, parent, ddb_attribute_name(expression->table, field));
}

const char *ddb_expr_reference(struct ddb_expression *expression,
                               const struct ddb_reference *reference)
{
    const char *path = NULL;
    const struct ddb_type *type = expression->entity;
    for (size_t i = 0; i < reference->depth; type = reference->fields[i++]->type())
        path = ddb_expr_field(expression, path, type, reference->fields[i]);
    return path;
}

/* Yields where the value's member begins. */
static size_t open_value(struct ddb_expression *expression)
{
    const size_t member = expression->values.length;
    write_placeholder_key(&expression->values,
                          numbered(expression->arena, ':', expression->value_count));
    return member;
}

/* Takes back the value that was just written if an earlier one is the same. `start` is where it
 * begins, after its member's name. */
static const char *close_value(struct ddb_expression *expression, size_t member, size_t start)
{
    struct writer *values = &expression->values;
    const size_t length = values->length - start, count = expression->value_count;
    for (size_t i = 0; i < count && i < DDB_SHARED_VALUES; i++) {
        if (expression->shared[i].length == length &&
            !memcmp(values->bytes + expression->shared[i].start, values->bytes + start, length)) {
            values->length = member;
            return numbered(expression->arena, ':', i);
        }
    }
    if (count < DDB_SHARED_VALUES && values->length <= UINT16_MAX) {
        expression->shared[count].start = (uint16_t)start;
        expression->shared[count].length = (uint16_t)length;
    }
    return numbered(expression->arena, ':', expression->value_count++);
}

const char *ddb_expr_value(struct ddb_expression *expression, struct ddb_tested tested,
                           const void *value)
{
    const size_t member = open_value(expression), start = expression->values.length;
    ddb_encode_value(&expression->values, tested.type, tested.rules, value);
    return close_value(expression, member, start);
}

const char *ddb_expr_own_value(struct ddb_expression *expression, struct ddb_tested tested,
                               const void *value)
{
    open_value(expression);
    ddb_encode_value(&expression->values, tested.type, tested.rules, value);
    return numbered(expression->arena, ':', expression->value_count++);
}

const char *ddb_expr_text(struct ddb_expression *expression, enum ddb_key_type type,
                          const char *text)
{
    const size_t member = open_value(expression), start = expression->values.length;
    ddb_write_key_value(&expression->values, type, text);
    return close_value(expression, member, start);
}

const char *ddb_expr_integer(struct ddb_expression *expression, int64_t value)
{
    return ddb_expr_value(expression, (struct ddb_tested){integer_type(), NULL}, &value);
}

const char *ddb_expr_attribute(struct ddb_expression *expression,
                               const struct ddb_attribute *attribute)
{
    const size_t member = open_value(expression), start = expression->values.length;
    ddb_write_attribute(&expression->values, attribute);
    return close_value(expression, member, start);
}

/* AND binds more tightly than OR, so only OR needs brackets. */
const char *ddb_and(struct ddb_expression *expression, const char *left, const char *right)
{
    if (!left || !right)
        return left ? left : right;
    return DDB_JOIN(expression, left, " AND ", right);
}

const char *ddb_or(struct ddb_expression *expression, const char *left, const char *right)
{
    if (!left || !right)
        return left ? left : right;
    return DDB_JOIN(expression, "(", left, " OR ", right, ")");
}

/* DynamoDB refuses brackets around brackets. */
static bool is_bracketed(const char *text)
{
    int depth = 0;
    do
        depth += (*text == '(') - (*text == ')');
    while (*++text && depth);
    return !*text;
}

const char *ddb_not(struct ddb_expression *expression, const char *condition)
{
    if (!condition)
        return NULL;
    return is_bracketed(condition) ? DDB_JOIN(expression, "NOT ", condition)
                                   : DDB_JOIN(expression, "NOT (", condition, ")");
}

const char *ddb_expr_exists(struct ddb_expression *expression, const char *path, bool exists)
{
    return DDB_JOIN(expression, exists ? "attribute_exists(" : "attribute_not_exists(", path, ")");
}

void ddb_expr_refuse(struct ddb_expression *expression, const char *field, const char *problem)
{
    if (!expression->fault.fault)
        expression->fault = FAIL(&fault_internal, DDB_JOIN(expression, field, " ", problem));
}

/* DynamoDB counts comparisons, keywords and functions. Names and values are placeholders, so each
 * word is one of those. */
static size_t count_operators(const char *text)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_";
    const bool is_update = strchr("SRAD", *text) != NULL;
    size_t count = 0;
    while (*text) {
        const size_t word = strspn(text, letters), sign = strspn(text, "<>=+-");
        /* An update's keywords and assignments are none, and BETWEEN is counted by its AND. */
        if (is_update)
            count += word ? text[word] == '(' : sign && *text != '=';
        else
            count += sign || (word && *text != 'B');
        text += word + sign ? word + sign : 1;
    }
    return count;
}

static RESULT check_limits(const char *text)
{
    enum { SHORTEST_OPERATION = 4 };
    const size_t length = strlen(text);
    if (length > DDB_MAX_EXPRESSION)
        return FAIL(&fault_too_large, "An expression would pass DynamoDB's 4 KB");
    if (length / SHORTEST_OPERATION > DDB_MAX_OPERATORS &&
        count_operators(text) > DDB_MAX_OPERATORS)
        return FAIL(&fault_internal, "An expression would pass DynamoDB's 300 operators");
    return OK;
}

bool ddb_can_send(const struct ddb_expression *expression, const char *text)
{
    return !expression->fault.fault && !(text && check_limits(text).fault);
}

void ddb_write_expression(struct writer *out, struct ddb_expression *expression, const char *member,
                          const char *text)
{
    if (!text)
        return;
    if (!expression->fault.fault)
        expression->fault = check_limits(text);
    write_key(out, member);
    write_char(out, '"');
    write_raw(out, text);
    write_char(out, '"');
}

RESULT ddb_write_placeholders(struct writer *out, const struct ddb_expression *expression)
{
    if (expression->name_count) {
        write_raw(out, ",\"ExpressionAttributeNames\":{");
        for (size_t i = 0; i < expression->name_count; i++) {
            write_placeholder_key(out, numbered(expression->arena, '#', i));
            write_string(out, expression->names[i]);
        }
        write_char(out, '}');
    }
    if (expression->value_count) {
        write_raw(out, ",\"ExpressionAttributeValues\":{");
        write_bytes(out, expression->values.bytes, expression->values.length);
        write_char(out, '}');
    }
    return expression->fault;
}
