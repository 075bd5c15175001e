/* Records of one batch share their commits, and each still takes effect exactly once. */
#include "tests/support/fixtures/depot.h"
#include "tests/support/stack/clock.h"

static const char *new_parcels(int count)
{
    const char **records = arena_zeroed(test_arena(), (size_t)count + 1, sizeof *records);
    for (int i = 0; i < count; i++)
        records[i] = depot_change(i + 1, textf("p%d", i), NULL, "a");
    return depot_batch(records);
}

static void assert_succeeds(const char *batch)
{
    assert_json(stack_invoke(batch).json, "batchItemFailures", "[]");
}

static void assert_each_ran_once(int count)
{
    const struct json *tallies = engine_scan_entity("Tally");
    assert_int_equal(json_count(tallies), count);
    JSON_EACH (tally, tallies)
        assert_string_equal(plucked(json_at(tally, "words.L"), "S"), ">a");
}

TEST(a_hundred_independent_records_take_two_calls)
{
    proxy_measure();
    assert_succeeds(new_parcels(100));
    assert_string_equal(proxy_measured().operations, "TransactWriteItems TransactWriteItems");
    assert_each_ran_once(100);
}

TEST(a_record_that_needs_nothing_done_costs_nothing)
{
    proxy_measure();
    assert_succeeds(depot_batch(LIST(depot_change(1, "p1", "same", "same"))));
    assert_int_equal(proxy_measured().calls, 0);
}

TEST(new_records_beside_repeated_ones_run_once)
{
    assert_succeeds(new_parcels(3));
    assert_succeeds(new_parcels(6));
    assert_each_ran_once(6);
}

/* DynamoDB may take days to delete an item that has expired. */
TEST(a_marker_stops_its_record_for_fifteen_days_and_no_longer)
{
    const int64_t day_seconds = 86400;
    assert_succeeds(new_parcels(2));
    stack_advance_clock(14 * day_seconds);
    assert_succeeds(new_parcels(2));
    assert_each_ran_once(2);

    stack_advance_clock(2 * day_seconds);
    assert_succeeds(new_parcels(2));
    const struct json *tally = json_first(engine_scan_entity("Tally"));
    assert_int_equal(json_count(json_at(tally, "words.L")), 2);
    stack_reset_clock();
}

static void assert_survives(enum proxy_fault fault)
{
    PROXY_NEXT(fault, .operation = "TransactWriteItems");
    if (stack_invoke(new_parcels(4)).status != 200)
        assert_succeeds(new_parcels(4));
    assert_int_equal(proxy_fault_count(fault), 1);
    assert_each_ran_once(4);
}

TEST(a_conflict_sends_each_record_alone)
{
    proxy_measure();
    assert_survives(PROXY_CONFLICT);
    assert_int_equal(proxy_measured().calls, 1 + 4);
}

TEST(a_lost_reply_doubles_nothing)
{
    assert_survives(PROXY_LOST_REPLY);
}

TEST(nor_does_a_process_that_is_killed_after_its_commit)
{
    assert_survives(PROXY_KILL_AFTER);
}

int main(int argc, char **argv)
{
    (void)argc;
    depot_main(argv[0]);
    stack_reset_clock();
    const struct CMUnitTest tests[] = {
        DEPOT_TEST(a_hundred_independent_records_take_two_calls),
        DEPOT_TEST(a_record_that_needs_nothing_done_costs_nothing),
        DEPOT_TEST(new_records_beside_repeated_ones_run_once),
        DEPOT_TEST(a_marker_stops_its_record_for_fifteen_days_and_no_longer),
        DEPOT_TEST(a_conflict_sends_each_record_alone),
        DEPOT_TEST(a_lost_reply_doubles_nothing),
        DEPOT_TEST(nor_does_a_process_that_is_killed_after_its_commit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
