#include "tests/support/test.h"
#include <stdlib.h>
#include <string.h>

TEST(utf8_is_checked_strictly)
{
    const char *const bad[] = {"\x80",         JSON_NUL,           "\xC5",
                               "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"};
    for (size_t padding = 0; padding < 18; padding++) {
        for (size_t i = 0; i < COUNT(bad); i++) {
            const char *text = textf("%sş%s", repeated("a", padding), bad[i]);
            assert_false(text_is_utf8(text, strlen(text)));
            assert_true(text_is_utf8(text, padding + strlen("ş")));
        }
    }
    assert_int_equal(text_length("plain text, then ş😀"), 19);
}

TEST(integers_are_whole_and_in_range)
{
    int64_t value;
    assert_true(text_to_integer("-9223372036854775808", &value) && value == INT64_MIN);
    assert_true(text_to_integer("9223372036854775807", &value) && value == INT64_MAX);
    const char *const bad[] = {
        NULL, "", "-", "+1", " 1", "1 ", "1.0", "1e3", "9223372036854775808"};
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_false(text_to_integer(bad[i], &value));
}

TEST(trimming_knows_unicode_spaces)
{
    assert_string_equal(trimmed(test_arena(), "\uFEFF \u00A0a b\u3000\u2028\r\n"), "a b");
    assert_string_equal(trimmed(test_arena(), " \t "), "");
    assert_string_equal(trimmed(test_arena(), " à"), "à"); /* its last byte is that of U+00A0 */
    assert_string_equal(trimmed(test_arena(), "a \x80"), "a \x80");
}

TEST(lowercase_gives_one_spelling)
{
    assert_string_equal(lowercase(test_arena(), " Ada@Example.COM\n"), "ada@example.com");
    assert_string_equal(lowercase(test_arena(), "E\u0301MILE"), "\u00E9mile");
    assert_string_equal(lowercase(test_arena(), "\u0130"), lowercase(test_arena(), "I\u0307"));
    assert_string_equal(lowercase(test_arena(), "Q\u0307\u0323"), "q\u0323\u0307");
    assert_string_equal(lowercase(test_arena(), "\u1112\u1161\u11AB"), "\uD55C");
    assert_string_equal(lowercase(test_arena(), "A\xFF"), "a\xFF");
}

TEST(folding_drops_case_accents_and_extra_spaces)
{
    static const char *const cases[][2] = {
        {"İncir", "incir"},     {"İNCİR", "incir"},   {"Işık", "isik"},
        {"IŞIK", "isik"},       {"ışık", "isik"},     {"  C#\tin \n Depth ", "c# in depth"},
        {"Straße", "strasse"},  {"ΟΔΟΣ", "οδοσ"},     {"οδός", "οδοσ"},
        {"Łódź Øl", "lodz ol"}, {"ＡＢＣ™", "abctm"}, {"a\u00A0\u2003 b\u00ADc", "a bc"},
        {"한글", "한글"},       {"\u0301", ""},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_string_equal(folded(test_arena(), cases[i][0]), cases[i][1]);
}

TEST(a_long_run_of_marks_loses_none)
{
    const char *text = textf("q%s", repeated("\u0307\u0323", 50000));
    assert_int_equal(strlen(lowercase(test_arena(), text)), strlen(text));
    assert_string_equal(folded(test_arena(), text), "q");
}

TEST(unchanged_text_is_returned_as_it_is)
{
    const char *text = "ada lovelace";
    assert_ptr_equal(trimmed(test_arena(), text), text);
    assert_ptr_equal(lowercase(test_arena(), text), text);
    assert_ptr_equal(folded(test_arena(), text), text);
}

TEST(an_empty_variable_is_unset)
{
    setenv("DAINTREE_TEST", "", 1);
    assert_null(environment("DAINTREE_TEST"));
    setenv("DAINTREE_TEST", "x", 1);
    assert_true(text_equal(environment("DAINTREE_TEST"), "x"));
    assert_true(text_equal(NULL, NULL) && !text_equal("", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(utf8_is_checked_strictly),
        cmocka_unit_test(integers_are_whole_and_in_range),
        cmocka_unit_test(trimming_knows_unicode_spaces),
        cmocka_unit_test(lowercase_gives_one_spelling),
        cmocka_unit_test(folding_drops_case_accents_and_extra_spaces),
        cmocka_unit_test(a_long_run_of_marks_loses_none),
        cmocka_unit_test(unchanged_text_is_returned_as_it_is),
        cmocka_unit_test(an_empty_variable_is_unset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
