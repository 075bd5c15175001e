#include "tests/soak/merchant.h"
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

void merchant_open(void)
{
    add_category("tea", NULL);
    for (int product = 0; product < SHOP_PRODUCTS; product++) {
        stock[product] = OPENING_STOCK;
        add_product(product_id(product), textf("Tea %d", product), "tea", 500, OPENING_STOCK);
    }
}

void merchant_close(void)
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
                             textf("/products/%s/stock", product_id(product)), .as = STAFF,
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
    PERFORM(client, "", "POST", "/categories", .as = STAFF,
            .body = jsonf("{'categoryId':'%s','name':'%s','parentId':'tea'}", category, category));
    const struct stack_request race[] = {product_request(id, "New tea", category, 500, 1),
                                         REQUEST("DELETE", category_path, .as = STAFF)};
    const struct message *replies =
        perform_together(client, "NOT_FOUND VALIDATION_ERROR INVALID_STATE", race, COUNT(race));
    bool listed = acknowledged(replies[0]);
    if (listed == acknowledged(replies[1]))
        ledger_report(FINDING_RULE, "of adding %s and deleting %s, not just one won", id, category);
    expect_resource(category_path, acknowledged(replies[1]) ? NULL : "{}");

    const char *name = textf("Blend %dx%dx", client->number, client->names);
    if (listed)
        PERFORM(client, "", "PATCH", path, .as = STAFF, .body = jsonf("{'name':'%s'}", name));
    if (listed && pick(client, 0, 1))
        listed = !acknowledged(PERFORM(client, "", "DELETE", path, .as = STAFF));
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
                textf("/products/%s", product_id(pick(client, 0, SHOP_PRODUCTS - 1))), .as = STAFF,
                .body = jsonf("{'price':%d}", pick(client, 100, 900)));
    else
        try_new_range(client);
}
