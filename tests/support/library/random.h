/* Random records, changes and tests of any declared type. Values come from small pools, so that
 * tests often hold and changes often collide. */
#pragma once
#include "schema/type.h"

void random_record(uint64_t *seed, const struct ddb_type *type, void *record);
/* Into a zeroed T_change, and a zeroed T_test. */
void random_changes(uint64_t *seed, const struct ddb_type *entity, void *changes);
void random_tests(uint64_t *seed, const struct ddb_type *entity, void *tests);
