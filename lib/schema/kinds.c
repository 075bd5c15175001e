#include "schema/collections.h"

DDB_DEFINE_KIND(text, DDB_DESCRIBE_KIND(text, DDB_TEXT));
DDB_DEFINE_KIND(integer, DDB_DESCRIBE_KIND(integer, DDB_INTEGER));
DDB_DEFINE_KIND(decimal, DDB_DESCRIBE_KIND(decimal, DDB_DECIMAL));
DDB_DEFINE_KIND(binary, DDB_DESCRIBE_KIND(binary, DDB_BINARY));
DDB_DEFINE_KIND(boolean, DDB_DESCRIBE_KIND(boolean, DDB_BOOLEAN));
DDB_DEFINE_KIND(null, DDB_DESCRIBE_KIND(null, DDB_NULL));
DDB_DEFINE_KIND(any, DDB_DESCRIBE_KIND(any, DDB_ANY));

DDB_DEFINE_SET(text_set, text);
DDB_DEFINE_SET(integer_set, integer);
DDB_DEFINE_SET(decimal_set, decimal);
DDB_DEFINE_SET(binary_set, binary);
DDB_DEFINE_LIST(text_list, text);
DDB_DEFINE_DICTIONARY(text_dictionary, text);

/* The engine reads every kind's slots through one view. */
#define SAME_PLACE(slot, member, view, view_member) \
    _Static_assert(offsetof(struct slot, member) == offsetof(struct view, view_member), #slot)
SAME_PLACE(boolean_change, value, ddb_change, value);
SAME_PLACE(text_unique_change, value, ddb_change, value);
SAME_PLACE(text_list_change, value, ddb_change, value);
SAME_PLACE(boolean_test, value, ddb_test, value);
SAME_PLACE(text_list_test, value, ddb_test, value);
SAME_PLACE(text_list_test, probes, ddb_test, options);
SAME_PLACE(text_list_rules, keys, ddb_collection_rules, keys);
_Static_assert(offsetof(integer_optional, present) == DDB_PRESENT_AT, "the flag follows the value");
_Static_assert(offsetof(text_dictionary_item, value) == DDB_ENTRY_VALUE_AT, "64-bit pointers");
