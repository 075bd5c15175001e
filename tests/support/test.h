/* What every test includes: cmocka, scratch memory and files, and assertions on JSON. */
#pragma once
#include "core/json.h"
#include "core/text.h"
#include "core/writer.h"
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>

#include <cmocka.h>

/* Declares a test that takes no state. */
#define TEST(name) static void name(void **state __attribute__((unused)))

/* Fails the running test. Outside a test, or on another thread, it ends the program. */
#define FAIL_TEST(...) test_fail(__FILE__, __LINE__, __VA_ARGS__)
_Noreturn void test_fail(const char *file, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* This thread's memory. All that the support code returns lives here, until the program ends. */
struct arena *test_arena(void);
#define textf(...) arena_format(test_arena(), __VA_ARGS__)
const char *repeated(const char *text, size_t times);
const char *replaced(const char *text, const char *from, const char *to);
size_t occurrences(const char *text, const char *part);

/* printf, then every ' becomes ", so that JSON needs no backslashes. */
const char *jsonf(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Fails the test if the text is not JSON. */
const struct json *parsed(const char *text);
const char *json_text(const struct json *value);

/* Follows a path such as "items[0].price"; "" is the root. NULL if nothing is there. */
const struct json *json_at(const struct json *root, const char *path);
/* These two fail the test if the path holds something else. An integer may be quoted, as in N. */
const char *string_at(const struct json *root, const char *path);
int64_t integer_at(const struct json *root, const char *path);
/* The value at `path` of each element, joined by spaces: "p1 p2 p3". */
const char *plucked(const struct json *array, const char *path);
/* The object as text, with one member set to the JSON text `value`, or left out for NULL. */
const char *json_with(struct arena *arena, const struct json *object, const char *key,
                      const char *value);
/* Members may come in any order. */
bool json_same(const struct json *left, const struct json *right);
/* The same, but the objects of `whole`, at any depth, may have further members. */
bool json_includes(const struct json *whole, const struct json *part);

/* `expected` is a jsonf format: assert_json(reply.json, "user.email", "'%s'", email); */
#define assert_json(root, path, ...) \
    check_json(__FILE__, __LINE__, (root), (path), true, jsonf(__VA_ARGS__))
/* The same, but objects at any depth may have further members. */
#define assert_json_has(root, path, ...) \
    check_json(__FILE__, __LINE__, (root), (path), false, jsonf(__VA_ARGS__))
#define assert_absent(root, path) check_json(__FILE__, __LINE__, (root), (path), true, NULL)
#define assert_contains(text, part) check_contains(__FILE__, __LINE__, (text), (part), true)
#define assert_lacks(text, part) check_contains(__FILE__, __LINE__, (text), (part), false)
#define assert_ok(...) check_fault(__FILE__, __LINE__, (__VA_ARGS__), NULL)
#define assert_fault(result, fault) check_fault(__FILE__, __LINE__, (result), (fault))

void check_json(const char *file, int line, const struct json *root, const char *path, bool exact,
                const char *expected);
void check_contains(const char *file, int line, const char *text, const char *part, bool wanted);
void check_fault(const char *file, int line, struct result result, const struct fault *expected);

/* A path in a folder that is removed when the program ends. */
const char *scratch_path(const char *name);
const char *read_file(const char *path);
/* Returns the path. */
const char *write_file(const char *path, const char *text);
/* A path under ../shared, the outside test data. Skips the test, saying so, if it is absent. */
const char *shared_path(const char *relative);

/* A number below `bound`, from a generator whose whole state is `*seed`. */
uint64_t random_below(uint64_t *seed, uint64_t bound);

void sleep_ms(int milliseconds);
/* Polls until the condition holds, and fails the test after a minute. */
#define WAIT_UNTIL(condition)                       \
    for (int waited = 0; !(condition); sleep_ms(2)) \
        if (++waited > 30000)                       \
    FAIL_TEST("gave up waiting for %s", #condition)
