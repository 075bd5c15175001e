/*   pending -> paid -> fulfilled
 *      \________\____> cancelled
 *
 * Each step writes the order on condition that it is as it was read, so of two at once one wins. */
#include "handlers/store/lifecycle.h"
#include "handlers/store/faults.h"
#include "handlers/store/routes.h"
#include "handlers/store/settings.h"

static RESULT recount(struct ddb *tx, const char *customerId, enum order_status from,
                      enum order_status to)
{
    struct customer_update update = {
        .key = {customerId},
        .set = {.pendingOrders = ADD((to == ORDER_PENDING) - (from == ORDER_PENDING)),
                .paidOrders = ADD((to == ORDER_PAID) - (from == ORDER_PAID))},
        .otherwise = &fault_too_many_pending,
        .if_missing = &fault_no_customer,
        .keep_version = true,
    };
    if (to == ORDER_PENDING)
        update.when.pendingOrders = (struct integer_test)BELOW(store_settings.max_pending_orders);
    return customer_update(tx, &update, NULL);
}

static RESULT issue_invoice(struct ddb *tx, const struct order *order)
{
    const struct invoice invoice = {
        .customerId = order->customerId,
        .orderId = order->orderId,
        .currency = order->currency,
        .total = order->total,
        .buyer = order->buyer,
    };
    return invoice_create(tx, &invoice, NULL);
}

static RESULT follow_status(struct ddb *tx, const struct order *order, enum order_status previous)
{
    if (order->status == ORDER_PAID)
        TRY(issue_invoice(tx, order));
    return recount(tx, order->customerId, previous, order->status);
}

RESULT change_order(struct ddb *tx, struct order *order, struct order_change change)
{
    const enum order_status previous = order->status;
    const struct order_update update = {
        .key = {order->customerId, order->orderId}, .set = change, .unchanged = true};
    TRY(order_update(tx, &update, order));
    return order->status == previous ? OK : follow_status(tx, order, previous);
}

RESULT place_order(struct ddb *tx, const struct order *order, struct order *placed)
{
    TRY(order_create(tx, order, placed));
    return follow_status(tx, order, order_status_unset);
}

/* In one round trip, unless DynamoDB cuts the page short. */
static RESULT read_with_lines(struct ddb *tx, const struct order_key *key, struct order *order,
                              struct order_line_page *lines)
{
    struct ddb *both = ddb_together(tx);
    TRY(order_get(both, key, order));
    const struct order_line_query query = {
        OF_ORDER(key),
        .paging = {.limit = MAX_BASKET_LINES + 1, .max_calls = 2 * MAX_BASKET_LINES},
    };
    TRY(order_line_query(both, &query, lines));
    TRY(ddb_wait(both));
    /* The two reads are no snapshot, and checkout may have committed between them. */
    return (int64_t)lines->count == order->lineCount ? OK : FAIL(&fault_contended, NULL);
}

static RESULT cancel(struct ddb *tx, struct order *order, const struct order_line_page *lines)
{
    TRY(change_order(tx, order, (struct order_change){.status = TO(ORDER_CANCELLED)}));
    for (size_t i = 0; i < lines->count; i++) {
        const struct order_line *line = &lines->items[i];
        const struct stock_update back = {.key = {line->productId},
                                          .set = {.units = ADD(line->quantity)}};
        TRY(stock_update(tx, &back, NULL));
    }
    return OK;
}

RESULT cancel_if_unpaid(struct ddb *tx, const struct order_key *key)
{
    struct order order;
    struct order_line_page lines;
    TRY(read_with_lines(tx, key, &order, &lines));
    return order.status == ORDER_PENDING && order.paid == 0 ? cancel(tx, &order, &lines) : OK;
}

RESULT cancel_order(struct call *call, const struct order_key *key, struct order *order)
{
    struct order_line_page lines;
    TRY(read_with_lines(call->db, key, order, &lines));
    TRY(call_check_version(call, order->version));
    if (order->status == ORDER_CANCELLED)
        return OK;
    if (order->status == ORDER_FULFILLED)
        return FAIL(&fault_condition, "A fulfilled order cannot be cancelled");
    if (order->paid > 0 && !call_is_admin(call))
        return FAIL(&fault_condition, "Only the store can cancel an order that has a payment");
    return cancel(call->db, order, &lines);
}

RESULT fulfil_order(struct call *call, const struct order_key *key, struct order *order)
{
    TRY(order_get(call->db, key, order));
    TRY(call_check_version(call, order->version));
    if (order->status == ORDER_FULFILLED)
        return OK;
    if (order->status != ORDER_PAID)
        return FAIL(&fault_condition, "Only a paid order can be fulfilled");
    return change_order(call->db, order, (struct order_change){.status = TO(ORDER_FULFILLED)});
}
