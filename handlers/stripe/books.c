#include "handlers/stripe/books.h"
#include "app/effects.h"
#include "core/clock.h"
#include "core/text.h"
#include "handlers/stripe/amounts.h"
#include "handlers/stripe/routes.h"
#include <string.h>
#include <strings.h>

static const struct fault other_currency = {FAULT_CONFLICT, "INVALID_STATE",
                                            "The money is not in the order's currency"};
static const struct fault unnamed_order = {FAULT_NOT_FOUND, "NOT_FOUND",
                                           "Neither it nor its payment names an order"};

static RESULT read_ahead_for_movement(struct ddb *group, const struct order_key *key,
                                      const char *intentId, const struct movement *movement)
{
    return movement->kind == MOVEMENT_PAYMENT
               ? read_ahead_for_payment(group, key, movement->reference)
               : read_ahead_for_refund(group, key, movement->reference, intentId);
}

static RESULT stage_movement(struct ddb *tx, const struct order_key *key, const char *intentId,
                             const struct movement *movement, struct refund *refund,
                             struct order *order)
{
    /* The order comes with the report's own reads, which spares it a trip of its own. */
    struct ddb *reads = ddb_together(tx);
    TRY(read_ahead_for_movement(reads, key, intentId, movement));
    TRY(ddb_wait(reads));
    int64_t amount;
    TRY(order_get(tx, key, order));
    if (strcasecmp(order->currency, movement->currency) != 0 ||
        !amount_from_stripe(movement->currency, movement->amount, &amount))
        return FAIL(&other_currency, NULL);

    if (movement->kind == MOVEMENT_PAYMENT) {
        const struct payment_report report = {
            .order = *key, .reference = intentId, .amount = amount, .method = "stripe"};
        struct payment payment;
        return report_payment(tx, &report, &payment, order);
    }
    const struct refund_report report = {
        .order = *key,
        .reference = movement->reference,
        .amount = amount,
        .payment_reference = intentId,
        .is_dispute = movement->kind == MOVEMENT_DISPUTE,
        .is_reversed = movement->reversed,
    };
    struct refund unused;
    return report_refund(tx, &report, refund ? refund : &unused, order);
}

/* The inner transaction leaves nothing staged if it fails. */
RESULT book_movement(struct ddb *tx, const struct order_key *key, const char *intentId,
                     const struct movement *movement, struct refund *refund, struct order *order)
{
    DDB_TRANSACT(inner, tx, stage_movement(inner, key, intentId, movement, refund, order));
    return OK;
}

/* Whether a fault says that the money does not fit the order, so that a retry would not help. */
static bool is_mismatch(struct result outcome)
{
    return outcome.fault &&
           (outcome.fault->kind == FAULT_NOT_FOUND || outcome.fault->kind == FAULT_INVALID ||
            outcome.fault == &fault_taken || outcome.fault == &other_currency);
}

static const char *describe_mismatch(struct result outcome)
{
    if (outcome.fault == &fault_not_found)
        return "The order that it names does not exist";
    return outcome.fault == &fault_taken ? "Its reference is recorded for other money"
                                         : result_message(outcome);
}

static void raise_alarm(struct ddb *tx, const struct stripe_intent *intent)
{
    app_log(tx, LOG_LEVEL_WARN, "Money of %s matches no order: %s", intent->intentId,
            intent->problem);
    app_count(tx, UNMATCHED_METRIC, 1);
}

/* Returns false if the intent already holds all that the movement says. */
static bool keep_unmatched(struct arena *arena, struct stripe_intent *intent,
                           const struct movement *movement)
{
    const struct movement_list kept = intent->unmatched;
    size_t at = 0;
    while (at < kept.count && !text_equal(kept.items[at].reference, movement->reference))
        at++;
    if (at < kept.count && (kept.items[at].reversed || !movement->reversed))
        return false;

    struct movement *items = arena_zeroed(arena, kept.count + 1, sizeof *items);
    for (size_t i = 0; i < kept.count; i++)
        items[i] = kept.items[i];
    items[at] = *movement;
    intent->unmatched = (struct movement_list){items, kept.count + (at == kept.count)};
    if (!intent->unmatchedSince) {
        char *now = arena_alloc(arena, CLOCK_ISO_SIZE);
        clock_format_iso(clock_now_ms(), now);
        intent->unmatchedSince = now;
    }
    return true;
}

static void drop_unmatched(struct arena *arena, struct stripe_intent *intent, size_t position)
{
    const struct movement_list kept = intent->unmatched;
    struct movement *items = arena_copy(arena, kept.items, kept.count * sizeof *items);
    items[position] = items[kept.count - 1];
    intent->unmatched = (struct movement_list){items, kept.count - 1};
    if (intent->unmatched.count == 0)
        intent->unmatchedSince = intent->problem = NULL;
}

static RESULT ask_to_book(struct ddb *tx, const struct stripe_intent *intent)
{
    return money_waiting_send(tx, &(struct money_waiting){intent->intentId});
}

static RESULT store_intent(struct ddb *tx, const struct stripe_intent *intent, bool exists)
{
    const struct stripe_intent_put first = {
        .item = *intent, .must_be_new = true, .otherwise = &fault_contended};
    return exists ? stripe_intent_save(tx, intent, NULL) : stripe_intent_put(tx, &first, NULL);
}

/* The payment writes the intent, as does each movement that waits for it. So whichever of the two
 * commits last sees the other, and sends the message. */
static RESULT link_to_order(struct ddb *tx, struct stripe_intent *intent, bool exists,
                            const struct order_key *key)
{
    intent->customerId = key->customerId;
    intent->orderId = key->orderId;
    TRY(store_intent(tx, intent, exists));
    return intent->unmatched.count > 0 ? ask_to_book(tx, intent) : OK;
}

static RESULT keep_news(struct ddb *tx, struct stripe_intent *intent, bool exists,
                        const struct stripe_news *news, struct result mismatch)
{
    bool is_new = false;
    for (size_t i = 0; i < news->movements.count; i++)
        is_new |= keep_unmatched(tx->arena, intent, &news->movements.items[i]);
    if (!is_new)
        return OK;
    intent->problem = describe_mismatch(mismatch);
    TRY(store_intent(tx, intent, exists));
    if (news->movements.items[0].kind != MOVEMENT_PAYMENT || intent->orderId)
        return ask_to_book(tx, intent);
    raise_alarm(tx, intent);
    return OK;
}

/* One trip reads the intent, and all that booking the movement will read. */
static RESULT read_ahead(struct ddb *tx, const struct stripe_intent_read *of_intent,
                         const struct order_key *key, const struct movement *movement)
{
    struct stripe_intent intent;
    struct ddb *reads = ddb_together(tx);
    TRY(stripe_intent_read(reads, of_intent, &intent));
    TRY(read_ahead_for_movement(reads, key, of_intent->key.intentId, movement));
    const struct result outcome = ddb_wait(reads);
    return is_mismatch(outcome) ? OK : outcome;
}

RESULT book_news(struct ddb *tx, const struct stripe_news *news)
{
    const struct movement *first = &news->movements.items[0];
    const bool is_payment = first->kind == MOVEMENT_PAYMENT;
    const bool can_book = news->order.orderId && news->movements.count == 1;
    bool exists = false;
    const struct stripe_intent_read read = {.key = {news->intentId}, .found = &exists};
    struct stripe_intent intent;
    if (can_book)
        TRY(read_ahead(tx, &read, &news->order, first));
    TRY(stripe_intent_read(tx, &read, &intent));
    intent.intentId = news->intentId;

    struct order order;
    const struct result booked =
        can_book ? book_movement(tx, &news->order, news->intentId, first, NULL, &order)
                 : FAIL(&unnamed_order, NULL);
    if (is_mismatch(booked))
        return keep_news(tx, &intent, exists, news, booked);
    TRY(booked);
    return is_payment && !intent.orderId ? link_to_order(tx, &intent, exists, &news->order) : OK;
}

RESULT book_waiting(struct ddb *tx, struct stripe_intent *intent, const struct order_key *key,
                    bool *booked)
{
    *booked = false;
    for (size_t i = 0; i < intent->unmatched.count; i++) {
        struct order order;
        const struct result outcome =
            book_movement(tx, key, intent->intentId, &intent->unmatched.items[i], NULL, &order);
        if (is_mismatch(outcome)) {
            intent->problem = describe_mismatch(outcome);
            continue;
        }
        TRY(outcome);
        *booked = true;
        drop_unmatched(tx->arena, intent, i);
        return link_to_order(tx, intent, true, key);
    }
    return stripe_intent_save(tx, intent, NULL);
}

/* The message can arrive before the intent shows the commit that sent it. The check waits for that.
 */
RESULT book_waiting_money(struct call *call, const struct money_waiting *message)
{
    const struct stripe_intent_check as_read = {.key = {message->intentId}, .unchanged = true};
    struct stripe_intent intent;
    TRY(stripe_intent_get(call->db, &as_read.key, &intent));
    TRY(stripe_intent_check(call->db, &as_read));
    if (intent.unmatched.count == 0)
        return OK;

    /* A payment that somebody recorded through the store's own route has left no link here. */
    struct order_key key = {.customerId = intent.customerId, .orderId = intent.orderId};
    const struct result found =
        key.orderId ? OK : find_order_by_reference(call->db, intent.intentId, &key);
    bool booked = false;
    if (!found.fault)
        TRY(book_waiting(call->db, &intent, &key, &booked));
    else if (found.fault != &fault_not_found)
        return found;
    if (!booked)
        raise_alarm(call->db, &intent);
    return OK;
}
