/* Each fault of the proxy, aimed at the write that matters most. */
#include "tests/support/stack.h"

enum { STOCK = 100, SHORT_TIMEOUT_MS = 2500 };

static int orders;

static int open_shop(void **state)
{
    (void)state;
    stack_start((struct stack_options){.workers = 1});
    assert_status(
        POST("/categories", .as = "root:admin", .body = jsonf("{'categoryId':'c','name':'C'}")),
        201);
    assert_status(POST("/products", .as = "root:admin",
                       .body = jsonf("{'productId':'tea','name':'Tea','categoryId':'c','price':5,"
                                     "'stock':%d}",
                                     STOCK)),
                  201);
    return 0;
}

/* A new customer with a full basket, and the request that would buy it. */
static struct stack_request next_checkout(void)
{
    const char *id = textf("buyer-%d", ++orders);
    const char *baskets = textf("/customers/%s/baskets", id);
    assert_status(POST("/customers", .as = id, .key = new_key(),
                       .body = jsonf("{'email':'%s@example.com','name':'Buyer'}", id)),
                  201);
    assert_status(POST(baskets, .as = id, .body = jsonf("{'basketId':'b'}")), 201);
    assert_status(PUT(textf("%s/b/items/tea", baskets), .as = id, .body = jsonf("{'quantity':1}")),
                  200);
    return REQUEST("POST", textf("%s/b/checkout", baskets), .as = id, .key = new_key(),
                   .body = jsonf("{'expectedTotal':5}"));
}

static void assert_bought_once(struct stack_request checkout, struct message reply)
{
    assert_status(reply, 201);
    assert_string_equal(
        plucked(stack_list(textf("/customers/%s/orders", checkout.as), checkout.as), "orderId"),
        string_at(reply.json, "order.orderId"));
    assert_json(GET("/products/tea").json, "product.stock", "%d", STOCK - orders);
}

TEST(the_caller_never_notices_a_passing_fault)
{
    static const enum proxy_fault faults[] = {
        PROXY_THROTTLE,    PROXY_SERVER_ERROR,    PROXY_NOT_JSON,    PROXY_CONFLICT,
        PROXY_IN_PROGRESS, PROXY_CLOCK_SKEW,      PROXY_STALL,       PROXY_LOST_REPLY,
        PROXY_BAD_CRC,     PROXY_RESET_MID_REPLY, PROXY_LATE_COMMIT, PROXY_ERROR_AFTER_COMMIT};
    for (size_t i = 0; i < COUNT(faults); i++) {
        const struct stack_request checkout = next_checkout();
        PROXY_NEXT(faults[i], .operation = PROXY_WRITES);
        assert_bought_once(checkout, stack_send(checkout));
        assert_int_equal(proxy_fault_count(faults[i]), 1);
    }
}

/* The gateway would answer 504 at the deadline. */
TEST(a_lasting_fault_is_a_503_in_time_and_the_retry_finds_out)
{
    static const enum proxy_fault faults[] = {PROXY_THROTTLE, PROXY_CONFLICT, PROXY_STALL,
                                              PROXY_LOST_REPLY};
    for (size_t i = 0; i < COUNT(faults); i++) {
        const struct stack_request checkout = next_checkout();
        stack_restart((struct stack_options){.workers = 1, .timeout_ms = SHORT_TIMEOUT_MS});
        PROXY_NEXT(faults[i], .operation = PROXY_WRITES, .times = PROXY_ALWAYS);
        const struct message refusal = assert_error(stack_send(checkout), 503, "UNAVAILABLE");
        assert_non_null(header_of(refusal, "Retry-After"));

        proxy_reset();
        stack_restart((struct stack_options){.workers = 1});
        const struct message retry = stack_send(checkout);
        assert_bought_once(checkout, retry);
        assert_int_equal(header_of(retry, "Idempotent-Replayed") != NULL,
                         faults[i] == PROXY_LOST_REPLY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_caller_never_notices_a_passing_fault),
        cmocka_unit_test(a_lasting_fault_is_a_503_in_time_and_the_retry_finds_out),
    };
    return cmocka_run_group_tests(tests, open_shop, stack_teardown);
}
