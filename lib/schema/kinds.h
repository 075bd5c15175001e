/* The scalar kinds: text, integer, decimal, binary, boolean, null and any. */
#pragma once
#include "core/encoding.h"
#include "schema/slots.h"

/* A check and its description travel together. */
struct text_format {
    const char *pattern; /* a regular expression, for OpenAPI */
    const char *message;
    bool (*accepts)(const char *text);
};
/* x@y.z; letters, digits, _ and -; a host name with a dot. */
extern const struct text_format email_format, slug_format, domain_format;

/* Zero is a value for these kinds, so a field that can be left out has a flag: write SOME(x). */
typedef struct {
    int64_t value;
    bool present;
} integer_optional, integer_defaulted;

/* A byte, here and in the slots, because any pointer converts to bool without a word. */
typedef struct {
    uint8_t value;
    _Alignas(DDB_PRESENT_AT) bool present;
} boolean_optional, boolean_defaulted, null_optional;

/* clang-format off */
DDB_HELD_AS_ITSELF(text, const char *);
DDB_TEST_SLOT(text, text_value, , test, only_ordered_values_compare,
              only_text_and_binary_begin, only_text_contains, only_sized_values_have_a_size);
DDB_CHANGE_SLOTS(text, text_value, , );
DDB_RULES_OF(text,
    size_t min; size_t max; /* in code points; a max of 0 is no limit */
    const struct text_format *format;
    /* A pair, where the attribute holds another spelling than the field. */
    const char *(*to_stored)(struct arena *arena, const char *text);
    const char *(*from_stored)(struct arena *arena, const char *text);,
    text_value);

struct text_unique_change {
    enum ddb_op only_unique_fields_are_claimed;
    text_value previous, value;
};
struct text_optional_unique_change {
    union { enum ddb_op only_unique_fields_are_claimed, only_optional_fields_can_be_removed; };
    text_value previous, value;
};

typedef int64_t integer_value;
DDB_TEST_SLOT(integer, integer_value, , test, only_ordered_values_compare);
DDB_CHANGE_SLOTS(integer, integer_value, , , only_numbers_can_add);
DDB_RULES_OF(integer, integer_optional min; integer_optional max;, integer_value);

/* Up to 38 digits, spelled as a JSON number. It never passes through a double. */
struct decimal { const char *text; };
DDB_HELD_AS_ITSELF(decimal, struct decimal);
DDB_TEST_SLOT(decimal, decimal_value, , test, only_ordered_values_compare);
DDB_CHANGE_SLOTS(decimal, decimal_value, , , only_numbers_can_add);
DDB_RULES_OF(decimal, const char *min; const char *max;, decimal_value);

DDB_HELD_AS_ITSELF(binary, struct bytes);
DDB_TEST_SLOT(binary, binary_value, , test, only_ordered_values_compare,
              only_text_and_binary_begin, only_sized_values_have_a_size);
DDB_CHANGE_SLOTS(binary, binary_value, , );
DDB_RULES_OF(binary, size_t min; size_t max;, binary_value);

typedef bool boolean_value;
DDB_TEST_SLOT(boolean, uint8_t, , test);
DDB_CHANGE_SLOTS(boolean, uint8_t, , );
DDB_RULES_OF(boolean, , uint8_t);

/* Stored as NULL. Its value means nothing. */
typedef uint8_t null_value;
DDB_TEST_SLOT(null, null_value, );
DDB_CHANGE_SLOTS(null, null_value, , );
DDB_RULES_OF(null, , null_value);

/* Any JSON value, as text. Stored as maps and lists, or with `.packed` as one string. */
struct any { const char *json; };
DDB_HELD_AS_ITSELF(any, struct any);
DDB_TEST_SLOT(any, any_value, , only_any_varies_in_type);
DDB_CHANGE_SLOTS(any, any_value, , );
DDB_RULES_OF(any, bool packed;, any_value);
/* clang-format on */
