#include "core/json/reader.h"
#include <stdlib.h>
#include <string.h>

/* A stored item nests 32 deep, and DynamoDB's JSON takes two levels for each of those. */
enum { MAX_SERVICE_DEPTH = 256 };

static inline cJSON *new_node(struct arena *arena)
{
    cJSON *node = json_allocate(arena, sizeof *node);
    *node = (cJSON){0};
    return node;
}

/* Most strings are plain, and end here. Only a user's other letters need a check. */
static inline char *read_string(struct json_reader *reader, char *text)
{
    char *end = json_skip_plain(text, true);
    if (*end != '"')
        return json_read_string(reader, text);
    *end = '\0';
    return end + 1;
}

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static char *read_digits(struct json_reader *reader, char *at)
{
    if (!is_digit(*at))
        return json_refuse(reader, at, "expected a digit");
    while (is_digit(*at))
        at++;
    return at;
}

static char *read_number(struct json_reader *reader, char *start, cJSON *node)
{
    char *at = start + (*start == '-');
    if (at == start && !is_digit(*at))
        return json_refuse(reader, at, "expected a value");
    if (at[0] == '0' && is_digit(at[1]))
        return json_refuse(reader, start, "a number has a leading zero");
    at = read_digits(reader, at);
    if (at && *at == '.')
        at = read_digits(reader, at + 1);
    if (at && (*at == 'e' || *at == 'E'))
        at = read_digits(reader, at + 1 + (at[1] == '+' || at[1] == '-'));
    if (!at)
        return NULL;
    /* The byte after it is still needed, so a number cannot be terminated in place. */
    node->type = cJSON_Number;
    node->valuestring = arena_text(reader->arena, start, (size_t)(at - start));
    return at;
}

static char *read_scalar(struct json_reader *reader, char *at, cJSON *node)
{
    static const struct {
        const char *text;
        size_t length;
        int type;
    } words[] = {{"true", 4, cJSON_True}, {"false", 5, cJSON_False}, {"null", 4, cJSON_NULL}};
    for (size_t i = 0; i < COUNT(words); i++) {
        if (memcmp(at, words[i].text, words[i].length) == 0) {
            node->type = words[i].type;
            return at + words[i].length;
        }
    }
    return read_number(reader, at, node);
}

/* Keys lie within the text, so among equal ones the higher address came later. */
static int compare_keys(const void *left, const void *right)
{
    const char *first = *(const char *const *)left, *second = *(const char *const *)right;
    const int order = strcmp(first, second);
    return order ? order : (first > second) - (first < second);
}

/* Keys that all begin differently, as those of a small object mostly do, need no sorting. */
static bool has_alike_keys(const cJSON *object)
{
    uint64_t beginnings = 0;
    for (const cJSON *member = object->child; member; member = member->next) {
        const uint64_t bit = UINT64_C(1) << (uint8_t)*member->string % 64;
        if (beginnings & bit)
            return true;
        beginnings |= bit;
    }
    return false;
}

static const char *repeated_key(struct arena *arena, const cJSON *object)
{
    if (!has_alike_keys(object))
        return NULL;
    const char **keys = NULL;
    size_t count = 0;
    for (const cJSON *member = object->child; member; member = member->next)
        ARENA_PUSH(arena, keys, count) = member->string;
    if (count > 1)
        qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 1; i < count; i++) {
        if (strcmp(keys[i - 1], keys[i]) == 0)
            return keys[i];
    }
    return NULL;
}

static inline char *read_key(struct json_reader *reader, char *at, cJSON *member)
{
    if (*at != '"')
        return json_refuse(reader, at, "expected a key in double quotes");
    member->string = at + 1;
    if (!(at = read_string(reader, at + 1)))
        return NULL;
    at = json_skip_space(at);
    return *at == ':' ? json_skip_space(at + 1) : json_refuse(reader, at, "expected ':'");
}

/* Nearly half of the values in DynamoDB's replies are {"S":"..."} or {"N":"..."}. */
static inline bool is_typed_string(const char *at)
{
    return memcmp(at, "{\"S\":\"", 6) == 0 || memcmp(at, "{\"N\":\"", 6) == 0;
}

/* Reads such an object without a call, if its string is plain and is its only member. */
static inline char *read_typed_string(struct arena *arena, char *at, cJSON *node)
{
    char *key = at + 2, *text = at + 6, *end = json_skip_plain(text, false);
    if (end[0] != '"' || end[1] != '}')
        return NULL;
    key[1] = end[0] = '\0';
    node->type = cJSON_Object;
    node->child = new_node(arena);
    node->child->type = cJSON_String;
    node->child->string = key;
    node->child->valuestring = text;
    return end + 2;
}

static char *read_container(struct json_reader *reader, char *at, cJSON *node, int levels_left);

__attribute__((always_inline)) static inline char *read_value(struct json_reader *reader, char *at,
                                                              cJSON *node, int levels_left)
{
    if (reader->strict) {
        if (++reader->value_count > JSON_MAX_VALUES)
            return json_refuse(reader, at, "too many values");
    } else if (is_typed_string(at)) {
        char *rest = read_typed_string(reader->arena, at, node);
        if (rest)
            return rest;
    }
    if (*at == '"') {
        node->type = cJSON_String;
        node->valuestring = at + 1;
        return read_string(reader, at + 1);
    }
    if (*at == '{' || *at == '[')
        return read_container(reader, at, node, levels_left);
    return read_scalar(reader, at, node);
}

static char *read_container(struct json_reader *reader, char *at, cJSON *node, int levels_left)
{
    const bool is_object = *at == '{';
    const char closer = is_object ? '}' : ']';
    node->type = is_object ? cJSON_Object : cJSON_Array;
    if (levels_left == 0)
        return json_refuse(reader, at,
                           arena_format(reader->arena, "nested more than %d deep", JSON_MAX_DEPTH));
    at = json_skip_space(at + 1);
    if (*at == closer)
        return at + 1;

    for (cJSON **link = &node->child;; at = json_skip_space(at + 1)) {
        cJSON *element = *link = new_node(reader->arena);
        link = &element->next;
        if (is_object && !(at = read_key(reader, at, element)))
            return NULL;
        if (!(at = read_value(reader, at, element, levels_left - 1)))
            return NULL;
        at = json_skip_space(at);
        if (*at != ',')
            break;
    }
    if (*at != closer)
        return json_refuse(reader, at, is_object ? "expected ',' or '}'" : "expected ',' or ']'");
    const char *repeated = reader->strict && is_object ? repeated_key(reader->arena, node) : NULL;
    return repeated ? json_refuse(reader, repeated - 1, "a repeated key") : at + 1;
}

char *json_read(struct json_reader *reader, char *text, const struct json **root)
{
    cJSON *node = new_node(reader->arena);
    char *rest = read_value(reader, json_skip_space(text), node,
                            reader->strict ? JSON_MAX_DEPTH : MAX_SERVICE_DEPTH);
    *root = rest ? (const struct json *)node : NULL;
    return rest;
}
