#include "tests/soak/ledger.h"
#include "tests/soak/merchant.h"
#include "tests/soak/stories.h"

struct shopper {
    struct client *client;
    const char *id, *path;
    struct writer orders, invoices;
};

struct purchase {
    const char *basket_path;
    int quantities[SHOP_PRODUCTS];
    const char *order_id, *path;
    int total, paid, refunded;
    bool cancelled, fulfilled;
    struct writer payments, refunds;
};

static void browse(struct client *client)
{
    static const char *const pages[] = {"/categories", "/categories/tea/products?limit=4",
                                        "/products?q=tea", "/products?name=tea",
                                        "/products/product-0"};
    PERFORM(client, "", "GET", pages[pick(client, 0, COUNT(pages) - 1)]);
}

static struct stack_request put_line(const struct shopper *shopper, const struct purchase *purchase,
                                     int product, int quantity)
{
    return REQUEST("PUT", textf("%s/items/%s", purchase->basket_path, product_id(product)),
                   .as = shopper->id, .body = jsonf("{'quantity':%d}", quantity));
}

/* Lines go in at once, as from several tabs. They leave the product before `first` out. */
static void fill_basket(struct shopper *shopper, struct purchase *purchase, int first)
{
    struct client *client = shopper->client;
    const char *id = fresh_name(client, "basket");
    purchase->basket_path = textf("%s/baskets/%s", shopper->path, id);
    PERFORM(client, "", "POST", textf("%s/baskets", shopper->path), .as = shopper->id,
            .body = jsonf("{'basketId':'%s'}", id));
    struct stack_request lines[3];
    const int count = pick(client, 1, COUNT(lines));
    for (int i = 0; i < count; i++) {
        const int product = (first + i) % SHOP_PRODUCTS;
        purchase->quantities[product] = pick(client, 1, 2);
        lines[i] = put_line(shopper, purchase, product, purchase->quantities[product]);
    }
    perform_together(client, "", lines, (size_t)count);
    if (count == 3) {
        PERFORM(client, "", "DELETE", lines[0].path, .as = shopper->id);
        purchase->quantities[first] = 0;
    }
}

static const char *lines_of(const struct purchase *purchase)
{
    struct writer lines = {.arena = test_arena()};
    for (int product = 0; product < SHOP_PRODUCTS; product++)
        if (purchase->quantities[product])
            add_item(&lines, jsonf("{'productId':'%s','quantity':%d}", product_id(product),
                                   purchase->quantities[product]));
    return items_text(&lines);
}

/* Two checkouts with different keys race, sometimes also against one more line. */
static void check_out(struct shopper *shopper, struct purchase *purchase, int late_product)
{
    struct client *client = shopper->client;
    const struct message basket =
        PERFORM(client, "", "GET", purchase->basket_path, .as = shopper->id);
    if (!acknowledged(basket))
        return;
    purchase->total = (int)integer_at(basket.json, "basket.total");
    const struct stack_request checkout =
        REQUEST("POST", textf("%s/checkout", purchase->basket_path), .as = shopper->id,
                .body = jsonf("{'expectedTotal':%d}", purchase->total));
    const struct stack_request race[] = {checkout, checkout,
                                         put_line(shopper, purchase, late_product, 1)};
    const size_t count = pick(client, 1, 5) == 1 ? 3 : (size_t)pick(client, 1, 2);
    const struct message *replies =
        perform_together(client,
                         count == 1 ? "OUT_OF_STOCK PRICE_CHANGED"
                                    : "OUT_OF_STOCK PRICE_CHANGED INVALID_STATE NOT_FOUND",
                         race, count);
    if (count == 3 && acknowledged(replies[2]))
        purchase->quantities[late_product] = 1;
    for (size_t i = 0; i < count && i < 2; i++) {
        if (!acknowledged(replies[i]))
            continue;
        if (purchase->order_id)
            ledger_report(FINDING_RULE, "%s gave two orders", purchase->basket_path);
        purchase->order_id = string_at(replies[i].json, "order.orderId");
    }
}

/* Sends the amounts at once, after `rival` if there is one. Returns the sum that was accepted. */
static int move_money(struct client *client, struct purchase *purchase, const char *kind,
                      const int amounts[2], struct writer *accepted,
                      const struct stack_request *rival)
{
    struct stack_request race[3];
    size_t count = 0;
    for (; count < 2 && amounts[count] > 0; count++)
        race[count] = REQUEST("POST", textf("%s/%s", purchase->path, kind), .as = TILL,
                              .body = jsonf("{'amount':%d,'reference':'%s'}", amounts[count],
                                            fresh_name(client, kind)));
    if (rival)
        race[count] = *rival;
    const size_t racers = count + (rival != NULL);
    const struct message *replies = perform_together(
        client, racers > 1 ? "OVERPAYMENT OVER_REFUND INVALID_STATE FORBIDDEN" : "", race, racers);
    int sum = 0;
    size_t winners = 0;
    for (size_t i = 0; i < count; i++) {
        if (acknowledged(replies[i])) {
            add_item(accepted, race[i].body);
            sum += amounts[i];
            winners++;
        }
    }
    if (rival)
        purchase->cancelled = acknowledged(replies[count]);
    if (!winners && !purchase->cancelled)
        ledger_report(FINDING_RULE, "%s refused all %s", purchase->path, kind);
    return sum;
}

static void settle_order(struct shopper *shopper, struct purchase *purchase)
{
    struct client *client = shopper->client;
    const int total = purchase->total;
    const struct stack_request cancel = cancel_request(purchase->path, shopper->id);
    const int parts[] = {pick(client, 1, total), pick(client, 1, total)};
    purchase->paid = move_money(client, purchase, "payments", parts, &purchase->payments,
                                pick(client, 1, 3) == 1 ? &cancel : NULL);
    if (purchase->cancelled || pick(client, 1, 5) == 1)
        return;
    if (purchase->paid < total)
        purchase->paid += move_money(client, purchase, "payments",
                                     (int[]){total - purchase->paid, 0}, &purchase->payments, NULL);
    if (pick(client, 0, 1))
        purchase->fulfilled = acknowledged(
            PERFORM(client, "", "POST", textf("%s/fulfil", purchase->path), .as = STAFF));
    if (pick(client, 0, 1))
        purchase->refunded =
            move_money(client, purchase, "refunds", parts, &purchase->refunds, NULL);
}

static const char *status_of(const struct purchase *purchase)
{
    if (purchase->cancelled)
        return "cancelled";
    if (purchase->fulfilled)
        return "fulfilled";
    return purchase->paid == purchase->total ? "paid" : "pending";
}

static void record_order(struct shopper *shopper, struct purchase *purchase)
{
    if (purchase->paid > purchase->total || purchase->refunded > purchase->paid ||
        (purchase->cancelled && purchase->paid))
        ledger_report(FINDING_RULE, "%s is %s, and of %d has %d paid and %d refunded",
                      purchase->path, status_of(purchase), purchase->total, purchase->paid,
                      purchase->refunded);
    for (int product = 0; product < SHOP_PRODUCTS && !purchase->cancelled; product++)
        stock_moved(product, -purchase->quantities[product]);
    add_item(&shopper->orders,
             jsonf("{'orderId':'%s','status':'%s','total':%d,'paid':%d,'refunded':%d}",
                   purchase->order_id, status_of(purchase), purchase->total, purchase->paid,
                   purchase->refunded));
    if (purchase->paid == purchase->total)
        add_item(&shopper->invoices,
                 jsonf("{'orderId':'%s','total':%d}", purchase->order_id, purchase->total));
    expect_list(textf("%s/lines", purchase->path), lines_of(purchase));
    expect_list(textf("%s/payments", purchase->path), items_text(&purchase->payments));
    expect_list(textf("%s/refunds", purchase->path), items_text(&purchase->refunds));
}

static void shop_once(struct shopper *shopper)
{
    struct purchase purchase = {.payments.arena = test_arena(), .refunds.arena = test_arena()};
    const int spare = pick(shopper->client, 0, SHOP_PRODUCTS - 1);
    for (int pages = pick(shopper->client, 1, 3); pages; pages--)
        browse(shopper->client);
    fill_basket(shopper, &purchase, (spare + 1) % SHOP_PRODUCTS);
    check_out(shopper, &purchase, spare);
    if (!purchase.order_id) {
        expect_list(textf("%s/items", purchase.basket_path), lines_of(&purchase));
        return;
    }
    purchase.path = textf("%s/orders/%s", shopper->path, purchase.order_id);
    settle_order(shopper, &purchase);
    record_order(shopper, &purchase);
}

void shopper_story(struct client *client)
{
    struct shopper shopper = {.client = client,
                              .id = fresh_name(client, "shopper"),
                              .orders.arena = test_arena(),
                              .invoices.arena = test_arena()};
    shopper.path = textf("/customers/%s", shopper.id);
    const bool popular = pick(client, 1, 4) == 1;
    const char *email = textf("%s@example.com", popular ? popular_name(client) : shopper.id);
    const char *profile = jsonf("{'email':'%s','name':'Shopper'}", email);
    if (!acknowledged(PERFORM(client, popular ? "CONFLICT" : "", "POST", "/customers",
                              .as = shopper.id, .body = profile))) {
        expect_resource(shopper.path, NULL);
        return;
    }
    for (int baskets = pick(client, 1, 3); baskets; baskets--)
        shop_once(&shopper);
    expect_sole_holder(textf("the customer email %s", email));
    expect_resource(shopper.path, jsonf("{'customer':%s}", profile));
    expect_list(textf("%s/orders", shopper.path), items_text(&shopper.orders));
    expect_list(textf("%s/invoices", shopper.path), items_text(&shopper.invoices));
}
