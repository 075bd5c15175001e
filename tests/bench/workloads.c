#include "tests/bench/workloads.h"
#include "ddb/ddb.h"

enum { PRICE = 1250, PAGE_PRODUCTS = 100, BASKET_LINES = 10 };

void table_create(void)
{
    struct dynamodb_session session = {0};
    struct ddb db = {.arena = test_arena(),
                     .session = &session,
                     .table = &ddb_standard_table,
                     .table_name = engine_fresh_table()};
    assert_ok(dynamodb_open(&session.client));
    assert_ok(ddb_create_table(&db));
    dynamodb_close(session.client);
}

void seed_shelf(struct function *shop, struct shelf shelf)
{
    function_send(
        shop, REQUEST("POST", "/categories", .as = ADMIN,
                      .body = jsonf("{'categoryId':'%s','name':'Shelf %s'}", shelf.id, shelf.id)));
    const char *description = shelf.description
                                  ? shelf.description
                                  : "A clothbound edition with maps, notes and a new introduction.";
    for (int i = 0; i < shelf.products; i++)
        function_send(shop, REQUEST("POST", "/products", .as = ADMIN,
                                    .body = jsonf("{'productId':'%s-%d','name':'Field Guide %d',"
                                                  "'categoryId':'%s','price':%d,'stock':1000,"
                                                  "'description':'%s'}",
                                                  shelf.id, i, i, shelf.id, PRICE, description)));
}

static struct stack_request new_user(const char *id)
{
    return REQUEST("POST", "/users", .as = id, .key = new_key(),
                   .body = jsonf("{'email':'%s@example.com','username':'%s','firstName':'Ada',"
                                 "'lastName':'Lovelace'}",
                                 id, id));
}

void seed_user(struct function *shop, const char *id)
{
    function_send(shop, new_user(id));
}

struct stack_request seed_basket(struct function *shop, int lines)
{
    seed_shelf(shop, (struct shelf){"books", lines});
    function_send(shop, REQUEST("POST", "/customers", .as = "ada", .key = new_key(),
                                .body = jsonf("{'email':'ada@example.com','name':'Ada Lovelace',"
                                              "'address':{'line1':'1 High Street','city':'London',"
                                              "'postalCode':'N1 1AA','country':'GB'}}")));
    function_send(shop, REQUEST("POST", "/customers/ada/baskets", .as = "ada",
                                .body = jsonf("{'basketId':'cart'}")));
    for (int i = 0; i < lines; i++)
        function_send(shop, REQUEST("PUT", textf("/customers/ada/baskets/cart/items/books-%d", i),
                                    .as = "ada", .body = jsonf("{'quantity':1}")));
    return REQUEST("POST", "/customers/ada/baskets/cart/checkout", .as = "ada", .key = new_key(),
                   .body = jsonf("{'expectedTotal':%d}", lines * PRICE));
}

static struct stack_request get_user(struct function *shop)
{
    seed_user(shop, "ada");
    return REQUEST("GET", "/users/ada", .as = "ada");
}

static struct stack_request create_user(struct function *shop)
{
    (void)shop;
    return new_user("grace");
}

/* One product more than the page holds, so that there is a cursor to sign. */
static struct stack_request list_shelf(struct function *shop, const char *description)
{
    seed_shelf(shop, (struct shelf){"books", PAGE_PRODUCTS + 1, description});
    return REQUEST("GET", textf("/categories/books/products?limit=%d", PAGE_PRODUCTS));
}

static struct stack_request page_of_100(struct function *shop)
{
    return list_shelf(shop, NULL);
}

/* A description holds 5,000 characters, so only two-byte ones fill a megabyte. */
static struct stack_request page_of_1_mb(struct function *shop)
{
    return list_shelf(shop, repeated("Иллюстрированный определитель европейских птиц. ", 104));
}

static struct stack_request checkout(struct function *shop)
{
    return seed_basket(shop, BASKET_LINES);
}

const struct workload workloads[WORKLOAD_COUNT] = {
    {"get_user", "Get a user", get_user},
    {"create_user", "Create a user", create_user},
    {"page_100", "Page of 100 products", page_of_100},
    {"page_1mb", "Page of 1 MB", page_of_1_mb},
    {"checkout", "Checkout of 10 lines", checkout},
};

const struct workload *workload_named(const char *name)
{
    for (size_t i = 0; i < WORKLOAD_COUNT; i++)
        if (text_equal(workloads[i].name, name))
            return &workloads[i];
    FAIL_TEST("no workload is named %s", name);
}

struct scene *workload_record(const struct workload *workload)
{
    table_create();
    struct function shop = function_start(contender(DAINTREE));
    struct scene *scene = function_record(&shop, workload->name, workload->arrange(&shop), false);
    function_stop(&shop);
    return scene;
}

struct stack_request seed_readings(struct function *library, int count)
{
    function_send(library, REQUEST("POST", textf("/batch-write?count=%d", count)));
    return REQUEST("GET", textf("/page?count=%d", count));
}
