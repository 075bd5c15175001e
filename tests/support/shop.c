#include "tests/support/shop.h"
#include <inttypes.h>

void add_category(const char *id, const char *parent)
{
    const char *body = jsonf("{'categoryId':'%s','name':'%s'%s}", id, id,
                             parent ? textf(",'parentId':'%s'", parent) : "");
    assert_status(POST("/categories", .as = STAFF, .body = body), 201);
}

struct stack_request product_request(const char *id, const char *name, const char *category,
                                     int64_t price, int64_t stock)
{
    const char *body = jsonf("{'productId':'%s','name':'%s','categoryId':'%s','price':%" PRId64
                             ",'stock':%" PRId64 "}",
                             id, name, category, price, stock);
    return REQUEST("POST", "/products", .as = STAFF, .body = body);
}

void add_product(const char *id, const char *name, const char *category, int64_t price,
                 int64_t stock)
{
    assert_status(stack_send(product_request(id, name, category, price, stock)), 201);
}

struct message patch_product(const char *id, const char *body)
{
    return PATCH(textf("/products/%s", id), .as = STAFF, .body = jsonf("%s", body));
}

void add_customer(const char *id)
{
    const char *body = jsonf("{'email':'%s@example.com','name':'%s'}", id, id);
    assert_status(POST("/customers", .as = id, .key = new_key(), .body = body), 201);
}

void open_shop(int64_t stock)
{
    add_category("books", NULL);
    add_product("dune", "Dune", "books", 1000, stock);
    add_customer("ada");
}

const char *cart_of(const char *customer)
{
    return textf("/customers/%s/baskets/cart", customer);
}

void open_cart(const char *customer)
{
    const char *path = textf("/customers/%s/baskets", customer);
    assert_status(POST(path, .as = customer, .body = jsonf("{'basketId':'cart'}")), 201);
}

struct stack_request item_request(const char *customer, const char *product, int quantity)
{
    const char *path = textf("%s/items/%s", cart_of(customer), product);
    return REQUEST("PUT", path, .as = customer, .body = jsonf("{'quantity':%d}", quantity));
}

void put_item(const char *customer, const char *product, int quantity)
{
    assert_status(stack_send(item_request(customer, product, quantity)), 200);
}

void fill_cart(const char *customer, const char *product, int quantity)
{
    open_cart(customer);
    put_item(customer, product, quantity);
}

struct stack_request checkout_request(const char *customer, int64_t total)
{
    const char *path = textf("%s/checkout", cart_of(customer));
    const char *body = jsonf("{'expectedTotal':%" PRId64 "}", total);
    return REQUEST("POST", path, .as = customer, .key = new_key(), .body = body);
}

const char *order_in(struct message reply)
{
    const struct json *order = json_at(assert_status(reply, 201).json, "order");
    return textf("/customers/%s/orders/%s", string_at(order, "customerId"),
                 string_at(order, "orderId"));
}

const char *buy(const char *customer, const char *product, int quantity)
{
    open_cart(customer);
    const struct message put =
        assert_status(stack_send(item_request(customer, product, quantity)), 200);
    return order_in(stack_send(checkout_request(customer, integer_at(put.json, "item.total"))));
}

static struct stack_request money_request(const char *path, int64_t amount, const char *reference)
{
    const char *body = jsonf("{'amount':%" PRId64 ",'reference':'%s'}", amount, reference);
    return REQUEST("POST", path, .as = TILL, .key = new_key(), .body = body);
}

struct stack_request payment_request(const char *order, int64_t amount, const char *reference)
{
    return money_request(textf("%s/payments", order), amount, reference);
}

struct stack_request refund_request(const char *order, int64_t amount, const char *reference)
{
    return money_request(textf("%s/refunds", order), amount, reference);
}

struct stack_request cancel_request(const char *order, const char *as)
{
    return REQUEST("POST", textf("%s/cancel", order), .as = as, .key = new_key());
}

void pay(const char *order, int64_t amount)
{
    assert_status(stack_send(payment_request(order, amount, new_key())), 201);
}

void fulfil(const char *order)
{
    assert_status(POST(textf("%s/fulfil", order), .as = STAFF), 200);
}

const struct json *order_at(const char *order)
{
    return json_at(assert_status(GET(order, .as = STAFF), 200).json, "order");
}

int64_t units_of(const char *product)
{
    return integer_at(engine_get(engine_key(textf("PRODUCT#%s", product), "STOCK")), "units.N");
}

size_t count_stored(const char *entity)
{
    return json_count(engine_scan_entity(entity));
}

const char *products_at(const char *path)
{
    return plucked(stack_list(path, STAFF), "productId");
}

void assert_consistent(void)
{
    const struct process_result check = DAINTREE("check");
    if (check.status != 0)
        FAIL_TEST("daintree check found:\n%s%s", check.output, check.errors);
}

static void interrupt(void *context)
{
    struct interruption *interruption = context;
    interruption->reply = stack_send(interruption->request);
}

void interrupt_next_write(struct interruption *interruption)
{
    PROXY_NEXT(PROXY_NO_FAULT, .operation = PROXY_WRITES, .before = interrupt,
               .context = interruption);
}
