/* Walking a parsed tree. Only this folder knows that its nodes are cJSON's. */
#include "core/json.h"
#include "core/text.h"
#include <cjson/cJSON.h>
#include <stdlib.h>

static const cJSON *node(const struct json *value)
{
    return (const cJSON *)value;
}

static bool is(const struct json *value, int type)
{
    return value && node(value)->type == type;
}

enum json_kind json_kind(const struct json *value)
{
    switch (value ? node(value)->type : cJSON_Invalid) {
    case cJSON_String:
        return JSON_KIND_STRING;
    case cJSON_Object:
        return JSON_KIND_OBJECT;
    case cJSON_Array:
        return JSON_KIND_ARRAY;
    case cJSON_Number:
        return JSON_KIND_NUMBER;
    case cJSON_True:
    case cJSON_False:
        return JSON_KIND_BOOLEAN;
    case cJSON_NULL:
        return JSON_KIND_NULL;
    default:
        return JSON_KIND_ABSENT;
    }
}

const struct json *json_member(const struct json *object, const char *key)
{
    if (!is(object, cJSON_Object))
        return NULL;
    const cJSON *member = node(object)->child;
    while (member && (*member->string != *key || !text_same_name(member->string, key)))
        member = member->next;
    return (const struct json *)member;
}

const char *json_member_text(const struct json *object, const char *key)
{
    return json_as_string(json_member(object, key));
}

const struct json *json_first(const struct json *container)
{
    return container ? (const struct json *)node(container)->child : NULL;
}

const struct json *json_next(const struct json *element)
{
    return element ? (const struct json *)node(element)->next : NULL;
}

const char *json_key(const struct json *member)
{
    return member ? node(member)->string : NULL;
}

size_t json_count(const struct json *container)
{
    size_t count = 0;
    JSON_EACH (element, container)
        count++;
    return count;
}

const char *json_as_string(const struct json *value)
{
    return is(value, cJSON_String) ? node(value)->valuestring : NULL;
}

const char *json_as_number(const struct json *value)
{
    return is(value, cJSON_Number) ? node(value)->valuestring : NULL;
}

double json_measure(const struct json *value)
{
    if (!is(value, cJSON_Number))
        return 0;
    const char *text = node(value)->valuestring;
    return text ? strtod(text, NULL) : node(value)->valuedouble;
}

bool json_as_bool(const struct json *value)
{
    return is(value, cJSON_True);
}
