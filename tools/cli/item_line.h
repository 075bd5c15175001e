/* One line of an export: {"Item": {...}}, as in DynamoDB's own export to S3. */
#pragma once
#include "core/json.h"
#include "ddb/table.h"
#include "tools/cli/lines.h"

/* Refuses what is not well-formed DynamoDB JSON, or has keys that the table would not take. */
RESULT read_item_line(struct arena *arena, const struct ddb_table *table, const struct line *line,
                      const struct json **item);
