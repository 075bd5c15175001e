/* One transaction closes the basket, takes the stock and writes the order. */
#include "core/id.h"
#include "handlers/store/baskets.h"
#include "handlers/store/faults.h"
#include "handlers/store/lifecycle.h"
#include "handlers/store/routes.h"
#include <inttypes.h>

/* Beside the lines: the basket, the order, its invoice, the customer and the idempotency record. */
_Static_assert(2 * MAX_BASKET_LINES + 5 <= DDB_MAX_ACTIONS, "a full basket fits in a transaction");

/* Long enough for a client that lost the reply to find its order there. */
enum { CLOSED_BASKET_DAYS = 1 };

static RESULT close_basket(struct call *call, const struct basket_key *key, const char *orderId)
{
    const struct basket_update closing = {
        .key = *key,
        .set = {.status = TO(BASKET_CLOSED),
                .orderId = TO(orderId),
                .expires = TO(expiry_in_days(CLOSED_BASKET_DAYS))},
        .when = {.status = IS(BASKET_OPEN)},
        .otherwise = &fault_basket_closed,
        .version = call->if_match,
        .unchanged = true,
    };
    return basket_update(call->db, &closing, NULL);
}

static RESULT require_buyable(struct arena *arena, const struct basket *basket, int64_t expected)
{
    if (basket->items.count == 0)
        return FAIL(&fault_condition, "The basket is empty");
    const char *lacking = NULL;
    for (size_t i = 0; i < basket->items.count; i++) {
        const struct basket_item *item = &basket->items.items[i];
        TRY(require_allowed_quantity(arena, arena_format(arena, "quantities.%s", item->productId),
                                     item->quantity));
        if (!item->available)
            lacking =
                lacking ? arena_format(arena, "%s, %s", lacking, item->productId) : item->productId;
    }
    if (lacking)
        return FAIL(&fault_out_of_stock, arena_format(arena, "Not enough in stock: %s", lacking));
    if (basket->total.value != expected)
        return FAIL(&fault_price_changed,
                    arena_format(arena, "The total is now %" PRId64, basket->total.value));
    return OK;
}

static RESULT sell(struct ddb *tx, const struct order *order, const struct basket_item *item)
{
    /* The condition asks for enough units and not for the count that was read, so buyers of one
     * product do not fail each other. If it fails, the next run reads why. */
    const struct stock_update sale = {
        .key = {item->productId},
        .set = {.units = SUBTRACT(item->quantity)},
        .when = {.units = AT_LEAST(item->quantity), .price = IS(item->price), .onSale = IS(true)},
        .otherwise = &fault_contended,
    };
    TRY(stock_update(tx, &sale, NULL));
    const struct order_line line = {
        .customerId = order->customerId,
        .orderId = order->orderId,
        .productId = item->productId,
        .name = item->name,
        .price = item->price,
        .quantity = item->quantity,
        .total = item->total,
    };
    return order_line_create(tx, &line, NULL);
}

RESULT checkout(struct call *call, const struct basket_key *key, const struct checkout_terms *terms,
                struct order *order)
{
    struct basket basket;
    struct customer customer;
    struct ddb *both = ddb_together(call->db);
    TRY(basket_get(both, key, &basket));
    TRY(customer_get(both, &(struct customer_key){key->customerId}, &customer));
    TRY(ddb_wait(both));

    const char *orderId = new_id(call->arena);
    TRY(close_basket(call, key, orderId));
    TRY(price_baskets(call->db, &basket, 1));
    TRY(require_buyable(call->arena, &basket, terms->expectedTotal));

    const struct order new_order = {
        .customerId = key->customerId,
        .orderId = orderId,
        .status = basket.total.value > 0 ? ORDER_PENDING : ORDER_PAID,
        .currency = basket.currency,
        .total = basket.total.value,
        .lineCount = (int64_t)basket.items.count,
        .basketId = key->basketId,
        .buyer = {customer.name, customer.address},
    };
    TRY(place_order(call->db, &new_order, order));
    for (size_t i = 0; i < basket.items.count; i++)
        TRY(sell(call->db, order, &basket.items.items[i]));
    return OK;
}
