#include "tests/support/library/random.h"
#include "schema/change.h"
#include "schema/value.h"
#include "tests/support/test.h"
#include <string.h>

#define PICK_FROM(seed, pool) (pool)[random_below((seed), COUNT(pool))]

static const char *const words[] = {"", "a", "ab", "b", "a b", "a#b", "\xC5\x9F\"\\\n", ":0 OR #1"};
static const char *const keys[] = {"a-b", "a b", "a.b", "name", "[0]"};

static void random_value(uint64_t *seed, const struct ddb_type *type, void *value);

static void random_items(uint64_t *seed, const struct ddb_type *type, struct ddb_array *array)
{
    *array = ddb_new_array(test_arena(), type, random_below(seed, 4));
    const size_t first_key = random_below(seed, 2);
    for (size_t i = 0; i < array->count; i++) {
        if (type->kind == DDB_DICTIONARY)
            *(const char **)ddb_item_at(type, array, i) = keys[first_key + i];
        random_value(seed, type->element(), ddb_element_at(type, array, i));
    }
}

void random_record(uint64_t *seed, const struct ddb_type *type, void *record)
{
    memset(record, 0, type->size);
    const struct ddb_field *variant = &type->fields[random_below(seed, type->count)];
    DDB_EACH_FIELD (field, type) {
        const bool needed = field->holder == DDB_HELD_PLAIN;
        if (type->kind == DDB_UNION ? field == variant : needed || random_below(seed, 3))
            random_value(seed, field->type(), ddb_place(test_arena(), field, record));
    }
}

static void random_value(uint64_t *seed, const struct ddb_type *type, void *value)
{
    static const char *const decimals[] = {"0",   "1",     "-1.5",          "2.50",
                                           "1e3", "0.001", "12345678901.25"};
    static const char *const documents[] = {"1",    "\"x\"",  "null",
                                            "true", "[1,[]]", "{\"a\":{\"b\":2.5}}"};
    static const int64_t integers[] = {0, 1, 2, 10, 30, 9007199254740993};
    switch (type->kind) {
    case DDB_TEXT:
        *(const char **)value = PICK_FROM(seed, words);
        break;
    case DDB_INTEGER:
        *(int64_t *)value = PICK_FROM(seed, integers);
        break;
    case DDB_DECIMAL:
        *(const char **)value = PICK_FROM(seed, decimals);
        break;
    case DDB_ANY:
        *(const char **)value = PICK_FROM(seed, documents);
        break;
    case DDB_BINARY:
        *(struct bytes *)value =
            (struct bytes){(const uint8_t *)"\0\xFF\x10", 1 + random_below(seed, 3)};
        break;
    case DDB_BOOLEAN:
    case DDB_NULL:
        *(uint8_t *)value = (uint8_t)random_below(seed, 2);
        break;
    case DDB_CHOICE:
        *(unsigned *)value = 1 + (unsigned)random_below(seed, type->count - 1);
        break;
    default:
        if (ddb_is_collection(type))
            random_items(seed, type, value);
        else
            random_record(seed, type, value);
    }
}

/* An index or a key, then a zeroed slot. */
static void *random_selector(uint64_t *seed, const struct ddb_type *type, size_t slot_size,
                             struct ddb_array *selectors)
{
    char *selector = arena_zeroed(test_arena(), 1, DDB_ENTRY_VALUE_AT + slot_size);
    const size_t index = random_below(seed, 3);
    memcpy(selector, type->kind == DDB_LIST ? (const void *)&index : &keys[index], sizeof index);
    *selectors = (struct ddb_array){selector, 1};
    return selector + DDB_ENTRY_VALUE_AT;
}

/* Another of the entity's own fields with that type, as a member of T_fields; or NULL. */
static const void *random_peer(uint64_t *seed, const struct ddb_type *entity,
                               const struct ddb_type *type, const struct ddb_field *own)
{
    const size_t start = random_below(seed, entity->count);
    for (size_t i = 0; i < entity->count; i++) {
        const struct ddb_field *field = &entity->fields[(start + i) % entity->count];
        if (field != own && field->type() == type)
            return (const char *)entity->references + field->test_at;
    }
    return NULL;
}

static enum ddb_op random_verb(uint64_t *seed, const struct ddb_type *type, bool optional)
{
    static const enum ddb_op numbers[] = {DDB_ADD, DDB_SUBTRACT},
                             sets[] = {DDB_INSERT, DDB_DISCARD},
                             lists[] = {DDB_APPEND, DDB_PREPEND, DDB_ELEMENTS},
                             copies[] = {DDB_COPY, DDB_COPY_OR};
    const uint64_t choice = random_below(seed, 8);
    if (optional && choice == 0)
        return DDB_REMOVE;
    if (ddb_has_fields(type))
        return choice < 3 ? DDB_TO : DDB_NONE;
    if (choice < 3)
        return optional && choice == 1 ? DDB_TO_IF_ABSENT : DDB_TO;
    if (type->kind == DDB_INTEGER || type->kind == DDB_DECIMAL)
        return choice == 3 ? PICK_FROM(seed, copies) : PICK_FROM(seed, numbers);
    if (type->kind == DDB_SET)
        return PICK_FROM(seed, sets);
    if (type->kind == DDB_LIST)
        return PICK_FROM(seed, lists);
    return type->kind == DDB_DICTIONARY ? DDB_ELEMENTS : PICK_FROM(seed, copies);
}

static void change_one_field(uint64_t *seed, const struct ddb_type *entity,
                             const struct ddb_type *type, void *changes);

static void random_change(uint64_t *seed, const struct ddb_type *entity,
                          const struct ddb_type *type, bool optional, struct ddb_change *change)
{
    memset(change, 0, type->change_size);
    change->op = random_verb(seed, type, optional);
    if (change->op == DDB_COPY || change->op == DDB_COPY_OR) {
        change->source = random_peer(seed, entity, type, NULL);
        change->op = change->source ? change->op : DDB_TO;
    }
    if (change->op == DDB_NONE) {
        change_one_field(seed, entity, type, change);
    } else if (change->op == DDB_ELEMENTS) {
        random_change(seed, entity, type->element(), true,
                      random_selector(seed, type, type->element()->change_size, ddb_edits(change)));
    } else if (ddb_has_fields(type)) {
        void *whole = arena_alloc(test_arena(), type->size);
        random_record(seed, type, whole);
        memcpy(change->value, &whole, sizeof whole);
    } else {
        random_value(seed, type, change->value);
    }
}

static void change_one_field(uint64_t *seed, const struct ddb_type *entity,
                             const struct ddb_type *type, void *changes)
{
    const struct ddb_field *field = &type->fields[random_below(seed, type->count)];
    if (field->change_at)
        random_change(seed, entity, field->type(),
                      ddb_is_optional(field) && type->kind != DDB_UNION,
                      (void *)((char *)changes + field->change_at));
}

void random_changes(uint64_t *seed, const struct ddb_type *entity, void *changes)
{
    for (uint64_t left = 1 + random_below(seed, 3); left; left--)
        change_one_field(seed, entity, entity, changes);
}

static bool allows(const struct ddb_type *type, enum ddb_op op)
{
    const bool is_text = type->kind == DDB_TEXT || type->kind == DDB_BINARY;
    switch (op) {
    case DDB_EXISTS:
    case DDB_ABSENT:
        return true;
    case DDB_EQ:
    case DDB_NE:
        return type->kind != DDB_ANY && type->kind != DDB_NULL;
    case DDB_IN:
        return type->kind <= DDB_CHOICE;
    case DDB_BEGINS_WITH:
        return is_text;
    case DDB_CONTAINS:
        return type->kind == DDB_TEXT || type->kind == DDB_SET || type->kind == DDB_LIST;
    case DDB_HAS_TYPE:
        return type->kind == DDB_ANY;
    case DDB_ELEMENTS:
        return type->kind == DDB_LIST || type->kind == DDB_DICTIONARY;
    default:
        return op >= DDB_SIZE_EQ ? is_text || ddb_is_collection(type) : type->kind <= DDB_BINARY;
    }
}

static void random_map_test(uint64_t *seed, const struct ddb_type *entity,
                            const struct ddb_type *type, struct ddb_map_test *test);

static void random_test(uint64_t *seed, const struct ddb_type *entity, const struct ddb_type *type,
                        const struct ddb_field *field, struct ddb_test *test)
{
    if (ddb_has_fields(type)) {
        random_map_test(seed, entity, type, (void *)test);
        return;
    }
    do {
        const uint64_t op = DDB_EQ + random_below(seed, DDB_PICK - DDB_EQ + 1);
        test->op = op == DDB_PICK ? DDB_ELEMENTS : (enum ddb_op)op;
    } while (!allows(type, test->op));
    test->operand = (uint32_t)random_below(seed, test->op == DDB_HAS_TYPE ? ANY_MAP + 1 : 4);
    random_value(seed, type, test->value);
    random_value(seed, ddb_is_collection(type) ? type->element() : type, test->value + type->size);
    if (test->op == DDB_ELEMENTS)
        random_test(seed, entity, type->element(), NULL,
                    random_selector(seed, type, type->element()->test_size, &test->options));
    if (test->op == DDB_IN)
        test->options = (struct ddb_array){test->value, random_below(seed, 3)};
    if (test->op >= DDB_EQ && test->op <= DDB_GE && type->kind <= DDB_CHOICE &&
        !random_below(seed, 3))
        test->other = random_peer(seed, entity, type, field);
}

static void random_map_test(uint64_t *seed, const struct ddb_type *entity,
                            const struct ddb_type *type, struct ddb_map_test *test)
{
    struct ddb_array *groups[] = {&test->any_of, &test->all_of, &test->none_of};
    const uint64_t choice = random_below(seed, 12);
    if (choice < COUNT(groups)) {
        struct ddb_array *group = groups[choice];
        group->count = 1 + random_below(seed, 2);
        group->items = arena_zeroed(test_arena(), group->count, type->test_size);
        for (size_t i = 0; i < group->count; i++)
            random_map_test(seed, entity, type,
                            (void *)((char *)group->items + i * type->test_size));
    } else if (choice < 5 && type != entity) {
        test->op = choice == 3 ? DDB_EXISTS : DDB_ABSENT;
    } else {
        const struct ddb_field *field = &type->fields[random_below(seed, type->count)];
        random_test(seed, entity, field->type(), field, (void *)((char *)test + field->test_at));
    }
}

void random_tests(uint64_t *seed, const struct ddb_type *entity, void *tests)
{
    random_map_test(seed, entity, entity, tests);
}
