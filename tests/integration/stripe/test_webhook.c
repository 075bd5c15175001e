/* Stripe's events, repeated and in any order. */
#include "core/clock.h"
#include "tests/support/fixtures/stripe_shop.h"
#include "tests/support/stack/table_state.h"
#include <string.h>

static const char *charge(const char *order, int64_t amount)
{
    return stripe_charge("ada", id_of_order(order), amount, "usd");
}

static struct message post_signed(const char *body, const char *signature)
{
    return POST("/webhooks/stripe", .body = body,
                .headers = signature ? textf("Stripe-Signature: %s\r\n", signature) : NULL);
}

static const struct json *unmatched(void)
{
    return stack_list("/unmatched-money", STAFF);
}

TEST(a_bad_or_stale_signature_is_refused_and_writes_nothing)
{
    const char *order = buy("ada", "dune", 1);
    charge(order, 1000);
    const char *event = stripe_take_event();
    const int64_t now = clock_now_ms() / 1000;
    const char *const signatures[] = {
        NULL,
        "t=,v1=",
        stripe_signature("whsec_other", event, now),
        stripe_signature(STRIPE_TEST_SECRET, textf("%s ", event), now),
        stripe_signature(STRIPE_TEST_SECRET, event, now - 301),
        stripe_signature(STRIPE_TEST_SECRET, event, now + 3600),
        replaced(stripe_signature(STRIPE_TEST_SECRET, event, now), "v1=", "v0="),
    };
    const struct json *table = engine_scan();
    for (size_t i = 0; i < COUNT(signatures); i++)
        assert_error(post_signed(event, signatures[i]), 400, "INVALID_SIGNATURE");
    assert_error(POST("/webhooks/stripe", .as = STAFF, .body = event), 400, "INVALID_SIGNATURE");
    assert_error(stack_send(stripe_webhook("not JSON")), 400, "INVALID_JSON");
    assert_table_is(table);

    /* While a secret is rolled, Stripe signs with the old one and the new. */
    const int64_t later = clock_now_ms() / 1000;
    const char *ours = strchr(stripe_signature(STRIPE_TEST_SECRET, event, later), ',');
    assert_status(
        post_signed(event, textf("%s%s", stripe_signature("whsec_new", event, later), ours)), 200);
    assert_books_hold(order, 1000);
}

TEST(a_session_and_its_intent_are_one_payment_however_often_they_come)
{
    const char *order = buy("ada", "dune", 1);
    stripe_pay(open_session(order));
    const char *events[] = {stripe_take_event(), stripe_take_event()};
    const struct stack_request race[] = {stripe_webhook(events[1]), stripe_webhook(events[0]),
                                         stripe_webhook(events[1]), stripe_webhook(events[0])};
    assert_int_equal(count_status(race_to_the_end(race, COUNT(race)), COUNT(race), 200), 4);
    assert_books_hold(order, 1000);
    assert_int_equal(count_stored("Invoice"), 1);

    const struct json *table = engine_scan();
    assert_status(stack_send(stripe_webhook(events[0])), 200);
    assert_table_is(table);
}

TEST(every_event_takes_two_trips_at_most)
{
    const char *order = buy("ada", "dune", 1);
    const char *intent = stripe_pay_by_debit(open_session(order));
    stripe_finish_debit(intent, true);
    stripe_fail_refund(stripe_refund(intent, 100));
    stripe_close_dispute(stripe_dispute(intent), true);
    stripe_charge("ada", "no-such-order", 500, "usd");
    int count = 0;
    for (const char *event; (event = stripe_take_event()); count++) {
        proxy_measure();
        assert_status(stack_send(stripe_webhook(event)), 200);
        const struct proxy_cost cost = proxy_measured();
        if (cost.trips > 2)
            FAIL_TEST("%d trips (%s) for %s", cost.trips, cost.operations, event);
    }
    assert_int_equal(count, 12);
}

TEST(refunds_and_disputes_end_as_at_stripe_in_any_order)
{
    for (uint64_t round = 1; round <= 6; round++) {
        const char *order = buy("ada", "dune", 1), *intent = charge(order, 1000);
        stripe_refund(intent, 100);
        stripe_fail_refund(stripe_refund(intent, 200));
        stripe_close_dispute(stripe_dispute(intent), round % 2);
        uint64_t seed = round;
        for (const char *event; round <= 2 && (event = stripe_take_event());) {
            assert_status(stack_send(stripe_webhook(event)), 200);
            stack_deliver();
        }
        while (stripe_deliver(&seed) > 0)
            stack_deliver();
        stack_deliver();
        assert_books_hold(order, round % 2 ? 900 : 0);
    }
    assert_int_equal(json_count(unmatched()), 0);
    assert_consistent();
}

TEST(a_refund_that_overtakes_its_payment_waits_for_it)
{
    const char *order = buy("ada", "dune", 1);
    stripe_refund(charge(order, 1000), 1000);
    const char *payment = stripe_take_event();
    deliver_all();
    assert_json(unmatched(), "[0].unmatched[0].kind", "'refund'");

    assert_status(stack_send(stripe_webhook(payment)), 200);
    stack_deliver();
    assert_books_hold(order, 0);
    assert_json_has(order_at(order), "", "{'status':'cancelled','paid':1000,'owed':0}");
    assert_int_equal(json_count(unmatched()), 0);
}

TEST(a_refund_finds_a_payment_that_was_recorded_by_hand)
{
    const char *order = buy("ada", "dune", 1), *intent = charge(order, 1000);
    stripe_take_event();
    assert_status(stack_send(payment_request(order, 1000, intent)), 201);
    stripe_refund(intent, 250);
    deliver_all();
    assert_books_hold(order, 750);
}

TEST(money_that_matches_no_order_is_kept_and_raises_the_alarm)
{
    restart_with_stripe(LIST("METRICS=on"));
    const char *order = buy("ada", "dune", 1);
    stripe_charge("ada", "no-such-order", 100, "usd");
    const char *in_euros = stripe_charge("ada", id_of_order(order), 1000, "eur");
    stripe_charge("a#b", "", 300, "usd");
    const char *nameless = stripe_charge(NULL, NULL, 1000, "usd");
    stripe_refund(nameless, 400);
    deliver_all();
    assert_json(order_at(order), "paid", "0");
    assert_int_equal(json_count(unmatched()), 4);
    assert_contains(json_text(unmatched()), "not in the order's currency");
    WAIT_UNTIL(strstr(stack_log(), "\"UnmatchedMoney\":1"));
    assert_error(GET("/unmatched-money", .as = "ada"), 403, "FORBIDDEN");

    const char *body = jsonf("{'customerId':'ada','orderId':'%s'}", id_of_order(order));
    assert_error(POST(textf("/unmatched-money/%s/match", in_euros), .as = STAFF, .body = body), 409,
                 "INVALID_STATE");
    proxy_measure();
    assert_status(POST(textf("/unmatched-money/%s/match", nameless), .as = STAFF, .body = body),
                  200);
    assert_in_range(proxy_measured().trips, 1, 3);
    assert_status(DELETE(textf("/unmatched-money/%s", in_euros), .as = STAFF), 204);
    assert_error(DELETE(textf("/unmatched-money/%s", in_euros), .as = STAFF), 404, "NOT_FOUND");
    stack_deliver();
    assert_json_has(order_at(order), "", "{'paid':1000,'refunded':400}");
    assert_int_equal(json_count(unmatched()), 2);
}

static const char *event_of(const char *type, const char *object)
{
    return textf("{\"id\":\"evt_1\",\"type\":\"%s\",\"data\":{\"object\":%s}}", type, object);
}

TEST(an_event_that_is_not_ours_is_taken_and_writes_nothing)
{
    const char *money = "'id':'pi_1','payment_intent':'pi_1','amount':5,'currency':'usd'";
    const char *const events[] = {
        "{}",
        "[]",
        event_of("customer.created", jsonf("{'id':'cus_1'}")),
        event_of("payment_intent.payment_failed", jsonf("{%s}", money)),
        event_of("charge.succeeded", jsonf("{%s}", money)),
        event_of("charge.dispute.created", jsonf("{%s,'status':'warning_needs_response'}", money)),
        event_of("checkout.session.completed",
                 jsonf("{'payment_status':'paid','payment_intent':null}")),
        jsonf("{'type':'payment_intent.succeeded','account':'acct_1','data':{'object':{%s}}}",
              money),
    };
    const struct json *table = engine_scan();
    for (size_t i = 0; i < COUNT(events); i++)
        assert_status(stack_send(stripe_webhook(events[i])), 200);
    assert_table_is(table);
}

TEST(stripes_own_sample_objects_are_understood)
{
    const struct json *samples = parsed(read_file(shared_path("data/stripe/objects.json")));
    const char *order = buy("ada", "dune", 2), *intent = charge(order, 2000);
    const char *quoted = textf("\"%s\"", intent);
    const char *refund =
        json_with(test_arena(), json_member(samples, "refund"), "payment_intent", quoted);
    const char *dispute =
        json_with(test_arena(), json_member(samples, "dispute"), "payment_intent", quoted);
    const char *const events[] = {
        json_text(json_member(samples, "event")),
        event_of("charge.refunded",
                 jsonf("{'payment_intent':%s,'refunds':{'data':[%s]}}", quoted, refund)),
        event_of("refund.created", refund),
        event_of("charge.dispute.funds_withdrawn", dispute),
    };
    for (size_t i = 0; i < COUNT(events); i++)
        assert_status(stack_send(stripe_webhook(events[i])), 200);
    deliver_all();
    assert_json_has(order_at(order), "", "{'paid':2000,'refunded':1100}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        STRIPE_TEST(a_bad_or_stale_signature_is_refused_and_writes_nothing),
        STRIPE_TEST(a_session_and_its_intent_are_one_payment_however_often_they_come),
        STRIPE_TEST(every_event_takes_two_trips_at_most),
        STRIPE_TEST(refunds_and_disputes_end_as_at_stripe_in_any_order),
        STRIPE_TEST(a_refund_that_overtakes_its_payment_waits_for_it),
        STRIPE_TEST(a_refund_finds_a_payment_that_was_recorded_by_hand),
        STRIPE_TEST(money_that_matches_no_order_is_kept_and_raises_the_alarm),
        STRIPE_TEST(an_event_that_is_not_ours_is_taken_and_writes_nothing),
        STRIPE_TEST(stripes_own_sample_objects_are_understood),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
