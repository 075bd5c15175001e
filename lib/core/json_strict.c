/* cJSON accepts much that is not JSON, and rounds numbers. So a scan checks the text first and
 * notes where its numbers and keys are; cJSON builds the tree; a walk then gives each number its
 * source text and looks for repeated keys. */
#include "core/json_tree.h"
#include "core/text.h"
#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct span {
    const char *start;
    size_t length;
};

struct scan {
    struct arena *arena;
    const char *text, *at, *end;
    size_t value_count;
    struct span *numbers; /* in document order, as are the keys */
    const char **keys;
    size_t number_count, key_count;
};

static RESULT refuse_at(const struct scan *scan, const char *at, const char *cause)
{
    size_t line = 1, column = 1;
    for (const char *byte = scan->text; byte < at; byte++) {
        line += *byte == '\n';
        column = *byte == '\n' ? 1 : column + ((*byte & 0xC0) != 0x80);
    }
    return FAIL(
        &fault_invalid_json,
        arena_format(scan->arena, "Invalid JSON at line %zu, column %zu: %s", line, column, cause));
}

static RESULT refuse(const struct scan *scan, const char *cause)
{
    return refuse_at(scan, scan->at, scan->at < scan->end ? cause : "the text ends too early");
}

static bool take(struct scan *scan, char byte)
{
    if (scan->at == scan->end || *scan->at != byte)
        return false;
    scan->at++;
    return true;
}

static bool take_word(struct scan *scan, const char *word)
{
    const size_t length = strlen(word);
    if ((size_t)(scan->end - scan->at) < length || memcmp(scan->at, word, length) != 0)
        return false;
    scan->at += length;
    return true;
}

static bool take_digits(struct scan *scan)
{
    const char *start = scan->at;
    while (scan->at < scan->end && *scan->at >= '0' && *scan->at <= '9')
        scan->at++;
    return scan->at > start;
}

static void skip_space(struct scan *scan)
{
    while (scan->at < scan->end && json_is_space(*scan->at))
        scan->at++;
}

static bool take_token(struct scan *scan, char token)
{
    skip_space(scan);
    return take(scan, token);
}

static RESULT scan_number(struct scan *scan)
{
    const char *start = scan->at;
    const bool negative = take(scan, '-');
    if (take(scan, '0')) {
        if (take_digits(scan))
            return refuse_at(scan, start, "a number has a leading zero");
    } else if (!take_digits(scan)) {
        return refuse(scan, negative ? "expected a digit" : "expected a value");
    }
    if (take(scan, '.') && !take_digits(scan))
        return refuse(scan, "expected a digit");
    if (take(scan, 'e') || take(scan, 'E')) {
        if (!take(scan, '+'))
            take(scan, '-');
        if (!take_digits(scan))
            return refuse(scan, "expected a digit");
    }
    ARENA_PUSH(scan->arena, scan->numbers, scan->number_count) =
        (struct span){start, (size_t)(scan->at - start)};
    return OK;
}

static RESULT scan_escape(struct scan *scan)
{
    enum { UNIT = sizeof "\\u0000" - 1, PAIR = 2 * UNIT };
    enum { SURROGATE_MASK = 0xFC00, HIGH = 0xD800, LOW = 0xDC00 };
    if (scan->end - scan->at > 1 && scan->at[1] && strchr("\"\\/bfnrt", scan->at[1])) {
        scan->at += 2;
        return OK;
    }
    const int unit = json_escaped_unit(scan->at, scan->end);
    if (unit <= 0)
        return refuse(scan, unit == 0 ? "\\u0000 is not allowed" : "a malformed escape");
    const bool paired = (unit & SURROGATE_MASK) == HIGH;
    if (paired ? (json_escaped_unit(scan->at + UNIT, scan->end) & SURROGATE_MASK) != LOW
               : (unit & SURROGATE_MASK) == LOW)
        return refuse(scan, "half of a surrogate pair");
    scan->at += paired ? PAIR : UNIT;
    return OK;
}

/* From just after the opening quote. */
static RESULT scan_string(struct scan *scan)
{
    const char *start = scan->at;
    while (!take(scan, '"')) {
        if (scan->at == scan->end || (uint8_t)*scan->at < ' ')
            return refuse(scan, "a control character in a string must be escaped");
        if (*scan->at == '\\')
            TRY(scan_escape(scan));
        else
            scan->at++;
    }
    if (!text_is_utf8(start, (size_t)(scan->at - start)))
        return refuse_at(scan, start - 1, "a string is not UTF-8");
    return OK;
}

static RESULT scan_key(struct scan *scan)
{
    if (!take_token(scan, '"'))
        return refuse(scan, "expected a key in double quotes");
    ARENA_PUSH(scan->arena, scan->keys, scan->key_count) = scan->at - 1;
    TRY(scan_string(scan));
    return take_token(scan, ':') ? OK : refuse(scan, "expected ':'");
}

static RESULT scan_value(struct scan *scan, int depth);

static RESULT scan_container(struct scan *scan, char closer, int depth)
{
    if (depth > JSON_MAX_DEPTH)
        return refuse_at(scan, scan->at - 1,
                         arena_format(scan->arena, "nested more than %d deep", JSON_MAX_DEPTH));
    if (take_token(scan, closer))
        return OK;
    do {
        if (closer == '}')
            TRY(scan_key(scan));
        TRY(scan_value(scan, depth));
    } while (take_token(scan, ','));
    if (!take(scan, closer))
        return refuse(scan, closer == '}' ? "expected ',' or '}'" : "expected ',' or ']'");
    return OK;
}

static RESULT scan_value(struct scan *scan, int depth)
{
    if (++scan->value_count > JSON_MAX_VALUES)
        return FAIL(
            &fault_too_large,
            arena_format(scan->arena, "The JSON holds more than %d values", JSON_MAX_VALUES));
    if (take_token(scan, '"'))
        return scan_string(scan);
    if (take(scan, '{'))
        return scan_container(scan, '}', depth + 1);
    if (take(scan, '['))
        return scan_container(scan, ']', depth + 1);
    if (take_word(scan, "true") || take_word(scan, "false") || take_word(scan, "null"))
        return OK;
    return scan_number(scan);
}

/* cJSON fails on a long number and its doubles are not wanted, so it sees each one as 0. */
static const char *with_numbers_zeroed(const struct scan *scan)
{
    if (scan->number_count == 0)
        return scan->text;
    char *copy = arena_copy(scan->arena, scan->text, (size_t)(scan->end - scan->text));
    for (size_t i = 0; i < scan->number_count; i++) {
        char *number = copy + (scan->numbers[i].start - scan->text);
        memset(number, ' ', scan->numbers[i].length);
        *number = '0';
    }
    return copy;
}

struct key {
    const char *name, *position;
};

static int compare_keys(const void *left, const void *right)
{
    const struct key *first = left, *second = right;
    const int order = strcmp(first->name, second->name);
    return order ? order : (first->position > second->position ? 1 : -1);
}

static RESULT check_distinct(const struct scan *scan, struct key *keys, size_t count)
{
    if (count > 1)
        qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 1; i < count; i++)
        if (strcmp(keys[i - 1].name, keys[i].name) == 0)
            return refuse_at(scan, keys[i].position, "a repeated key");
    return OK;
}

/* Uses up the scan's numbers and keys. */
static RESULT finish(struct scan *scan, cJSON *value)
{
    if (cJSON_IsNumber(value)) {
        assert(scan->numbers);
        const struct span *number = scan->numbers++;
        value->valuestring = arena_text(scan->arena, number->start, number->length);
    }
    struct key *keys = NULL;
    size_t count = 0;
    for (cJSON *child = value->child; child; child = child->next) {
        if (child->string) {
            assert(scan->keys);
            ARENA_PUSH(scan->arena, keys, count) = (struct key){child->string, *scan->keys++};
        }
        TRY(finish(scan, child));
    }
    return check_distinct(scan, keys, count);
}

RESULT json_parse_strict(struct arena *arena, const char *text, size_t length,
                         const struct json **root)
{
    *root = NULL;
    if (length == 0)
        return FAIL(&fault_invalid_json, "Invalid JSON: the text is empty");
    struct scan scan = {.arena = arena, .at = text, .end = text + length};
    take_word(&scan, "\xEF\xBB\xBF");
    scan.text = scan.at;
    TRY(scan_value(&scan, 0));
    skip_space(&scan);
    if (scan.at < scan.end)
        return refuse(&scan, "text after the value");

    cJSON *tree =
        json_build_tree(arena, with_numbers_zeroed(&scan), (size_t)(scan.end - scan.text));
    if (!tree)
        return FAIL(&fault_internal, "cJSON refused valid JSON");
    TRY(finish(&scan, tree));
    *root = (const struct json *)tree;
    return OK;
}
