/* Steps in the store, through its API. Those that return no reply fail the test unless they work.
 */
#pragma once
#include "tests/support/stack.h"

#define STAFF "root:admin"
#define TILL "till:payments"

/* The category is named after its id. `parent` may be NULL. */
void add_category(const char *id, const char *parent);
struct stack_request product_request(const char *id, const char *name, const char *category,
                                     int64_t price, int64_t stock);
void add_product(const char *id, const char *name, const char *category, int64_t price,
                 int64_t stock);
struct message patch_product(const char *id, const char *body);
/* With the email <id>@example.com. */
void add_customer(const char *id);
/* The category books, `stock` units of dune at 1000, and the customer ada. */
void open_shop(int64_t stock);

/* These use the customer's basket "cart". */
const char *cart_of(const char *customer);
void open_cart(const char *customer);
struct stack_request item_request(const char *customer, const char *product, int quantity);
void put_item(const char *customer, const char *product, int quantity);
void fill_cart(const char *customer, const char *product, int quantity);
struct stack_request checkout_request(const char *customer, int64_t total);
/* The path of the order in a checkout's reply, which must be a 201. */
const char *order_in(struct message reply);
/* Fills the cart and checks it out. Returns the order's path. */
const char *buy(const char *customer, const char *product, int quantity);

/* `order` is a path. */
struct stack_request payment_request(const char *order, int64_t amount, const char *reference);
struct stack_request refund_request(const char *order, int64_t amount, const char *reference);
struct stack_request cancel_request(const char *order, const char *as);
void pay(const char *order, int64_t amount);
void fulfil(const char *order);
const struct json *order_at(const char *order);

/* From the table, so also of a deleted product. */
int64_t units_of(const char *product);
size_t count_stored(const char *entity);
/* The ids of all the products that a list gives. */
const char *products_at(const char *path);
/* `daintree check` finds nothing. */
void assert_consistent(void);

/* Sends `request` while the next write waits, after its handler's reads. The reply is in `reply`
 * once that write has been answered. */
struct interruption {
    struct stack_request request;
    struct message reply;
};
void interrupt_next_write(struct interruption *interruption);
