#include "ddb/receipt.h"
#include "core/clock.h"
#include "core/id.h"
#include "core/text.h"
#include "ddb/codec.h"
#include "ddb/request.h"
#include "ddb/size.h"
#include <endian.h>
#include <string.h>

enum {
    NONCE_BYTES = 5,
    /* Longer than any request lasts, plus any likely difference between two clocks. */
    SAFELY_OLDER_SECONDS = 60,
    MAX_SENDS = 6,
    BACKOFF_MS = 25,
};

static const char *const slots[] = {"_w0", "_w1", "_w2", "_w3", "_w4", "_w5", "_w6", "_w7"};

/* The time, then a nonce. A put's mark has no nonce. */
static const char *new_receipt(struct arena *arena, size_t nonce_bytes)
{
    const uint32_t seconds = htobe32((uint32_t)(clock_now_ms() / 1000));
    uint8_t bytes[sizeof seconds + NONCE_BYTES];
    memcpy(bytes, &seconds, sizeof seconds);
    if (nonce_bytes)
        random_bytes(bytes + sizeof seconds, nonce_bytes);
    return base64_encode(arena, (struct bytes){bytes, sizeof seconds + nonce_bytes});
}

/* 0 for an empty slot. */
static int64_t time_of(struct arena *arena, const char *receipt, bool *marks_put)
{
    struct bytes bytes;
    uint32_t seconds;
    if (!receipt || !base64_decode(arena, receipt, &bytes) || bytes.size < sizeof seconds)
        return 0;
    memcpy(&seconds, bytes.data, sizeof seconds);
    *marks_put = bytes.size == sizeof seconds;
    return be32toh(seconds);
}

const char *ddb_add_receipt(struct ddb_clauses *clauses, const char **condition)
{
    struct ddb_expression *expression = clauses->expression;
    const char *receipt = new_receipt(expression->arena, NONCE_BYTES);
    const char *own = ddb_say_text(expression, DDB_STRING_KEY, receipt);
    const char *empty = ddb_say_text(expression, DDB_STRING_KEY, "");
    const char *newer = own;
    for (size_t i = 0; i < COUNT(slots); i++) {
        const char *slot = ddb_say_name(expression, NULL, slots[i]);
        ddb_set(clauses, slot, newer);
        *condition = ddb_and(expression, *condition, DDB_JOIN(expression, slot, " <> ", own));
        newer = ddb_say_else(expression, slot, empty);
    }
    return receipt;
}

void ddb_write_receipts_lost(struct writer *item)
{
    write_key(item, slots[0]);
    ddb_write_key_value(item, DDB_STRING_KEY, new_receipt(item->arena, 0));
}

enum verdict { APPLIED, NOT_APPLIED, CANNOT_TELL };

static enum verdict judge(struct arena *arena, const char *receipt, const struct json *stored)
{
    for (size_t i = 0; i < COUNT(slots); i++) {
        if (text_equal(ddb_stored_text(stored, slots[i]), receipt))
            return APPLIED;
    }
    /* It is not there. That proves something only if the receipts reach back before it. */
    bool marks_put = false;
    const int64_t sent = time_of(arena, receipt, &marks_put);
    for (size_t i = 0; stored && i < COUNT(slots) && !marks_put; i++) {
        if (time_of(arena, ddb_stored_text(stored, slots[i]), &marks_put) <
            sent - SAFELY_OLDER_SECONDS)
            return NOT_APPLIED;
    }
    return CANNOT_TELL;
}

/* Whether the item shows what became of the tries so far. */
static enum verdict inquire(struct ddb *db, const struct ddb_step *step,
                            const struct dynamodb_call *call, const struct json **stored)
{
    if (call->outcome.fault != &fault_dynamodb_condition &&
        ddb_fetch(ddb_direct(db), &step->key, stored).fault)
        return CANNOT_TELL;
    /* An upsert's missing item was more likely never made than made and deleted. */
    if (!*stored && step->may_create)
        return NOT_APPLIED;
    return judge(db->arena, step->receipt, *stored);
}

static RESULT send_until_known(struct ddb *db, struct ddb_step *step, const struct json **stored)
{
    bool in_doubt = false;
    for (int sends = 1;; sends++) {
        struct dynamodb_call call = ddb_call_of("UpdateItem", &step->request, DYNAMODB_WRITES_ONCE);
        ddb_send(db, &call, 1);
        const struct fault *fault = call.outcome.fault;
        *stored = json_member(call.reply, fault ? "Item" : "Attributes");
        in_doubt = in_doubt || call.in_doubt || fault == &fault_outcome_unknown;
        if (!fault || !in_doubt)
            return text_equal(call.error, "ValidationException") ? ddb_refusal(call.outcome.detail)
                                                                 : call.outcome;

        const enum verdict verdict = inquire(db, step, &call, stored);
        if (verdict == APPLIED)
            return OK;
        if (verdict == NOT_APPLIED && fault == &fault_dynamodb_condition)
            return call.outcome;
        if (verdict == CANNOT_TELL || sends == MAX_SENDS ||
            !clock_back_off(sends - 1, BACKOFF_MS, db->session->deadline_ms))
            return FAIL(&fault_outcome_unknown, NULL);
    }
}

RESULT ddb_send_with_receipt(struct ddb *db, struct ddb_step *step, const struct json **stored)
{
    write_raw(&step->request,
              ",\"ReturnValues\":\"ALL_NEW\",\"ReturnConsumedCapacity\":\"TOTAL\"}");
    TRY(send_until_known(db, step, stored));
    return ddb_decode_item(db->arena, db->table, step->expression.entity, *stored, NULL,
                           step->updated);
}
