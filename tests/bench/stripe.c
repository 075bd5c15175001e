#include "tests/bench/stripe.h"
#include "tests/support/fixtures/stripe_shop.h"

struct contender shop_with_stripe(void)
{
    return with_settings(contender(DAINTREE, SHOP), stripe_start());
}

/* Has Stripe take that much for the order, or with NULL for none, and returns the intent's id. */
static const char *charge(const char *order, int64_t amount)
{
    return stripe_charge(order ? "ada" : NULL, order ? id_of_order(order) : NULL, amount, "usd");
}

static const char *seed_unmatched_money(struct function *shop, int64_t amount)
{
    const char *intent = charge(NULL, amount);
    function_send(shop, stripe_webhook(stripe_take_event()));
    return textf("/unmatched-money/%s", intent);
}

struct stack_request seed_checkout_session(struct function *shop, int lines)
{
    return session_request(place_order(shop, seed_basket(shop, lines)).path);
}

struct stack_request seed_payment_webhook(struct function *shop, int lines)
{
    const struct placed_order order = place_order(shop, seed_basket(shop, lines));
    charge(order.path, order.total);
    return stripe_webhook(stripe_take_event());
}

/* The amount is small because only DynamoDB is replayed: Stripe refunds it at each repeat. */
struct stack_request seed_stripe_refund(struct function *shop, int lines)
{
    const struct placed_order order = place_order(shop, seed_basket(shop, lines));
    charge(order.path, order.total);
    function_send(shop, stripe_webhook(stripe_take_event()));
    const char *payments = textf("%s/payments", order.path);
    const char *id =
        string_at(function_send(shop, REQUEST("GET", payments, .as = ADMIN)), "items[0].paymentId");
    return REQUEST("POST", textf("%s/%s/refund", payments, id), .as = ADMIN, .key = new_key(),
                   .body = jsonf("{'amount':10}"));
}

struct stack_request seed_money_to_match(struct function *shop, int lines)
{
    const struct placed_order order = place_order(shop, seed_basket(shop, lines));
    return REQUEST("POST", textf("%s/match", seed_unmatched_money(shop, order.total)), .as = ADMIN,
                   .body = jsonf("{'customerId':'ada','orderId':'%s'}", id_of_order(order.path)));
}

struct stack_request seed_money_to_dismiss(struct function *shop, int lines)
{
    (void)lines;
    return REQUEST("DELETE", seed_unmatched_money(shop, 1000), .as = ADMIN);
}
