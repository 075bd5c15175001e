#include "tests/soak/shop.h"
#include "tests/soak/ledger.h"
#include "tests/soak/stories.h"

enum { OPENING_STOCK = 12 };

static atomic_int stock[SHOP_PRODUCTS];

const char *product_id(int product)
{
    return textf("product-%d", product);
}

void stock_moved(int product, int units)
{
    stock[product] += units;
}

static const char *product_body(const char *id, const char *category, int units)
{
    return jsonf("{'productId':'%s','name':'Tea %s','categoryId':'%s','price':500,'stock':%d}", id,
                 id, category, units);
}

void shop_open(void)
{
    assert_status(
        POST("/categories", .as = ADMIN, .body = jsonf("{'categoryId':'tea','name':'Tea'}")), 201);
    for (int product = 0; product < SHOP_PRODUCTS; product++) {
        stock[product] = OPENING_STOCK;
        assert_status(POST("/products", .as = ADMIN,
                           .body = product_body(product_id(product), "tea", OPENING_STOCK)),
                      201);
    }
}

void shop_close(void)
{
    for (int product = 0; product < SHOP_PRODUCTS; product++) {
        if (stock[product] < 0)
            ledger_report(FINDING_RULE, "%s was oversold", product_id(product));
        expect_resource(textf("/products/%s", product_id(product)),
                        jsonf("{'product':{'stock':%d}}", stock[product]));
    }
}

/* Little enough that products keep selling out. */
static void restock(struct client *client)
{
    const int product = pick(client, 0, SHOP_PRODUCTS - 1);
    const int delta = stock[product] < OPENING_STOCK ? pick(client, 3, 10) : -pick(client, 1, 8);
    if (acknowledged(PERFORM(client, delta < 0 ? "OUT_OF_STOCK" : "", "POST",
                             textf("/products/%s/stock", product_id(product)), .as = ADMIN,
                             .body = jsonf("{'delta':%d}", delta))))
        stock_moved(product, delta);
}

/* A product is added to a category while that is deleted, and then renamed or deleted itself. */
static void try_new_range(struct client *client)
{
    const char *category = fresh_name(client, "range");
    const char *category_path = textf("/categories/%s", category);
    const char *id = fresh_name(client, "novelty");
    const char *path = textf("/products/%s", id);
    PERFORM(client, "", "POST", "/categories", .as = ADMIN,
            .body = jsonf("{'categoryId':'%s','name':'%s','parentId':'tea'}", category, category));
    const struct stack_request race[] = {
        REQUEST("POST", "/products", .as = ADMIN, .body = product_body(id, category, 1)),
        REQUEST("DELETE", category_path, .as = ADMIN)};
    const struct message *replies =
        perform_together(client, "NOT_FOUND VALIDATION_ERROR INVALID_STATE", race, COUNT(race));
    bool listed = acknowledged(replies[0]);
    if (listed == acknowledged(replies[1]))
        ledger_report(FINDING_RULE, "of adding %s and deleting %s, not just one won", id, category);
    expect_resource(category_path, acknowledged(replies[1]) ? NULL : "{}");

    const char *name = textf("Blend %dx%dx", client->number, client->names);
    if (listed)
        PERFORM(client, "", "PATCH", path, .as = ADMIN, .body = jsonf("{'name':'%s'}", name));
    if (listed && pick(client, 0, 1))
        listed = !acknowledged(PERFORM(client, "", "DELETE", path, .as = ADMIN));
    expect_resource(path, listed ? jsonf("{'product':{'name':'%s'}}", name) : NULL);
    expect_list(textf("/products?name=%s", url_encoded(name)),
                listed ? jsonf("[{'productId':'%s'}]", id) : "[]");
}

void merchant_story(struct client *client)
{
    client->impatient = true;
    restock(client);
    client->impatient = false;
    restock(client);
    if (pick(client, 0, 1))
        PERFORM(client, "", "PATCH",
                textf("/products/%s", product_id(pick(client, 0, SHOP_PRODUCTS - 1))), .as = ADMIN,
                .body = jsonf("{'price':%d}", pick(client, 100, 900)));
    else
        try_new_range(client);
}
