#include "handlers/store/upkeep.h"
#include <inttypes.h>

static RESULT expect_count(struct audit *audit, const char *customerId, enum order_status status,
                           const char *name, int64_t counted)
{
    const struct order_query query = {.match = {.customerId = IS(customerId)},
                                      .filter = {.status = IS(status)}};
    int64_t found;
    TRY(order_count(audit->db, &query, &found));
    AUDIT_EXPECT(audit, found == counted, "counts %" PRId64 " %s orders, but has %" PRId64, counted,
                 name, found);
    return OK;
}

RESULT customer_counts_open_orders(struct audit *audit, const struct customer *customer)
{
    TRY(expect_count(audit, customer->customerId, ORDER_PENDING, "pending",
                     customer->pendingOrders));
    return expect_count(audit, customer->customerId, ORDER_PAID, "paid", customer->paidOrders);
}

static RESULT expect_customer(struct audit *audit, const char *customerId)
{
    struct customer customer;
    TRY(FIND(audit, customer, &customer, customerId));
    AUDIT_EXPECT(audit, customer.customerId, "its customer is missing");
    return OK;
}

static RESULT expect_order(struct audit *audit, const char *customerId, const char *orderId)
{
    struct order order;
    TRY(FIND(audit, order, &order, customerId, orderId));
    AUDIT_EXPECT(audit, order.orderId, "its order is missing");
    return OK;
}

static RESULT expect_stock(struct audit *audit, const char *productId)
{
    struct stock stock;
    TRY(FIND(audit, stock, &stock, productId));
    AUDIT_EXPECT(audit, stock.productId, "the stock item of %s is missing", productId);
    return OK;
}

RESULT basket_has_its_owner_and_products(struct audit *audit, const struct basket *basket)
{
    for (size_t i = 0; i < basket->quantities.count; i++)
        TRY(expect_stock(audit, basket->quantities.items[i].key));
    if (basket->orderId)
        TRY(expect_order(audit, basket->customerId, basket->orderId));
    return expect_customer(audit, basket->customerId);
}

/* Damaged amounts may be any size. */
static int64_t plus(int64_t sum, int64_t amount)
{
    return __builtin_add_overflow(sum, amount, &sum) ? INT64_MAX : sum;
}

static void expect_sum(struct audit *audit, const char *field, int64_t stored, const char *parts,
                       int64_t sum)
{
    AUDIT_EXPECT(audit, stored == sum, "%s is %" PRId64 ", but its %s come to %" PRId64, field,
                 stored, parts, sum);
}

RESULT order_sums_its_lines(struct audit *audit, const struct order *order)
{
    int64_t count = 0, total = 0;
    DDB_EACH (order_line, line,
              order_line_iterate(audit->db, &(struct order_line_query){OF_ORDER(order)})) {
        count++;
        total = plus(total, line->total);
    }
    expect_sum(audit, "lineCount", order->lineCount, "lines", count);
    expect_sum(audit, "total", order->total, "lines", total);
    return OK;
}

RESULT order_sums_its_money(struct audit *audit, const struct order *order)
{
    int64_t paid = 0, refunded = 0;
    DDB_EACH (payment, payment,
              payment_iterate(audit->db, &(struct payment_query){OF_ORDER(order)}))
        paid = plus(paid, payment->amount);
    DDB_EACH (refund, refund, refund_iterate(audit->db, &(struct refund_query){OF_ORDER(order)}))
        refunded = plus(refunded, refund->amount);
    expect_sum(audit, "paid", order->paid, "payments", paid);
    expect_sum(audit, "refunded", order->refunded, "refunds", refunded);
    AUDIT_EXPECT(audit, order->paid <= order->total, "paid is above total");
    AUDIT_EXPECT(audit, order->refunded <= order->paid, "refunded is above paid");
    return OK;
}

RESULT order_has_what_its_status_needs(struct audit *audit, const struct order *order)
{
    const bool settled = order->paid >= order->total;
    struct invoice invoice;
    TRY(FIND(audit, invoice, &invoice, order->customerId, order->orderId));
    AUDIT_EXPECT(audit, !settled || invoice.orderId, "is paid in full, but has no invoice");
    AUDIT_EXPECT(audit,
                 order->status == ORDER_CANCELLED || settled == (order->status != ORDER_PENDING),
                 "its status does not fit what is paid");
    return order_is_open(order) ? expect_customer(audit, order->customerId) : OK;
}

RESULT line_has_its_order_and_stock(struct audit *audit, const struct order_line *line)
{
    int64_t total;
    const bool overflows = __builtin_mul_overflow(line->price, line->quantity, &total);
    AUDIT_EXPECT(audit, !overflows && total == line->total, "total is not price times quantity");
    TRY(expect_stock(audit, line->productId));
    return expect_order(audit, line->customerId, line->orderId);
}

static RESULT expect_claim(struct audit *audit, const char *reference, const char *id,
                           int64_t amount)
{
    struct provider_reference claim;
    TRY(FIND(audit, provider_reference, &claim, reference));
    AUDIT_EXPECT(audit,
                 text_equal(claim.paymentId ? claim.paymentId : claim.refundId, id) &&
                     claim.amount == amount,
                 "does not hold its reference");
    return OK;
}

RESULT payment_has_its_order_and_reference(struct audit *audit, const struct payment *payment)
{
    TRY(expect_claim(audit, payment->reference, payment->paymentId, payment->amount));
    return expect_order(audit, payment->customerId, payment->orderId);
}

RESULT refund_has_its_order_and_reference(struct audit *audit, const struct refund *refund)
{
    TRY(expect_claim(audit, refund->reference, refund->refundId, refund->amount));
    return expect_order(audit, refund->customerId, refund->orderId);
}

RESULT reference_has_its_user(struct audit *audit, const struct provider_reference *claim)
{
    struct payment payment = {0};
    struct refund refund = {0};
    if (claim->paymentId)
        TRY(FIND(audit, payment, &payment, claim->customerId, claim->orderId, claim->paymentId));
    if (claim->refundId)
        TRY(FIND(audit, refund, &refund, claim->customerId, claim->orderId, claim->refundId));
    AUDIT_EXPECT(audit,
                 text_equal(payment.reference, claim->reference) ||
                     text_equal(refund.reference, claim->reference),
                 "no payment or refund uses it");
    return OK;
}

RESULT invoice_matches_its_order(struct audit *audit, const struct invoice *invoice)
{
    struct order order;
    TRY(FIND(audit, order, &order, invoice->customerId, invoice->orderId));
    if (!order.orderId || order.paid < order.total)
        audit_report(audit, "has no order that is paid in full");
    else if (invoice->total != order.total || !text_equal(invoice->currency, order.currency))
        audit_report(audit, "its total or currency is not its order's");
    return OK;
}
