/* Private to lib/core: the cJSON tree behind struct json. */
#pragma once
#include "core/json.h"
#include <cjson/cJSON.h>

/* cJSON's own parse into the arena, with all its leniency but trailing text. NULL on failure. */
cJSON *json_build_tree(struct arena *arena, const char *text, size_t length);

static inline bool json_is_space(char byte)
{
    return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

/* The code unit of the \uXXXX that starts at `escape`, or -1 if none does. */
int json_escaped_unit(const char *escape, const char *end);
