/* What an order costs in capacity units, how fast invoices are numbered, and a backlog's sweep. */
#include "core/clock.h"
#include "tests/bench/bench.h"
#include "tests/support/fixtures/shop.h"
#include "tests/support/fixtures/shop/growth.h"
#include <stdio.h>

enum { LINES = 10, PRICE = 4500, CHECKOUT_WRITE_UNITS = 38 };
enum {
    PAYERS = 32,
    PAYMENTS = 5 * PAYERS,
    HOLD_MS = 10,
    LAMBDA_TIMEOUT_MS = 25000,
    BACKLOG = 5000
};

/* As long as the ids that Cognito gives. */
#define SHOPPER "5f0c2a9e-7b31-4d58-9c44-1e6a8b3d7f20"
#define PROFILE "/customers/" SHOPPER
#define CHOICES                                                                 \
    "'address':{'line1':'221B Baker Street','city':'London','postalCode':'NW1 " \
    "6XE','country':'GB'}"

static void send_as(struct function *shop, const char *caller, struct stack_request request)
{
    request.as = caller;
    request.key = new_key();
    function_send(shop, request);
}

/* The server makes the ids, which are then 26 characters long. */
static const char *add_variant(struct function *shop, int number, bool has_options)
{
    const char *terms = has_options
                            ? textf("'variants':[{'options':{'Size':'Medium','Colour':'Charcoal'},"
                                    "'sku':'MER-CREW-%04d-M-CH','price':%d,'stock':1000}]",
                                    number, PRICE)
                            : textf("'price':%d,'stock':1000", PRICE);
    const char *body = jsonf(
        "{'name':'Merino Wool Crew Neck Jumper %d','categoryId':'knitwear',%s}", number, terms);
    return string_at(function_send(shop, REQUEST("POST", "/products", .as = ADMIN, .body = body)),
                     "product.variants[0].variantId");
}

static void fill_basket(struct function *shop, bool has_options)
{
    seed_shelf(shop, (struct shelf){"knitwear"});
    send_as(shop, ADMIN,
            REQUEST("PUT", "/tax-rates/vat", .body = jsonf("{'country':'GB','percent':20}")));
    send_as(shop, ADMIN,
            REQUEST("PUT", "/shipping-rates/post",
                    .body = jsonf("{'name':'Post','countries':['GB'],'price':500}")));
    send_as(shop, SHOPPER,
            REQUEST("POST", "/customers",
                    .body = jsonf("{'email':'ada.lovelace@example.com','name':'Ada Lovelace'}")));
    send_as(shop, SHOPPER,
            REQUEST("POST", PROFILE "/baskets", .body = jsonf("{'basketId':'cart'}")));
    for (int i = 0; i < LINES; i++)
        send_as(shop, SHOPPER,
                REQUEST("PUT",
                        textf(PROFILE "/baskets/cart/items/%s", add_variant(shop, i, has_options)),
                        .body = jsonf("{'quantity':1}")));
}

static const struct scene *measure_step(struct function *shop, const char *title,
                                        struct stack_request request)
{
    const struct scene *scene = function_record(shop, title, event_for(request), true);
    printf("| %s | %d | %g | %g |\n", title, (int)integer_at(function_last_log(shop), "trips"),
           scene->tape.units.read, scene->tape.units.write);
    return scene;
}

static bool measure_one_order(bool has_options)
{
    const int64_t total = (LINES * PRICE + 500) * 120 / 100;
    table_create();
    struct function shop =
        function_start(with_settings(contender(DAINTREE, SHOP), LIST("EVENT_BUS_NAME=bench")));
    fill_basket(&shop, has_options);
    const struct scene *checkout =
        measure_step(&shop,
                     has_options ? "Checkout of 10 lines, each with two options and a SKU"
                                 : "Checkout of 10 lines",
                     checkout_with(SHOPPER, total, CHOICES));
    if (count_stored("Outbox") == 0)
        FAIL_TEST("the checkout stored no event");
    if (has_options) {
        const char *order = order_in(checkout->reply);
        measure_step(&shop, "Its payment, with the invoice", payment_request(order, total, "pay"));
        measure_step(&shop, "Its fulfilment",
                     REQUEST("POST", textf("%s/fulfil", order), .as = ADMIN));
        measure_step(&shop, "A refund, with the credit note", refund_request(order, 100, "back"));
    }
    function_stop(&shop);
    return checkout->tape.units.write <= CHECKOUT_WRITE_UNITS;
}

bool measure_order_units(void)
{
    printf("| With tax, shipping and its event | Trips | Read units | Write units "
           "|\n|---|--:|--:|--:|\n");
    const bool plain_is_cheap = measure_one_order(false);
    return measure_one_order(true) && plain_is_cheap;
}

static bool measure_payment_rush(int series)
{
    const char *const *settings = LIST(textf("INVOICE_SERIES=%d", series));
    stack_start((struct stack_options){
        .workers = PAYERS, .timeout_ms = LAMBDA_TIMEOUT_MS, .environment = settings});
    open_shop(PAYMENTS);
    struct stack_request payments[PAYMENTS];
    for (int i = 0; i < PAYMENTS; i++) {
        const char *buyer = textf("buyer-%d", i);
        add_customer(buyer);
        payments[i] = payment_request(buy(buyer, "dune", 1), 1000, new_key());
    }

    proxy_hold_transactions(HOLD_MS);
    size_t recorded = 0;
    const int64_t start = clock_monotonic_us();
    for (int first = 0; first < PAYMENTS; first += PAYERS)
        recorded += count_status(stack_race(payments + first, PAYERS), PAYERS, 201);
    const double seconds = (double)(clock_monotonic_us() - start) / 1e6;
    proxy_reset();
    assert_consistent();
    stack_stop();
    printf("| %d | %d | %.0f | %zu of %d |\n", series, PAYERS, (double)recorded / seconds,
           PAYMENTS - recorded, PAYMENTS);
    return recorded == PAYMENTS;
}

static bool measure_backlog(void)
{
    stack_start((struct stack_options){.timeout_ms = LAMBDA_TIMEOUT_MS,
                                       .environment = LIST("UNPAID_ORDER_MINUTES=0")});
    open_shop(1);
    load_fillers(add_pending_order, 0, BACKLOG);
    const int64_t start = clock_monotonic_us();
    stack_run_schedule();
    const double seconds = (double)(clock_monotonic_us() - start) / 1e6;
    const int cancelled = (int)units_of("dune") - 1;
    stack_stop();
    printf("\n| Expired orders | Cancelled in one run | Seconds |\n|--:|--:|--:|\n| %d | %d | %.1f "
           "|\n",
           BACKLOG, cancelled, seconds);
    return true;
}

bool measure_order_rates(void)
{
    printf("| Series of invoices | Payers at once | Payments a second, at %d ms a transaction | "
           "Answered 503 |\n|--:|--:|--:|--:|\n",
           HOLD_MS);
    const bool one_series_holds = measure_payment_rush(1);
    const bool several_hold = measure_payment_rush(16);
    return measure_backlog() && one_series_holds && several_hold;
}
