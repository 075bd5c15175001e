/* Each source of events and each scheduled task, at a usual size and at ten times it. */
#include "tests/bench/bench.h"
#include "tests/bench/payloads.h"
#include "tests/bench/services.h"
#include "tests/support/fixtures/shop.h"
#include "tests/support/fixtures/shop/growth.h"
#include <stdio.h>

#define FIFO "READINGS_QUEUE_URL=https://sqs.us-east-1.amazonaws.com/123456789012/readings.fifo"
#define RETRY "RETRY_QUEUE_URL=https://sqs.us-east-1.amazonaws.com/123456789012/retry"
#define MAIL "MAIL_FROM=shop@example.com"
#define BUS "EVENT_BUS_NAME=bench"

enum { USUAL_LINES = 4 };

static const char *stream_batch(struct function *library, int records)
{
    (void)library;
    return stream_event(records);
}

static const char *queue_batch(struct function *library, int records)
{
    (void)library;
    return queue_event(records);
}

static const char *fifo_batch_in_one_group(struct function *library, int records)
{
    (void)library;
    return fifo_queue_event(records, 1);
}

static const char *fifo_batch_in_own_groups(struct function *library, int records)
{
    (void)library;
    return fifo_queue_event(records, records);
}

static const char *retried_changes(struct function *library, int records)
{
    (void)library;
    return retry_queue_event(records);
}

static const char *new_products(struct function *shop, int products)
{
    seed_shelf(shop, (struct shelf){"books", products});
    return insertions_event(engine_scan_entity("Product"));
}

/* The table's one item of the outbox, that many times, each under an id of its own. */
static const char *outbox_batch(int records)
{
    const struct json *stored = engine_scan_entity("Outbox");
    if (json_count(stored) != 1)
        FAIL_TEST("the outbox should hold one item: %s", json_text(stored));
    struct writer copies = {.arena = test_arena()};
    for (int i = 0; i < records; i++) {
        write_comma(&copies);
        write_raw(&copies, json_with(test_arena(), json_first(stored), "PK",
                                     jsonf("{'S':'%s%d'}", string_at(stored, "[0].PK.S"), i)));
    }
    return insertions_event(parsed(textf("[%s]", writer_text(&copies))));
}

static const char *orders_to_publish(struct function *shop, int records)
{
    place_order(shop, seed_basket(shop, USUAL_LINES));
    return outbox_batch(records);
}

/* Mail goes only to an address that is proven, or that an admin has entered. */
static void vouch_for_email(struct function *shop, const char *kind, const char *id)
{
    function_send(
        shop,
        REQUEST("PUT", textf("/%s/%s/email", kind, id), .as = ADMIN, .key = new_key(),
                .body = jsonf("{'previous':'%s@example.com','value':'%s@example.org'}", id, id)));
}

static const char *paid_orders(struct function *shop, int records, int lines)
{
    const struct stack_request checkout = seed_basket(shop, lines);
    vouch_for_email(shop, "customers", "ada");
    const struct placed_order order = place_order(shop, checkout);
    function_send(shop, payment_request(order.path, order.total, "charge-1"));
    return outbox_batch(records);
}

static const char *receipts_to_mail(struct function *shop, int records)
{
    return paid_orders(shop, records, USUAL_LINES);
}

static const char *one_receipt(struct function *shop, int lines)
{
    return paid_orders(shop, 1, lines);
}

static const char *invitations_to_mail(struct function *shop, int records)
{
    seed_user(shop, "ada");
    seed_user(shop, "grace");
    vouch_for_email(shop, "users", "grace");
    function_send(shop, REQUEST("POST", "/orgs", .as = "ada",
                                .body = jsonf("{'orgId':'acme','name':'Acme'}")));
    function_send(shop, REQUEST("POST", "/orgs/acme/members", .as = "ada",
                                .body = jsonf("{'userId':'grace'}")));
    return outbox_batch(records);
}

static const char *parcel_on_the_bus(struct function *sources, int lines)
{
    (void)sources;
    return bus_event(lines);
}

static const char *new_token(struct function *shop, int attributes)
{
    (void)shop;
    return cognito_event("TokenGeneration_Authentication", attributes);
}

static const char *confirmed_user(struct function *sources, int attributes)
{
    (void)sources;
    return cognito_event("PostConfirmation_ConfirmSignUp", attributes);
}

static const char *uploaded_objects(struct function *sources, int objects)
{
    (void)sources;
    return s3_event(objects);
}

static const char *idle_schedule(struct function *shop, int products)
{
    seed_shelf(shop, (struct shelf){"books", products});
    return jsonf("{'source':'aws.events','detail-type':'Scheduled Event','detail':{}}");
}

static const char *unpaid_orders(struct function *shop, int orders)
{
    seed_basket(shop, 0);
    function_send(shop, REQUEST("POST", "/products", .as = ADMIN,
                                .body = jsonf("{'productId':'dune','name':'Dune',"
                                              "'categoryId':'books','price':1000,'stock':1}")));
    struct writer items = {.arena = test_arena()};
    for (int i = 0; i < orders; i++)
        add_pending_order(&items, i);
    engine_put_all(parsed(textf("[%s]", writer_text(&items))));
    return jsonf("{'task':'cancel-unpaid-orders'}");
}

static const char *renamed_category(struct function *shop, int products)
{
    enum { DONE_BY_THE_REQUEST = 25 };
    seed_shelf(shop, (struct shelf){"books", DONE_BY_THE_REQUEST + products});
    function_send(shop, REQUEST("PATCH", "/categories/books", .as = ADMIN,
                                .body = jsonf("{'name':'Guides'}")));
    return jsonf("{'task':'tidy-catalogue'}");
}

static const struct subject {
    const char *title;
    int size;
    /* Adds what the event needs to an empty table, and returns the event. */
    const char *(*arrange)(struct function *function, int size);
    enum application_kind kind;
    const char *setting;
    bool calls_out, has_cluster;
} subjects[] = {
    {"Stream: records, of which one writes", 100, stream_batch, LIBRARY},
    {"Stream, to the search cluster: products", 10, new_products, SHOP, .calls_out = true,
     .has_cluster = true},
    {"Queue: messages", 10, queue_batch, LIBRARY},
    {"FIFO queue, one group: messages", 10, fifo_batch_in_one_group, LIBRARY, FIFO},
    {"FIFO queue, a group each: messages", 10, fifo_batch_in_own_groups, LIBRARY, FIFO},
    {"Retry queue: records, of which one writes", 10, retried_changes, LIBRARY, RETRY},
    {"Outbox, to the bus: messages", 10, orders_to_publish, SHOP, BUS, .calls_out = true},
    {"Outbox, receipts by mail: messages", 10, receipts_to_mail, SHOP, MAIL, .calls_out = true},
    {"Outbox, one receipt: lines", USUAL_LINES, one_receipt, SHOP, MAIL, .calls_out = true},
    {"Outbox, invitations by mail: messages", 10, invitations_to_mail, SHOP, MAIL,
     .calls_out = true},
    {"EventBridge: entries in the detail", 10, parcel_on_the_bus, SOURCES},
    {"Cognito, a token's email: attributes", 5, new_token, SHOP},
    {"Cognito, a handler that writes: attributes", 5, confirmed_user, SOURCES},
    {"Fallback, from S3: objects", 5, uploaded_objects, SOURCES},
    {"Schedule, with nothing due: products", 10, idle_schedule, SHOP},
    {"Task `cancel-unpaid-orders`: orders", 20, unpaid_orders, SHOP, "UNPAID_ORDER_MINUTES=0"},
    {"Task `tidy-catalogue`: renamed products", 10, renamed_category, SHOP},
};

struct outcome {
    double cpu_us;
    size_t calls;
    int trips, other_calls;
};

static struct outcome measure(const struct subject *subject, int size)
{
    const char *cluster = subject->has_cluster ? textf("SEARCH_ENDPOINT=%s", services_url()) : NULL;
    const char *const *settings = list_joined(LIST(subject->setting), LIST(cluster));
    table_create();
    struct function function = function_start(with_settings(
        contender(DAINTREE, subject->kind), list_joined(services_settings(), settings)));
    const char *event = subject->arrange(&function, size);

    const int earlier_calls = services_call_count();
    struct scene *scene = function_record(&function, subject->title, event, false);
    struct outcome outcome = {.calls = scene->tape.count,
                              .other_calls = services_call_count() - earlier_calls};
    /* A handler may rightly drop a record, and its time would then mean nothing. */
    if (subject->calls_out != (outcome.other_calls > 0))
        FAIL_TEST("%s made %d calls to other services", subject->title, outcome.other_calls);
    outcome.cpu_us = median_cpu_us(&function, scene);
    outcome.trips = (int)integer_at(function_last_log(&function), "trips");
    function_stop(&function);
    return outcome;
}

bool measure_events(void)
{
    printf("| Event | Size | CPU µs | Growth | DynamoDB calls | Trips | Other calls |\n"
           "|---|--:|--:|--:|--:|--:|--:|\n");
    for (const struct subject *subject = subjects; subject < subjects + COUNT(subjects);
         subject++) {
        const struct outcome small = measure(subject, subject->size);
        const struct outcome large = measure(subject, 10 * subject->size);
        printf("| %s | %d / %d | %.0f / %.0f | %.1fx | %zu / %zu | %d / %d | %d / %d |\n",
               subject->title, subject->size, 10 * subject->size, small.cpu_us, large.cpu_us,
               large.cpu_us / small.cpu_us, small.calls, large.calls, small.trips, large.trips,
               small.other_calls, large.other_calls);
    }
    return true;
}
