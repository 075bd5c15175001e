/* Payments and refunds. Each claims its provider's reference, and changes the order's sums, in the
 * transaction that records it. */
#include "core/id.h"
#include "handlers/store/faults.h"
#include "handlers/store/lifecycle.h"
#include "handlers/store/routes.h"
#include <inttypes.h>

static struct provider_reference use_for(const struct order_key *key, const char *reference,
                                         int64_t amount)
{
    return (struct provider_reference){
        .reference = reference,
        .customerId = key->customerId,
        .orderId = key->orderId,
        .amount = amount,
    };
}

#define RECORDED_IN(use)                                                                 \
    .customerId = (use)->customerId, .orderId = (use)->orderId, .amount = (use)->amount, \
    .reference = (use)->reference, .createdAt = (use)->usedAt

static struct payment payment_in(const struct provider_reference *use)
{
    return (struct payment){RECORDED_IN(use), .paymentId = use->paymentId, .method = use->method};
}

static struct refund refund_in(const struct provider_reference *use)
{
    return (struct refund){RECORDED_IN(use), .refundId = use->refundId};
}

/* Reads the order. If the reference has been used for the very same thing, `use` becomes that
 * first use, and has a `usedAt`. */
static RESULT look_up(struct ddb *tx, struct provider_reference *use, struct order *order)
{
    /* Without a snapshot, a repeat could see the first try's money and not its reference. */
    struct provider_reference first;
    bool used = false;
    struct ddb *both = ddb_snapshot(tx);
    TRY(order_get(both, &(struct order_key){use->customerId, use->orderId}, order));
    const struct provider_reference_read earlier = {.key = {use->reference}, .found = &used};
    TRY(provider_reference_read(both, &earlier, &first));
    TRY(ddb_wait(both));
    if (!used)
        return OK;

    const bool same = text_equal(first.customerId, use->customerId) &&
                      text_equal(first.orderId, use->orderId) && first.amount == use->amount &&
                      text_equal(first.method, use->method) && !first.refundId == !use->refundId;
    *use = first;
    return same ? OK : FAIL(&fault_taken, "Already taken: reference");
}

static RESULT claim(struct ddb *tx, struct provider_reference use, const char *time)
{
    use.usedAt = time;
    const struct provider_reference_put put = {
        .item = use, .must_be_new = true, .otherwise = &fault_contended};
    return provider_reference_put(tx, &put, NULL);
}

RESULT record_payment(struct call *call, const struct order_key *key, const struct payment *body,
                      struct payment_receipt *receipt)
{
    struct order *order = &receipt->order;
    struct provider_reference use = use_for(key, body->reference, body->amount);
    use.paymentId = new_id(call->arena);
    use.method = body->method;
    TRY(look_up(call->db, &use, order));
    TRY(call_check_version(call, order->version));
    receipt->payment = payment_in(&use);
    if (use.usedAt)
        return OK;

    const int64_t due = order->total - order->paid;
    if (order->status == ORDER_CANCELLED)
        return FAIL(&fault_condition, "The order is cancelled");
    if (body->amount > due)
        return FAIL(&fault_overpayment, arena_format(call->arena, "Only %" PRId64 " is due", due));

    const enum order_status status = body->amount == due ? ORDER_PAID : ORDER_PENDING;
    const struct order_change change = {.paid = ADD(body->amount), .status = TO(status)};
    TRY(change_order(call->db, order, change));
    TRY(payment_create(call->db, &receipt->payment, &receipt->payment));
    return claim(call->db, use, receipt->payment.createdAt);
}

RESULT record_refund(struct call *call, const struct order_key *key, const struct refund *body,
                     struct refund_receipt *receipt)
{
    struct order *order = &receipt->order;
    struct provider_reference use = use_for(key, body->reference, body->amount);
    use.refundId = new_id(call->arena);
    TRY(look_up(call->db, &use, order));
    TRY(call_check_version(call, order->version));
    receipt->refund = refund_in(&use);
    if (use.usedAt)
        return OK;

    const int64_t refundable = order->paid - order->refunded;
    if (body->amount > refundable)
        return FAIL(&fault_over_refund,
                    arena_format(call->arena, "Only %" PRId64 " can be refunded", refundable));

    TRY(change_order(call->db, order, (struct order_change){.refunded = ADD(body->amount)}));
    TRY(refund_create(call->db, &receipt->refund, &receipt->refund));
    return claim(call->db, use, receipt->refund.createdAt);
}
