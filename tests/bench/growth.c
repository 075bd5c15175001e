/* The routes and library calls whose work depends on a size, at that size and at ten times it. */
#include "tests/support/fixtures/shop/growth.h"
#include "handlers/store/orders/model.h"
#include "tests/bench/bench.h"
#include "tests/bench/stripe.h"
#include <stdio.h>

static struct stack_request list_products(struct function *shop, int size)
{
    seed_shelf(shop, (struct shelf){"books", size});
    return REQUEST("GET", textf("/categories/books/products?limit=%d", size));
}

static struct stack_request search_products(struct function *shop, int size)
{
    seed_shelf(shop, (struct shelf){"books", size});
    return REQUEST("GET", textf("/products?q=guide+fie&limit=%d", size));
}

static struct stack_request create_product(struct function *shop, int words)
{
    seed_shelf(shop, (struct shelf){"books"});
    const char *name = "";
    for (int i = 0; i < words; i++)
        name = textf("%s w%d", name, i);
    return REQUEST(
        "POST", "/products", .as = ADMIN,
        .body = jsonf("{'productId':'guide','name':'%s','categoryId':'books','price':1,'stock':1}",
                      name));
}

static struct stack_request delete_organization(struct function *shop, int members)
{
    seed_user(shop, "ada");
    function_send(shop, REQUEST("POST", "/orgs", .as = "ada",
                                .body = jsonf("{'orgId':'acme','name':'Acme'}")));
    function_send(shop, REQUEST("PATCH", "/orgs/acme", .as = ADMIN,
                                .body = jsonf("{'settings':{'maxUsers':%d}}", members)));
    for (int i = 1; i < members; i++) {
        seed_user(shop, textf("user-%d", i));
        function_send(shop, REQUEST("POST", "/orgs/acme/members", .as = "ada",
                                    .body = jsonf("{'userId':'user-%d'}", i)));
    }
    return REQUEST("DELETE", "/orgs/acme", .as = "ada");
}

static struct stack_request delete_user(struct function *shop, int organizations)
{
    seed_user(shop, "ada");
    seed_user(shop, "grace");
    for (int i = 0; i < organizations; i++) {
        function_send(shop, REQUEST("POST", "/orgs", .as = "ada",
                                    .body = jsonf("{'orgId':'org-%d','name':'Acme'}", i)));
        function_send(shop, REQUEST("POST", textf("/orgs/org-%d/members", i), .as = "ada",
                                    .body = jsonf("{'userId':'grace'}")));
    }
    return REQUEST("DELETE", "/users/grace", .as = "grace");
}

static struct stack_request get_basket(struct function *shop, int lines)
{
    seed_basket(shop, lines);
    return REQUEST("GET", "/customers/ada/baskets/cart", .as = "ada");
}

static struct stack_request cancel_order(struct function *shop, int lines)
{
    const char *order = place_order(shop, seed_basket(shop, lines)).path;
    return REQUEST("POST", textf("%s/cancel", order), .as = "ada");
}

static struct stack_request list_records(struct function *shop, int lines)
{
    function_send(shop, seed_basket(shop, lines));
    return REQUEST("GET", "/customers/ada/records?limit=100", .as = "ada");
}

static struct stack_request quote_lines(struct function *shop, int count)
{
    seed_shelf(shop, (struct shelf){"books", count});
    function_send(shop, REQUEST("PUT", "/tax-rates/vat", .as = ADMIN,
                                .body = jsonf("{'country':'GB','percent':20}")));
    const char *lines = "";
    for (int i = 0; i < count; i++)
        lines = textf("%s%s{'variantId':'books-%d','quantity':1}", lines, i ? "," : "", i);
    return REQUEST("POST", "/quotes",
                   .body =
                       jsonf("{'lines':[%s],'address':{'country':'GB','region':'Kent'}}", lines));
}

static struct stack_request quote_with_rates(struct function *shop, int rates)
{
    for (int i = 1; i < rates; i++)
        function_send(shop,
                      REQUEST("PUT", textf("/tax-rates/r%d", i), .as = ADMIN,
                              .body = jsonf("{'country':'GB','region':'R%d','percent':5}", i)));
    return quote_lines(shop, 10);
}

static struct stack_request list_orders(struct function *shop, int size)
{
    seed_shelf(shop, (struct shelf){"books"});
    load_fillers(add_pending_order, 0, 300);
    return REQUEST("GET", textf("/orders?status=pending&limit=%d", size), .as = ADMIN);
}

static void add_invoice(struct writer *items, int number)
{
    const struct invoice invoice = {.customerId = "ada",
                                    .orderId = textf("o%05d", number),
                                    .number = textf("INV-%06d", number),
                                    .currency = "USD",
                                    .total = 1200,
                                    .taxes = ITEMS(tax_bands, {{"20"}, 1000, 200})};
    add_item(items, invoice_type, &invoice);
}

static struct stack_request export_invoices(struct function *shop, int size)
{
    seed_shelf(shop, (struct shelf){"books"});
    load_fillers(add_invoice, 0, size);
    return REQUEST("GET", "/invoices.csv", .as = ADMIN);
}

static const struct subject {
    const char *title;
    int size;
    struct stack_request (*arrange)(struct function *shop, int size);
    const char *method, *path; /* in place of `arrange`, a route of the library's application */
    bool needs_stripe;
} subjects[] = {
    {"List a category: products", 10, list_products},
    {"Search by words: products", 10, search_products},
    {"Create a product: words", 4, create_product},
    {"Get users: ids", 100, seed_users},
    {"Delete an organization: members", 20, delete_organization},
    {"Delete a user: memberships", 10, delete_user},
    {"Read a basket: lines", 4, get_basket},
    {"Check out: lines", 4, seed_basket},
    {"Cancel an order: lines", 4, cancel_order},
    {"List a customer's records: lines", 4, list_records},
    {"Quote: lines", 8, quote_lines},
    {"Quote of 10 lines: tax rates", 10, quote_with_rates},
    {"List the pending orders: orders", 10, list_orders},
    {"Download invoices: invoices", 200, export_invoices},
    {"Stripe, open a session: lines", 4, seed_checkout_session, .needs_stripe = true},
    {"Stripe, payment's webhook: lines", 4, seed_payment_webhook, .needs_stripe = true},
    {"Stripe, refund: lines", 4, seed_stripe_refund, .needs_stripe = true},
    {"Stripe, match money: lines", 4, seed_money_to_match, .needs_stripe = true},
    {"Library, batch get: keys", 100, NULL, "GET", "/batch-get"},
    {"Library, batch write: items", 100, NULL, "POST", "/batch-write"},
    {"Library, transactional get: keys", 10, NULL, "GET", "/snapshot"},
    {"Library, transaction: updates", 10, NULL, "POST", "/transaction"},
    {"Library, query: items", READINGS_A_MEGABYTE / 10, NULL, "GET", "/page"},
    {"Library, parallel scan: items", READINGS_A_MEGABYTE / 10, NULL, "GET", "/scan"},
};

static struct stack_request arrange(const struct subject *subject, struct function *function,
                                    int size)
{
    if (subject->arrange)
        return subject->arrange(function, size);
    seed_readings(function, size, 1);
    return REQUEST(subject->method, textf("%s?count=%d", subject->path, size));
}

struct outcome {
    struct timing timing;
    size_t calls;
};

static struct outcome measure(const struct subject *subject, int size)
{
    table_create();
    struct function function = function_start(
        subject->needs_stripe ? shop_with_stripe()
                              : contender(DAINTREE, subject->arrange ? SHOP : LIBRARY));
    struct scene *scene = function_record(&function, subject->title,
                                          event_for(arrange(subject, &function, size)), false);
    const struct outcome outcome = {time_scene(&function, scene), scene->tape.count};
    function_stop(&function);
    return outcome;
}

bool measure_growth(void)
{
    printf("\n| %-32s | Size | CPU µs | Growth | Calls | ms, at %d ms a call |\n"
           "|---|--:|--:|--:|--:|--:|\n",
           "Work", SLOW_CALL_MS);
    for (const struct subject *subject = subjects; subject < subjects + COUNT(subjects);
         subject++) {
        const struct outcome small = measure(subject, subject->size);
        const struct outcome large = measure(subject, 10 * subject->size);
        printf("| %-32s | %d / %d | %.0f / %.0f | %.1fx | %zu / %zu | %.0f / %.0f |\n",
               subject->title, subject->size, 10 * subject->size, small.timing.cpu_us,
               large.timing.cpu_us, large.timing.cpu_us / small.timing.cpu_us, small.calls,
               large.calls, small.timing.slow_ms, large.timing.slow_ms);
    }
    return true;
}
