#include "core/clock.h"
#include "core/id.h"
#include "tests/support/test.h"
#include <string.h>

TEST(times_are_iso_8601_in_utc)
{
    char text[CLOCK_ISO_SIZE];
    clock_format_iso(1709251199007, text);
    assert_string_equal(text, "2024-02-29T23:59:59.007Z");
    clock_format_iso(-1, text);
    assert_string_equal(text, "1969-12-31T23:59:59.999Z");
}

static int64_t longest_jitter(int attempt)
{
    int64_t longest = 0;
    for (int i = 0; i < 500; i++) {
        const int64_t wait = clock_jitter_ms(attempt, 25);
        assert_true(wait >= 0);
        longest = wait > longest ? wait : longest;
    }
    return longest;
}

TEST(waits_double_up_to_a_cap)
{
    assert_in_range(longest_jitter(0), 13, 24);
    assert_in_range(longest_jitter(3), 101, 199);
    assert_in_range(longest_jitter(1000), 1001, 1999);
}

TEST(no_wait_runs_into_the_deadline)
{
    assert_false(clock_back_off(0, 1, clock_now_ms() + 5));
    assert_true(clock_back_off(0, 1, clock_now_ms() + 600000));
    assert_true(clock_back_off(0, 1, 0));
}

TEST(ids_sort_in_order_even_when_the_clock_goes_back)
{
    const char *last = "";
    for (int i = 0; i < 5000; i++) {
        clock_set_offset_ms(i < 4000 ? i / 100 : -60000);
        const char *id = new_id(test_arena());
        assert_int_equal(strspn(id, "0123456789ABCDEFGHJKMNPQRSTVWXYZ"), 26);
        assert_true(strcmp(last, id) < 0);
        last = id;
    }
    clock_set_offset_ms(0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(times_are_iso_8601_in_utc),
        cmocka_unit_test(waits_double_up_to_a_cap),
        cmocka_unit_test(no_wait_runs_into_the_deadline),
        cmocka_unit_test(ids_sort_in_order_even_when_the_clock_goes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
