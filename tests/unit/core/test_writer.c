#include "tests/support/test.h"
#include <inttypes.h>
#include <string.h>

static const char *as_string(const char *text, bool quoted)
{
    struct writer out = {.arena = test_arena(), .quoted = quoted};
    write_string(&out, text);
    return writer_text(&out);
}

static const char *unquoted(const char *json)
{
    return json_as_string(json_parse(test_arena(), json, strlen(json)));
}

TEST(escapes_are_the_short_ones)
{
    assert_string_equal(as_string("\"\\/\b\f\n\r\t\x01\x1F\x7Fş😀" JSON_NUL "\xC0", false),
                        "\"\\\"\\\\/\\b\\f\\n\\r\\t\\u0001\\u001f\x7Fş😀\\u0000\uFFFD\"");
}

TEST(every_byte_survives_at_every_place_in_a_word)
{
    for (int byte = 1; byte < 128; byte++) {
        for (size_t place = 0; place < 42; place++) {
            const char *text =
                textf("%s%c%s", repeated("a", place), byte, repeated("z", (size_t)byte % 19));
            const char *json = as_string(text, false);
            assert_string_equal(unquoted(json), text);
            assert_string_equal(unquoted(textf("\"%s\"", as_string(text, true))), json);
            for (; *json; json++)
                assert_true((uint8_t)*json >= ' ');
        }
    }
}

TEST(a_key_of_any_length_is_escaped_as_a_string_is)
{
    const char *const endings[] = {"", "\"", "\\", "\n", "ş", "\xFF", JSON_NUL};
    for (size_t length = 0; length < 40; length++) {
        for (size_t i = 0; i < 2 * COUNT(endings); i++) {
            const char *key = textf("%s%s", repeated("k", length), endings[i / 2]);
            struct writer out = {.arena = test_arena(), .quoted = i % 2};
            write_char(&out, '1');
            write_key(&out, key);
            assert_string_equal(writer_text(&out), textf("1,%s:", as_string(key, out.quoted)));
        }
    }
}

TEST(integers_are_whole_on_both_sides_of_each_power_of_ten)
{
    struct writer out = {.arena = test_arena()};
    for (int64_t power = 1; power <= INT64_MAX / 10; power *= 10) {
        const int64_t values[] = {10 * power - 1, 10 * power, 1 - 10 * power, -10 * power};
        for (size_t i = 0; i < COUNT(values); i++) {
            write_integer(&out, values[i]);
            assert_string_equal(writer_finish(&out), textf("%" PRId64, values[i]));
        }
    }
}

TEST(half_of_a_letter_is_replaced_and_reported)
{
    for (size_t place = 0; place < 42; place++) {
        const char *before = repeated("a", place);
        struct writer out = {.arena = test_arena()};
        write_string(&out, textf("%sş\"😀", before));
        assert_false(out.malformed);
        assert_string_equal(writer_text(&out), textf("\"%sş\\\"😀\"", before));

        out = (struct writer){.arena = test_arena()};
        write_string(&out, textf("%s%.3s\n", before, "şş"));
        assert_true(out.malformed);
        assert_string_equal(writer_text(&out), textf("\"%sş\uFFFD\\n\"", before));
    }
}

TEST(text_that_is_all_escapes_grows_the_buffer)
{
    const char *text = repeated("\x01\"" JSON_NUL, 40000);
    assert_string_equal(unquoted(unquoted(textf("\"%s\"", as_string(text, true)))), text);
}

static const char *sample(bool quoted)
{
    struct writer out = {.arena = test_arena(), .quoted = quoted};
    write_comma(&out);
    write_char(&out, '{');
    write_key(&out, "a\"b");
    write_string(&out, "ends in {");
    write_key(&out, "limits");
    write_char(&out, '[');
    const int64_t limits[] = {INT64_MIN, 0, INT64_MAX};
    for (size_t i = 0; i < COUNT(limits); i++) {
        write_comma(&out);
        write_integer(&out, limits[i]);
    }
    write_raw(&out, "],\n\"raw\":");
    write_char(&out, '"');
    write_format(&out, "%d\\n\"", 7);
    write_key(&out, "tree");
    write_json(&out, json_parse(test_arena(), "[2.5,1e999,{\"k\":false},null]", 28));
    write_char(&out, '}');
    return writer_text(&out);
}

TEST(commas_fall_between_values)
{
    assert_string_equal(sample(false),
                        "{\"a\\\"b\":\"ends in {\",\"limits\":[-9223372036854775808,0,"
                        "9223372036854775807],\n\"raw\":\"7\\n\","
                        "\"tree\":[2.5,null,{\"k\":false},null]}");
}

TEST(quoted_output_is_the_same_output_inside_a_string)
{
    assert_string_equal(unquoted(textf("\"%s\"", sample(true))), sample(false));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(escapes_are_the_short_ones),
        cmocka_unit_test(every_byte_survives_at_every_place_in_a_word),
        cmocka_unit_test(a_key_of_any_length_is_escaped_as_a_string_is),
        cmocka_unit_test(integers_are_whole_on_both_sides_of_each_power_of_ten),
        cmocka_unit_test(half_of_a_letter_is_replaced_and_reported),
        cmocka_unit_test(text_that_is_all_escapes_grows_the_buffer),
        cmocka_unit_test(commas_fall_between_values),
        cmocka_unit_test(quoted_output_is_the_same_output_inside_a_string),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
