#include "schema/decimal.h"
#include "tests/support/test.h"
#include <string.h>

TEST(only_json_numbers_within_dynamodbs_range_pass)
{
    static const char *const good[] = {
        "0",       "-0",    "0.000", "1e-130",
        "9.9e125", "0e999", "1E+2",  "1000000000000000000000000000000000000000000"};
    static const char *const bad[] = {"",       "-",
                                      "+1",     "01",
                                      "1.",     ".5",
                                      "1e",     "1 ",
                                      "0x1",    "1e126",
                                      "1e-131", "1e99999999999999999999",
                                      "NaN",    "1.00000000000000000000000000000000000001"};
    for (size_t i = 0; i < COUNT(good); i++)
        assert_null(decimal_problem(good[i]));
    for (size_t i = 0; i < COUNT(bad); i++)
        assert_non_null(decimal_problem(bad[i]));
}

TEST(comparing_and_sortable_text_agree)
{
    static const char *const rising[] = {"-9e125", "-10", "-9.5", "-9", "-1e-130", "0",    "1e-130",
                                         "0.05",   "0.5", "9",    "10", "10.01",   "9e125"};
    for (size_t i = 0; i < COUNT(rising); i++) {
        for (size_t j = i + 1; j < COUNT(rising); j++) {
            assert_true(decimal_compare(rising[i], rising[j]) < 0);
            assert_true(decimal_compare(rising[j], rising[i]) > 0);
            assert_true(strcmp(decimal_sortable(test_arena(), rising[i]),
                               decimal_sortable(test_arena(), rising[j])) < 0);
        }
    }
    assert_int_equal(decimal_compare("2.50", "25e-1"), 0);
    assert_int_equal(decimal_compare("-0", "0"), 0);
}

TEST(sums_are_exact)
{
    static const char *const cases[][4] = {{"0.1", "0.2", "0.3", "-0.1"},
                                           {"1", "1", "2", "0"},
                                           {"-1", "-1", "-2", "0"},
                                           {"99.99", "0.01", "100", "99.98"},
                                           {"1e3", "-1e-3", "999.999", "1000.001"},
                                           {"99999999999999999999999999999999999998", "1",
                                            "99999999999999999999999999999999999999",
                                            "99999999999999999999999999999999999997"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        assert_string_equal(decimal_add(test_arena(), cases[i][0], cases[i][1], false),
                            cases[i][2]);
        assert_string_equal(decimal_add(test_arena(), cases[i][0], cases[i][1], true), cases[i][3]);
    }
    assert_non_null(decimal_problem(decimal_add(test_arena(), "9e125", "9e125", false)));
    assert_non_null(decimal_problem(
        decimal_add(test_arena(), "9e125", "1.2345678901234567890123456789012345678e-130", false)));
}

TEST(whole_numbers_convert_in_any_spelling)
{
    int64_t value = 0;
    assert_true(decimal_to_integer("1.20e2", &value));
    assert_int_equal(value, 120);
    assert_true(decimal_to_integer("-9223372036854775808", &value));
    assert_true(value == INT64_MIN);
    assert_false(decimal_to_integer("9223372036854775808", &value));
    assert_false(decimal_to_integer("10.285", &value));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_json_numbers_within_dynamodbs_range_pass),
        cmocka_unit_test(comparing_and_sortable_text_agree),
        cmocka_unit_test(sums_are_exact),
        cmocka_unit_test(whole_numbers_convert_in_any_spelling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
