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

struct placed_order place_order(struct function *shop, struct stack_request checkout)
{
    const struct json *order = json_at(function_send(shop, checkout), "order");
    return (struct placed_order){textf("/customers/ada/orders/%s", string_at(order, "orderId")),
                                 integer_at(order, "total")};
}

struct stack_request seed_users(struct function *shop, int count)
{
    seed_user(shop, "template");
    const char *user = json_text(engine_get(engine_key("USER#template", "USER#template")));
    struct writer items = {.arena = test_arena()}, ids = {.arena = test_arena()};
    for (int i = 0; i < count; i++) {
        write_comma(&items);
        write_raw(&items, replaced(user, "template", textf("user-%d", i)));
        write_comma(&ids);
        write_format(&ids, "\"user-%d\"", i);
    }
    engine_put_all(parsed(textf("[%s]", writer_text(&items))));
    return REQUEST("POST", "/users/batch-get", .as = ADMIN,
                   .body = textf("{\"userIds\":[%s]}", writer_text(&ids)));
}

struct stack_request seed_readings(struct function *library, int count, int note_repeats)
{
    function_send(library,
                  REQUEST("POST", textf("/batch-write?count=%d&repeats=%d", count, note_repeats)));
    /* Compressing a megabyte would hide all else, and costs each function the same. */
    return REQUEST("GET", textf("/page?count=%d", count), .headers = "accept-encoding: identity");
}

static const char *get_user(struct function *shop)
{
    seed_user(shop, "ada");
    return event_for(REQUEST("GET", "/users/ada", .as = "ada"));
}

static const char *create_user(struct function *shop)
{
    (void)shop;
    return event_for(new_user("grace"));
}

/* One product more than the page holds, so that there is a cursor to sign. */
static const char *page_of_100(struct function *shop)
{
    seed_shelf(shop, (struct shelf){"books", PAGE_PRODUCTS + 1});
    return event_for(REQUEST("GET", textf("/categories/books/products?limit=%d", PAGE_PRODUCTS)));
}

static const char *page_of_1_mb(struct function *library)
{
    return event_for(seed_readings(library, 100, 215));
}

static const char *page_of_small_items(struct function *library)
{
    return event_for(seed_readings(library, READINGS_A_MEGABYTE, 1));
}

static const char *tenth_of_that_page(struct function *library)
{
    return event_for(seed_readings(library, READINGS_A_MEGABYTE / 10, 1));
}

static const char *checkout(struct function *shop)
{
    return event_for(seed_basket(shop, BASKET_LINES));
}

static const char *get_100_users(struct function *shop)
{
    return event_for(seed_users(shop, 100));
}

static const char *get_1000_users(struct function *shop)
{
    return event_for(seed_users(shop, 1000));
}

static const char *stream_of_100(struct function *library)
{
    (void)library;
    return stream_event(100);
}

static const char *queue_of_10(struct function *library)
{
    (void)library;
    return queue_event(10);
}

static const char *search_for_100(struct function *shop)
{
    seed_shelf(shop, (struct shelf){"books", PAGE_PRODUCTS + 1});
    return event_for(REQUEST("GET", textf("/products?q=guide&limit=%d", PAGE_PRODUCTS)));
}

static const char *search_by_four_words(struct function *shop)
{
    seed_shelf(shop, (struct shelf){"books", 10});
    function_send(shop, REQUEST("POST", "/products", .as = ADMIN,
                                .body = jsonf("{'name':'Field Guide: European Birds',"
                                              "'categoryId':'books','price':1,'stock':1}")));
    return event_for(REQUEST("GET", "/products?q=field%20guide%20european%20birds"));
}

static const char *rename_user(struct function *shop)
{
    seed_user(shop, "ada");
    return event_for(
        REQUEST("PATCH", "/users/ada", .as = ADMIN, .body = jsonf("{'lastName':'King'}")));
}

const struct workload workloads[] = {
    {"get_user", "Get a user", get_user, .trains_link_order = true},
    {"create_user", "Create a user", create_user, .trains_link_order = true},
    {"page_100", "Page of 100 products", page_of_100, .trains_link_order = true},
    {"checkout", "Checkout of 10 lines", checkout, .trains_link_order = true},
    {"page_1mb", "Page of 1 MB", page_of_1_mb, LIBRARY},
    {"get_users", "Get 100 users", get_100_users},
    {"stream_100", "Stream batch of 100", stream_of_100, LIBRARY_STREAM},
    {"queue_10", "Queue batch of 10", queue_of_10, LIBRARY_QUEUE},

    {"search", "Search by four words", search_by_four_words, .trains_link_order = true},
    {"rename_user", "Rename a user", rename_user, .trains_link_order = true},
    {"search_100", "Search with 100 results", search_for_100},
    {"get_users_1000", "Get 1,000 users", get_1000_users},
    {"page_2700", "Page of 2,700 small items", page_of_small_items, LIBRARY},
    {"page_270", "Page of 270 small items", tenth_of_that_page, LIBRARY},
    {NULL},
};

const struct workload *workload_named(const char *name)
{
    for (const struct workload *workload = workloads; workload->name; workload++)
        if (text_equal(workload->name, name))
            return workload;
    FAIL_TEST("no workload is named %s", name);
}

struct scene *workload_record(const struct workload *workload, bool metered)
{
    table_create();
    struct function function = function_start(contender(DAINTREE, workload->kind));
    const char *event = workload->arrange(&function);
    function_stop(&function);
    /* A new process, since one that has written may know what another must first read. */
    function = function_start(contender(DAINTREE, workload->kind));
    struct scene *scene = function_record(&function, workload->name, event, metered);
    function_stop(&function);
    return scene;
}
