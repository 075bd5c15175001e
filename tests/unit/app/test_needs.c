/* Settings, as rows of a feature. */
#include "api/route.h"
#include "tests/support/stack/process.h"
#include "tests/support/test.h"
#include <stdlib.h>

static int64_t limit;
static bool verbose;
static const char *bucket, *sender, *team;

static const struct api_feature feature = {
    .name = "desk",
    API_NEEDS({APP_SETTING, "DESK_LIMIT", "How many", .initial = "5", .number = &limit, .min = 1,
               .max = 9},
              {APP_SETTING, "DESK_VERBOSE", "Whether", .optional = true, .flag = &verbose},
              {APP_SETTING, "DESK_TEAM", "Whose", .optional = true, .text = &team,
               .format = &slug_format},
              {APP_BUCKET, "DESK_BUCKET", "The attachments", .text = &bucket},
              {APP_MAIL, "DESK_FROM", "The sender", .optional = true, .text = &sender})};
static const struct api_feature *const features[] = {&feature};
static const struct api_application app = {"", "", &ddb_standard_table, features, 1};

static const char *configured_with(const char *name, const char *value)
{
    clearenv();
    setenv("CURSOR_SECRET", repeated("s", API_MIN_SECRET_BYTES), 1);
    setenv("MAIN_TABLE_NAME", "desk", 1);
    setenv("DESK_BUCKET", "files", 1);
    setenv(name, value, 1);
    return result_message(api_configure(&app));
}

TEST(a_setting_is_read_as_people_type_it)
{
    assert_string_equal(configured_with("DESK_LIMIT", " 7\r"), "OK");
    assert_int_equal(limit, 7);
    assert_string_equal(configured_with("DESK_VERBOSE", "True"), "OK");
    assert_true(verbose);
    assert_string_equal(bucket, "files");
}

TEST(a_blank_setting_takes_its_default)
{
    assert_string_equal(configured_with("DESK_LIMIT", " "), "OK");
    assert_int_equal(limit, 5);
    assert_false(verbose);
    assert_null(sender);
}

TEST(a_bad_setting_is_named)
{
    for (const char *const *value = LIST("0", "10", "five"); *value; value++)
        assert_string_equal(configured_with("DESK_LIMIT", *value),
                            "DESK_LIMIT must be a whole number from 1 to 9");
    assert_string_equal(configured_with("DESK_VERBOSE", "maybe"),
                        "DESK_VERBOSE must be true or false");
    assert_string_equal(configured_with("DESK_BUCKET", ""),
                        "DESK_BUCKET is not set: The attachments");
}

TEST(a_text_must_be_in_its_format)
{
    assert_string_equal(configured_with("DESK_TEAM", " night-shift "), "OK");
    assert_string_equal(team, "night-shift");
    assert_string_equal(configured_with("DESK_TEAM", "night shift"),
                        textf("DESK_TEAM %s", slug_format.message));
    assert_string_equal(configured_with("DESK_TEAM", ""), "OK");
    assert_null(team);
}

TEST(a_variable_names_the_admin_group)
{
    configured_with("ADMIN_GROUP", "staff");
    assert_string_equal(app_admin_group(&app), "staff");
    configured_with("ADMIN_GROUP", "None");
    assert_null(app_admin_group(&app));
    configured_with("ADMIN_GROUP", "");
    assert_string_equal(app_admin_group(&app), "admin");
}

TEST(verify_names_a_row_that_cannot_work)
{
    assert_ok(api_verify(&app, test_arena()));
    const struct api_feature bad = {
        .name = "desk", API_NEEDS({APP_SETTING, "desk-limit", .number = &limit, .flag = &verbose})};
    const struct api_feature *const list[] = {&bad};
    const char *problems = result_message(
        api_verify(&(struct api_application){"", "", &ddb_standard_table, list, 1}, test_arena()));
    for (const char *const *text = LIST("capitals", "no sentence", "give one of"); *text; text++)
        assert_contains(problems, *text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_setting_is_read_as_people_type_it),
        cmocka_unit_test(a_blank_setting_takes_its_default),
        cmocka_unit_test(a_bad_setting_is_named),
        cmocka_unit_test(a_text_must_be_in_its_format),
        cmocka_unit_test(a_variable_names_the_admin_group),
        cmocka_unit_test(verify_names_a_row_that_cannot_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
