#pragma once
#include "core/json.h"

/* One text for all spellings of a JSON value: members are sorted, and so are the sets of DynamoDB
 * JSON; numbers are plain. NULL for an absent value. */
const char *canonical_json(struct arena *arena, const struct json *value);
bool same_json(struct arena *arena, const struct json *left, const struct json *right);
