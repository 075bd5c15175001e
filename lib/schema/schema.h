/* The macros that turn one list of rows into structs and a descriptor. A row is
 *
 *   FIELD(name, kind, role, API flags, rules...)
 *
 * Write DDB_DECLARE_SHAPE, _CHOICE, _TUPLE or _UNION in a header, and the matching DDB_DEFINE_ in
 * one source file. The other macros here are their parts. docs/library.md lists the kinds and
 * roles. */
#pragma once
#include "api/exposure.h"
#include "schema/collections.h"
#include "schema/invalid.h"

/* clang-format off */
#define DDB_KEEP(...) __VA_ARGS__
#define DDB_DROP(...)

/* Each role is ten words: its constant; how a record holds it, and in which of the kind's types;
 * whether an update can change it, and through which slot; whether it is in the key; whether it is
 * derived, and by which function; the scope of its claims; and the fields that it is derived from. */
#define DDB_ROLE_KEY       DDB_KEY,       DDB_HELD_PLAIN,     value,     DDB_DROP, none,            DDB_KEEP, DDB_DROP, 0, NULL, NULL
#define DDB_ROLE_REQUIRED  DDB_REQUIRED,  DDB_HELD_PLAIN,     value,     DDB_KEEP, change,          DDB_DROP, DDB_DROP, 0, NULL, NULL
/* It is required, and no update can name it. */
#define DDB_ROLE_IMMUTABLE DDB_REQUIRED,  DDB_HELD_PLAIN,     value,     DDB_DROP, none,            DDB_DROP, DDB_DROP, 0, NULL, NULL
#define DDB_ROLE_OPTIONAL  DDB_OPTIONAL,  DDB_HELD_OPTIONAL,  optional,  DDB_KEEP, optional_change, DDB_DROP, DDB_DROP, 0, NULL, NULL
#define DDB_ROLE_DEFAULTED DDB_DEFAULTED, DDB_HELD_DEFAULTED, defaulted, DDB_KEEP, change,          DDB_DROP, DDB_DROP, 0, NULL, NULL
#define DDB_ROLE_CONSTANT  DDB_CONSTANT,  DDB_HELD_PLAIN,     value,     DDB_DROP, none,            DDB_DROP, DDB_DROP, 0, NULL, NULL
/* It is optional, and never stored: a handler works it out for its reply. */
#define DDB_ROLE_TRANSIENT DDB_TRANSIENT, DDB_HELD_OPTIONAL,  optional,  DDB_DROP, none,            DDB_DROP, DDB_DROP, 0, NULL, NULL
/* This integer is 1 on create, and one more with each update. */
#define DDB_ROLE_VERSION   DDB_VERSION,   DDB_HELD_PLAIN,     value,     DDB_DROP, none,            DDB_DROP, DDB_DROP, 0, NULL, NULL
/* These seconds since 1970 are the table's TTL attribute. From then on the item is gone. */
#define DDB_ROLE_EXPIRY    DDB_EXPIRY,    DDB_HELD_OPTIONAL,  optional,  DDB_KEEP, optional_change, DDB_DROP, DDB_DROP, 0, NULL, NULL
/* These are ISO 8601 text, and are stored as _ct and _md. */
#define DDB_ROLE_CREATED   DDB_CREATED,   DDB_HELD_OPTIONAL,  optional,  DDB_DROP, none,            DDB_DROP, DDB_DROP, 0, NULL, NULL
#define DDB_ROLE_MODIFIED  DDB_MODIFIED,  DDB_HELD_OPTIONAL,  optional,  DDB_DROP, none,            DDB_DROP, DDB_DROP, 0, NULL, NULL
/* Only one item may hold this text, among all fields with the same scope: UNIQUE("EMAIL"). */
#define DDB_ROLE_UNIQUE(scope) \
    DDB_UNIQUE, DDB_HELD_PLAIN, value, DDB_KEEP, unique_change, DDB_DROP, DDB_DROP, 0, scope, NULL
#define DDB_ROLE_OPTIONAL_UNIQUE(scope) \
    DDB_OPTIONAL_UNIQUE, DDB_HELD_OPTIONAL, optional, DDB_KEEP, optional_unique_change, DDB_DROP, DDB_DROP, 0, scope, NULL
/* DERIVED(function, the fields it reads...): K_optional function(struct arena *, const struct T *) */
#define DDB_ROLE_DERIVED(function, ...) \
    DDB_DERIVED, DDB_HELD_OPTIONAL, optional, DDB_DROP, none, DDB_DROP, DDB_KEEP, function, NULL, #__VA_ARGS__

/* A role expands to ten words, and a misspelt one stays one word. OPTIONAL stands in for that, so
 * that the only error is the one that names it. */
#define DDB_ELEVENTH(a, b, c, d, e, f, g, h, i, j, k, ...) k
#define DDB_IF_ROLE(yes, no, ...) DDB_ELEVENTH(__VA_ARGS__, yes, no, no, no, no, no, no, no, no, no, ~)
#define DDB_SAME_ROLE(...)  __VA_ARGS__
#define DDB_STAND_IN(...)   DDB_ROLE_OPTIONAL
#define DDB_KNOWN_ROLE(...) DDB_IF_ROLE(DDB_SAME_ROLE, DDB_STAND_IN, __VA_ARGS__)(__VA_ARGS__)

/* This pass comes first. An unknown kind has no rules, so gcc names this member as incomplete. clang names
 * only the member's type, and shows the row. */
#define DDB_CHECK_ROW(name, K, role, ...)                                                      \
    struct K##_rules name##_has_the_unknown_kind_##K;                                          \
    _Static_assert(DDB_IF_ROLE(1, 0, DDB_ROLE_##role), "The field " #name " has the unknown role " \
        #role ". The roles are KEY, REQUIRED, OPTIONAL, IMMUTABLE, DEFAULTED, CONSTANT, TRANSIENT, " \
        "UNIQUE(scope), OPTIONAL_UNIQUE(scope), DERIVED(function, fields), VERSION, EXPIRY, CREATED and MODIFIED");

/* Each of these is one pass over the rows, and makes one struct's members or one table's entries. */
#define DDB_CALL(pass, ...) pass(__VA_ARGS__)
#define DDB_RECORD_MEMBER(name, K, role, ...) DDB_CALL(DDB_RECORD_MEMBER_, name, K, DDB_KNOWN_ROLE(DDB_ROLE_##role))
#define DDB_CHANGE_MEMBER(name, K, role, ...) DDB_CALL(DDB_CHANGE_MEMBER_, name, K, DDB_KNOWN_ROLE(DDB_ROLE_##role))
#define DDB_KEY_MEMBER(name, K, role, ...)    DDB_CALL(DDB_KEY_MEMBER_, name, K, DDB_KNOWN_ROLE(DDB_ROLE_##role))
#define DDB_DERIVATION(name, K, role, ...)    DDB_CALL(DDB_DERIVATION_, name, K, DDB_KNOWN_ROLE(DDB_ROLE_##role))
#define DDB_DESCRIBE(name, K, role, ...)      DDB_CALL(DDB_DESCRIBE_, name, K, DDB_KNOWN_ROLE(DDB_ROLE_##role))
#define DDB_TEST_MEMBER(name, K, role, ...)   struct K##_test name;
#define DDB_RULES(name, K, role, ...)         static const struct K##_rules name##_rule = {.api = __VA_ARGS__};

#define DDB_RECORD_MEMBER_(name, K, role, holder, member, ...) K##_##member name;
#define DDB_CHANGE_MEMBER_(name, K, role, holder, member, changed, slot, ...) changed(struct K##_##slot name;)
#define DDB_KEY_MEMBER_(name, K, role, holder, member, changed, slot, keyed, ...) keyed(K##_value name;)
#define DDB_DERIVATION_(name, K, role, holder, member, changed, slot, keyed, derived, function, ...) \
    derived(if (field->record_at == offsetof(ddb_record, name)) item->name = function(arena, item);)
#define DDB_DESCRIBE_(id, K, its_role, its_holder, member, changed, slot, keyed, derived, function, its_scope, its_sources) \
    {.name = #id, .role = (its_role), .holder = (its_holder), .type = K##_type,        \
     .rules = &id##_rule.common, .initial = &id##_rule.initial,                        \
     .scope = (its_scope), .sources = (its_sources),                                   \
     .record_at = offsetof(ddb_record, id), .test_at = offsetof(ddb_test, id),         \
     keyed(.key_at = offsetof(ddb_key, id),) changed(.change_at = offsetof(ddb_change, id),)},

#define DDB_ENUMERATOR(constant, ...) constant,
#define DDB_SPELLING(constant, text)  [constant] = (text),

/* Declares an enum from VALUE(CONSTANT, "spelling") rows. Zero is no value, so an omitted choice takes its default. */
#define DDB_DECLARE_CHOICE(T, LIST)             \
    enum T { T##_unset, LIST(DDB_ENUMERATOR) }; \
    DDB_HELD_AS_ITSELF(T, enum T);              \
    DDB_TEST_SLOT(T, enum T, , test);           \
    DDB_CHANGE_SLOTS(T, enum T, , );            \
    DDB_RULES_OF(T, , enum T)

#define DDB_DEFINE_CHOICE(T, LIST)                                                       \
    _Static_assert(sizeof(enum T) == sizeof(unsigned), "choices are read as unsigned");  \
    static const char *const T##_spellings[] = {LIST(DDB_SPELLING)};                     \
    DDB_DEFINE_KIND(T, DDB_DESCRIBE_KIND(T, DDB_CHOICE), .count = COUNT(T##_spellings),  \
                    .choices = T##_spellings)

#define DDB_MAP_CHANGE(name, T, LIST, ...)                                      \
    struct name {                                                               \
        DDB_VERBS(enum ddb_op only_maps_can_be_replaced, ddb_copy __VA_ARGS__;); \
        const struct T##_test *ddb_source;                                      \
        const struct T *ddb_whole;                                              \
        LIST(DDB_CHANGE_MEMBER, DDB_DROP)                                       \
    }

/* Declares a nested map, a request or a reply. An OPTIONAL one is held by pointer. */
#define DDB_DECLARE_SHAPE(T, LIST) DDB_DECLARE_RECORD(T, LIST, )

/* `last_members` follow the fields in the record. An entity keeps what the library knows there. */
#define DDB_DECLARE_RECORD(T, LIST, last_members)                                        \
    struct T##_ddb_rows { LIST(DDB_CHECK_ROW, DDB_DROP) };                               \
    struct T { LIST(DDB_RECORD_MEMBER, DDB_DROP) last_members };                         \
    typedef struct T T##_value, T##_defaulted;                                           \
    typedef const struct T *T##_optional;                                                \
    struct T##_test {                                                                    \
        DDB_VERBS(enum ddb_op ddb_presence;);                                            \
        struct { const struct T##_test *items; size_t count; } any_of, all_of, none_of;  \
        LIST(DDB_TEST_MEMBER, DDB_DROP)                                                  \
    };                                                                                   \
    DDB_MAP_CHANGE(T##_change, T, LIST, );                                               \
    DDB_MAP_CHANGE(T##_optional_change, T, LIST, , only_optional_fields_can_be_removed); \
    DDB_RULES_OF(T, , struct { char a_map_takes_the_defaults_of_its_fields; })

/* The table's name holds the type's, so that the link order can tell one type's from another's. */
#define DDB_FIELD_TABLE(T, LIST)          \
    typedef struct T ddb_record;          \
    typedef struct T##_test ddb_test;     \
    typedef struct T##_change ddb_change __attribute__((unused)); \
    DDB_STRICT_BEGIN                      \
    LIST(DDB_RULES, DDB_DROP)             \
    DDB_STRICT_END                        \
    static const struct ddb_field T##_ddb_fields[] = {LIST(DDB_DESCRIBE, DDB_DROP)}; \
    _Static_assert(COUNT(T##_ddb_fields) <= DDB_MAX_FIELDS, "too many fields")
/* clang-format on */

#define DDB_DEFINE_FIELDS(T, LIST, which, its_tag)                                        \
    DDB_DEFINE_HOOK(T)                                                                    \
    const struct ddb_type *T##_type(void)                                                 \
    {                                                                                     \
        DDB_FIELD_TABLE(T, LIST);                                                         \
        static const struct ddb_type type = {DDB_DESCRIBE_KIND(T, which),                 \
                                             .count = COUNT(T##_ddb_fields),              \
                                             .fields = T##_ddb_fields, .tag = (its_tag)}; \
        return &type;                                                                     \
    }                                                                                     \
    _Static_assert(1, "takes the semicolon")

#define DDB_DEFINE_SHAPE(T, LIST) DDB_DEFINE_FIELDS(T, LIST, DDB_MAP, NULL)

/* A tuple has only REQUIRED fields, and is stored as a list of them in order. */
#define DDB_DECLARE_TUPLE DDB_DECLARE_SHAPE
#define DDB_DEFINE_TUPLE(T, LIST) DDB_DEFINE_FIELDS(T, LIST, DDB_TUPLE, NULL)

/* A union has OPTIONAL shapes, of which exactly one is set. It is stored as that shape's map, with
 * the field's name in the attribute `tag`. */
#define DDB_DECLARE_UNION DDB_DECLARE_SHAPE
#define DDB_DEFINE_UNION(T, LIST, tag) DDB_DEFINE_FIELDS(T, LIST, DDB_UNION, tag)
