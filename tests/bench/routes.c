/* Every route, on its sample in events/ or with Stripe's stand-in: CPU, round trips, latency, units
 * and cost. */
#include "api/router.h"
#include "tests/bench/bench.h"
#include "tests/bench/bill.h"
#include "tests/bench/stripe.h"
#include "tests/support/fixtures/samples.h"
#include <stdio.h>
#include <string.h>

static struct function shop;
static struct writer seen; /* a sample may run more than once */

static struct stack_request request_in(const struct json *sample)
{
    const char *query = string_at(sample, "rawQueryString");
    const char *token = json_as_string(json_at(sample, "headers.authorization"));
    return (struct stack_request){
        .method = string_at(sample, "requestContext.http.method"),
        .path = textf("%s%s%s", string_at(sample, "rawPath"), *query ? "?" : "", query),
        .as = token ? token + strlen("Bearer local:") : NULL,
        .body = json_as_string(json_member(sample, "body")),
        .key = json_as_string(json_at(sample, "headers.idempotency-key")),
        .if_match = json_as_string(json_at(sample, "headers.if-match")),
    };
}

static void print_row(struct scene *scene)
{
    const struct timing timing = time_scene(&shop, scene);
    printf("| %s | %.0f | %zu | %d | %.0f | %g | %g | %.2f |\n", scene->name, timing.cpu_us,
           scene->tape.count, (int)integer_at(function_last_log(&shop), "trips"), timing.slow_ms,
           scene->tape.units.read, scene->tape.units.write,
           bill_for(&shop, scene, timing.slow_ms).total);
}

static struct message measure_sample(const char *event)
{
    const struct json *sample = parsed(event);
    const char *name = textf("`%s`", string_at(sample, "routeKey"));
    struct scene *scene = function_try(&shop, name, event_for(request_in(sample)), true);
    /* A feature that is off until it is configured refuses its samples. */
    if (scene->reply.status < 400 && !strstr(writer_text(&seen), name)) {
        write_raw(&seen, name);
        print_row(scene);
    }
    /* The tour reads the body as a caller that does not accept gzip would get it. */
    struct writer envelope = {.arena = test_arena()};
    write_format(&envelope, "{\"statusCode\":%d", scene->reply.status);
    write_string_member(&envelope, "body", scene->reply.body);
    write_char(&envelope, '}');
    return (struct message){.body = writer_text(&envelope)};
}

static void measure_stripe(void)
{
    static const struct {
        const char *route;
        struct stack_request (*arrange)(struct function *shop, int lines);
    } rows[] = {
        {"`POST /customers/{customerId}/orders/{orderId}/checkout-session`", seed_checkout_session},
        {"`POST /webhooks/stripe`", seed_payment_webhook},
        {"`POST /customers/{customerId}/orders/{orderId}/payments/{paymentId}/refund`",
         seed_stripe_refund},
        {"`POST /unmatched-money/{intentId}/match`", seed_money_to_match},
        {"`DELETE /unmatched-money/{intentId}`", seed_money_to_dismiss},
    };
    for (size_t i = 0; i < COUNT(rows); i++) {
        table_create();
        shop = function_start(shop_with_stripe());
        const char *event = event_for(rows[i].arrange(&shop, 1));
        print_row(function_record(&shop, rows[i].route, event, true));
        write_raw(&seen, rows[i].route);
        function_stop(&shop);
    }
}

static bool has_timed_every_route(void)
{
    API_EACH_ROUTE (at, &application) {
        if (!strstr(writer_text(&seen), textf("`%s`", at.route->key))) {
            (void)fprintf(stderr, "%s was not timed: its sample is refused.\n", at.route->key);
            return false;
        }
    }
    return true;
}

bool measure_routes(void)
{
    printf("| Route | CPU µs | Calls | Trips | ms, at %d ms a call | Read units | Write units | "
           "$ a million |\n|---|--:|--:|--:|--:|--:|--:|--:|\n",
           SLOW_CALL_MS);
    table_create();
    seen = (struct writer){.arena = test_arena()};
    shop = function_start(contender(DAINTREE, SHOP));
    /* The first category also marks the format of the table, which no later request does. */
    seed_shelf(&shop, (struct shelf){"first"});
    run_samples(measure_sample);
    function_stop(&shop);
    measure_stripe();
    return has_timed_every_route();
}
