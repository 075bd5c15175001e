/* Requests for Stripe's routes, which the samples in events/ cannot make: they need Stripe's ids
 * and its signature. */
#pragma once
#include "tests/bench/workloads.h"

/* The shop, with payments through a new, empty stand-in for Stripe. */
struct contender shop_with_stripe(void);

/* Each places an order of that many lines in an empty table, and returns the request for it. */
struct stack_request seed_checkout_session(struct function *shop, int lines);
struct stack_request seed_payment_webhook(struct function *shop, int lines);
struct stack_request seed_stripe_refund(struct function *shop, int lines);
struct stack_request seed_money_to_match(struct function *shop, int lines);
/* This needs no order, and ignores the size. */
struct stack_request seed_money_to_dismiss(struct function *shop, int lines);
